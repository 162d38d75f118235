//===- DwarfTypes.cpp - Attributes and types of DWARF entries -------------===//

#include "Debug/DwarfTypes.h"
#include <dwarf.h>
#include <map>

using namespace eze::debug;

std::string_view eze::debug::nameOf(Dwarf_Die &Entry) {
  const char *Name = dwarf_diename(&Entry);
  return Name ? Name : "";
}

std::optional<uint64_t> eze::debug::numberOf(Dwarf_Die &Entry,
                                             unsigned Attribute) {
  Dwarf_Attribute Found;
  Dwarf_Word Value = 0;
  if (dwarf_formudata(dwarf_attr_integrate(&Entry, Attribute, &Found), &Value))
    return std::nullopt;
  return Value;
}

std::optional<uint32_t> eze::debug::fixedAddress(Dwarf_Die &Entry) {
  Dwarf_Attribute Location, Indexed;
  Dwarf_Op *Steps = nullptr;
  size_t Count = 0;
  if (!dwarf_attr(&Entry, DW_AT_location, &Location) ||
      dwarf_getlocation(&Location, &Steps, &Count) != 0 || Count == 0)
    return std::nullopt;
  Dwarf_Addr Address = Steps[0].number;
  if (Steps[0].atom != DW_OP_addr &&
      (Steps[0].atom != DW_OP_addrx ||
       dwarf_getlocation_attr(&Location, Steps, &Indexed) != 0 ||
       dwarf_formaddr(&Indexed, &Address) != 0))
    return std::nullopt;
  // Variables that the compiler has merged lie at offsets from one symbol.
  if (Count == 2 && Steps[1].atom == DW_OP_plus_uconst)
    return Address + Steps[1].number;
  return Count == 1 && Address != 0 ? std::optional<uint32_t>(Address)
                                    : std::nullopt;
}

namespace {

class TypeReader {
public:
  std::shared_ptr<const Type> typeOf(Dwarf_Die &Entry);

private:
  Type convert(Dwarf_Die &Definition);
  Type array(Dwarf_Die &Definition);
  Type::Member member(Dwarf_Die &Entry);

  std::map<const void *, std::shared_ptr<const Type>> Converted;
  unsigned Depth = 0;
};

} // namespace

static std::vector<Dwarf_Die> childrenOf(Dwarf_Die &Parent) {
  std::vector<Dwarf_Die> Children;
  Dwarf_Die Child;
  for (int End = dwarf_child(&Parent, &Child); End == 0;
       End = dwarf_siblingof(&Child, &Child))
    Children.push_back(Child);
  return Children;
}

static Type::Kind kindOf(uint64_t Encoding) {
  switch (Encoding) {
  case DW_ATE_float:
    return Type::Float;
  case DW_ATE_signed:
  case DW_ATE_signed_char:
    return Type::Signed;
  case DW_ATE_unsigned_char:
    return Type::Character;
  default:
    return Type::Unsigned;
  }
}

Type TypeReader::array(Dwarf_Die &Definition) {
  Type Result = *typeOf(Definition);
  std::vector<Dwarf_Die> Dimensions = childrenOf(Definition);
  for (auto Range = Dimensions.rbegin(); Range != Dimensions.rend(); ++Range) {
    std::optional<uint64_t> Last = numberOf(*Range, DW_AT_upper_bound);
    uint32_t Count =
        numberOf(*Range, DW_AT_count).value_or(Last ? *Last + 1 : 0);
    Result = {
        Type::Array, Count * Result.Size, std::make_shared<Type>(Result), {}};
  }
  return Result;
}

Type::Member TypeReader::member(Dwarf_Die &Entry) {
  std::shared_ptr<const Type> Contents = typeOf(Entry);
  uint32_t Width = numberOf(Entry, DW_AT_bit_size).value_or(0);
  uint32_t Offset =
      numberOf(Entry, DW_AT_data_bit_offset)
          .value_or(8 *
                    numberOf(Entry, DW_AT_data_member_location).value_or(0));
  // The older attribute counts from the top of the storage unit.
  if (std::optional<uint64_t> FromTop = numberOf(Entry, DW_AT_bit_offset))
    Offset += 8 * Contents->Size - *FromTop - Width;
  return {std::string(nameOf(Entry)), Offset, Width, Contents};
}

Type TypeReader::convert(Dwarf_Die &Definition) {
  uint32_t Size = numberOf(Definition, DW_AT_byte_size).value_or(4);
  switch (dwarf_tag(&Definition)) {
  case DW_TAG_base_type:
    return {
        kindOf(numberOf(Definition, DW_AT_encoding).value_or(0)), Size, {}, {}};
  case DW_TAG_enumeration_type:
    return {Type::Signed, Size, {}, {}};
  case DW_TAG_array_type:
    return array(Definition);
  case DW_TAG_structure_type:
  case DW_TAG_union_type:
  case DW_TAG_class_type: {
    Type Record{Type::Record, Size, {}, {}};
    for (Dwarf_Die &Child : childrenOf(Definition))
      if ((dwarf_tag(&Child) == DW_TAG_member ||
           dwarf_tag(&Child) == DW_TAG_inheritance) &&
          !dwarf_hasattr(&Child, DW_AT_declaration))
        Record.Members.push_back(member(Child));
    return Record;
  }
  default:
    return {Type::Pointer, Size, {}, {}, [Definition]() mutable {
              return TypeReader().typeOf(Definition);
            }};
  }
}

std::shared_ptr<const Type> TypeReader::typeOf(Dwarf_Die &Entry) {
  Dwarf_Attribute Reference;
  Dwarf_Die Definition;
  if (Depth == MaxDwarfDepth ||
      !dwarf_formref_die(dwarf_attr_integrate(&Entry, DW_AT_type, &Reference),
                         &Definition) ||
      dwarf_peel_type(&Definition, &Definition) != 0)
    return std::make_shared<Type>();
  std::shared_ptr<const Type> &Result = Converted[Definition.addr];
  if (!Result) {
    // Empty meanwhile, in case a corrupt type contains itself.
    Result = std::make_shared<Type>();
    ++Depth;
    Result = std::make_shared<Type>(convert(Definition));
    --Depth;
  }
  return Result;
}

std::shared_ptr<const Type> eze::debug::typeOf(Dwarf_Die &Entry) {
  return TypeReader().typeOf(Entry);
}
