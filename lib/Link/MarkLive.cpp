//===- MarkLive.cpp - Drop unused sections --------------------------------===//
//
// Follows relocations from the roots. A section with a name of the programmer's
// choosing is a root, because the host and other cores may reach it by its
// address alone.
//
//===----------------------------------------------------------------------===//

#include "Link/MarkLive.h"
#include "Link/SectionNames.h"

using namespace llvm;

namespace eze::ld {

StringRef getReasonToKeep(const InputSection &Section) {
  if (isStartStep(Section.Name))
    return Section.Origin->IsLazy ? "" : "start-up code";
  if (findVector(Section.Name))
    return "an interrupt vector";
  if (isConstructorTable(Section.Name) || isDestructorTable(Section.Name))
    return "the table of constructors or destructors";
  if (Section.Flags & ELF::SHF_GNU_RETAIN)
    return "marked to be retained";
  if (!isOrdinary(Section.Name) && Section.Name != TinySection)
    return "in a named section";
  return Section.IsKept ? "KEEP in the linker script" : "";
}

void markLive(Program &P) {
  std::vector<InputSection *> Pending;
  auto Mark = [&](InputSection *Section) {
    if (Section && Section->Output && !std::exchange(Section->IsLive, true))
      Pending.push_back(Section);
  };

  bool KeepAll = P.keepsEverything();
  P.forEachSection([&](InputSection &Section) {
    // What is unused has left the compiled object already.
    bool IsKept = KeepAll || Section.File == P.Compiled ||
                  !getReasonToKeep(Section).empty();
    if (!Section.isAllocated() || (IsKept && Section.Size != 0))
      Mark(&Section);
  });
  for (const Root &R : P.Roots)
    if (const Symbol *Sym = P.find(R.Name))
      Mark(Sym->Section);

  while (!Pending.empty()) {
    const InputSection *Section = Pending.back();
    Pending.pop_back();
    if (Section->isAllocated())
      for (const Relocation &Rel : Section->Relocations)
        Mark(Rel.Target->Section);
  }
}

} // namespace eze::ld
