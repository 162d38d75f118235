//===- Instruction.h - A decoded instruction --------------------*- C++ -*-===//
//
// The decoder is written from the architecture's description and shares nothing
// with the backend's tables, so that each checks the other.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CORE_INSTRUCTION_H
#define EZE_SIM_CORE_INSTRUCTION_H

#include "Device/Bytes.h"
#include <cstdint>
#include <string>

namespace eze::sim {

using namespace device;

inline constexpr unsigned SP = 13, LR = 14;

/// The order within each group is the encoding's.
enum class Opcode : uint8_t {
  // clang-format off
  Eor, Add, Lsl, Sub, Lsr, And, Asr, Orr,
  AddImm, SubImm, LslImm, LsrImm, AsrImm, BitReverse,
  MovImm, MovTop, Mov, MovIf,
  FAdd, FSub, FMul, FMAdd, FMSub, Float, Fix, FAbs,
  Load8, Load16, Load32, Load64, Store8, Store16, Store32, Store64, TestSet,
  Branch, BranchIf, Call, JumpRegister, CallRegister,
  MovToSpecial, MovFromSpecial, Nop, Wand, Gie, Gid, Idle, Bkpt, MBkpt, Rti,
  Swi, Sync, Trap, Unimpl, Illegal,
  // clang-format on

  // The code cache puts these after an instruction, whose address they share.
  CheckStack,
  EndBlock,
};

enum Condition : uint8_t {
  // clang-format off
  Eq, Ne, Gtu, Gteu, Lteu, Ltu, Gt, Gte, Lt, Lte,
  FloatEq, FloatNe, FloatLt, FloatLte, Always, Link,
  // clang-format on
};

/// The part of the core that an instruction occupies.
enum class Unit : uint8_t { Integer, Fpu, Memory, Control };

struct Instruction {
  Opcode Op = Opcode::Illegal;
  uint8_t D = 0, N = 0, M = 0;
  Condition Cond = Always;
  /// A memory access's offset is IndexSign * M + Imm, in bytes.
  int8_t IndexSign = 0;
  bool PostModify = false;
  uint8_t Size = 2;
  /// A constant, a branch's target, a special register's offset, or the bits of
  /// an illegal instruction.
  uint32_t Imm = 0;
  uint32_t Address = 0;

  uint32_t next() const { return Address + Size; }
  bool isLoad() const { return Op >= Opcode::Load8 && Op <= Opcode::Load64; }
  bool isStore() const { return Op >= Opcode::Store8 && Op <= Opcode::Store64; }
  bool isCall() const {
    return Op == Opcode::Call || Op == Opcode::CallRegister;
  }
  bool isBranch() const {
    return Op == Opcode::Branch || Op == Opcode::BranchIf;
  }
  /// b and rts, which code for size reaches by a short branch from elsewhere.
  bool canRelay() const {
    return Op == Opcode::Branch || (Op == Opcode::JumpRegister && N == LR);
  }

  Unit unit() const {
    if (Op <= Opcode::MovIf)
      return Unit::Integer;
    if (Op <= Opcode::FAbs)
      return Unit::Fpu;
    return Op <= Opcode::TestSet ? Unit::Memory : Unit::Control;
  }

  /// The bytes that a load, a store or testset moves.
  unsigned accessSize() const {
    if (Op == Opcode::TestSet)
      return 4;
    return 1U << (unsigned(Op) - unsigned(Opcode::Load8)) % 4;
  }
  uint32_t offset(const uint32_t *Registers) const {
    return Registers[M] * IndexSign + Imm;
  }
  uint32_t dataAddress(const uint32_t *Registers) const {
    return Registers[N] + (PostModify ? 0 : offset(Registers));
  }

  // Sets of general registers, a bit for each.
  /// Read to compute a result or an address.
  uint64_t operands() const;
  /// Read to be stored.
  uint64_t storedRegisters() const;
  /// Written, apart from a post-modified base.
  uint64_t results() const;
  uint64_t written() const { return results() | uint64_t{PostModify} << N; }
};

/// The size in bytes, from the first halfword.
constexpr unsigned instructionSize(uint16_t First) {
  return (0xBB00 >> (First & 15) & 1) ? 4 : 2;
}

/// Ignores the upper half of \p Word if the instruction is 16 bits.
Instruction decode(uint32_t Word, uint32_t Address);

/// GNU syntax. The FPU's mode decides between fadd and iadd.
std::string disassemble(const Instruction &I, bool IntegerMode = false);

} // namespace eze::sim

#endif
