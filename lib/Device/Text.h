//===- Text.h - Reading text as people write it -----------------*- C++ -*-===//

#ifndef EZE_DEVICE_TEXT_H
#define EZE_DEVICE_TEXT_H

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace eze::device {

/// Removes \p Prefix if \p Text begins with it, and says whether it did.
inline bool consumePrefix(std::string_view &Text, std::string_view Prefix) {
  bool Found = Text.substr(0, Prefix.size()) == Prefix;
  Text.remove_prefix(Found ? Prefix.size() : 0);
  return Found;
}

inline std::string_view withoutByteOrderMark(std::string_view Text) {
  consumePrefix(Text, "\xEF\xBB\xBF");
  return Text;
}

/// Without the blanks and the carriage return at its end.
inline std::string_view trimLine(std::string_view Line) {
  return Line.substr(0, Line.find_last_not_of(" \t\r") + 1);
}

/// Decimal, or hexadecimal after 0x.
/// For formats that are made of lines, and have no escapes.
inline std::string oneLine(std::string Text) {
  std::replace(Text.begin(), Text.end(), '\n', ' ');
  return Text;
}

inline std::optional<uint64_t> parseNumber(std::string_view Text) {
  bool IsHex = consumePrefix(Text, "0x") || consumePrefix(Text, "0X");
  const char *First = Text.data(), *Last = First + Text.size();
  uint64_t Value = 0;
  auto [Stop, Failure] = std::from_chars(First, Last, Value, IsHex ? 16 : 10);
  if (Failure != std::errc() || Stop != Last)
    return std::nullopt;
  return Value;
}

} // namespace eze::device

#endif
