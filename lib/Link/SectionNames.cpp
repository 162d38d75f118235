//===- SectionNames.cpp - What the names of sections mean -----------------===//
//
// The conventions of our runtime, GCC and the eSDK, in one place.
//
//===----------------------------------------------------------------------===//

#include "Link/SectionNames.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace eze::ld {

static constexpr Vector Vectors[] = {
    {0x00, "ivt_reset", "IVT_RESET"},
    {0x04, "ivt_software_exception", "ivt_entry_software_exception"},
    {0x08, "ivt_page_miss", "ivt_entry_page_miss"},
    {0x0c, "ivt_timer0", "ivt_entry_timer0"},
    {0x10, "ivt_timer1", "ivt_entry_timer1"},
    {0x14, "ivt_message", "ivt_entry_message"},
    {0x18, "ivt_dma0", "ivt_entry_dma0"},
    {0x1c, "ivt_dma1", "ivt_entry_dma1"},
    {0x20, "ivt_wand", "ivt_entry_wand"},
    {0x24, "ivt_user", "ivt_entry_user"},
};

bool isInFamily(StringRef Name, StringRef Family) {
  return Name.consume_front(Family) && (Name.empty() || Name[0] == '.');
}

static bool isInAnyFamily(StringRef Name, ArrayRef<StringLiteral> Families) {
  return any_of(Families,
                [&](StringRef Family) { return isInFamily(Name, Family); });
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

/// The eSDK's name for a bank's section, from ezesdk's: .bss.bank2 gives
/// .data_bank2.
static std::optional<std::string> getBankSection(StringRef Name) {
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
  // Upstream GCC has its own names for two, and a table of all ten.
  StringRef Name = StringSwitch<StringRef>(InputName)
                       .Cases({"ivt_entry_reset", "IVT"}, "IVT_RESET")
                       .Case("ivt_entry_swi", "ivt_entry_user")
                       .Default(InputName);
  const Vector *Found =
      find_if(Vectors, [&](const Vector &V) { return V.Input == Name; });
  return Found == std::end(Vectors) ? nullptr : Found;
}

SmallVector<std::string, 2> getOtherSpellings(StringRef Name) {
  if (isStartStep(Name))
    return {".eze.start.*", "RESERVED_CRT0", ".text"};
  if (const Vector *V = findVector(Name))
    return {V->Input.str()};
  if (std::optional<std::string> Bank = getBankSection(Name))
    return {*Bank};
  return {};
}

} // namespace eze::ld
