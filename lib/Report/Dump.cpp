//===- Dump.cpp - Headers, symbols, relocations and contents --------------===//

#include "Report/Dump.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace eze::report;

bool DumpOptions::wants(const Section &Sec) const {
  // The tables that describe the other sections have dumps of their own.
  if (is_contained(
          {ELF::SHT_NULL, ELF::SHT_SYMTAB, ELF::SHT_STRTAB, ELF::SHT_RELA},
          Sec.Type))
    return false;
  return OnlySections.empty() || is_contained(OnlySections, Sec.Name);
}

std::string eze::report::getTypeName(const Relocation &R) {
  static constexpr StringLiteral Names[] = {
      "NONE",  "8",      "16",   "32",  "8_PCREL", "16_PCREL", "32_PCREL",
      "SIMM8", "SIMM24", "HIGH", "LOW", "SIMM11",  "IMM11",    "IMM8"};
  return "R_EPIPHANY_" +
         (R.Type < std::size(Names) ? Names[R.Type].str() : utostr(R.Type));
}

std::string eze::report::getValueName(const Relocation &R) {
  std::string Name = R.Target->Name.empty() ? "*ABS*" : R.Target->Name.str();
  if (R.Addend == 0)
    return Name;
  return formatv("{0}{1}{2:x}", Name, R.Addend < 0 ? '-' : '+',
                 std::abs(int64_t(R.Addend)));
}

static std::string describeFlags(const Section &Sec) {
  SmallVector<StringRef> Flags;
  auto AddIf = [&](bool Condition, StringRef Name) {
    if (Condition)
      Flags.push_back(Name);
  };
  bool IsLoaded = Sec.isAllocated() && !Sec.isBss();
  AddIf(!Sec.isBss(), "CONTENTS");
  AddIf(Sec.isAllocated(), "ALLOC");
  AddIf(IsLoaded, "LOAD");
  AddIf(!Sec.Relocations.empty(), "RELOC");
  AddIf(!(Sec.Flags & ELF::SHF_WRITE), "READONLY");
  AddIf(Sec.isCode(), "CODE");
  AddIf(IsLoaded && !Sec.isCode(), "DATA");
  AddIf(Sec.Name.starts_with(".debug"), "DEBUGGING");
  AddIf(Sec.Flags & ELF::SHF_EXCLUDE, "EXCLUDE");
  return join(Flags, ", ");
}

static void printSectionHeaders(const Image &File, const DumpOptions &Options,
                                raw_ostream &OS) {
  OS << "Sections:\n"
        "Idx Name          Size      VMA       LMA       File off  Algn\n";
  unsigned Index = 0;
  for (const Section &Sec : File.Sections) {
    // The loaders of this chip put a section where it runs, so LMA is VMA.
    if (Options.wants(Sec))
      OS << formatv("{0,3} {1,-13} {2:x-8}  {3:x-8}  {3:x-8}  {4:x-8}  2**{5}\n"
                    "                  {6}\n",
                    Index, Sec.Name, Sec.Size, Sec.Address, Sec.FileOffset,
                    Log2_32(std::max(Sec.Alignment, 1U)), describeFlags(Sec));
    Index += DumpOptions().wants(Sec);
  }
}

static std::string describeFlags(const Symbol &Sym) {
  std::string Flags(7, ' ');
  if (Sym.Binding == ELF::STB_LOCAL)
    Flags[0] = 'l';
  else if (Sym.Binding == ELF::STB_WEAK)
    Flags[1] = 'w';
  else if (Sym.Home || Sym.SectionIndex == ELF::SHN_ABS)
    Flags[0] = 'g';
  if (Sym.Type == ELF::STT_SECTION || Sym.Type == ELF::STT_FILE)
    Flags[5] = 'd';
  if (Sym.Type == ELF::STT_FUNC)
    Flags[6] = 'F';
  else if (Sym.Type == ELF::STT_OBJECT)
    Flags[6] = 'O';
  else if (Sym.Type == ELF::STT_FILE)
    Flags[6] = 'f';
  return Flags;
}

static void printSymbols(const Image &File, const DumpOptions &Options,
                         raw_ostream &OS) {
  OS << "SYMBOL TABLE:\n";
  if (File.Symbols.size() <= 1) {
    OS << "no symbols\n";
    return;
  }
  for (const Symbol &Sym : drop_begin(File.Symbols)) {
    if (!Options.OnlySections.empty() &&
        !(Sym.Home && Options.wants(*Sym.Home)))
      continue;
    bool IsCommon = Sym.SectionIndex == ELF::SHN_COMMON;
    StringRef Place = Sym.Home                           ? Sym.Home->Name
                      : IsCommon                         ? "*COM*"
                      : Sym.SectionIndex == ELF::SHN_ABS ? "*ABS*"
                                                         : "*UND*";
    // A common symbol shows its size, and then its alignment.
    OS << formatv("{0:x-8} {1} {2}\t{3:x-8} {4}\n",
                  IsCommon ? Sym.Size : Sym.Address, describeFlags(Sym), Place,
                  IsCommon ? Sym.Address : Sym.Size,
                  Options.Demangle ? demangle(Sym.Name) : Sym.Name.str());
  }
  OS << '\n';
}

static void printRelocations(const Section &Sec, raw_ostream &OS) {
  OS << "RELOCATION RECORDS FOR [" << Sec.Name << "]:\n"
     << "OFFSET   TYPE              VALUE\n";
  for (const Relocation &R : Sec.Relocations)
    OS << formatv("{0:x-8} {1,-17} {2}\n", R.Address, getTypeName(R),
                  getValueName(R));
  OS << '\n';
}

static void printContents(const Section &Sec, const DumpOptions &Options,
                          raw_ostream &OS) {
  uint64_t Begin = std::max<uint64_t>(Sec.Address, Options.StartAddress);
  uint64_t End = std::min(Sec.end(), Options.StopAddress);
  if (Begin >= End)
    return;
  OS << "Contents of section " << Sec.Name << ":\n";
  for (uint64_t At = Begin; At < End; At += 16) {
    std::string Hex, Text;
    for (uint8_t Byte :
         Sec.Bytes.slice(At - Sec.Address, End - At).take_front(16)) {
      Hex += (Text.size() % 4 ? "" : " ") + toHex(Byte, /*LowerCase=*/true);
      Text += isPrint(Byte) ? Byte : '.';
    }
    OS << formatv(" {0:x-4}{1,-36}  {2,-16}\n", At, Hex, Text);
  }
}

void eze::report::dump(const Image &File, const DumpOptions &Options,
                       raw_ostream &OS) {
  OS << '\n' << File.Name << ":     file format elf32-epiphany\n";
  if (Options.FileHeader)
    OS << "architecture: epiphany32, "
       << (File.IsExecutable ? "executable" : "relocatable")
       << formatv("\nstart address {0:x8}\n", File.Entry);
  OS << '\n';
  if (Options.SectionHeaders)
    printSectionHeaders(File, Options, OS);
  if (Options.Symbols)
    printSymbols(File, Options, OS);
  for (const Section &Sec : File.Sections)
    if (Options.Relocations && !Options.Disassemble && Options.wants(Sec) &&
        !Sec.Relocations.empty())
      printRelocations(Sec, OS);
  for (const Section &Sec : File.Sections)
    if (Options.Contents && Options.wants(Sec) && !Sec.isBss())
      printContents(Sec, Options, OS);
  if (Options.Disassemble)
    disassemble(File, Options, OS);
}
