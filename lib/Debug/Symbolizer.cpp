//===- Symbolizer.cpp - Names for addresses -------------------------------===//

#include "Debug/Symbolizer.h"
#include "Debug/Demangle.h"
#include "Device/Error.h"

using namespace eze::debug;

Symbolizer::Facts &Symbolizer::factsOf(const Executable &Program) {
  auto [Entry, IsNew] = Known.try_emplace(&Program);
  if (IsNew) {
    const Symbol *Main = Program.findSymbol("main");
    Entry->second = {DebugInfo::read(Program), Main && Main->Name == "_main"};
  }
  return Entry->second;
}

DebugInfo *Symbolizer::debugInfo(const Executable *Program) {
  return Program ? factsOf(*Program).Dwarf.get() : nullptr;
}

std::optional<std::string> Symbolizer::function(const Executable *Program,
                                                uint32_t Address) {
  const Symbol *Found = Program ? Program->findFunction(Address) : nullptr;
  if (!Found)
    return std::nullopt;
  bool Prefixed =
      factsOf(*Program).HasLeadingUnderscore && Found->Name[0] == '_';
  return demangle(Found->Name.substr(Prefixed));
}

const Symbol *eze::debug::findBySourceName(const Executable &Program,
                                           std::string_view Name) {
  if (const Symbol *Plain = Program.findSymbol(Name))
    return Plain;
  for (const Symbol &Candidate : Program.symbols())
    if (isSpelledAs(Candidate.Name, Name))
      return &Candidate;
  return nullptr;
}

std::optional<SourceLine> Symbolizer::line(const Executable *Program,
                                           uint32_t Address) {
  return frames(Program, Address).front().Place;
}

const std::vector<SourceFrame> &Symbolizer::frames(const Executable *Program,
                                                   uint32_t Address) {
  std::vector<SourceFrame> &Levels = Frames[{Program, Address}];
  if (!Levels.empty())
    return Levels;
  DebugInfo *Dwarf = debugInfo(Program);
  if (Dwarf)
    Levels = Dwarf->framesAt(Address);
  if (Levels.empty())
    Levels.push_back({"", Dwarf ? Dwarf->lineAt(Address) : std::nullopt});
  if (std::optional<std::string> Name = function(Program, Address))
    Levels.back().Function = *Name;
  return Levels;
}

std::vector<uint32_t> Symbolizer::findFunction(const Executable &Program,
                                               const std::string &Name) {
  std::vector<uint32_t> Addresses;
  if (DebugInfo *Dwarf = debugInfo(&Program))
    Addresses = Dwarf->findFunction(Name);
  const Symbol *Label = findBySourceName(Program, Name);
  if (Addresses.empty() && Label && Label->IsCode)
    Addresses.push_back(Label->Address);
  return Addresses;
}

std::string eze::debug::describeData(const Executable *Program,
                                     uint32_t Address) {
  if (!Program)
    return "memory";
  Address = isInDram(Address) ? Program->fit().getLinkedAddress(Address)
                              : offsetOf(Address);
  // An array with a copy for each core is longer than its symbol says.
  const Symbol *Before = nullptr;
  for (const Symbol &Each : Program->symbols())
    if (Each.Address <= Address && Each.Size && !Each.IsCode)
      Before = &Each;
  for (const Section &Part : Program->sections())
    if (Before && Address - Part.Address < Part.Size &&
        Before->Address >= Part.Address)
      return "'" + demangle(Before->Name) +
             (Address == Before->Address
                  ? "'"
                  : format("' + %u", Address - Before->Address));
  return "memory outside any variable";
}

std::vector<std::string> Symbolizer::describe(const Executable *Program,
                                              uint32_t Address) {
  const std::vector<SourceFrame> &Levels = frames(Program, Address);
  std::vector<std::string> Lines;
  for (const SourceFrame &Level : Levels) {
    std::string Text = format("0x%08x", Address);
    if (!Level.Function.empty())
      Text += " in " + Level.Function;
    if (Level.Place)
      Text += format(" (%s:%u)", Level.Place->File.c_str(), Level.Place->Line);
    Lines.push_back(&Level == &Levels.back() ? Text : Text + " [inlined]");
  }
  return Lines;
}
