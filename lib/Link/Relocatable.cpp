//===- Relocatable.cpp - Join objects into one (-r) -----------------------===//
//
// Sections of one name are laid end to end, and relocations are carried over.
// Nothing is dropped but duplicate groups and the bitcode, so a later link
// takes the result as native code.
//
//===----------------------------------------------------------------------===//

#include "Link/ElfImage.h"
#include "Link/Output.h"
#include "Link/Relocations.h"

using namespace llvm;
using namespace llvm::ELF;

namespace eze::ld {
namespace {

class RelocatableWriter {
public:
  explicit RelocatableWriter(const Program &P) : P(P) {}
  Expected<std::string> write();

private:
  struct Joined {
    std::vector<InputSection *> Members;
    unsigned Index = 0, SymbolIndex = 0;
  };

  Error addSection(Joined &Section);
  void addSymbol(const Symbol &Sym);
  void addRelocations(const Joined &Section, unsigned SymbolTable);
  const Joined *findJoined(const InputSection *Section) const {
    return JoinedOf.lookup(Section);
  }

  const Program &P;
  ElfImage Image;
  MapVector<std::pair<StringRef, uint32_t>, Joined> Sections;
  DenseMap<const InputSection *, const Joined *> JoinedOf;
  DenseMap<const Symbol *, unsigned> SymbolIndices;
  uint64_t TotalSize = 0;
};

Error RelocatableWriter::addSection(Joined &Section) {
  const InputSection &First = *Section.Members.front();
  ElfImage::Section S;
  S.Name = First.Name;
  S.Type = First.Type;
  S.EntrySize = First.EntrySize;
  bool AllMergeable = true;
  for (InputSection *Member : Section.Members) {
    uint64_t Start = alignTo(S.size(), Member->Alignment);
    TotalSize += Start - S.size() + Member->Size;
    if (TotalSize > MaxOutputSize)
      return makeError("section " + First.Name +
                       " would take the output past " +
                       Twine(MaxOutputSize >> 20) + " MB");
    Member->Address = Start;
    JoinedOf[Member] = &Section;
    S.Alignment = std::max(S.Alignment, Member->Alignment);
    S.Flags |= Member->Flags & ~(SHF_GROUP | SHF_LINK_ORDER);
    AllMergeable &=
        (Member->Flags & SHF_MERGE) && Member->EntrySize == S.EntrySize;
    if (S.Type == SHT_NOBITS)
      S.ZeroCount = Start + Member->Size;
    else
      S.Bytes.append(Start - S.size(), '\0').append(Member->Data);
  }
  if (!AllMergeable)
    S.Flags &= ~(SHF_MERGE | SHF_STRINGS);
  Section.Index = Image.addSection(std::move(S));

  Symbol Sym;
  Sym.Type = STT_SECTION;
  Section.SymbolIndex = Image.addSymbol(Sym, 0, Section.Index);
  return Error::success();
}

void RelocatableWriter::addSymbol(const Symbol &Sym) {
  unsigned Index = Sym.Kind == Symbol::Undefined ? SHN_UNDEF
                   : Sym.Kind == Symbol::Common  ? SHN_COMMON
                                                 : SHN_ABS;
  if (Sym.Section) {
    const Joined *Section = findJoined(Sym.Section);
    if (!Section)
      return;
    Index = Section->Index;
  }
  SymbolIndices[&Sym] = Image.addSymbol(Sym, Sym.address(), Index);
}

void RelocatableWriter::addRelocations(const Joined &Section,
                                       unsigned SymbolTable) {
  std::string Entries;
  for (const InputSection *Member : Section.Members)
    for (const Relocation &Rel : Member->Relocations) {
      uint32_t Target = SymbolIndices.lookup(Rel.Target), Addend = Rel.Addend;
      if (const Joined *To = findJoined(Rel.Target->Section); To && !Target) {
        Target = To->SymbolIndex;
        Addend = Rel.Target->address(Rel.Addend);
      }
      if (isRelativeToSection(Rel.Type))
        Addend -= Member->Address;
      appendWords(Entries, {Member->Address + Rel.Offset,
                            Target << 8 | Rel.Type, Addend});
    }
  Image.addRelocations(std::move(Entries), Section.Index, SymbolTable);
}

Expected<std::string> RelocatableWriter::write() {
  P.forEachSection([&](InputSection &Section) {
    if (!Section.isDebug() || P.Opts.Strip == StripLevel::Nothing)
      Sections[{Section.Name, Section.Type}].Members.push_back(&Section);
  });
  for (Joined &Section : make_second_range(Sections))
    if (Error E = addSection(Section))
      return E;

  for (const std::unique_ptr<ObjectFile> &File : P.Files)
    for (const Symbol &Sym : File->Symbols)
      if (Sym.isLocal() && Sym.Type != STT_SECTION && !Sym.Name.empty())
        addSymbol(Sym);
  for (const Symbol &Sym : P.Globals)
    addSymbol(Sym);
  unsigned SymbolTable = Image.addSymbolTable();
  for (const Joined &Section : make_second_range(Sections))
    addRelocations(Section, SymbolTable);
  return Image.finish(ET_REL, 0);
}

} // namespace

Expected<std::string> writeRelocatable(const Program &P) {
  return RelocatableWriter(P).write();
}

} // namespace eze::ld
