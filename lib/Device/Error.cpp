//===- Error.cpp - Errors of the simulator and the loader -----------------===//

#include "Device/Error.h"
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <memory>

std::string eze::device::format(const char *Format, ...) {
  va_list Arguments;
  va_start(Arguments, Format);
  char *Text = nullptr;
  int Length = vasprintf(&Text, Format, Arguments);
  va_end(Arguments);
  if (Length < 0)
    throw std::bad_alloc();
  std::unique_ptr<char, decltype(&std::free)> Owner(Text, std::free);
  return {Text, static_cast<size_t>(Length)};
}
