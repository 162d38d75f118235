//===- Options.cpp - The linker's command line ----------------------------===//
//
// One table holds each option's spellings, help and effect. As in GNU ld, a
// long option takes one dash or two, and its value after '=' or as the next
// word.
//
//===----------------------------------------------------------------------===//

#include "Link/Options.h"
#include "Link/Diagnostics.h"
#include "Link/Linker.h"
#include "Link/SectionNames.h"
#include "Target/Epiphany/EpiphanyInterface.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Format.h"

using namespace llvm;

ArrayRef<eze::LinkSwitch> eze::getLinkSwitches() {
  using namespace ld::Switch;
  static constexpr LinkSwitch Switches[] = {
      {ShortAddresses, "Leave out the upper half of addresses below 64 KB"},
      {TinyData, "Put small, busy variables below address 256"},
      {OneFpuMode, "Run a program that needs no float in integer mode"},
      {BareMain, "Save no registers in main, if only start-up calls it"},
      {FoldFunctions, "Keep one of each set of identical functions"},
      {Formats, "Cut printf down to the conversions that formats name"},
  };
  return Switches;
}

namespace eze::ld {
namespace {

constexpr unsigned DefaultSearchSeconds = 30;

/// The options so far, and the one being applied.
struct ParseState : Options {
  StringRef Value;
  bool WholeArchive = false;
  /// What Value should have been, if it is wrong.
  StringRef Wanted;

  uint32_t number(StringRef Text, unsigned Radix, uint32_t Min, uint32_t Max,
                  StringRef Description) {
    uint32_t Number = 0;
    if (Text.getAsInteger(Radix, Number) || Number < Min || Number > Max)
      Wanted = Description;
    return Number;
  }

  void startSection(StringRef Name, StringRef Address) {
    Address.consume_front_insensitive("0x");
    uint32_t Start =
        number(Address, 16, 0, UINT32_MAX, "a hexadecimal address");
    // A vector is there anyway.
    if (const Vector *V = findVector(Name); !V || V->Address != Start)
      SectionStarts[Name] = Start;
  }
};

void setLocalMemory(ParseState &S) {
  StringRef Text = S.Value;
  uint32_t Unit = Text.consume_back_insensitive("k") ? 1024 : 1;
  StringRef Wanted = "a multiple of 8 from 1K to 960K";
  S.LocalMemory =
      Unit * S.number(Text, 0, 1024 / Unit, MaxLocalMemory / Unit, Wanted);
  if (*S.LocalMemory % 8)
    S.Wanted = Wanted;
}

void setFpuMode(ParseState &S) {
  S.Mode = StringSwitch<std::optional<FpuMode>>(S.Value)
               .Case("round-nearest", FpuMode::RoundNearest)
               .Case("caller", FpuMode::Caller)
               .Case("int", FpuMode::Integer)
               .Case("truncate", FpuMode::Truncate)
               .Default(std::nullopt);
  if (!S.Mode)
    S.Wanted = "round-nearest, truncate, int or caller";
}

void switchOff(ParseState &S) {
  S.SwitchedOff.insert(S.Value);
  if (!isSwitch(S.Value))
    S.Wanted = "the name of a pass";
}

void setSearch(ParseState &S) {
  S.SearchSeconds = S.Value.empty() ? DefaultSearchSeconds
                                    : S.number(S.Value, 10, 1, UINT32_MAX,
                                               "a number of seconds");
}

void setSectionStart(ParseState &S) {
  auto [Name, Address] = S.Value.rsplit('=');
  S.startSection(Name, Address);
}

void ignore(ParseState &) {}

struct Option {
  char Letter;
  StringLiteral Name;
  /// Empty for a flag, and in brackets if the value may be left out.
  StringLiteral ValueName;
  /// Empty for what is accepted only to suit existing makefiles.
  StringLiteral Help;
  void (*Apply)(ParseState &);

  bool needsValue() const { return !ValueName.empty() && ValueName[0] != '['; }
};

// clang-format off
constexpr Option OptionTable[] = {
  {'o', "output", "FILE", "Write FILE instead of a.out",
   [](ParseState &S) { S.Output = S.Value; }},
  {'l', "library", "NAME", "Search libNAME.a, or with :NAME the file NAME",
   [](ParseState &S) { S.Inputs.push_back({S.Value.str(), true, S.WholeArchive}); }},
  {'L', "library-path", "DIR", "Look in DIR for libraries and scripts",
   [](ParseState &S) { S.SearchDirs.push_back(S.Value.str()); }},
  {'T', "script", "FILE", "Use a linker script instead of the default map",
   [](ParseState &S) { S.Scripts.push_back(S.Value.str()); }},
  {'e', "entry", "SYMBOL", "Record SYMBOL as the entry point",
   [](ParseState &S) { S.Entry = S.Value; }},
  {'u', "undefined", "SYMBOL", "Link and keep SYMBOL",
   [](ParseState &S) { S.Undefined.push_back(S.Value.str()); }},
  {0, "defsym", "NAME=EXPR", "Define NAME, overriding objects and scripts",
   [](ParseState &S) { S.Definitions.push_back(S.Value.str()); }},
  {0, "section-start", "NAME=HEX", "Place an output section", setSectionStart},
  {0, "Ttext", "HEX", "Place .text", [](ParseState &S) { S.startSection(".text", S.Value); }},
  {0, "Tdata", "HEX", "Place .data", [](ParseState &S) { S.startSection(".data", S.Value); }},
  {0, "Tbss", "HEX", "Place .bss", [](ParseState &S) { S.startSection(".bss", S.Value); }},
  {'r', "relocatable", "", "Join the inputs into one object",
   [](ParseState &S) { S.Relocatable = true; }},
  {'s', "strip-all", "", "Leave out symbols and debug information",
   [](ParseState &S) { S.Strip = StripLevel::All; }},
  {'S', "strip-debug", "", "Leave out debug information",
   [](ParseState &S) { S.Strip = std::max(S.Strip, StripLevel::Debug); }},
  {0, "Map", "FILE", "Write a map of the program",
   [](ParseState &S) { S.MapFile = S.Value; }},
  {'M', "print-map", "", "Print the map", [](ParseState &S) { S.MapFile = "-"; }},
  {0, "print-memory-usage", "", "Print how full each memory region is",
   [](ParseState &S) { S.PrintMemoryUsage = true; }},
  {0, "gc-sections", "", "Drop unused code and data (the default)",
   [](ParseState &S) { S.GcSections = true; }},
  {0, "no-gc-sections", "", "Keep unused code and data",
   [](ParseState &S) { S.GcSections = false; }},
  {0, "whole-archive", "", "Link every member of the archives that follow",
   [](ParseState &S) { S.WholeArchive = true; }},
  {0, "no-whole-archive", "", "End --whole-archive",
   [](ParseState &S) { S.WholeArchive = false; }},
  {0, "allow-multiple-definition", "", "Take the first of duplicate symbols",
   [](ParseState &S) { S.AllowMultipleDefinition = true; }},
  {0, "fatal-warnings", "", "Fail on a warning",
   [](ParseState &S) { S.FatalWarnings = true; }},
  {0, "warn-far-calls", "", "Warn of calls that leave the core",
   [](ParseState &S) { S.WarnFarCalls = true; }},
  {0, "local-memory", "BYTES", "Link for a core of this size (32K)", setLocalMemory},
  {0, "max-cores", "N", "Allow a group of up to N cores (16)",
   [](ParseState &S) { S.MaxCores = S.number(S.Value, 10, 1, MaxGroupSize, "a number from 1 to 4096"); }},
  {0, "fp-mode", "MODE", "Make calls in this FPU mode", setFpuMode},
  {0, "leading-underscore", "", "Give the runtime upstream GCC's symbol prefix",
   [](ParseState &S) { S.LeadingUnderscore = true; }},
  {0, "no-whole-program", "", "Link the objects' native code as it is",
   [](ParseState &S) { S.WholeProgram = false; }},
  {0, "eze-off", "NAME", "Turn off a pass, or a step of the link", switchOff},
  {0, "eze-search", "[SECONDS]", "Try many compilations and keep the smallest", setSearch},
  {0, "eze-plan", "PLAN", "Repeat the result of a search",
   [](ParseState &S) { S.Plan = S.Value; }},
  {0, "help", "", "Print this", [](ParseState &S) { S.PrintHelp = true; }},
  {'v', "version", "", "Print the version", [](ParseState &S) { S.PrintVersion = true; }},

  // Every archive is searched until nothing more is found, the output is always
  // static and unpaged, and temporary labels are never kept.
  {'(', "start-group", "", "", ignore},
  {')', "end-group", "", "", ignore},
  {0, "static", "", "", ignore},
  {0, "Bstatic", "", "", ignore},
  {0, "nostdlib", "", "", ignore},
  {0, "EL", "", "", ignore},
  {0, "as-needed", "", "", ignore},
  {0, "no-as-needed", "", "", ignore},
  {0, "no-undefined", "", "", ignore},
  {0, "relax", "", "", ignore},
  {0, "no-relax", "", "", ignore},
  {0, "cref", "", "", ignore},
  {0, "sort-common", "[ORDER]", "", ignore},
  {0, "warn-common", "", "", ignore},
  {'n', "nmagic", "", "", ignore},
  {'N', "omagic", "", "", ignore},
  {'X', "discard-locals", "", "", ignore},
  {'g', "g", "", "", ignore},
  {'O', "O", "LEVEL", "", ignore},
};
// clang-format on

/// Finds the option that \p Arg spells, and any value that is joined to it.
const Option *findOption(StringRef Arg, std::optional<StringRef> &Joined) {
  bool TwoDashes = Arg.starts_with("--");
  StringRef Body = Arg.drop_front(TwoDashes ? 2 : 1);
  auto [Name, Value] = Body.split('=');
  for (const Option &O : OptionTable)
    if (Name == O.Name) {
      if (Name.size() < Body.size())
        Joined = Value;
      return &O;
    }
  if (TwoDashes)
    return nullptr;
  for (const Option &O : OptionTable)
    if (Body[0] == O.Letter && (Body.size() == 1 || O.needsValue())) {
      if (Body.size() > 1)
        Joined = Body.drop_front();
      return &O;
    }
  return nullptr;
}

/// Applies the first of \p Words, and removes it and its value.
Error parseWord(ArrayRef<const char *> &Words, ParseState &State) {
  StringRef Arg = Words.consume_front();
  if (Arg.size() < 2 || Arg[0] != '-') {
    State.Inputs.push_back({Arg.str(), false, State.WholeArchive});
    return Error::success();
  }
  std::optional<StringRef> Value;
  const Option *O = findOption(Arg, Value);
  if (!O || (Value && O->ValueName.empty()))
    return makeError("unknown linker option '" + Arg + "'");
  if (!Value && O->needsValue()) {
    if (Words.empty())
      return makeError("linker option '" + Arg + "' needs a value");
    Value = Words.consume_front();
  }
  State.Value = Value.value_or("");
  O->Apply(State);
  if (!State.Wanted.empty())
    return makeError("--" + O->Name + " takes " + State.Wanted + ", not '" +
                     State.Value + "'");
  return Error::success();
}

} // namespace

bool isSwitch(StringRef Name) {
  auto IsNamed = [&](const auto &Switch) { return Switch.Name == Name; };
  return any_of(getLinkSwitches(), IsNamed) ||
         any_of(Epiphany::getPassSwitches(), IsNamed);
}

Expected<Options> parseOptions(ArrayRef<std::string> Args) {
  SmallVector<const char *> Expanded;
  for (const std::string &Arg : Args)
    Expanded.push_back(Arg.c_str());
  BumpPtrAllocator Allocator;
  cl::ExpansionContext Expander(Allocator, cl::TokenizeGNUCommandLine);
  if (Error E = Expander.expandResponseFiles(Expanded))
    return E;

  ParseState State;
  for (ArrayRef<const char *> Words = Expanded; !Words.empty();)
    if (Error E = parseWord(Words, State))
      return E;
  // To place a section past the chip's memory is to ask for a simulated core.
  for (uint32_t Start : make_second_range(State.SectionStarts))
    if (!State.LocalMemory && Start >= ChipLocalMemory &&
        Start < MaxLocalMemory)
      State.LocalMemory = MaxLocalMemory;
  return std::move(static_cast<Options &>(State));
}

void printHelp(raw_ostream &OS) {
  OS << "Usage: e-ld [options] file...\n\n";
  for (const Option &O : OptionTable) {
    if (O.Help.empty())
      continue;
    std::string Spelling = O.Letter ? std::string{'-', O.Letter, ','} : "   ";
    Spelling += (" --" + O.Name).str();
    if (O.needsValue())
      Spelling += ("=" + O.ValueName).str();
    else if (!O.ValueName.empty())
      Spelling += ("[=" + O.ValueName.drop_front()).str();
    OS << "  " << left_justify(Spelling, 32) << O.Help << '\n';
  }
}

} // namespace eze::ld
