//===- Disassembly.cpp - Code as objdump shows it -------------------------===//

#include "Report/Dump.h"
#include "Report/SourceLines.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace eze::report;

namespace {
class Disassembly {
public:
  Disassembly(const Image &File, const DumpOptions &Options, raw_ostream &OS)
      : File(File), Options(Options), OS(OS) {
    if (Options.Source || Options.LineNumbers)
      Lines.emplace(File);
  }

  void printSection(const Section &Sec);

private:
  void printRange(const Section &Sec, uint32_t Begin, uint32_t End,
                  bool IsData);
  void printInstruction(const DecodedInst &I);
  void printRelocations(const DecodedInst &I);
  void printSource(const DecodedInst &I);

  const Image &File;
  const DumpOptions &Options;
  raw_ostream &OS;
  std::optional<SourceLines> Lines;
  SourceLine LastLine;
  /// For each source file, the furthest line shown.
  StringMap<unsigned> FurthestLine;
};
} // namespace

/// The addresses to show, narrowed to a symbol's if one is asked for.
static std::pair<uint64_t, uint64_t> getExtent(const Section &Sec,
                                               const DumpOptions &Options) {
  uint64_t Begin = std::max<uint64_t>(Sec.Address, Options.StartAddress);
  uint64_t End = std::min(Sec.end(), Options.StopAddress);
  if (Options.OnlySymbol.empty())
    return {Begin, End};
  auto It = find_if(Sec.Labels, [&](const Symbol *Label) {
    return Label->Name == Options.OnlySymbol;
  });
  if (It == Sec.Labels.end())
    return {0, 0};
  const Symbol &Wanted = **It;
  It = std::find_if(It, Sec.Labels.end(), [&](const Symbol *Label) {
    return Label->Address > Wanted.Address;
  });
  if (Wanted.Size != 0)
    End = std::min(End, uint64_t(Wanted.Address) + Wanted.Size);
  else if (It != Sec.Labels.end())
    End = std::min<uint64_t>(End, (*It)->Address);
  return {std::max<uint64_t>(Begin, Wanted.Address), End};
}

void Disassembly::printSection(const Section &Sec) {
  auto [At, End] = getExtent(Sec, Options);
  if (At < End)
    OS << "\nDisassembly of section " << Sec.Name << ":\n";
  while (At < End) {
    const Symbol *Label = Sec.findLabel(At);
    auto Next = partition_point(Sec.Labels, [From = At](const Symbol *S) {
      return S->Address <= From;
    });
    uint64_t Stop = Next == Sec.Labels.end()
                        ? End
                        : std::min<uint64_t>(End, (*Next)->Address);

    StringRef Name = Label ? Label->Name : Sec.Name;
    OS << '\n';
    if (Options.ShowAddresses)
      OS << formatv("{0:x-8} ", At);
    OS << '<' << (Options.Demangle ? demangle(Name) : Name.str());
    if (uint64_t Offset = At - (Label ? Label->Address : Sec.Address))
      OS << formatv("+{0:x}", Offset);
    OS << ">:\n";

    bool IsData = Label && Label->Type == ELF::STT_OBJECT;
    printRange(Sec, At, Stop, IsData && !Options.DisassembleAll);
    At = Stop;
  }
}

void Disassembly::printRange(const Section &Sec, uint32_t Begin, uint32_t End,
                             bool IsData) {
  constexpr size_t LongRun = 8;
  for (uint32_t At = Begin; At < End;) {
    ArrayRef<uint8_t> Rest = Sec.Bytes.slice(At - Sec.Address, End - At);
    bool MaySkip =
        !Options.ShowZeros && (!Options.Relocations || Sec.Relocations.empty());
    size_t Zeros =
        MaySkip ? Rest.take_while([](uint8_t B) { return B == 0; }).size() : 0;
    if (Zeros >= LongRun) {
      OS << "\t...\n";
      At += Zeros == Rest.size() ? Zeros : alignDown(Zeros, 2);
      continue;
    }
    DecodedInst I = decode(Sec, At, End);
    if (IsData) {
      I.IsValid = false;
      I.Bytes = Rest.take_front(4);
    }
    printInstruction(I);
    At = I.end();
  }
}

void Disassembly::printInstruction(const DecodedInst &I) {
  if (Lines)
    printSource(I);
  if (Options.ShowAddresses)
    OS << formatv("{0,4:x-}:", I.Address);
  if (Options.ShowBytes) {
    std::string Halfwords;
    for (size_t At = 0; At < I.size(); At += 2) {
      for (uint8_t Byte : reverse(I.Bytes.drop_front(At).take_front(2)))
        Halfwords += toHex(Byte, /*LowerCase=*/true);
      Halfwords += ' ';
    }
    OS << formatv("\t{0,-10}", Halfwords);
  }
  OS << '\t' << format(I, File, Options.Targets) << '\n';
  if (Options.Relocations)
    printRelocations(I);
}

void Disassembly::printRelocations(const DecodedInst &I) {
  for (uint32_t At = I.Address; At != I.end(); ++At)
    if (const Relocation *R = I.Home->findRelocation(At))
      OS << formatv("\t\t\t{0:x-}: {1}\t{2}\n", At, getTypeName(*R),
                    getValueName(*R));
}

void Disassembly::printSource(const DecodedInst &I) {
  std::optional<SourceLine> Line = Lines->find(*I.Home, I.Address);
  if (!Line || (Line->Number == LastLine.Number && Line->Path == LastLine.Path))
    return;
  LastLine = *Line;
  if (Options.LineNumbers)
    OS << Line->Path << ':' << Line->Number << '\n';
  ArrayRef<StringRef> Text;
  if (Options.Source)
    Text = Lines->getText(Line->Path);
  if (Line->Number > Text.size())
    return;

  // Lines that gave no code come along, such as a comment or a declaration.
  constexpr unsigned MaxLead = 5;
  unsigned &Furthest = FurthestLine[Line->Path];
  unsigned Lead = Line->Number > Furthest
                      ? std::min(Line->Number - Furthest - 1, MaxLead)
                      : 0;
  for (StringRef Shown : Text.take_front(Line->Number).take_back(Lead + 1))
    OS << Shown << '\n';
  Furthest = std::max(Furthest, Line->Number);
}

void eze::report::disassemble(const Image &File, const DumpOptions &Options,
                              raw_ostream &OS) {
  Disassembly Printer(File, Options, OS);
  for (const Section &Sec : File.Sections) {
    bool IsNamed = !Options.OnlySections.empty();
    bool IsShown =
        Sec.isCode() || (Options.DisassembleAll && Sec.isAllocated());
    if (Options.wants(Sec) && !Sec.isBss() && (IsNamed || IsShown))
      Printer.printSection(Sec);
  }
}
