//===- EpiphanyFields.h - Immediate fields ----------------------*- C++ -*-===//
//
// The range and the bit positions of every immediate field. The parser, the
// choice of width, the encoder and the fixups all ask here.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYFIELDS_H
#define EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYFIELDS_H

#include "MCTargetDesc/EpiphanyBaseInfo.h"
#include "llvm/MC/MCFixup.h"
#include <optional>
#include <string>

namespace llvm {
class MCInst;
class MCOperand;
class MCRegisterInfo;

namespace Epiphany {

/// A field is also the kind of the fixup that fills it.
enum Field : MCFixupKind {
  F_Branch8 = FirstTargetFixupKind,
  F_Branch24,
  F_Disp3,
  F_Disp11,
  F_Special3,
  F_Special8,
  F_SImm3,
  F_SImm11,
  F_UImm5,
  F_UImm6,
  F_UImm8,
  /// The immediates of mov and movt. They differ in which half of a symbol's
  /// address they take.
  F_Mov,
  F_Movt,
  /// The same bits, given a half of any 32-bit value.
  F_Low,
  F_High,
};

/// The displacement written #-0, which has an encoding of its own.
inline constexpr int64_t NegativeZero = INT32_MIN;

/// An instruction has at most one immediate, not counting a condition.
struct ImmediateOperand {
  unsigned Index;
  Field Kind;
  /// An MCInst holds the value written in assembly, shifted left by this.
  unsigned Log2Scale;

  /// From the value in an MCInst to the value in assembly, and back.
  int64_t unscale(int64_t Value) const {
    return Value == NegativeZero ? Value : Value / (1 << Log2Scale);
  }
  int64_t scale(int64_t Value) const {
    return Value == NegativeZero ? Value : Value * (1 << Log2Scale);
  }
};

std::optional<ImmediateOperand> getImmediateOperand(unsigned Opcode);

/// S_None for all but an expression that has a specifier.
Specifier getSpecifier(const MCOperand &Op);

// These take the value as it is written in assembly.

bool fitsField(Field Kind, int64_t Value);
/// The error message for a value that does not fit.
std::string describeMisfit(Field Kind, int64_t Value);
/// The field's own bits, counted from bit 0.
uint32_t encodeField(Field Kind, int64_t Value);
/// The same bits, each at its place in the instruction.
uint32_t placeField(Field Kind, int64_t Value);

/// How many of the instruction's bytes the field reaches into.
unsigned getFieldBytes(Field Kind);

/// A post-modify load into its own base register, whose result is undefined.
bool loadsOwnBase(const MCInst &Inst, const MCRegisterInfo &Registers);

} // namespace Epiphany
} // namespace llvm

#endif
