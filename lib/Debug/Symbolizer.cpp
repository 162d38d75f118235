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
  DebugInfo *Dwarf = debugInfo(Program);
  return Dwarf ? Dwarf->lineAt(Address) : std::nullopt;
}

std::vector<std::string> Symbolizer::describe(const Executable *Program,
                                              uint32_t Address) {
  std::vector<SourceFrame> Frames;
  if (DebugInfo *Dwarf = debugInfo(Program))
    Frames = Dwarf->framesAt(Address);
  if (Frames.empty())
    Frames.push_back({"", line(Program, Address)});
  if (std::optional<std::string> Name = function(Program, Address))
    Frames.back().Function = *Name;

  std::vector<std::string> Lines;
  for (const SourceFrame &Level : Frames) {
    std::string Text = format("0x%08x", Address);
    if (!Level.Function.empty())
      Text += " in " + Level.Function;
    if (Level.Place)
      Text += format(" (%s:%u)", Level.Place->File.c_str(), Level.Place->Line);
    Lines.push_back(&Level == &Frames.back() ? Text : Text + " [inlined]");
  }
  return Lines;
}
