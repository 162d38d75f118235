//===- DapChannel.h - Messages of the Debug Adapter Protocol ----*- C++ -*-===//

#ifndef EZE_DEBUG_DAPCHANNEL_H
#define EZE_DEBUG_DAPCHANNEL_H

#include <cstdio>
#include <nlohmann/json.hpp>
#include <optional>

namespace eze::debug {

/// Takes over the standard input and output. Whatever else the process prints
/// then goes to stderr, and what it reads is empty.
class DapChannel {
public:
  DapChannel();
  /// Nothing at the end of the input. Throws Error for what is no message.
  std::optional<nlohmann::json> receive();
  bool hasInput() const;
  void send(nlohmann::json Message);

private:
  std::unique_ptr<std::FILE, decltype(&std::fclose)> In, Out;
  unsigned Sequence = 0;
};

} // namespace eze::debug

#endif
