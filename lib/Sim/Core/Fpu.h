//===- Fpu.h - Floating-point arithmetic ------------------------*- C++ -*-===//
//
// IEEE binary32 with two rounding modes, fused multiply-add, and denormals
// flushed to zero on the way in and out.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CORE_FPU_H
#define EZE_SIM_CORE_FPU_H

#include "Sim/Core/Instruction.h"

namespace eze::sim {

struct FpuResult {
  uint32_t Value;
  /// The B flags and sticky bits that it sets, in their places in STATUS.
  uint32_t Flags;
};

FpuResult computeFloat(Opcode Op, uint32_t D, uint32_t N, uint32_t M,
                       bool Truncate);

} // namespace eze::sim

#endif
