//===- eze-run.cpp - Runs a program on the simulator ----------------------===//

#include "BoardRun.h"
#include "CtrlC.h"
#include "Debug/Backtrace.h"
#include "Debug/DapServer.h"
#include "Debug/Debugger.h"
#include "Debug/Instruments.h"
#include "Device/Error.h"
#include "Device/Loader.h"
#include "Options.h"
#include "Sim/Machine.h"
#include "Terminal.h"
#include <csignal>
#include <cstdio>
#include <unistd.h>

using namespace eze::run;
using namespace eze::debug;

namespace {

enum ExitCode { NoProgress = 122, ProgramFault, OutOfCycles, CannotRun };

/// A program that has been loaded and started.
struct Simulation {
  explicit Simulation(Options Given);
  /// Writes the reports, and gives the exit status.
  int finish(Outcome Result);

  Options Opts;
  std::shared_ptr<const Executable> Program;
  Chip Sim;
  Instruments Watchers;
  std::optional<Target> Debugged;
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

Simulation::Simulation(Options Given)
    : Opts(std::move(Given)), Program(Executable::open(Opts.Program)),
      Sim(chipFor(Opts, *Program)), Watchers(Sim, "eze-run") {
  Watchers.attach(Opts.Watch);
  Region Group = {Sim.mesh().Row, Sim.mesh().Col, Opts.Chip.Rows,
                  Opts.Chip.Cols};
  load(Sim, Program, Group, Group);
  passArguments(Sim, Group, *Program, Opts.Arguments);
  start(Sim, Group);
  if (!Opts.Watch.Debug && !Opts.Watch.Dap)
    return;
  Debugged
      .emplace(Sim, Watchers.names(),
               [this] {
                 return Sim.run(Opts.MaxCycles -
                                std::min(Opts.MaxCycles, Sim.machine().now()));
               })
      .begin(Watchers.isCounting() ? "while a report is being made" : nullptr);
}

int Simulation::finish(Outcome Result) {
  std::fflush(stdout);
  return Watchers.report() ? ProgramFault : exitStatus(Sim, Result);
}

static int debugProgram(Simulation &Run, Target &Program) {
  Debugger Session(Program);
  if (Run.Opts.Watch.Script.empty() && isatty(STDIN_FILENO)) {
    PauseOnCtrlC Guard(Run.Sim, /*OnlyOnce=*/false);
    Session.converse(askTerminal);
  } else {
    Session.play(Run.Opts.Watch.Script);
  }
  return Run.finish(Program.State);
}

static int simulate(const Options &Opts) {
  Simulation Run(Opts);
  if (Run.Debugged)
    return debugProgram(Run, *Run.Debugged);
  Outcome Result = Outcome::Paused;
  {
    PauseOnCtrlC Guard(Run.Sim, /*OnlyOnce=*/true);
    Result = Run.Sim.run(Opts.MaxCycles);
    explain(Run.Sim, Result, Opts);
  }
  int Status = Run.finish(Result);
  // A shell stops its script only if the signal is what ends the command.
  if (Result == Outcome::Paused) {
    std::fflush(nullptr);
    std::raise(SIGINT);
  }
  return Status;
}

/// The launch request adds to the command line.
static int serveEditor(const std::vector<std::string> &Given) {
  std::unique_ptr<Simulation> Run;
  Target *Program = nullptr;
  serveDap({[&](const std::vector<std::string> &More) -> Target & {
              std::vector<std::string> Words = Given;
              Words.insert(Words.end(), More.begin(), More.end());
              Options Opts = parseOptions(Words);
              if (Opts.Program.empty())
                throw Error("the launch request names no program");
              Run = std::make_unique<Simulation>(Opts);
              return *(Program = &Run->Debugged.value());
            },
            [&] { return Run->finish(Program->State); }});
  return 0;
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
    std::vector<std::string> Words(argv + 1, argv + argc);
    Options Opts = parseOptions(Words);
    std::fputs(Opts.Answer.c_str(), stdout);
    int Status = !Opts.Answer.empty() ? 0
                 : Opts.Watch.Dap     ? serveEditor(Words)
                                      : execute(Opts);
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
      throw Error("cannot write to the standard output");
    return Status;
  } catch (const std::exception &Cause) {
    std::fprintf(stderr, "eze-run: error: %s\n", Cause.what());
    return CannotRun;
  }
}
