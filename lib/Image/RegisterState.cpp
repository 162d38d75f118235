//===- RegisterState.cpp - What is known of the registers -----------------===//

#include "Image/RegisterState.h"
#include "ABI/ObjectFormat.h"
#include "ABI/Registers.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace eze::image;

static constexpr unsigned SP = 13;
static constexpr unsigned LR = 14;

static Fact constant(uint32_t Number) { return {Fact::Constant, Number}; }

static Fact add(Fact A, Fact B) {
  if (A.is(Fact::Constant))
    std::swap(A, B);
  if (B.is(Fact::Constant) &&
      (A.is(Fact::Constant) || A.is(Fact::Stack) || A.is(Fact::Indexed)))
    return {A.What, A.Number + B.Number};
  if (A.isFromStack() || B.isFromStack())
    return {Fact::VariableStack};
  if (B.is(Fact::Constant))
    return {Fact::Indexed, B.Number};
  // A table of offsets often follows the call that finds it.
  if (A.is(Fact::ReturnAddress) || B.is(Fact::ReturnAddress))
    return {Fact::ReturnAddress, 1};
  return {};
}

static Fact subtract(Fact A, Fact B) {
  if (B.is(Fact::Constant))
    return add(A, constant(-B.Number));
  if (A.is(Fact::Constant) && !B.isFromStack())
    return {Fact::Indexed, A.Number};
  return A.isFromStack() ? Fact{Fact::VariableStack} : Fact{};
}

static Fact mask(Fact A, Fact B) {
  if (A.is(Fact::Constant))
    std::swap(A, B);
  if (!B.is(Fact::Constant))
    return A.isFromStack() || B.isFromStack() ? Fact{Fact::VariableStack}
                                              : Fact{};
  if (A.is(Fact::Constant))
    return constant(A.Number & B.Number);
  // Aligning sp, a multiple of 8 already, may lower it by this much.
  if (A.is(Fact::Stack) && isPowerOf2_32(-B.Number))
    return {Fact::Stack, A.Number - (~B.Number & ~7U)};
  return A.isFromStack() ? Fact{Fact::VariableStack} : Fact{};
}

static Fact shift(unsigned Opcode, Fact A, uint32_t Count) {
  if (A.is(Fact::Constant))
    return constant(Opcode == LSLri ? A.Number << Count : A.Number >> Count);
  return A.isFromStack() ? Fact{Fact::VariableStack} : Fact{};
}

std::optional<uint32_t>
eze::image::readMemory(const Image &Program, uint32_t Address, unsigned Size) {
  const Section *Sec = Program.findSectionAt(Address);
  if (!Sec || Sec->isBss() || !Sec->contains(uint64_t(Address) + Size - 1))
    return std::nullopt;
  uint32_t Word = 0;
  for (uint8_t Byte : reverse(Sec->Bytes.slice(Address - Sec->Address, Size)))
    Word = Word << 8 | Byte;
  return Word;
}

static Fact load(const Image &Program, Fact Address, unsigned Size) {
  if (Address.is(Fact::Indexed))
    return {Fact::TableEntry, Address.Number, uint8_t(Size)};
  std::optional<uint32_t> Contents =
      Address.is(Fact::Constant) ? readMemory(Program, Address.Number, Size)
                                 : std::nullopt;
  if (!Contents)
    return {};
  // Start-up finds main in .eze.config.
  const Section &Home = *Program.findSectionAt(Address.Number);
  return !(Home.Flags & ELF::SHF_WRITE) || Home.Name == eze::elf::ConfigSection
             ? constant(*Contents)
             : Fact{};
}

RegisterState::RegisterState() {
  Registers[SP] = {Fact::Stack};
  Registers[LR] = {Fact::ReturnAddress};
}

Fact RegisterState::get(const MCOperand &Op) const {
  return Op.isReg() ? get(Op.getReg()) : constant(Op.getImm());
}

void RegisterState::set(unsigned Number, Fact V) {
  if (Number != SP) {
    Registers[Number] = V;
    Written.set(Number);
    HasCopiedStack |= V.isFromStack();
    return;
  }
  if (V.is(Fact::Stack)) {
    Depth = int32_t(-V.Number);
  } else if (V.is(Fact::VariableStack)) {
    HasVariableDepth = true;
  } else if (!HasVariableDepth) {
    // Start-up, or longjmp. After alloca it would only give the space back.
    HasNewStack = true;
    Depth = 0;
  }
  Registers[SP] = {Fact::Stack, -uint32_t(Depth)};
}

Fact RegisterState::compute(const DecodedInst &I) const {
  auto Operand = [&](unsigned Index) { return get(I.Inst.getOperand(Index)); };
  switch (I.opcode()) {
  case MOVi:
  case MOVr:
    return Operand(1);
  case MOVT:
    return Operand(1).is(Fact::Constant)
               ? constant(uint16_t(Operand(1).Number) | Operand(2).Number << 16)
               : Fact{};
  case MOVFS:
    return Operand(1).Number == SR_PC ? constant(I.Address) : Fact{};
  case ADDri:
  case ADDrr:
    return add(Operand(1), Operand(2));
  case SUBri:
  case SUBrr:
    return subtract(Operand(1), Operand(2));
  case ANDrr:
    return mask(Operand(1), Operand(2));
  case LSLri:
  case LSRri:
    return shift(I.opcode(), Operand(1), Operand(2).Number);
  default:
    return {};
  }
}

int32_t RegisterState::access(const Access &Memory, const Image &Program) {
  Fact Base = get(Memory.Base);
  Fact Sum = Memory.Subtracts ? subtract(Base, get(Memory.Offset))
                              : add(Base, get(Memory.Offset));
  Fact Address = Memory.IsPostModify ? Base : Sum;
  if (Memory.IsPostModify)
    set(getNumber(Memory.Base), Sum);
  HasCopiedStack |= Memory.IsStore &&
                    getNumber(Memory.Data) == (Memory.Size == 8 ? SP - 1 : SP);
  if (Memory.IsStore)
    return Memory.Base == R13 && Address.is(Fact::Stack)
               ? int32_t(-Address.Number)
               : Depth;

  unsigned Number = getNumber(Memory.Data);
  set(Number, load(Program, Address, std::min(Memory.Size, 4U)));
  if (Memory.Size == 8)
    set(Number + 1, load(Program, add(Address, constant(4)), 4));
  return Depth;
}

int32_t RegisterState::execute(const DecodedInst &I, const Image &Program) {
  if (std::optional<Access> Memory = getAccess(I))
    return access(*Memory, Program);
  if (I.opcode() == MOVTS && I.Inst.getOperand(0).getImm() == SR_IRET)
    InterruptReturn = get(I.Inst.getOperand(1));
  if (I.opcode() == TRAP) {
    set(0, {});
    set(3, {});
  }
  if (I.desc().getNumDefs() != 0)
    set(getNumber(I.Inst.getOperand(0).getReg()), compute(I));
  return Depth;
}

void RegisterState::returnFromCall(int32_t Growth, RegisterSet Clobbered) {
  set(LR, {});
  // A copy of the return address is only there to outlive the call.
  for (auto [Number, V] : enumerate(Registers))
    if (Clobbered[Number] && Number != SP &&
        !(eze::CalleeSaved >> Number & 1) && !V.is(Fact::ReturnAddress))
      set(Number, {});
  set(SP, subtract(Registers[SP], constant(Growth)));
}

bool RegisterState::merge(const RegisterState &Other) {
  bool Changed =
      Other.Depth > Depth || Other.HasVariableDepth > HasVariableDepth ||
      Other.HasNewStack > HasNewStack || Other.HasCopiedStack > HasCopiedStack;
  auto Meet = [&](Fact &Mine, Fact Theirs) {
    Fact Common = Mine.isFromStack() || Theirs.isFromStack()
                      ? Fact{Fact::VariableStack}
                      : Fact{};
    if (Mine == Theirs || Mine == Common)
      return;
    Mine = Common;
    Changed = true;
  };
  for (unsigned Number = 0; Number != Registers.size(); ++Number)
    if (Number != SP)
      Meet(Registers[Number], Other.Registers[Number]);
  Meet(InterruptReturn, Other.InterruptReturn);
  HasVariableDepth |= Other.HasVariableDepth;
  HasNewStack |= Other.HasNewStack;
  HasCopiedStack |= Other.HasCopiedStack;
  Written |= Other.Written;
  set(SP, {Fact::Stack, -uint32_t(std::max(Depth, Other.Depth))});
  return Changed;
}
