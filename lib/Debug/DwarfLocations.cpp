//===- DwarfLocations.cpp - Where a variable is, at one moment ------------===//
//
// libdw parses location expressions, but leaves running them to its user.
//
//===----------------------------------------------------------------------===//

#include "Debug/DwarfLocations.h"
#include "Device/Bytes.h"
#include <dwarf.h>

using namespace eze::debug;

namespace {

/// The stack machine. It gives up on what it does not know.
class Expression {
public:
  Expression(Dwarf_Attribute &Source, const FrameState &Frame,
             std::optional<uint32_t> Base)
      : Source(Source), Frame(Frame), Base(Base) {}
  Object run(uint32_t Size);

private:
  bool apply(const Dwarf_Op &Step);
  bool applyUnary(const Dwarf_Op &Step);
  bool applyBinary(uint8_t Operation);
  bool push(std::optional<uint64_t> Value, uint64_t Offset = 0) {
    if (Value)
      Stack.push_back(*Value + Offset);
    return Value.has_value();
  }
  std::optional<uint32_t> readRegister(uint64_t Number) const {
    return Number < 64 ? std::optional((*Frame.Registers)[Number])
                       : std::nullopt;
  }
  std::optional<uint32_t> readIndexed(const Dwarf_Op &Step);
  /// Ends a piece.
  Object take(uint32_t Size);

  Dwarf_Attribute &Source;
  const FrameState &Frame;
  std::optional<uint32_t> Base;
  std::vector<uint64_t> Stack;
  std::optional<unsigned> Register;
  bool IsValue = false, HasFailed = false;
};

} // namespace

std::optional<uint32_t> Expression::readIndexed(const Dwarf_Op &Step) {
  Dwarf_Attribute Indexed;
  Dwarf_Addr Address = 0;
  if (dwarf_getlocation_attr(&Source, &Step, &Indexed) != 0 ||
      dwarf_formaddr(&Indexed, &Address) != 0)
    return std::nullopt;
  return Address;
}

bool Expression::applyBinary(uint8_t Operation) {
  if (Stack.size() < 2)
    return false;
  uint64_t B = Stack.back();
  Stack.pop_back();
  uint64_t &A = Stack.back();
  auto Signed = [](uint64_t Word) { return int64_t{int32_t(Word)}; };
  // clang-format off
  switch (Operation) {
  case DW_OP_plus:  A += B; break;
  case DW_OP_minus: A -= B; break;
  case DW_OP_mul:   A *= B; break;
  case DW_OP_and:   A &= B; break;
  case DW_OP_or:    A |= B; break;
  case DW_OP_xor:   A ^= B; break;
  case DW_OP_shl:   A <<= B % 64; break;
  case DW_OP_shr:   A = uint32_t(A) >> B % 32; break;
  case DW_OP_shra:  A = Signed(A) >> B % 32; break;
  case DW_OP_div:   A = Signed(B) ? Signed(A) / Signed(B) : 0; break;
  default:          return false;
  }
  // clang-format on
  return true;
}

bool Expression::applyUnary(const Dwarf_Op &Step) {
  if (Stack.empty())
    return false;
  uint64_t &Top = Stack.back();
  switch (Step.atom) {
  case DW_OP_plus_uconst:
    Top += Step.number;
    return true;
  case DW_OP_neg:
    Top = -Top;
    return true;
  case DW_OP_not:
    Top = ~Top;
    return true;
  case DW_OP_dup:
    return push(Top);
  case DW_OP_stack_value:
    return IsValue = true;
  case DW_OP_deref:
  case DW_OP_deref_size: {
    unsigned Size =
        Step.atom == DW_OP_deref ? 4 : std::min<uint64_t>(Step.number, 8);
    const uint8_t *Bytes = Frame.Find(Top, Size);
    Top = Bytes ? loadBytes(Bytes, Size) : 0;
    return Bytes != nullptr;
  }
  case DW_OP_convert: {
    // To nothing, or to an integer type.
    Dwarf_Die Type;
    if (Step.number == 0 || dwarf_getlocation_die(&Source, &Step, &Type) != 0)
      return Step.number == 0;
    uint64_t Bits = 8 * numberOf(Type, DW_AT_byte_size).value_or(0);
    unsigned Unused =
        64 - std::clamp<uint64_t>(numberOf(Type, DW_AT_bit_size).value_or(Bits),
                                  1, 64);
    Top = numberOf(Type, DW_AT_encoding) == DW_ATE_signed
              ? int64_t(Top << Unused) >> Unused
              : Top << Unused >> Unused;
    return true;
  }
  default:
    return applyBinary(Step.atom);
  }
}

bool Expression::apply(const Dwarf_Op &Step) {
  uint8_t Op = Step.atom;
  if (Op >= DW_OP_lit0 && Op <= DW_OP_lit31)
    return push(Op - DW_OP_lit0);
  if (Op == DW_OP_addr || (Op >= DW_OP_const1u && Op <= DW_OP_consts))
    return push(Step.number);
  if ((Op >= DW_OP_reg0 && Op <= DW_OP_reg31) || Op == DW_OP_regx) {
    Register = Op == DW_OP_regx ? Step.number : Op - DW_OP_reg0;
    IsValue = true;
    return push(readRegister(*Register));
  }
  if (Op >= DW_OP_breg0 && Op <= DW_OP_breg31)
    return push(readRegister(Op - DW_OP_breg0), Step.number);
  switch (Op) {
  case DW_OP_bregx:
    return push(readRegister(Step.number), Step.number2);
  case DW_OP_fbreg:
    return push(Base, Step.number);
  case DW_OP_call_frame_cfa:
    return push(Frame.CallFrameAddress);
  case DW_OP_addrx:
    return push(readIndexed(Step));
  case DW_OP_implicit_value: {
    Dwarf_Block Block;
    IsValue = true;
    return dwarf_getlocation_implicit_value(&Source, &Step, &Block) == 0 &&
           Block.length <= 8 && push(loadBytes(Block.data, Block.length));
  }
  default:
    return applyUnary(Step);
  }
}

Object Expression::take(uint32_t Size) {
  Object Part;
  bool IsKnown = !HasFailed && !Stack.empty();
  if (IsKnown && !IsValue)
    Part.Address = Stack.back();
  else if (IsKnown && Size <= (Register ? 4 : 8))
    Part = Object::ofBits(Stack.back(), Size);
  if (IsKnown && Size <= 4)
    Part.Register = Register;
  Stack.clear();
  Register.reset();
  IsValue = HasFailed = false;
  return Part;
}

Object Expression::run(uint32_t Size) {
  Dwarf_Op *Steps = nullptr;
  size_t Count = 0;
  Object Whole;
  if (dwarf_getlocation_addr(&Source, Frame.PC, &Steps, &Count, 1) != 1)
    return Whole;
  for (const Dwarf_Op *Step = Steps; Step != Steps + Count; ++Step) {
    if (Step->atom != DW_OP_piece) {
      HasFailed = HasFailed || !apply(*Step);
      continue;
    }
    uint32_t Length = std::min<uint64_t>(Step->number, eze::MaxLocalMemory);
    Object Part = take(Length);
    if (const uint8_t *Bytes =
            Part.Address ? Frame.Find(*Part.Address, Length) : nullptr)
      Part.Held.assign(Bytes, Bytes + Length);
    Part.Held.resize(Length);
    Whole.Held.insert(Whole.Held.end(), Part.Held.begin(), Part.Held.end());
  }
  return Whole.Held.empty() ? take(Size) : Whole;
}

static Object readConstant(Dwarf_Attribute &Source, uint32_t Size) {
  Object Result;
  Dwarf_Sword Number = 0;
  if (Dwarf_Block Block; dwarf_formblock(&Source, &Block) == 0)
    Result.Held.assign(Block.data, Block.data + Block.length);
  else if (dwarf_formsdata(&Source, &Number) == 0 && Size <= 8)
    Result = Object::ofBits(Number, Size);
  return Result;
}

Object eze::debug::locate(Dwarf_Die &Variable, Dwarf_Die &Function,
                          const FrameState &Frame) {
  std::shared_ptr<const Type> Contents = typeOf(Variable);
  Dwarf_Attribute Source;
  std::optional<uint32_t> Base;
  if (dwarf_attr(&Function, DW_AT_frame_base, &Source)) {
    Object Found = Expression(Source, Frame, std::nullopt).run(4);
    Base = Found.Register ? (*Frame.Registers)[*Found.Register] : Found.Address;
  }
  Object Result;
  if (dwarf_attr_integrate(&Variable, DW_AT_location, &Source))
    Result = Expression(Source, Frame, Base).run(Contents->Size);
  else if (dwarf_attr_integrate(&Variable, DW_AT_const_value, &Source))
    Result = readConstant(Source, Contents->Size);
  Result.Contents = Contents;
  return Result;
}
