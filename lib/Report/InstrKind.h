//===- InstrKind.h - What an instruction is for -----------------*- C++ -*-===//
//
// A rough division of code by its job, read from the machine code alone, so
// that it treats every compiler alike.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_REPORT_INSTRKIND_H
#define EZE_REPORT_INSTRKIND_H

#include "Image/Decoder.h"
#include "Image/Items.h"

namespace eze::report {

using namespace image;

enum class InstrKind : uint8_t {
  /// Moving sp, and saving and restoring registers.
  Frame,
  /// Any other access through sp, or an address made from it.
  StackSlot,
  Memory,
  Copy,
  ConditionalMove,
  Constant,
  /// A mov or movt that the linker has yet to fill in.
  Address,
  Arithmetic,
  FPU,
  ModeSwitch,
  Call,
  Branch,
  Return,
  Other,
  /// Padding between functions, and bytes that are no instruction.
  Filler,
};
inline constexpr unsigned NumInstrKinds = unsigned(InstrKind::Filler) + 1;

/// One purpose for each instruction of Function.
std::vector<InstrKind> findKinds(const Item &Function,
                                 llvm::ArrayRef<DecodedInst> Code);

} // namespace eze::report

#endif
