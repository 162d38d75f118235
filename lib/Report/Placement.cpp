//===- Placement.cpp - What -feze-fit put where ---------------------------===//

#include "Report/Placement.h"
#include "ABI/ObjectFormat.h"
#include "Report/Table.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace eze::report;

std::vector<Placed> eze::report::readPlacement(const Sizes &Input) {
  const Image *Program = Input.getExecutable();
  const Section *Record =
      Program ? Program->findSection(elf::PlacementSection) : nullptr;
  if (!Record)
    return {};
  // An exported function's stub has its name too.
  StringMap<uint32_t> Bytes;
  for (const Symbol &Sym : Program->Symbols)
    Bytes[Sym.Name] = std::max(Bytes[Sym.Name], Sym.Size);

  std::vector<Placed> All;
  for (StringRef Rest = toStringRef(Record->Bytes); !Rest.empty();) {
    Placed &Next = All.emplace_back();
    for (StringRef *Field : {&Next.Name, &Next.Place, &Next.Reason})
      std::tie(*Field, Rest) = Rest.split('\0');
    Next.Bytes = Bytes.lookup(Next.Name);
  }
  return All;
}

void eze::report::printPlacement(ArrayRef<Placed> All, bool InFull,
                                 raw_ostream &OS) {
  static constexpr std::pair<StringLiteral, StringLiteral> Places[] = {
      {"fixed", "could not be moved"},
      {"local", "used enough to stay in the core"},
      {"cached", "code outside the core, fetched when it is called"},
      {"shared", "constants outside the core"},
      {"private", "variables in the DRAM, a copy for each core"}};
  Table Totals("lrrl"), Symbols("lrll");
  Totals.add({"Place", "Bytes", "Symbols", ""});
  Symbols.add({"Place", "Bytes", "Symbol", "Why"});
  for (auto [Place, Meaning] : Places) {
    uint64_t Bytes = 0, Count = 0;
    for (const Placed &Entry : All) {
      if (Entry.Place != Place)
        continue;
      Bytes += Entry.Bytes;
      ++Count;
      Symbols.add({Place.str(), utostr(Entry.Bytes), demangle(Entry.Name),
                   Entry.Reason.str()});
    }
    Totals.add({Place.str(), utostr(Bytes), utostr(Count), Meaning.str()});
  }
  if (InFull) {
    Symbols.print(OS);
    OS << '\n';
  }
  Totals.print(OS);
}
