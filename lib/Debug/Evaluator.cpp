//===- Evaluator.cpp - The debugger's view of data ------------------------===//

#include "Debug/Evaluator.h"
#include "Device/Error.h"
#include "Sim/Machine.h"

using namespace eze::debug;

static std::shared_ptr<const Type> integer(uint32_t Size) {
  return Type::scalar(Size == 1 ? Type::Character : Type::Signed, Size);
}

static std::shared_ptr<const Type> guessType(uint32_t Size) {
  if (Size == 0 || Size == 1 || Size == 2 || Size == 4)
    return integer(Size ? Size : 4);
  return std::make_shared<Type>(
      Type{Type::Array, Size, integer(Size % 4 ? 1 : 4), {}});
}

Evaluator::Evaluator(Chip &Sim, const Core &Home, const StackFrame &Frame,
                     Symbolizer &Names)
    : Sim(Sim), Home(Home), Frame(Frame), Names(Names) {
  if (Frame.Depth == 0)
    this->Frame.Registers = Home.registers();
  if (!Home.program())
    throw Error("this core has no program");
}

uint8_t *Evaluator::find(uint32_t Address, uint32_t Size) const {
  return Sim.machine().find(globalAddress(Home.id(), Address), Size);
}

static uint32_t ownAddress(const Core &C, uint32_t Linked) {
  return eze::globalAddress(C.id(),
                            C.program()->fit().getOwnAddress(C.id(), Linked));
}

std::vector<Local> Evaluator::locals() const {
  DebugInfo *Dwarf = Names.debugInfo(Home.program());
  if (!Dwarf)
    return {};
  FrameState State{
      Frame.PC, &Frame.Registers, std::nullopt,
      [this](uint32_t Address, uint32_t Size) { return find(Address, Size); }};
  // docs/abi.md: it lies 8 bytes above sp at the call.
  if (const auto &Calls = Home.calls().frames(); Frame.Depth < Calls.size())
    State.CallFrameAddress =
        Calls[Calls.size() - 1 - Frame.Depth].StackPointer + 8;
  std::vector<Local> All = Dwarf->localsAt(State, Frame.Level);
  for (Local &Each : All)
    if (Each.Value.Address)
      Each.Value.Address = ownAddress(Home, *Each.Value.Address);
  return All;
}

Object Evaluator::variable(const std::string &Name) const {
  for (const Local &Each : locals())
    if (Each.Name == Name)
      return Each.Value;
  return global(Name);
}

Object Evaluator::global(const std::string &Name) const {
  if (DebugInfo *Dwarf = Names.debugInfo(Home.program()))
    if (std::optional<Variable> Found = Dwarf->findVariable(Name))
      return Object::at(ownAddress(Home, Found->Address), Found->Contents);
  if (const Symbol *Found = findBySourceName(*Home.program(), Name))
    return Object::at(ownAddress(Home, Found->Address), guessType(Found->Size));
  throw Error("no variable named '" + Name + "'");
}

Object Evaluator::machineRegister(std::string_view Name) const {
  std::optional<uint32_t> Offset = findRegister(Name);
  if (!Offset)
    throw Error("no register named '" + std::string(Name) + "'");
  unsigned Number = (*Offset - reg::R0) / 4;
  bool IsGeneral = Number < Frame.Registers.size();
  Object Result = Object::ofBits(
      IsGeneral            ? Frame.Registers[Number]
      : *Offset == reg::PC ? Frame.PC
                           : Sim.readWord(globalAddress(Home.id(), *Offset)),
      4);
  Result.Contents = integer(4);
  if (IsGeneral)
    Result.Register = Number;
  return Result;
}

Object Evaluator::pointee(const Object &Pointer) const {
  if (Pointer.Contents->Form == Type::Array)
    return Pointer.element(0);
  std::shared_ptr<const Type> Contents = Pointer.Contents->Form == Type::Pointer
                                             ? Pointer.Contents->Pointee()
                                             : integer(4);
  return Object::at(globalAddress(Home.id(), integerOf(Pointer)),
                    Contents->Size ? Contents : integer(4));
}

uint32_t Evaluator::addressOf(const Object &Target) const {
  if (!Target.Address)
    throw Error("that is not in memory, and so has no address");
  return coreOf(*Target.Address) == Home.id() ? offsetOf(*Target.Address)
                                              : *Target.Address;
}

uint32_t Evaluator::address(std::string_view Expression) const {
  Object Target = evaluate(Expression);
  if (Target.Address && Target.Contents->Form != Type::Pointer)
    return addressOf(Target);
  int64_t Number = integerOf(Target);
  if (Number > UINT32_MAX || Number < INT32_MIN)
    throw Error(std::string(Expression) + " does not fit in 32 bits");
  return Number;
}

bool Evaluator::holds(std::string_view Expression) const {
  return realOf(evaluate(Expression)) != 0;
}

std::optional<uint64_t> Evaluator::bitsOf(const Object &Target) const {
  uint64_t Bits = 0;
  uint32_t Size = std::min(Target.size(), 8U);
  if (Target.Address)
    Sim.read(*Target.Address, &Bits, Size);
  for (uint32_t Byte = 0; Byte < Size && !Target.Address; ++Byte) {
    if (Byte >= Target.Held.size() || !Target.Held[Byte])
      return std::nullopt;
    Bits |= uint64_t{Target.Held[Byte].value_or(0)} << (8 * Byte);
  }
  unsigned Unused =
      64 - std::clamp(Target.BitSize ? Target.BitSize : 8 * Size, 1U, 64U);
  Bits = Bits >> Target.BitOffset << Unused;
  return Target.Contents->Form == Type::Signed ? int64_t(Bits) >> Unused
                                               : Bits >> Unused;
}

static uint64_t needBits(const Evaluator &Reader, const Object &Target) {
  if (Target.Contents->Form == Type::Record)
    throw Error("a struct or a union is not a number");
  if (Target.Contents->Form == Type::Array)
    return Reader.addressOf(Target);
  if (std::optional<uint64_t> Bits = Reader.bitsOf(Target))
    return *Bits;
  throw Error("the value has been optimised out");
}

int64_t Evaluator::integerOf(const Object &Target) const {
  if (Target.Contents->Form != Type::Float)
    return int64_t(needBits(*this, Target));
  double Real = realOf(Target);
  if (!(Real > -0x1p63 && Real < 0x1p63))
    throw Error("the value does not fit in an integer");
  return int64_t(Real);
}

double Evaluator::realOf(const Object &Target) const {
  uint64_t Bits = needBits(*this, Target);
  if (Target.Contents->Form == Type::Float)
    return Target.size() == 4 ? bitCast<float>(uint32_t(Bits))
                              : bitCast<double>(Bits);
  return Target.Contents->Form == Type::Signed ? double(int64_t(Bits))
                                               : double(Bits);
}

void Evaluator::assign(const Object &Target, const Object &Source) const {
  Type::Kind Form = Target.Contents->Form;
  if (Form == Type::Array || Form == Type::Record || Target.size() > 8)
    throw Error("only a number or a pointer can be set");
  uint64_t Bits = Form != Type::Float ? integerOf(Source)
                  : Target.size() == 4
                      ? bitCast<uint32_t>(float(realOf(Source)))
                      : bitCast<uint64_t>(realOf(Source));
  if (Target.Register && Frame.Depth == 0)
    return Sim.writeWord(
        globalAddress(Home.id(), reg::R0 + (4 * *Target.Register)), Bits);
  if (!Target.Address)
    throw Error(Target.Register ? "that is in a register of a calling function"
                                : "that has no one place to be set");
  if (Target.BitSize) {
    uint64_t Old = 0,
             Mask = ~uint64_t{0} >> (64 - std::min(Target.BitSize, 64U))
                                        << Target.BitOffset;
    Sim.read(*Target.Address, &Old, Target.size());
    Bits = (Old & ~Mask) | (Bits << Target.BitOffset & Mask);
  }
  Sim.write(*Target.Address, &Bits, Target.size());
}
