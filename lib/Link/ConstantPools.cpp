//===- ConstantPools.cpp - Merge equal strings and constants --------------===//
//
// Cuts each mergeable section into its strings or constants. Sections of one
// shape that go to one place share a pool, in which a string may also be the
// tail of a longer one.
//
//===----------------------------------------------------------------------===//

#include "Link/Program.h"
#include "llvm/MC/StringTableBuilder.h"

using namespace llvm;

namespace eze::ld {

static bool isMergeable(const InputSection &Section) {
  return (Section.Flags & ELF::SHF_MERGE) &&
         !(Section.Flags & ELF::SHF_WRITE) && Section.Relocations.empty() &&
         !Section.Data.empty() && isPowerOf2_32(Section.EntrySize) &&
         Section.Size % Section.EntrySize == 0;
}

static void forEachPiece(const InputSection &Section,
                         function_ref<void(uint32_t, StringRef)> Visit) {
  uint32_t Start = 0, Step = Section.EntrySize;
  for (uint32_t End = Step; End <= Section.Size; End += Step) {
    StringRef Entry = Section.Data.slice(End - Step, End);
    if ((Section.Flags & ELF::SHF_STRINGS) && End < Section.Size &&
        Entry.find_first_not_of('\0') != StringRef::npos)
      continue;
    Visit(Start, Section.Data.slice(Start, End));
    Start = End;
  }
}

static void buildPool(Program &P, ArrayRef<InputSection *> Members) {
  const InputSection &First = *Members.front();
  uint32_t Alignment = std::max(First.Alignment, First.EntrySize);
  StringTableBuilder Table(StringTableBuilder::RAW, Align(Alignment));
  for (const InputSection *Section : Members)
    forEachPiece(*Section,
                 [&](uint32_t, StringRef Piece) { Table.add(Piece); });
  Table.finalize();
  // Each piece is given the section's alignment, which may cost more than
  // merging saves.
  uint64_t Unmerged = 0;
  for (const InputSection *Section : Members)
    Unmerged = alignTo(Unmerged, Alignment) + Section->Size;
  if (Table.getSize() >= Unmerged)
    return;

  std::string Bytes(Table.getSize(), '\0');
  Table.write(reinterpret_cast<uint8_t *>(Bytes.data()));
  InputSection &Pool =
      P.addSection(First.Name, Bytes, First.Flags, *First.Output);
  Pool.Alignment = Alignment;
  Pool.Item = First.Item;
  for (InputSection *Section : Members) {
    Section->Pool = &Pool;
    forEachPiece(*Section, [&](uint32_t Offset, StringRef Piece) {
      Section->Pieces.emplace_back(Offset, Table.getOffset(Piece));
    });
  }
}

void poolConstants(Program &P) {
  using Shape = std::tuple<unsigned, uint32_t, uint32_t, uint32_t>;
  for (OutputSection &Output : P.Outputs) {
    MapVector<Shape, std::vector<InputSection *>> Groups;
    for (InputSection *S : Output.Inputs)
      if (isMergeable(*S))
        Groups[{S->Item, S->Flags, S->EntrySize, S->Alignment}].push_back(S);
    for (const auto &Group : Groups)
      buildPool(P, Group.second);

    // A pool stands where its first member did.
    DenseSet<const InputSection *> Listed;
    for (InputSection *&Section : Output.Inputs)
      if (Section->Pool)
        Section = Listed.insert(Section->Pool).second ? Section->Pool : nullptr;
    erase(Output.Inputs, nullptr);
  }
}

} // namespace eze::ld
