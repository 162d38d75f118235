//===- Disassembler.cpp - Instructions as text ----------------------------===//
//
// For traces, faults and the debugger, none of which may depend on LLVM.
//
//===----------------------------------------------------------------------===//

#include "Device/Error.h"
#include "Sim/Core/Instruction.h"
#include "Sim/Core/Registers.h"
#include <iterator>

using namespace eze::sim;

// clang-format off
static constexpr const char *Mnemonics[] = {
    "eor", "add", "lsl", "sub", "lsr", "and", "asr", "orr",
    "add", "sub", "lsl", "lsr", "asr", "bitr",
    "mov", "movt", "mov", "mov",
    "fadd", "fsub", "fmul", "fmadd", "fmsub", "float", "fix", "fabs",
    "ldrb", "ldrh", "ldr", "ldrd", "strb", "strh", "str", "strd", "testset",
    "b", "b", "b", "jr", "jalr",
    "movts", "movfs", "nop", "wand", "gie", "gid", "idle", "bkpt", "mbkpt", "rti",
    "swi", "sync", "trap", "unimpl"};
static constexpr const char *Suffixes[] = {
    "eq", "ne", "gtu", "gteu", "lteu", "ltu", "gt", "gte", "lt", "lte",
    "beq", "bne", "blt", "blte", "", "l"};
// clang-format on
static_assert(std::size(Mnemonics) == size_t(Opcode::Illegal));

static std::string memoryOperand(const Instruction &I) {
  std::string Offset =
      I.IndexSign ? (I.IndexSign < 0 ? "-" : "") + generalRegisterName(I.M)
                  : format("#%d", int32_t(I.Imm) / int32_t(I.accessSize()));
  std::string Base = "[" + generalRegisterName(I.N);
  return I.PostModify ? Base + "]," + Offset : Base + "," + Offset + "]";
}

static std::string operandText(const Instruction &I) {
  std::string D = generalRegisterName(I.D), N = generalRegisterName(I.N);
  if (I.unit() == Unit::Memory)
    return D + "," + memoryOperand(I);
  if (I.Op <= Opcode::Orr || (I.Op >= Opcode::FAdd && I.Op <= Opcode::FMSub))
    return D + "," + N + "," + generalRegisterName(I.M);
  if (I.Op <= Opcode::AsrImm)
    return D + "," + N + format(",#%d", int32_t(I.Imm));
  switch (I.Op) {
  case Opcode::MovImm:
  case Opcode::MovTop:
    return D + format(",#0x%x", I.Imm);
  case Opcode::Branch:
  case Opcode::BranchIf:
  case Opcode::Call:
    return format("0x%x", I.Imm);
  case Opcode::JumpRegister:
  case Opcode::CallRegister:
    return N;
  case Opcode::MovToSpecial:
    return specialRegisterName(I.Imm) + "," + D;
  case Opcode::MovFromSpecial:
    return D + "," + specialRegisterName(I.Imm);
  case Opcode::Trap:
    return std::to_string(I.Imm);
  default:
    return I.unit() == Unit::Control ? "" : D + "," + N;
  }
}

std::string eze::sim::disassemble(const Instruction &I, bool IntegerMode) {
  if (I.Op >= Opcode::Illegal)
    return format(I.Size == 2 ? ".hword 0x%04x" : ".word 0x%08x", I.Imm);
  if (I.Op == Opcode::JumpRegister && I.N == LR)
    return "rts";
  std::string Text = std::string(Mnemonics[size_t(I.Op)]) + Suffixes[I.Cond];
  if (IntegerMode && I.Op >= Opcode::FAdd && I.Op <= Opcode::FMSub)
    Text[0] = 'i';
  std::string Operands = operandText(I);
  return Operands.empty() ? Text : Text + " " + Operands;
}
