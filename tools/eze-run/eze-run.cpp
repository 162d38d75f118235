//===- eze-run.cpp - Runs a program on the simulator ----------------------===//

#include "BoardRun.h"
#include "CtrlC.h"
#include "Debug/Backtrace.h"
#include "Debug/OutputFile.h"
#include "Debug/Profiler.h"
#include "Debug/Statistics.h"
#include "Debug/Timeline.h"
#include "Debug/Tracer.h"
#include "Debug/UsageProfile.h"
#include "DebugSession.h"
#include "Device/Error.h"
#include "Device/Loader.h"
#include "Options.h"
#include "Sim/Machine.h"
#include <csignal>
#include <cstdio>

using namespace eze::run;
using namespace eze::debug;

namespace {

enum ExitCode { NoProgress = 122, ProgramFault, OutOfCycles, CannotRun };

/// The observers that the options ask for, and what they write afterwards.
class Instruments {
public:
  Instruments(const Options &Opts, Chip &Sim, const Executable &Program,
              Symbolizer &Names)
      : Opts(Opts), Sim(Sim) {
    Machine &M = Sim.machine();
    if (!Opts.Callgrind.empty())
      CallgrindFile.emplace(Opts.Callgrind);
    if (Opts.Profile || CallgrindFile)
      M.attach(Profile.emplace(M, Program, Names));
    if (!Opts.ProfileData.empty())
      UsageFile.emplace(Opts.ProfileData);
    if (Opts.Profile || UsageFile)
      M.attach(Usage.emplace());
    if (!Opts.Timeline.empty()) {
      TimelineFile.emplace(Opts.Timeline);
      M.attach(Slices.emplace(M, Program, Names));
    }
    if (Opts.Trace) {
      std::setvbuf(stderr, nullptr, Opts.Debug ? _IOLBF : _IOFBF, BUFSIZ);
      M.attach(Trace.emplace(stderr, Names));
    }
  }

  void report() {
    if (Opts.Stats)
      std::fputs(statistics(Sim).c_str(), stderr);
    if (Profile)
      Profile->finish();
    if (Opts.Profile)
      std::fputs((Profile->tables() + Usage->tables()).c_str(), stderr);
    if (UsageFile)
      UsageFile->write(Usage->json());
    if (CallgrindFile)
      CallgrindFile->write(Profile->callgrind());
    if (!Slices)
      return;
    Slices->finish();
    TimelineFile->write(Slices->json());
    if (Slices->isTruncated())
      std::fprintf(
          stderr,
          "eze-run: warning: the timeline has only the first %zu slices\n",
          Timeline::MaxSlices);
  }

private:
  const Options &Opts;
  Chip &Sim;
  std::optional<OutputFile> CallgrindFile, TimelineFile, UsageFile;
  std::optional<UsageProfile> Usage;
  std::optional<Profiler> Profile;
  std::optional<Timeline> Slices;
  std::optional<Tracer> Trace;
};

} // namespace

static ChipOptions chipFor(const Options &Opts, const Executable &Program) {
  ChipOptions Result = Opts.Chip;
  Result.LocalMemory = Opts.LocalMemory.value_or(
      std::max(Program.localMemory().value_or(0), ChipLocalMemory));
  // Cores that hold its code must exist, though they do not run.
  for (const Segment &Part : Program.segments())
    if (eze::CoreId Id = coreOf(Part.Address);
        !Program.fit().Blocks.empty() && eze::fit::NumberedCores.contains(Id)) {
      Result.Rows =
          std::max(Result.Rows, rowOf(Id) - eze::fit::NumberedCores.Row + 1);
      Result.Cols =
          std::max(Result.Cols, colOf(Id) - eze::fit::NumberedCores.Col + 1);
    }
  return Result;
}

static void explain(const Chip &Sim, Outcome Result, const Options &Opts) {
  std::string Heading;
  if (Result == Outcome::Finished)
    return;
  if (Result == Outcome::Faulted)
    Heading = "fault: ";
  else if (Result == Outcome::Stalled)
    Heading = "deadlock: no core can make progress\n";
  else if (Result == Outcome::Paused)
    Heading = "interrupted after " + std::to_string(Sim.cycles()) + " cycles\n";
  else
    Heading = "stopped after " + std::to_string(Opts.MaxCycles) +
              " cycles, the limit set by --max-cycles\n";
  std::fprintf(stderr, "eze-run: %s%s", Heading.c_str(),
               eze::debug::report(Sim).c_str());
}

/// The first value of main that is not zero.
static int programStatus(const std::vector<int32_t> &Codes) {
  for (int32_t Code : Codes) {
    if (Code % 256 != 0)
      return Code & 255;
    if (Code != 0) {
      // A process keeps only the low byte, which would look like success.
      std::fprintf(stderr, "eze-run: the program exited with %d\n", Code);
      return 1;
    }
  }
  return 0;
}

static int exitStatus(const Chip &Sim, Outcome Result) {
  if (Result == Outcome::Faulted)
    return ProgramFault;
  // A core that fails is the likely reason why the others wait.
  std::vector<int32_t> Codes(Sim.mesh().size());
  for (unsigned Index = 0; Index < Codes.size(); ++Index)
    Codes[Index] = Sim.exitCode(Sim.mesh().at(Index)).value_or(0);
  if (int Status = programStatus(Codes))
    return Status;
  if (Result == Outcome::Stalled)
    return NoProgress;
  return Result == Outcome::OutOfTime ? OutOfCycles : 0;
}

static int simulate(const Options &Opts) {
  std::shared_ptr<const Executable> Program = Executable::open(Opts.Program);
  Chip Sim(chipFor(Opts, *Program));
  Region Group = {Sim.mesh().Row, Sim.mesh().Col, Opts.Chip.Rows,
                  Opts.Chip.Cols};
  load(Sim, Program, Group, Group);
  passArguments(Sim, Group, *Program, Opts.Arguments);
  Symbolizer Names;
  Instruments Watchers(Opts, Sim, *Program, Names);
  start(Sim, Group);

  Outcome Result = Outcome::Paused;
  if (Opts.Debug) {
    Debugger Session(Sim, Names, Opts.MaxCycles);
    runDebugSession(Sim, Session, Opts.Script);
    Result = Session.outcome();
  } else {
    PauseOnCtrlC Guard(Sim, /*OnlyOnce=*/true);
    Result = Sim.run(Opts.MaxCycles);
    explain(Sim, Result, Opts);
  }
  Watchers.report();
  // A shell stops its script only if the signal is what ends the command.
  if (Result == Outcome::Paused && !Opts.Debug) {
    std::fflush(nullptr);
    std::raise(SIGINT);
  }
  return exitStatus(Sim, Result);
}

static int execute(const Options &Opts) {
  if (Opts.Board.empty())
    return simulate(Opts);
  std::vector<int32_t> Codes = runOnBoard(Opts);
  if (Codes.size() == Opts.Chip.Rows * Opts.Chip.Cols)
    return programStatus(Codes);
  std::fputs("eze-run: stopped at the limit set by --max-cycles\n", stderr);
  return OutOfCycles;
}

int main(int argc, char **argv) {
  // A write past `ulimit -f` then fails as any other does.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    Options Opts = parseOptions(argc, argv);
    std::fputs(Opts.Answer.c_str(), stdout);
    int Status = Opts.Answer.empty() ? execute(Opts) : 0;
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
      throw Error("cannot write to the standard output");
    return Status;
  } catch (const std::exception &Cause) {
    std::fprintf(stderr, "eze-run: error: %s\n", Cause.what());
    return CannotRun;
  }
}
