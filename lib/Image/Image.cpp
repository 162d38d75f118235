//===- Image.cpp - An object or executable, as reports see it -------------===//

#include "Image/Image.h"
#include "EpiphanyInterface.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ELF.h"

using namespace llvm;
using namespace eze::image;

using ElfFile = object::ELF32LEFile;
using SectionHeader = ElfFile::Elf_Shdr;

const Relocation *Section::findRelocation(uint32_t At) const {
  auto It = partition_point(
      Relocations, [&](const Relocation &R) { return R.Address < At; });
  return It != Relocations.end() && It->Address == At ? &*It : nullptr;
}

const Symbol *Section::findLabel(uint32_t At) const {
  auto After = partition_point(
      Labels, [&](const Symbol *Label) { return Label->Address <= At; });
  if (After == Labels.begin())
    return nullptr;
  uint32_t Nearest = (*std::prev(After))->Address;
  return *partition_point(
      Labels, [&](const Symbol *Label) { return Label->Address < Nearest; });
}

const Section *Image::findSection(StringRef SectionName) const {
  auto It = find_if(Sections,
                    [&](const Section &S) { return S.Name == SectionName; });
  return It == Sections.end() ? nullptr : &*It;
}

const Section *Image::findSectionAt(uint32_t Address) const {
  auto It = find_if(Sections, [&](const Section &S) {
    return S.isAllocated() && S.contains(Address);
  });
  return It == Sections.end() ? nullptr : &*It;
}

const Symbol *Image::findSymbol(StringRef SymbolName) const {
  auto It =
      find_if(Symbols, [&](const Symbol &S) { return S.Name == SymbolName; });
  return It == Symbols.end() ? nullptr : &*It;
}

static Error readSection(const ElfFile &Elf, const SectionHeader &Header,
                         Section &Result) {
  Result.Type = Header.sh_type;
  Result.Flags = Header.sh_flags;
  Result.Address = Header.sh_addr;
  Result.Size = Header.sh_size;
  Result.FileOffset = Header.sh_offset;
  Result.Alignment = Header.sh_addralign;
  if (Error Err = Elf.getSectionName(Header).moveInto(Result.Name))
    return Err;
  if (Result.end() > UINT32_MAX)
    return createStringError("section " + Result.Name +
                             " runs past the end of memory");
  if (Result.isBss())
    return Error::success();
  return Elf.getSectionContents(Header).moveInto(Result.Bytes);
}

static Error readSymbols(const ElfFile &Elf, const SectionHeader &Table,
                         Image &Result) {
  Expected<StringRef> Names = Elf.getStringTableForSymtab(Table);
  if (!Names)
    return Names.takeError();
  auto Entries = Elf.symbols(&Table);
  if (!Entries)
    return Entries.takeError();

  for (const ElfFile::Elf_Sym &Entry : *Entries) {
    Symbol &Sym = Result.Symbols.emplace_back();
    if (Error Err = Entry.getName(*Names).moveInto(Sym.Name))
      return Err;
    Sym.Address = Entry.st_value;
    Sym.Size = Entry.st_size;
    Sym.Type = Entry.getType();
    Sym.Binding = Entry.getBinding();
    Sym.SectionIndex = Entry.st_shndx;
    if (Entry.isUndefined() || Entry.isReserved())
      continue;
    if (Sym.SectionIndex >= Result.Sections.size())
      return createStringError("symbol '" + Sym.Name +
                               "' is in a section that does not exist");
    Sym.Home = &Result.Sections[Sym.SectionIndex];
    if (Sym.Type == ELF::STT_SECTION)
      Sym.Name = Sym.Home->Name;
  }
  return Error::success();
}

static Error readRelocations(const ElfFile &Elf, const SectionHeader &Table,
                             Image &Result) {
  auto Entries = Elf.relas(Table);
  if (!Entries)
    return Entries.takeError();
  if (Table.sh_info >= Result.Sections.size())
    return createStringError("relocations for a section that does not exist");

  std::vector<Relocation> &List = Result.Sections[Table.sh_info].Relocations;
  for (const ElfFile::Elf_Rela &Entry : *Entries) {
    uint32_t Index = Entry.getSymbol(/*isMips64EL=*/false);
    if (Index >= Result.Symbols.size())
      return createStringError("a relocation's symbol does not exist");
    List.push_back({Entry.r_offset, Entry.getType(/*isMips64EL=*/false),
                    &Result.Symbols[Index], Entry.r_addend});
  }
  stable_sort(List, [](const Relocation &A, const Relocation &B) {
    return A.Address < B.Address;
  });
  return Error::success();
}

static void collectLabels(Image &Result) {
  for (const Symbol &Sym : Result.Symbols)
    if (Sym.Home && Sym.Home->contains(Sym.Address) && !Sym.Name.empty() &&
        Sym.Type != ELF::STT_SECTION && !Sym.Name.starts_with(".L"))
      Result.Sections[Sym.SectionIndex].Labels.push_back(&Sym);

  auto Rank = [](const Symbol *Sym) {
    return std::tuple(Sym->Address, Sym->Size == 0,
                      Sym->Type == ELF::STT_NOTYPE,
                      Sym->Binding != ELF::STB_GLOBAL);
  };
  for (Section &Sec : Result.Sections)
    stable_sort(Sec.Labels, [&](const Symbol *A, const Symbol *B) {
      return Rank(A) < Rank(B);
    });
}

static Error readElf(StringRef Bytes, Image &Result) {
  if (!Bytes.starts_with(ELF::ElfMagic))
    return createStringError("not an ELF object, executable or archive");
  Expected<ElfFile> Elf = ElfFile::create(Bytes);
  if (!Elf)
    return createStringError("truncated: " + toString(Elf.takeError()));
  const ElfFile::Elf_Ehdr &Header = Elf->getHeader();
  if (Header.getFileClass() != ELF::ELFCLASS32 ||
      Header.e_machine != Epiphany::ELFMachine)
    return createStringError("an ELF file for another machine than Epiphany");
  Result.IsExecutable = Header.e_type == ELF::ET_EXEC;
  Result.Entry = Header.e_entry;

  auto Headers = Elf->sections();
  if (!Headers)
    return createStringError("truncated or damaged: " +
                             toString(Headers.takeError()));
  if (Headers->empty())
    return createStringError("its section headers have been removed");
  for (const SectionHeader &Sec : *Headers)
    if (Error Err = readSection(*Elf, Sec, Result.Sections.emplace_back()))
      return Err;
  for (const SectionHeader &Sec : *Headers)
    if (Sec.sh_type == ELF::SHT_SYMTAB)
      if (Error Err = readSymbols(*Elf, Sec, Result))
        return Err;
  for (const SectionHeader &Sec : *Headers)
    if (Sec.sh_type == ELF::SHT_RELA && !Result.IsExecutable)
      if (Error Err = readRelocations(*Elf, Sec, Result))
        return Err;
  collectLabels(Result);
  return Error::success();
}

Expected<Image> eze::image::readImage(MemoryBufferRef File) {
  Image Result;
  Result.Name = File.getBufferIdentifier();
  if (Error Err = readElf(File.getBuffer(), Result))
    return createFileError(Result.Name, std::move(Err));
  return Result;
}

static Error readArchive(MemoryBufferRef File, std::vector<Image> &Members) {
  auto Archive = object::Archive::create(File);
  if (!Archive)
    return Archive.takeError();
  if ((*Archive)->isThin())
    return createStringError("a thin archive; name its members instead");

  Error Damage = Error::success();
  for (const object::Archive::Child &Child : (*Archive)->children(Damage)) {
    Expected<MemoryBufferRef> Member = Child.getMemoryBufferRef();
    if (!Member)
      return joinErrors(std::move(Damage), Member.takeError());
    if (Error Err = readImage(*Member).moveInto(Members.emplace_back()))
      return joinErrors(std::move(Damage), std::move(Err));
    Members.back().Name =
        (File.getBufferIdentifier() + "(" + Members.back().Name + ")").str();
  }
  return Damage;
}

Expected<std::vector<Image>> eze::image::readImages(MemoryBufferRef File) {
  std::vector<Image> Images;
  if (File.getBuffer().starts_with("!<")) {
    if (Error Err = readArchive(File, Images))
      return createFileError(File.getBufferIdentifier(), std::move(Err));
  } else if (Error Err = readImage(File).moveInto(Images.emplace_back())) {
    return Err;
  }
  return Images;
}
