//===- EpiphanyConstants.h - The cheapest ways to make a number -*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYCONSTANTS_H
#define EZE_TARGET_EPIPHANY_EPIPHANYCONSTANTS_H

#include "llvm/ADT/SmallVector.h"
#include <cstdint>
#include <optional>

namespace llvm::Epiphany {

/// An instruction with an immediate, applied to the previous step's result.
struct ImmStep {
  unsigned Opcode;
  int32_t Imm;

  unsigned getBytes(bool LowRegs) const;
};

/// The add or sub that adds Delta, if one does. Both set the flags as a
/// comparison with -Delta does.
std::optional<ImmStep> getAddStep(int64_t Delta);

/// The cheapest single instruction that turns From into To, if there is one.
std::optional<ImmStep> getStepBetween(uint32_t From, uint32_t To);

/// The shortest sequence that loads Value. It starts with a mov.
SmallVector<ImmStep, 3> getConstantSteps(uint32_t Value, bool LowReg,
                                         bool MayWriteFlags);

unsigned getConstantBytes(uint32_t Value, bool LowReg = true);

} // namespace llvm::Epiphany

#endif
