//===- Width.h - Why an instruction takes 32 bits ---------------*- C++ -*-===//

#ifndef EZE_REPORT_WIDTH_H
#define EZE_REPORT_WIDTH_H

#include "Image/Decoder.h"

namespace eze::report {

using namespace image;

/// Where several apply, an instruction counts under the first.
enum class WideCause : uint8_t {
  NoShortForm,
  StackPointer,
  LinkRegister,
  Address,
  Distance,
  RegisterAndImmediate,
  Register,
  Immediate,
  /// The 16-bit form would do: a .l suffix, or a value known only at link time.
  Needless,
};
inline constexpr unsigned NumWideCauses = unsigned(WideCause::Needless) + 1;

struct Wideness {
  WideCause Cause;
  /// Every obstacle, such as "high register r8; immediate 12 is ...".
  std::string Explanation;
};

/// Nothing for a 16-bit instruction, or for bytes that are no instruction.
std::optional<Wideness> explainWidth(const DecodedInst &I);

} // namespace eze::report

#endif
