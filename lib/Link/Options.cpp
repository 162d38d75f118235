//===- Options.cpp - The linker's command line ----------------------------===//

#include "Link/Options.h"
#include "ABI/Fit.h"
#include "EpiphanyInterface.h"
#include "Link/Diagnostics.h"
#include "Link/Linker.h"
#include "Link/SectionNames.h"
#include "Support/OptionTable.inc"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

std::vector<Epiphany::PassSwitch> eze::getSwitches() {
  using namespace ld::Switch;
  static constexpr Epiphany::PassSwitch Steps[] = {
      {ShortAddresses, "leave out the upper half of addresses below 64 KB"},
      {TinyData, "put small, busy variables below address 256"},
      {OneFpuMode, "run a program that needs no float in integer mode"},
      {BareMain, "save no registers in main, if only start-up calls it"},
      {FoldFunctions, "keep one of each set of identical functions"},
      {Formats, "cut printf down to the conversions that formats name"},
      {Banks, "start data in another bank than the code of fast loops"},
  };
  std::vector<Epiphany::PassSwitch> All = Epiphany::getPassSwitches();
  append_range(All, Steps);
  return All;
}

bool eze::isSwitch(StringRef Name) {
  // A released name stays accepted after its pass has gone.
  return Name == "nest-shifts" ||
         any_of(getSwitches(), [&](const auto &S) { return S.Name == Name; });
}

namespace eze::ld {
namespace {

/// Applies the options whose values must be checked.
struct OptionReader {
  Options Opts;
  /// What applies to the next file, after what --push-state has kept.
  SmallVector<InputName> States = {{}};
  /// What the last value should have been, if it is wrong.
  std::string Wanted;

  template <class Meaning>
  Meaning choose(StringRef Text,
                 ArrayRef<std::pair<StringRef, Meaning>> Words) {
    for (auto [Word, Result] : Words)
      if (Text == Word)
        return Result;
    Wanted = "one of " + join(make_first_range(Words), ", ");
    return Words.front().second;
  }

  uint32_t number(StringRef Text, unsigned Radix, uint32_t Min, uint32_t Max,
                  StringRef Description) {
    uint32_t Number = 0;
    if (Text.getAsInteger(Radix, Number) || Number < Min || Number > Max)
      Wanted = Description;
    return Number;
  }
  void startSection(StringRef Name, StringRef Address);
  void setLocalMemory(StringRef Text);
  uint32_t coreList(StringRef Text);
  void apply(const opt::Option &Which, StringRef Value);
};

void OptionReader::startSection(StringRef Name, StringRef Address) {
  Address.consume_front_insensitive("0x");
  uint32_t Start = number(Address, 16, 0, UINT32_MAX, "a hexadecimal address");
  // A vector is there anyway.
  if (const Vector *V = findVector(Name); !V || V->Address != Start)
    Opts.SectionStarts[Name] = Start;
}

void OptionReader::setLocalMemory(StringRef Text) {
  uint32_t Unit = Text.consume_back_insensitive("k") ? 1024 : 1;
  StringRef Description = "a multiple of 8 from 1K to 960K";
  Opts.LocalMemory =
      Unit * number(Text, 0, 1024 / Unit, MaxLocalMemory / Unit, Description);
  if (*Opts.LocalMemory % 8)
    Wanted = Description;
}

uint32_t OptionReader::coreList(StringRef Text) {
  constexpr uint32_t Last = fit::NumberedCores.size() - 1;
  StringRef Description = "cores from 0 to 15, such as 1,4-7";
  uint32_t Mask = 0;
  for (StringRef Range : split(Text, ',')) {
    auto [From, To] = Range.split('-');
    uint32_t Low = number(From, 10, 0, Last, Description);
    uint32_t High =
        Range.contains('-') ? number(To, 10, Low, Last, Description) : Low;
    if (Wanted.empty())
      Mask |= (2U << High) - (1U << Low);
  }
  return Mask;
}

void OptionReader::apply(const opt::Option &Which, StringRef Value) {
  switch (Which.getID()) {
  case OPT_INPUT:
  case OPT_library:
    Opts.Inputs.push_back(States.back());
    Opts.Inputs.back().Name = Value;
    Opts.Inputs.back().IsLibrary = Which.matches(OPT_library);
    break;
  case OPT_whole_archive:
  case OPT_no_whole_archive:
    States.back().WholeArchive = Which.matches(OPT_whole_archive);
    break;
  case OPT_push_state:
    States.push_back(States.back());
    break;
  case OPT_pop_state:
    if (States.size() == 1)
      Wanted = "a --push-state before it";
    else
      States.pop_back();
    break;
  case OPT_format:
    States.back().IsBinary = choose<bool>(
        Value,
        {{"binary", true}, {"elf32-epiphany", false}, {"default", false}});
    break;
  case OPT_emulation:
    choose<bool>(Value, {{"elf32epiphany", true}});
    break;
  case OPT_unresolved:
    Opts.IgnoreUndefined =
        choose<bool>(Value, {{"report-all", false},
                             {"ignore-all", true},
                             {"ignore-in-object-files", true},
                             {"ignore-in-shared-libs", false}});
    break;
  case OPT_orphan_handling:
    Opts.Orphans =
        choose<OrphanHandling>(Value, {{"place", OrphanHandling::Place},
                                       {"warn", OrphanHandling::Warn},
                                       {"error", OrphanHandling::Error},
                                       {"discard", OrphanHandling::Discard}});
    break;
  case OPT_sort_section:
    Opts.SectionOrder =
        choose<SortOrder>(Value, {{"name", SortOrder::ByName},
                                  {"alignment", SortOrder::ByAlignment}});
    break;
  case OPT_build_id:
    Opts.Hash = choose<BuildId>(Value, {{"sha1", BuildId::Sha1},
                                        {"md5", BuildId::Md5},
                                        {"none", BuildId::None}});
    break;
  case OPT_keyword:
    Opts.AllowMultipleDefinition |= Value == "muldefs";
    if (!is_contained({"muldefs", "defs", "noexecstack", "execstack", "now",
                       "lazy", "relro", "norelro", "separate-code",
                       "noseparate-code", "text", "notext", "combreloc",
                       "nocombreloc", "max-page-size", "common-page-size",
                       "nostart-stop-gc"},
                      Value.split('=').first))
      Wanted = "muldefs, or a keyword that means nothing here";
    break;
  case OPT_section_start:
    return startSection(Value.rsplit('=').first, Value.rsplit('=').second);
  case OPT_Ttext:
  case OPT_Tdata:
  case OPT_Tbss:
    return startSection(("." + Which.getName().drop_front().drop_back()).str(),
                        Value);
  case OPT_local_memory:
    return setLocalMemory(Value);
  case OPT_max_cores:
    Opts.MaxCores =
        number(Value, 10, 1, MaxGroupSize, "a number from 1 to 4096");
    break;
  case OPT_search:
    Opts.SearchEffort = number(Value, 10, 1, UINT32_MAX, "a positive number");
    break;
  case OPT_idle_cores:
    Opts.IdleCores = coreList(Value);
    break;
  case OPT_group_cores:
    Opts.GroupCores = coreList(Value);
    break;
  case OPT_cache_size:
  case OPT_speed_budget:
    (Which.matches(OPT_cache_size) ? Opts.CacheSize : Opts.SpeedBudget) =
        number(Value, 0, 0, MaxLocalMemory, "a number of bytes up to 960K");
    break;
  case OPT_fp_mode:
    Opts.Mode = StringSwitch<std::optional<FpuMode>>(Value)
                    .Case("round-nearest", FpuMode::RoundNearest)
                    .Case("caller", FpuMode::Caller)
                    .Case("int", FpuMode::Integer)
                    .Case("truncate", FpuMode::Truncate)
                    .Default(std::nullopt);
    Wanted = Opts.Mode ? "" : "round-nearest, truncate, int or caller";
    break;
  case OPT_off:
    Opts.SwitchedOff.insert(Value);
    Wanted = isSwitch(Value) ? "" : "the name of a pass";
    break;
  default:
    break;
  }
}

void readPlainOptions(const opt::ArgList &List, Options &Opts) {
  Opts.SearchDirs = List.getAllArgValues(OPT_library_path);
  Opts.Scripts = List.getAllArgValues(OPT_script);
  Opts.Definitions = List.getAllArgValues(OPT_defsym);
  Opts.Undefined = List.getAllArgValues(OPT_undefined);
  Opts.Entry = List.getLastArgValue(OPT_entry);
  Opts.Output = List.getLastArgValue(OPT_output, "a.out");
  Opts.Profile = List.getLastArgValue(OPT_profile_use);
  Opts.Fit =
      List.hasArg(OPT_fit, OPT_idle_cores, OPT_group_cores, OPT_cache_size);
  Opts.Plan = List.getLastArgValue(OPT_plan);
  if (const opt::Arg *Map = List.getLastArg(OPT_map, OPT_print_map))
    Opts.MapFile = Map->getNumValues() ? Map->getValue() : "-";
  if (List.hasArg(OPT_strip_all, OPT_strip_debug))
    Opts.Strip =
        List.hasArg(OPT_strip_all) ? StripLevel::All : StripLevel::Debug;
  Opts.Relocatable = List.hasArg(OPT_relocatable);
  Opts.GcSections = List.hasFlag(OPT_gc_sections, OPT_no_gc_sections, true);
  Opts.AllowMultipleDefinition |= List.hasArg(OPT_allow_multiple);
  Opts.Required = List.getAllArgValues(OPT_require_defined);
  append_range(Opts.Undefined, Opts.Required);
  Opts.Wrapped = List.getAllArgValues(OPT_wrap);
  Opts.TracedSymbols = List.getAllArgValues(OPT_trace_symbol);
  Opts.WarnUndefined = List.hasArg(OPT_warn_unresolved);
  Opts.CheckOverlaps =
      List.hasFlag(OPT_check_sections, OPT_no_check_sections, true);
  Opts.DiscardLocals = List.hasArg(OPT_discard_all);
  Opts.EmitRelocations = List.hasArg(OPT_emit_relocs);
  Opts.TraceFiles = List.hasArg(OPT_trace);
  Opts.PrintDropped = List.hasArg(OPT_print_gc_sections);
  Opts.CrossReferences = List.hasArg(OPT_cref);
  Opts.FatalWarnings = List.hasArg(OPT_fatal_warnings);
  Opts.WarnFarCalls = List.hasArg(OPT_warn_far_calls);
  Opts.PrintMemoryUsage = List.hasArg(OPT_print_memory_usage);
  Opts.PrintHelp = List.hasArg(OPT_help);
  Opts.PrintVersion = List.hasArg(OPT_version);
  Opts.LeadingUnderscore = List.hasArg(OPT_leading_underscore);
  Opts.WholeProgram = !List.hasArg(OPT_no_whole_program);
}

} // namespace

Expected<Options> parseOptions(ArrayRef<std::string> Args) {
  Expected<Arguments> Words = expandResponseFiles(Args);
  if (!Words)
    return Words.takeError();
  const OptionTable Table;
  Expected<opt::InputArgList> List =
      parseArguments(Table, *Words, "linker option '{0}' needs a value");
  if (!List)
    return List.takeError();

  OptionReader Reader;
  for (const opt::Arg *Arg : *List) {
    StringRef Value = Arg->getNumValues() ? Arg->getValue() : "";
    if (Arg->getOption().matches(OPT_UNKNOWN))
      return makeError("unknown linker option '" + Value + "'");
    Reader.apply(Arg->getOption(), Value);
    if (Arg->getOption().matches(OPT_refused))
      return makeError("linker option '" + Arg->getSpelling() +
                       "' is not supported");
    StringRef Name = Arg->getOption().getName().rtrim('=');
    if (!Reader.Wanted.empty())
      return makeError(
          (Name.size() == 1 ? "-" : "--") + Name + " takes " + Reader.Wanted +
          (Arg->getNumValues() ? ", not '" + Value + "'" : Twine()));
  }
  Options &Opts = Reader.Opts;
  readPlainOptions(*List, Opts);
  if (Opts.IdleCores & Opts.GroupCores)
    return makeError("a core cannot be both idle and in the group");
  if ((Opts.Fit || !Opts.Profile.empty()) && !Opts.WholeProgram)
    return makeError("-feze-fit and -fprofile-use need whole-program "
                     "compilation; leave out -fno-whole-program");
  // To place a section past the chip's memory is to ask for a simulated core.
  for (uint32_t Start : make_second_range(Opts.SectionStarts))
    if (!Opts.LocalMemory && Start >= ChipLocalMemory && Start < MaxLocalMemory)
      Opts.LocalMemory = MaxLocalMemory;
  return std::move(Opts);
}

void printHelp(raw_ostream &OS) {
  OptionTable().printHelp(OS, "e-ld [options] file...", "the Epiphany linker");
}

} // namespace eze::ld
