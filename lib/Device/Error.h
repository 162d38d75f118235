//===- Error.h - Errors of the simulator and the loader ---------*- C++ -*-===//
//
// Bad input is thrown as an Error, whose text is ready to show. A fault of the
// simulated program is no error: Chip::run returns it.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEVICE_ERROR_H
#define EZE_DEVICE_ERROR_H

#include <cstdint>
#include <stdexcept>
#include <string>

namespace eze::device {

class Error : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// printf into a string.
[[gnu::format(printf, 1, 2)]] std::string format(const char *Format, ...);

} // namespace eze::device

#endif
