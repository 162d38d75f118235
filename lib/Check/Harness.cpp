//===- Harness.cpp - Every version, linked into one program ---------------===//

#include "Check/Harness.h"
#include "ABI/AddressSpace.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

namespace eze::check {

using namespace llvm;

/// Every core has the program's local addresses.
static uint32_t toProgram(uint32_t Address) {
  return isInDram(Address) ? Address : offsetOf(Address);
}

std::optional<Role> Harness::findOwner(uint32_t Address) const {
  Address = toProgram(Address);
  auto It = Owners.upper_bound(Address);
  if (It == Owners.end() || !It->second.first.contains(Address))
    return std::nullopt;
  return It->second.second;
}

const Variable *Harness::findVariable(uint32_t Address) const {
  auto It = partition_point(
      Variables, [&](const Variable &V) { return V.Place.End <= Address; });
  return It != Variables.end() && It->Place.contains(Address) ? &*It : nullptr;
}

bool Harness::isPrivate(uint32_t Address) const {
  if (!findOwner(Address))
    return false;
  const Variable *Named = findVariable(toProgram(toReference(Address)));
  return !Named || !SharedVariables.contains(Named->Place.Begin);
}

bool Harness::isReadOnly(uint32_t Address) const {
  const image::Section *Home = Linked.findSectionAt(Address);
  return Home && !(Home->Flags & ELF::SHF_WRITE) && Address >= layout::End;
}

uint32_t Harness::toReference(uint32_t Address) const {
  if (findOwner(Address).value_or(Reference) == Reference)
    return Address;
  for (const Twin &Pair : Twins)
    if (toProgram(Address) - Pair.Copy < Pair.Original.size())
      return Address - Pair.Copy + Pair.Original.Begin;
  return Address;
}

std::string Harness::nameAddress(uint32_t Address) const {
  const image::Section *Home = Linked.findSectionAt(Address);
  const image::Symbol *Label = Home ? Home->findLabel(Address) : nullptr;
  if (!Label)
    return "0x" + utohexstr(Address, /*LowerCase=*/true);
  std::string Name = demangle(Label->Name.split('$').first);
  if (Address == Label->Address)
    return Name;
  return Name + "+0x" + utohexstr(Address - Label->Address, /*LowerCase=*/true);
}

Location Harness::locate(uint32_t Address) const {
  Location Result = {nameAddress(Address), "", ""};
  const image::Section *Home = Linked.findSectionAt(Address);
  if (!Home || Home->isBss())
    return Result;
  if (std::optional<report::SourceLine> Line = Lines->find(*Home, Address))
    Result.Line = Line->describe();
  image::DecodedInst I = image::decode(*Home, Address, Home->end());
  Result.Instruction = image::format(I, Linked);
  // The addresses of this link mean nothing to the user.
  if (std::optional<uint32_t> Target = I.getTarget())
    Result.Instruction = StringRef(Result.Instruction).split('\t').first.str() +
                         " " + nameAddress(*Target);
  replace(Result.Instruction, '\t', ' ');
  return Result;
}

} // namespace eze::check
