//===- MapFile.cpp - Show where everything went ---------------------------===//
//
// The text of -Map and --print-memory-usage.
//
//===----------------------------------------------------------------------===//

#include "Link/Output.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace eze::ld {

std::string writeMemoryUsage(const Program &P) {
  DenseMap<StringRef, uint64_t> Used;
  for (const OutputSection *Output : P.sectionsInMemory())
    if (!Output->Region.empty())
      Used[Output->Region] =
          std::max(Used[Output->Region],
                   Output->end() - P.Regions.lookup(Output->Region).Origin);

  std::string Text = formatv("{0,-28} {1,-10} {2,10} {3,10}\n", "Memory region",
                             "Origin", "Length", "Used");
  for (const auto &[Name, R] : P.Regions)
    Text += formatv("{0,-28} {1:x8} {2,10} {3,10} {4,7:P1}\n", Name, R.Origin,
                    R.Length, Used[Name],
                    double(Used[Name]) / std::max<uint64_t>(R.Length, 1));
  return Text;
}

static std::string writeLine(uint64_t Address, uint64_t Size, unsigned Depth,
                             const Twine &Text) {
  return formatv("{0:x8} {1,8}  {2}{3}\n", Address, Size,
                 std::string(2 * Depth, ' '), Text.str());
}

static std::string writeSection(const InputSection &Section,
                                ArrayRef<const Symbol *> Symbols) {
  std::string From =
      Section.Origin ? " from " + Section.Origin->describe() : "";
  std::string Text =
      writeLine(Section.Address, Section.Size, 1, Section.Name + From);
  for (const Symbol *Sym : Symbols) {
    std::string Name = demangle(Sym->Name);
    if (Sym->Origin && Sym->Origin != Section.Origin)
      Name += " from " + Sym->Origin->describe();
    Text += writeLine(Sym->address(), Sym->Size, 2, Name);
  }
  return Text;
}

std::string writeMapFile(const Program &P) {
  std::vector<const Symbol *> Sorted;
  P.forEachSymbol([&](const Symbol &Sym) { Sorted.push_back(&Sym); });
  stable_sort(Sorted, [](const Symbol *A, const Symbol *B) {
    return A->address() < B->address();
  });
  DenseMap<const InputSection *, std::vector<const Symbol *>> Symbols;
  for (const Symbol *Sym : Sorted) {
    const InputSection *Section = Sym->Assigned ? nullptr : Sym->Section;
    Symbols[Section && Section->Pool ? Section->Pool : Section].push_back(Sym);
  }

  std::string Text = writeMemoryUsage(P);
  Text += "\nAddress       Bytes  Output section, input section, symbol\n";
  for (const OutputSection *Output : P.sectionsInMemory()) {
    Text += writeLine(Output->Address, Output->Size, 0, Output->name());
    for (const InputSection *Section : Output->Inputs)
      Text += writeSection(*Section, Symbols[Section]);
  }
  Text += "\nValue       Absolute or script symbol\n";
  for (const Symbol *Sym : Symbols[nullptr])
    Text += formatv("{0:x8}  {1}\n", Sym->address(), Sym->Name);
  if (!P.Fit)
    return Text;
  Text += "\nPlace     Symbol, and why -feze-fit put it there\n";
  for (const FitLayout::Choice &C : P.Fit->Choices)
    Text += formatv("{0,-8}  {1}: {2}\n", C.Place, demangle(C.Name), C.Reason);
  return Text;
}

} // namespace eze::ld
