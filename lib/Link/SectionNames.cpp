//===- SectionNames.cpp - What the names of sections mean -----------------===//
//
// The conventions of our runtime, GCC and the eSDK, in one place.
//
//===----------------------------------------------------------------------===//

#include "Link/SectionNames.h"
#include "ABI/AddressSpace.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace eze::ld {

bool isInFamily(StringRef Name, StringRef Family) {
  return Name.consume_front(Family) && (Name.empty() || Name[0] == '.');
}

static bool isInAnyFamily(StringRef Name, ArrayRef<StringLiteral> Families) {
  return any_of(Families,
                [&](StringRef Family) { return isInFamily(Name, Family); });
}

bool isFittedSection(StringRef Name) {
  return is_contained({CachedSection, ColdSection, PrivateSection}, Name);
}

bool isStartStep(StringRef Name) { return Name.starts_with(".eze.start."); }

bool isConstructorTable(StringRef Name) {
  return isInAnyFamily(Name, {".ctors", ".init_array", ".preinit_array"});
}

bool isDestructorTable(StringRef Name) {
  return isInAnyFamily(Name, {".dtors", ".fini_array"});
}

bool isReversedTable(StringRef Name) {
  return isInAnyFamily(Name, {".ctors", ".dtors"});
}

unsigned getTableRank(StringRef Name) {
  if (isInFamily(Name, ".preinit_array"))
    return 0;
  unsigned Number = 0;
  if (Name.rsplit('.').second.getAsInteger(10, Number))
    return LastPriority + 2;
  return 1 + (isReversedTable(Name) ? LastPriority - Number : Number);
}

std::optional<std::string> getBankSection(StringRef Name) {
  for (StringRef Kind : {".text", ".data", ".rodata", ".bss"}) {
    StringRef Rest = Name;
    if (Rest.consume_front(Kind) &&
        (Rest.consume_front(".bank") || Rest.consume_front("_bank")) &&
        isInAnyFamily(Rest, {"0", "1", "2", "3"}))
      return (Twine(Kind == ".text" ? Kind : ".data") + "_bank" +
              Twine(Rest[0]))
          .str();
  }
  return std::nullopt;
}

bool isOrdinary(StringRef Name) {
  return isInAnyFamily(Name, {".text", ".data", ".rodata", ".bss", "COMMON",
                              ".gnu.linkonce", "libgloss_epiphany"}) &&
         !getBankSection(Name);
}

bool isEnteredUnnamed(StringRef Name) {
  return findVector(Name) || isStartStep(Name) ||
         is_contained({"RESERVED_CRT0", "reserved_crt0", ".init", ".fini"},
                      Name);
}

const Vector *findVector(StringRef InputName) {
  static const StringMap<const Vector *> ByInput = [] {
    static Vector Vectors[irq::Count];
    StringMap<const Vector *> Map;
    for (auto [Number, Name] : enumerate(irq::Names)) {
      std::string Input = std::string("ivt_entry_") + Name;
      Vectors[Number] = {uint32_t(4 * Number), std::string("ivt_") + Name,
                         Number ? Input : "IVT_RESET"};
      Map[Input] = Map[Vectors[Number].Input] = &Vectors[Number];
    }
    // Upstream GCC has a table of all ten, and its own name for the last.
    Map["IVT"] = &Vectors[irq::Sync];
    Map[std::string("ivt_entry_") + irq::OtherUserName] = &Vectors[irq::User];
    return Map;
  }();
  return ByInput.lookup(InputName);
}

SmallVector<std::string, 2> getOtherSpellings(StringRef Name) {
  if (isStartStep(Name))
    return {".eze.start.*", "RESERVED_CRT0", ".text"};
  if (isFittedSection(Name))
    return {"code_dram", ".code_dram"};
  if (const Vector *V = findVector(Name))
    return {V->Input};
  if (std::optional<std::string> Bank = getBankSection(Name))
    return {*Bank};
  return {};
}

} // namespace eze::ld
