//===- DapChannel.cpp - Messages of the Debug Adapter Protocol ------------===//

#include "Debug/DapChannel.h"
#include "Device/Error.h"
#include "Device/Text.h"
#include <poll.h>
#include <unistd.h>

using namespace eze::debug;
using namespace eze::device;
using nlohmann::json;

DapChannel::DapChannel()
    : In(fdopen(dup(STDIN_FILENO), "r"), std::fclose),
      Out(fdopen(dup(STDOUT_FILENO), "w"), std::fclose) {
  if (!In || !Out || !std::freopen("/dev/null", "r", stdin))
    throw Error("--dap needs the standard input and output");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  // Or poll would miss what has been read ahead.
  std::setvbuf(In.get(), nullptr, _IONBF, 0);
}

bool DapChannel::hasInput() const {
  pollfd Input{fileno(In.get()), POLLIN, 0};
  return poll(&Input, 1, 0) > 0;
}

std::optional<json> DapChannel::receive() {
  constexpr uint64_t Largest = 1 << 24;
  std::optional<uint64_t> Length;
  for (char Line[256];;) {
    if (!std::fgets(Line, sizeof(Line), In.get()))
      return std::nullopt;
    std::string_view Header = Line;
    Header = Header.substr(0, Header.find_first_of("\r\n"));
    if (Header.empty())
      break;
    if (consumePrefix(Header, "Content-Length: "))
      Length = parseNumber(Header);
  }
  if (!Length || *Length > Largest)
    throw Error("--dap: a message has no Content-Length of at most 16 MB");
  std::string Text(*Length, '\0');
  Text.resize(std::fread(Text.data(), 1, Text.size(), In.get()));
  json Message = json::parse(Text, nullptr, /*allow_exceptions=*/false);
  if (!Message.is_object())
    throw Error("--dap: a message is not a JSON object");
  return Message;
}

void DapChannel::send(json Message) {
  Message["seq"] = ++Sequence;
  std::string Text =
      Message.dump(-1, ' ', false, json::error_handler_t::replace);
  std::fprintf(Out.get(), "Content-Length: %zu\r\n\r\n%s", Text.size(),
               Text.c_str());
  std::fflush(Out.get());
}
