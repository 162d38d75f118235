//===- ObjectFile.cpp - Sections, symbols and relocations -----------------===//
//
// Addresses of things in objects, and names for places in them.
//
//===----------------------------------------------------------------------===//

#include "Link/ObjectFile.h"
#include "Link/Diagnostics.h"

using namespace llvm;

namespace eze::ld {

uint32_t Symbol::address(int32_t Addend) const {
  if (Assigned)
    return *Assigned + Addend;
  if (!Section)
    return Value + Addend;
  // Only with a section's own symbol does the addend choose the pooled piece.
  if (Type == ELF::STT_SECTION)
    return Section->addressOf(Value + Addend);
  return Section->addressOf(Value) + Addend;
}

const OutputSection *Symbol::getOutput() const {
  if (Assigned)
    return AssignedIn;
  return Section ? Section->Output : nullptr;
}

uint32_t InputSection::addressOf(uint32_t Offset) const {
  if (!Pool)
    return Address + Offset;
  auto [From, To] = *std::prev(partition_point(
      Pieces, [&](const auto &Piece) { return Piece.first <= Offset; }));
  return Pool->Address + To + (Offset - From);
}

std::string InputSection::describe(uint32_t Offset) const {
  if (!File)
    return "section " + Name.str();
  if (const Symbol *Sym = File->symbolAt(*this, Offset))
    return Sym->Origin->describe() + ": in " + quote(Sym->Name);
  return Origin->describe() + ": at " + Name.str() + "+" + hex(Offset);
}

InputSection &ObjectFile::addSection(StringRef Name) {
  InputSection &Section = Sections.emplace_back();
  Section.Name = Name;
  Section.File = this;
  Section.Origin = Origin;
  return Section;
}

Symbol &ObjectFile::addLabel(InputSection &Section, uint32_t Offset) {
  Symbol &Label = AddedSymbols.emplace_back();
  Label.Kind = Symbol::Defined;
  Label.Section = &Section;
  Label.Value = Offset;
  return Label;
}

ArrayRef<const Symbol *>
ObjectFile::symbolsIn(const InputSection &Section) const {
  if (SortedSymbols.empty()) {
    for (const Symbol &Sym : Symbols)
      if (Sym.Section && Sym.isNamed())
        SortedSymbols[Sym.Section].push_back(&Sym);
    // Of the names for one place, the most telling comes last.
    for (auto &Entry : SortedSymbols)
      stable_sort(Entry.second, [](const Symbol *A, const Symbol *B) {
        return std::tuple(A->Value, A->Size, !A->isLocal()) <
               std::tuple(B->Value, B->Size, !B->isLocal());
      });
  }
  auto Found = SortedSymbols.find(&Section);
  if (Found == SortedSymbols.end())
    return {};
  return Found->second;
}

const Symbol *ObjectFile::symbolAt(const InputSection &Section,
                                   uint32_t Offset) const {
  ArrayRef<const Symbol *> Sorted = symbolsIn(Section);
  const auto *After = partition_point(
      Sorted, [&](const Symbol *Sym) { return Sym->Value <= Offset; });
  return After == Sorted.begin() ? nullptr : *std::prev(After);
}

} // namespace eze::ld
