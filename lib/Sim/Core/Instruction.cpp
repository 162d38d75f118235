//===- Instruction.cpp - The decoder --------------------------------------===//

#include "Sim/Core/Instruction.h"
#include "ABI/AddressSpace.h"
#include "Device/Bytes.h"

using namespace eze::sim;

namespace {

/// A 16-bit form has the low bits of the 32-bit form's fields, in the same
/// places. So with zeros above, one routine for each format decodes both.
class Decoder {
public:
  Decoder(uint32_t Bits, uint32_t Address) {
    I.Size = instructionSize(Bits);
    Word = isWide() ? Bits : Bits & 0xFFFF;
    I.Address = Address;
    I.D = bits(Word, 15, 13) | bits(Word, 31, 29) << 3;
    I.N = bits(Word, 12, 10) | bits(Word, 28, 26) << 3;
    I.M = bits(Word, 9, 7) | bits(Word, 25, 23) << 3;
  }

  Instruction decode() {
    I.Op = byFormat();
    if (I.Op == Opcode::Illegal)
      I.Imm = Word;
    return I;
  }

private:
  bool isWide() const { return I.Size == 4; }
  bool isSet(unsigned Bit) const { return Word >> Bit & 1; }
  uint32_t imm11() const { return bits(Word, 9, 7) | bits(Word, 23, 16) << 3; }

  /// \p Op, provided that bits \p High to \p Low, which it leaves unused, are
  /// 0.
  Opcode unlessSet(unsigned High, unsigned Low, Opcode Op) const {
    return bits(Word, High, Low) ? Opcode::Illegal : Op;
  }
  static Opcode nth(Opcode First, unsigned Index) {
    return Opcode(unsigned(First) + Index);
  }

  Opcode byFormat();
  Opcode byExtension();
  Opcode branch();
  Opcode access();
  Opcode displacedAccess();
  Opcode indexedAccess();
  Opcode immediate();
  Opcode threeRegisters(Opcode First);
  Opcode shift(Opcode IfClear, Opcode IfSet);
  Opcode moveOrControl();
  Opcode fixedWord();

  uint32_t Word;
  Instruction I;
};

} // namespace

static int32_t signExtend(uint32_t Value, unsigned Width) {
  return static_cast<int32_t>(Value << (32 - Width)) >> (32 - Width);
}

Opcode Decoder::byFormat() {
  switch (Word & 15) {
  case 0x0:
  case 0x8:
    return branch();
  case 0x1:
  case 0x5:
  case 0x9:
  case 0xD:
    return indexedAccess();
  case 0x4:
  case 0xC:
    return displacedAccess();
  case 0x3:
  case 0xB:
    return immediate();
  default:
    return byExtension();
  }
}

/// These formats' 32-bit forms have 0xF, and the 16-bit form's code in 19:16.
Opcode Decoder::byExtension() {
  switch (isWide() ? bits(Word, 19, 16) : Word & 15) {
  case 0x2:
    return moveOrControl();
  case 0x6:
    return shift(Opcode::LsrImm, Opcode::LslImm);
  case 0xE:
    return shift(Opcode::AsrImm, Opcode::BitReverse);
  case 0x7:
    return threeRegisters(Opcode::FAdd);
  case 0xA:
    return threeRegisters(Opcode::Eor);
  default:
    return Word == 0x000F000F ? Opcode::Unimpl : Opcode::Illegal;
  }
}

Opcode Decoder::branch() {
  I.Cond = Condition(bits(Word, 7, 4));
  I.Imm = I.Address + 2 * signExtend(Word >> 8, isWide() ? 24 : 8);
  if (I.Cond == Link)
    return Opcode::Call;
  return I.Cond == Always ? Opcode::Branch : Opcode::BranchIf;
}

Opcode Decoder::access() {
  unsigned Width = bits(Word, 6, 5);
  bool IsPair = Width == 3, IsStore = isSet(4);
  bool LoadsItsBase = !IsStore && (IsPair ? I.N & ~1 : I.N) == I.D;
  if ((IsPair && I.D % 2) || (I.PostModify && LoadsItsBase))
    return Opcode::Illegal;
  return nth(IsStore ? Opcode::Store8 : Opcode::Load8, Width);
}

Opcode Decoder::displacedAccess() {
  uint32_t Bytes = imm11() << bits(Word, 6, 5);
  I.Imm = isSet(24) ? -Bytes : Bytes;
  I.PostModify = isSet(25);
  return access();
}

Opcode Decoder::indexedAccess() {
  I.IndexSign = isSet(20) ? -1 : 1;
  I.PostModify = isSet(2);
  if ((Word & 0x007F007F) == 0x00200049)
    return Opcode::TestSet;
  return (Word & 0x006F0000) ? Opcode::Illegal : access();
}

Opcode Decoder::immediate() {
  if (isSet(4)) {
    I.Imm = signExtend(imm11(), isWide() ? 11 : 3);
    if (isSet(6))
      return Opcode::Illegal;
    return unlessSet(25, 24, isSet(5) ? Opcode::SubImm : Opcode::AddImm);
  }
  I.Imm = bits(Word, 12, 5) | bits(Word, 27, 20) << 8;
  return isSet(28) ? Opcode::MovTop : Opcode::MovImm;
}

Opcode Decoder::threeRegisters(Opcode First) {
  return unlessSet(22, 20, nth(First, bits(Word, 6, 4)));
}

Opcode Decoder::shift(Opcode IfClear, Opcode IfSet) {
  I.Imm = bits(Word, 9, 5);
  return unlessSet(25, 20, isSet(4) ? IfSet : IfClear);
}

Opcode Decoder::moveOrControl() {
  unsigned Code = bits(Word, 9, 4);
  if (Code < Link) {
    I.Cond = Condition(Code);
    return unlessSet(25, 20, I.Cond == Always ? Opcode::Mov : Opcode::MovIf);
  }
  switch (Code) {
  case 0x10:
  case 0x11:
    I.Imm = reg::Config + 0x100 * bits(Word, 21, 20) + 4 * I.N;
    return unlessSet(25, 22,
                     isSet(4) ? Opcode::MovFromSpecial : Opcode::MovToSpecial);
  case 0x14:
    return unlessSet(25, 20, Opcode::JumpRegister);
  case 0x15:
    // What "jalr lr" does on silicon is not known.
    return I.N == LR ? Opcode::Illegal
                     : unlessSet(25, 20, Opcode::CallRegister);
  case 0x3E:
    I.Imm = bits(Word, 15, 10);
    return isWide() ? Opcode::Illegal : Opcode::Trap;
  default:
    return fixedWord();
  }
}

Opcode Decoder::fixedWord() {
  static constexpr std::pair<uint32_t, Opcode> Words[] = {
      {0x01A2, Opcode::Nop},   {0x0192, Opcode::Gie}, {0x0392, Opcode::Gid},
      {0x01B2, Opcode::Idle},  {0x01D2, Opcode::Rti}, {0x0182, Opcode::Wand},
      {0x01C2, Opcode::Bkpt},  {0x01E2, Opcode::Swi}, {0x01F2, Opcode::Sync},
      {0x03C2, Opcode::MBkpt}, {0x03A2, Opcode::Nop}};
  for (auto [Bits, Op] : Words)
    if (Word == Bits)
      return Op;
  return Opcode::Illegal;
}

Instruction eze::sim::decode(uint32_t Word, uint32_t Address) {
  return Decoder(Word, Address).decode();
}

static uint64_t only(unsigned Register) { return uint64_t{1} << Register; }

static uint64_t dataRegisters(const Instruction &I) {
  return uint64_t{I.accessSize() == 8 ? 3U : 1U} << I.D;
}

uint64_t Instruction::operands() const {
  if (unit() == Unit::Memory)
    return only(N) | (IndexSign ? only(M) : 0);
  if (Op <= Opcode::Orr || (Op >= Opcode::FAdd && Op <= Opcode::FMul))
    return only(N) | only(M);
  switch (Op) {
  case Opcode::FMAdd:
  case Opcode::FMSub:
    return only(D) | only(N) | only(M);
  case Opcode::MovTop:
  case Opcode::MovToSpecial:
    return only(D);
  case Opcode::JumpRegister:
  case Opcode::CallRegister:
    return only(N);
  default:
    return unit() == Unit::Control || Op == Opcode::MovImm ? 0 : only(N);
  }
}

uint64_t Instruction::storedRegisters() const {
  return isStore() || Op == Opcode::TestSet ? dataRegisters(*this) : 0;
}

uint64_t Instruction::results() const {
  if (unit() == Unit::Memory)
    return isStore() ? 0 : dataRegisters(*this);
  if (unit() != Unit::Control || Op == Opcode::MovFromSpecial)
    return only(D);
  return isCall() ? only(LR) : 0;
}
