//===- Options.cpp - eze-run's command line -------------------------------===//

#include "Options.h"
#include "Device/Error.h"
#include "Device/Platform.h"
#include "Device/Text.h"
#include <CLI/CLI.hpp>
#include <set>

using namespace eze::run;
using eze::MaxLocalMemory;
using eze::device::Error;
using eze::device::format;

static uint64_t number(const char *Name, const std::string &Text, uint64_t Low,
                       uint64_t High) {
  std::optional<uint64_t> Value = eze::device::parseNumber(Text);
  if (!Value || *Value < Low || *Value > High)
    throw Error(format("--%s: '%s' is not a number from %s to %s", Name,
                       Text.c_str(), std::to_string(Low).c_str(),
                       std::to_string(High).c_str()));
  return *Value;
}

/// Bytes, or with a K or an M after it.
static uint32_t memorySize(const char *Name, const std::string &Text,
                           uint32_t Largest) {
  int Suffix = Text.empty() ? 0 : std::toupper(Text.back());
  unsigned Shift = Suffix == 'K' ? 10 : Suffix == 'M' ? 20 : 0;
  std::optional<uint64_t> Value =
      eze::device::parseNumber(Text.substr(0, Text.size() - (Shift != 0)));
  if (!Value || *Value > Largest >> Shift)
    throw Error(format("--%s: '%s' is not a size from 32K to %uK", Name,
                       Text.c_str(), Largest >> 10));
  return *Value << Shift;
}

static uint32_t programArgument(const std::string &Text) {
  bool IsNegative = Text[0] == '-';
  std::optional<uint64_t> Value =
      eze::device::parseNumber(Text.substr(IsNegative));
  if (!Value || *Value > (IsNegative ? 1U << 31 : UINT32_MAX))
    throw Error("the program's argument '" + Text +
                "' is not a 32-bit integer");
  return IsNegative ? -*Value : *Value;
}

/// \p Apply gets the option's name and its value, and throws if that is wrong.
template <typename Action>
static CLI::Option *addValued(CLI::App &App, const char *Name,
                              const char *Value, const char *Help,
                              Action Apply) {
  return App
      .add_option_function<std::string>(
          std::string("--") + Name,
          [=](const std::string &Text) { Apply(Name, Text); }, Help)
      ->type_name(Value);
}

static void addChipOptions(CLI::App &App, Options &Out) {
  using Name = const char *;
  using Text = const std::string &;
  constexpr unsigned MaxSide = eze::sim::Chip::MaxSide;
  auto SetRows = [&](Name N, Text T) {
    Out.Chip.Rows = number(N, T, 1, MaxSide);
  };
  auto SetCols = [&](Name N, Text T) {
    Out.Chip.Cols = number(N, T, 1, MaxSide);
  };
  addValued(App, "rows", "R", "Rows of the mesh, from 1 (the default) to 32",
            SetRows);
  addValued(App, "cols", "C", "Its columns, likewise", SetCols);
  addValued(App, "local-memory", "SIZE",
            "Bytes in each core, such as 896K; by default what the program was "
            "linked for",
            [&](Name N, Text T) {
              Out.LocalMemory = memorySize(N, T, MaxLocalMemory);
            });
  addValued(
      App, "seed", "N", "Vary the cores' interleaving and delay remote writes",
      [&](Name N, Text T) { Out.Chip.Seed = number(N, T, 0, UINT64_MAX); });
  addValued(
      App, "max-cycles", "N", "Give up after N cycles",
      [&](Name N, Text T) { Out.MaxCycles = number(N, T, 1, UINT64_MAX); });
  App.add_flag(std::string("--board{") + eze::device::BoardNode + "}",
               Out.Board,
               "Run on a Parallella; --board=NODE names its device node");

  App.option_defaults()->group("The eSDK's, for e-run");
  addValued(App, "e-rows", "R", "As --rows", SetRows);
  addValued(App, "e-cols", "C", "As --cols", SetCols);
  // There, 1M means all of the core's addresses that are not registers.
  addValued(App, "e-core-mem", "SIZE", "As --local-memory, up to 1M",
            [&](Name N, Text T) {
              Out.LocalMemory =
                  std::min(memorySize(N, T, 1 << 20), MaxLocalMemory);
            });
  addValued(App, "e-coreid", "ID", "The id of the first core",
            [&](Name N, Text T) { Out.Chip.Origin = number(N, T, 1, 0xFFF); });
}

/// As with getopt, any start of an option that is the start of no other stands
/// for it.
static std::string completeOption(const CLI::App &App,
                                  const std::string &Word) {
  std::string Start = Word.substr(0, Word.find('='));
  auto Matches = App.get_options([&](const CLI::Option *Candidate) {
    return Start.size() > 2 && Candidate->get_name().rfind(Start, 0) == 0;
  });
  return Matches.size() == 1
             ? Matches[0]->get_name() + Word.substr(Start.size())
             : Word;
}

Options eze::run::parseOptions(const std::vector<std::string> &Given) {
  Options Out;
  CLI::App App("Runs an Epiphany program on a simulated chip, and exits with "
               "main's value: on a\n"
               "mesh, the first that is not zero.",
               "eze-run");
  App.footer("Other exit codes: 122 no core can make progress, 123 fault, 124 "
             "out of cycles,\n"
             "125 cannot run.");
  App.set_version_flag("--version", "eze-run " EZE_VERSION);
  std::vector<std::string> Operands;
  App.add_option("PROGRAM", Operands,
                 "The program, and up to four integers for main");
  App.allow_extras()->option_defaults()->take_last();
  addChipOptions(App, Out);
  Out.Watch.addTo(App);

  // CLI11 takes the words from the last.
  std::vector<std::string> Words;
  for (auto Word = Given.rbegin(); Word != Given.rend(); ++Word)
    Words.push_back(completeOption(App, *Word));
  try {
    App.parse(Words);
  } catch (const CLI::CallForVersion &) {
    Out.Answer = App.version() + "\n";
  } catch (const CLI::CallForHelp &) {
    Out.Answer = App.help();
  } catch (const CLI::ArgumentMismatch &) {
    throw Error(Given.back() + " needs a value");
  }
  if (!Out.Answer.empty())
    return Out;
  for (const std::string &Word : App.remaining())
    if (Word != "--")
      throw Error("unknown option '" + Word + "'; try --help");
  if (!Out.Board.empty())
    for (const CLI::Option *Each : App.parse_order())
      if (Each->nonpositional() &&
          !std::set<std::string>{"--board", "--rows", "--cols", "--max-cycles"}
               .count(Each->get_name()))
        throw Error(Each->get_name() +
                    " needs the simulator, and cannot go with --board");

  // The editor will name one.
  if (Operands.empty() && Out.Watch.Dap)
    return Out;
  if (Operands.empty())
    throw Error("no program given; try --help");
  Out.Program = Operands[0];
  for (size_t Index = 1; Index < Operands.size(); ++Index)
    Out.Arguments.push_back(programArgument(Operands[Index]));
  if (Out.Arguments.size() > 4)
    throw Error("a program takes at most four arguments");
  Out.Watch.check(Out.Program);
  return Out;
}
