//===- Program.cpp - A program being linked -------------------------------===//
//
// Runs the steps from objects to addresses, and offers views of the result.
//
//===----------------------------------------------------------------------===//

#include "Link/Program.h"
#include "Link/SectionNames.h"

using namespace llvm;
using namespace std::string_literals;

namespace eze::ld {

Expected<std::unique_ptr<Program>> buildProgram(Job &Task, Selection Chosen) {
  auto P = std::make_unique<Program>(Task);
  if (Error E = resolveSymbols(*P, std::move(Chosen)))
    return E;
  if (Error E = expandWorkgroupSections(*P))
    return E;
  placeSections(*P);
  markLive(*P);
  collectSections(*P);
  poolConstants(*P);
  provideSymbols(*P);
  layOut(*P);
  return P;
}

Symbol &Program::intern(StringRef Name) {
  Symbol *&Slot = GlobalsByName[Name];
  if (!Slot) {
    Slot = &Globals.emplace_back();
    Slot->Name = Name;
    Slot->Binding = ELF::STB_WEAK;
  }
  return *Slot;
}

InputSection &Program::addSection(StringRef Name, StringRef Data,
                                  uint32_t Flags, OutputSection &Output) {
  InputSection &Section = AddedSections.emplace_back();
  Section.Name = Name;
  Section.Data = Strings.save(Data);
  Section.Size = Data.size();
  Section.Flags = Flags;
  Section.IsLive = true;
  Section.Output = &Output;
  Section.Item = Output.Rule->Items.size();
  return Section;
}

void Program::forEachSection(function_ref<void(InputSection &)> Visit) const {
  for (const std::unique_ptr<ObjectFile> &File : Files)
    for (InputSection &Section : File->Sections)
      if (!Section.IsDiscarded)
        Visit(Section);
}

void Program::forEachSymbol(function_ref<void(const Symbol &)> Visit) const {
  auto IsLive = [](const Symbol &Sym) {
    return Sym.isNamed() && Sym.isDefined() &&
           (Sym.Assigned || !Sym.Section || Sym.Section->IsLive);
  };
  for (const std::unique_ptr<ObjectFile> &File : Files)
    for (const Symbol &Sym : File->Symbols)
      if (Sym.isLocal() && IsLive(Sym))
        Visit(Sym);
  for (const Symbol &Sym : Globals)
    if (IsLive(Sym) &&
        (Sym.File || Sym.IsReferenced || Map.Assigned.contains(Sym.Name)))
      Visit(Sym);
}

void Program::forEachReference(const DenseSet<const Input *> &Skipped,
                               function_ref<void(const Symbol &)> Visit) const {
  for (const Root &R : Roots)
    if (const Symbol *Sym = find(R.Name))
      Visit(*Sym);
  forEachSection([&](InputSection &Section) {
    if (Section.IsLive && Section.isAllocated() &&
        !Skipped.contains(Section.Origin))
      for (const Relocation &Rel : Section.Relocations)
        if (!Rel.Target->isLocal())
          Visit(*Rel.Target);
  });
}

std::vector<const OutputSection *> Program::sectionsInMemory() const {
  std::vector<const OutputSection *> Sections;
  for (const OutputSection &Output : Outputs)
    if (Output.occupiesMemory())
      Sections.push_back(&Output);
  stable_sort(Sections, [](const OutputSection *A, const OutputSection *B) {
    return A->Address < B->Address;
  });
  return Sections;
}

bool Program::canLoadImage(const OutputSection &Stored) const {
  uint64_t Start = Stored.LoadAddress, End = Start + Stored.Size;
  if (!isInDram(Start, Stored.Size) &&
      End > Opts.LocalMemory.value_or(ChipLocalMemory))
    return false;
  return none_of(sectionsInMemory(), [&](const OutputSection *Other) {
    auto Meets = [&](uint64_t At) {
      return At < End && Start < At + Other->Size;
    };
    return Meets(Other->Address) ||
           (Other != &Stored && Other->Type != ELF::SHT_NOBITS &&
            Meets(Other->LoadAddress));
  });
}

std::optional<uint32_t> Program::getStackTop() const {
  for (const std::string &Name :
       {Opts.mangle("__stack"), "__stack"s, "___stack"s})
    if (const Symbol *Sym = find(Name); Sym && Sym->isDefined())
      return Sym->address();
  return std::nullopt;
}

bool Program::hasStartSteps() const {
  bool Found = false;
  forEachSection([&](InputSection &Section) {
    Found |= isStartStep(Section.Name) && !Section.Origin->IsLazy;
  });
  return Found;
}

} // namespace eze::ld
