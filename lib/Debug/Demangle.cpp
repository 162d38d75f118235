//===- Demangle.cpp - C++ names as the source spells them -----------------===//

#include "Debug/Demangle.h"
#include "Device/Text.h"
#include <cstdlib>
#include <cxxabi.h>
#include <memory>

std::string eze::debug::demangle(std::string_view Name) {
  std::string Text(Name);
  if (Name.substr(0, 2) != "_Z")
    return Text;
  std::unique_ptr<char, decltype(&std::free)> Plain(
      abi::__cxa_demangle(Text.c_str(), nullptr, nullptr, nullptr), std::free);
  return Plain ? Plain.get() : Text;
}

bool eze::debug::isSpelledAs(std::string_view Name, std::string_view Wanted) {
  std::string Plain = demangle(Name);
  std::string_view Rest = Plain;
  return !Wanted.empty() && device::consumePrefix(Rest, Wanted) &&
         (Rest.empty() || Rest.front() == '(');
}
