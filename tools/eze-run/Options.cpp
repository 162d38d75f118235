//===- Options.cpp - eze-run's command line -------------------------------===//

#include "Options.h"
#include "Sim/Error.h"
#include "Sim/Text.h"
#include <filesystem>
#include <getopt.h>

using namespace eze::run;
using eze::sim::Error;
using eze::sim::format;
using eze::sim::MaxLocalMemory;

const char *const eze::run::Usage =
    R"(Usage: eze-run [options] PROGRAM [ARGUMENT...]

Runs an Epiphany program on a simulated chip, and exits with main's value: on a
mesh, the first that is not zero. Up to four integers are passed to main.

  --rows R, --cols C   size of the mesh, each from 1 (the default) to 32
  --local-memory SIZE  bytes in each core, such as 896K; by default what the
                       program was linked for, or else 32K
  --seed N             vary the cores' interleaving and delay remote writes
  --max-cycles N       give up after N cycles
  --timing             count cycles by the pipeline model
  --stats              print instructions, cycles and stalls on stderr
  --profile            print cycles and stalls by function and line on stderr
  --callgrind FILE     write the profile for KCachegrind or callgrind_annotate
  --timeline FILE      write a Chrome trace of all cores, for Perfetto
  --trace              print every instruction on stderr
  --debug[=SCRIPT]     debug, with commands from stdin or SCRIPT; try 'help'
  --help, --version

--e-rows, --e-cols, --e-core-mem and --e-coreid mean what they do to e-run.
--stats, --profile, --callgrind and --timeline imply --timing. Other exit codes:
122 no core can make progress, 123 fault, 124 out of cycles, 125 cannot run.
)";

namespace {

enum Flag : int {
  Rows = 256,
  Cols,
  LocalMemory,
  Seed,
  MaxCycles,
  Timing,
  Stats,
  Profile,
  Callgrind,
  Timeline,
  Trace,
  Debug,
  Version,
  EsdkMemory,
  EsdkOrigin,
  Help = 'h',
};

} // namespace

static constexpr option Flags[] = {
    {"rows", required_argument, nullptr, Rows},
    {"cols", required_argument, nullptr, Cols},
    {"local-memory", required_argument, nullptr, LocalMemory},
    {"seed", required_argument, nullptr, Seed},
    {"max-cycles", required_argument, nullptr, MaxCycles},
    {"timing", no_argument, nullptr, Timing},
    {"stats", no_argument, nullptr, Stats},
    {"profile", no_argument, nullptr, Profile},
    {"callgrind", required_argument, nullptr, Callgrind},
    {"timeline", required_argument, nullptr, Timeline},
    {"trace", no_argument, nullptr, Trace},
    {"debug", optional_argument, nullptr, Debug},
    {"help", no_argument, nullptr, Help},
    {"version", no_argument, nullptr, Version},
    // The eSDK's spellings, for e-run.
    {"e-rows", required_argument, nullptr, Rows},
    {"e-cols", required_argument, nullptr, Cols},
    {"e-core-mem", required_argument, nullptr, EsdkMemory},
    {"e-coreid", required_argument, nullptr, EsdkOrigin},
    {},
};

static uint64_t number(const char *Name, const std::string &Text, uint64_t Low,
                       uint64_t High) {
  std::optional<uint64_t> Value = eze::sim::parseNumber(Text);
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
      eze::sim::parseNumber(Text.substr(0, Text.size() - (Shift != 0)));
  if (!Value || *Value > Largest >> Shift)
    throw Error(format("--%s: '%s' is not a size from 32K to %uK", Name,
                       Text.c_str(), Largest >> 10));
  return *Value << Shift;
}

static uint32_t programArgument(const std::string &Text) {
  bool IsNegative = Text[0] == '-';
  std::optional<uint64_t> Value =
      eze::sim::parseNumber(Text.substr(IsNegative));
  if (!Value || *Value > (IsNegative ? 1U << 31 : UINT32_MAX))
    throw Error("the program's argument '" + Text +
                "' is not a 32-bit integer");
  return IsNegative ? -*Value : *Value;
}

static std::string path(const char *Name, const std::string &Text) {
  if (Text.empty())
    throw Error(format("--%s needs the name of a file", Name));
  return Text;
}

static void apply(Options &Out, const option &Which, const std::string &Value) {
  switch (Which.val) {
  case Rows:
    Out.Chip.Rows = number(Which.name, Value, 1, eze::sim::Chip::MaxSide);
    break;
  case Cols:
    Out.Chip.Cols = number(Which.name, Value, 1, eze::sim::Chip::MaxSide);
    break;
  case LocalMemory:
    Out.Chip.LocalMemory = memorySize(Which.name, Value, MaxLocalMemory);
    Out.LocalMemoryGiven = true;
    break;
  case EsdkMemory:
    // There, 1M means all of the core's addresses that are not registers.
    Out.Chip.LocalMemory =
        std::min(memorySize(Which.name, Value, 1 << 20), MaxLocalMemory);
    Out.LocalMemoryGiven = true;
    break;
  case EsdkOrigin:
    Out.Chip.Origin = number(Which.name, Value, 1, 0xFFF);
    break;
  case Seed:
    Out.Chip.Seed = number(Which.name, Value, 0, UINT64_MAX);
    break;
  case MaxCycles:
    Out.MaxCycles = number(Which.name, Value, 1, UINT64_MAX);
    break;
  case Timing:
    Out.Chip.Timing = true;
    break;
  case Stats:
    Out.Stats = Out.Chip.Timing = true;
    break;
  case Profile:
    Out.Profile = Out.Chip.Timing = true;
    break;
  case Callgrind:
    Out.Callgrind = path(Which.name, Value);
    Out.Chip.Timing = true;
    break;
  case Timeline:
    Out.Timeline = path(Which.name, Value);
    Out.Chip.Timing = true;
    break;
  case Trace:
    Out.Trace = true;
    break;
  case Debug:
    Out.Debug = true;
    Out.Script = Value;
    break;
  case Version:
    Out.Action = Options::ShowVersion;
    break;
  }
}

/// The two need not exist yet.
static bool isSameFile(const std::string &A, const std::string &B) {
  namespace fs = std::filesystem;
  std::error_code Ignored;
  if (A.empty() || B.empty() || fs::is_other(A, Ignored))
    return false;
  auto RealPath = [&](const std::string &Path) {
    return fs::weakly_canonical(fs::absolute(Path), Ignored);
  };
  return fs::equivalent(A, B, Ignored) ||
         (!RealPath(A).empty() && RealPath(A) == RealPath(B));
}

static void checkOutputs(const Options &Opts) {
  for (const std::string &Output : {Opts.Callgrind, Opts.Timeline}) {
    if (isSameFile(Output, Opts.Program))
      throw Error(Output + ": the output would replace the program");
    if (isSameFile(Output, Opts.Script))
      throw Error(Output + ": the output would replace the debugger's script");
  }
  if (isSameFile(Opts.Callgrind, Opts.Timeline))
    throw Error(Opts.Timeline +
                ": --callgrind and --timeline need a file each");
}

Options eze::run::parseOptions(int argc, char **argv) {
  Options Out;
  std::vector<std::string> Operands;
  // "-" returns operands in order, as option 1; ":" reports a missing value.
  // A negative argument is an operand too, though it looks like an option.
  for (int Index = 0; optind < argc;) {
    std::string Word = argv[optind];
    if (Word.size() > 1 && Word[0] == '-' && std::isdigit(Word[1])) {
      Operands.emplace_back(argv[optind++]);
      continue;
    }
    int Code = getopt_long(argc, argv, "-:h", Flags, &Index);
    if (Code == -1)
      break;
    if (Code == '?')
      throw Error("unknown option '" + Word + "'; try --help");
    if (Code == ':')
      throw Error(Word + " needs a value");
    if (Code == Help)
      Out.Action = Options::ShowHelp;
    else if (Code == 1)
      Operands.emplace_back(optarg);
    else
      apply(Out, Flags[Index], optarg ? optarg : "");
  }
  Operands.insert(Operands.end(), argv + optind, argv + argc);
  if (Out.Action != Options::Run)
    return Out;

  if (Operands.empty())
    throw Error("no program given; try --help");
  Out.Program = Operands[0];
  for (size_t Index = 1; Index < Operands.size(); ++Index)
    Out.Arguments.push_back(programArgument(Operands[Index]));
  if (Out.Arguments.size() > 4)
    throw Error("a program takes at most four arguments");
  checkOutputs(Out);
  return Out;
}
