//===- HostedDebugger.cpp - The debugger inside a host program ------------===//

#include "HostedDebugger.h"
#include "Debug/DapServer.h"
#include "Debug/Debugger.h"
#include "Device/Error.h"
#include "Sim/Machine.h"
#include <iostream>
#include <unistd.h>

using namespace eze::debug;
using eze::host::HostedDebugger;

HostedDebugger::HostedDebugger(Chip &Sim, Symbolizer &Names,
                               InstrumentOptions Opts)
    : Opts(std::move(Opts)), Program(Sim, Names, [this] {
        handOver(/*ToDebugger=*/false);
        return Latest;
      }) {}

void HostedDebugger::handOver(bool ToDebugger, bool Waits) {
  std::unique_lock<std::mutex> Guard(Lock);
  IsDebuggersTurn = ToDebugger;
  if (!Thread.joinable())
    Thread = std::thread([this] { serve(); });
  TurnChanged.notify_all();
  TurnChanged.wait(Guard,
                   [&] { return !Waits || IsDebuggersTurn != ToDebugger; });
}

void HostedDebugger::serve() {
  try {
    Program.begin("under a host program");
    if (Opts.Dap)
      serveDap({[this](const auto &) -> Target & { return Program; },
                [] { return 0; }});
    else if (!Opts.Script.empty() || !isatty(STDIN_FILENO))
      Debugger(Program).play(Opts.Script);
    else
      Debugger(Program).converse([](std::string &Line) {
        std::cout << Debugger::Prompt << std::flush;
        return bool(std::getline(std::cin, Line));
      });
  } catch (const std::exception &Cause) {
    std::cerr << "eze: the debugger has left: " << Cause.what() << "\n";
  }
  Program.Control.removeAll();
  HasLeft = true;
  handOver(/*ToDebugger=*/false, /*Waits=*/false);
}

Outcome HostedDebugger::run(uint64_t Cycles) {
  const std::deque<Core> &Cores = Program.Sim.machine().cores();
  if (!Thread.joinable() && !HasLeft &&
      std::any_of(Cores.begin(), Cores.end(), std::mem_fn(&Core::isRunning)))
    handOver(/*ToDebugger=*/true);
  Latest = Program.Sim.run(Cycles);
  if (Thread.joinable() && !HasLeft &&
      (Latest == Outcome::Paused || Latest == Outcome::Faulted))
    handOver(/*ToDebugger=*/true);
  return Latest == Outcome::Paused ? Outcome::OutOfTime : Latest;
}

void HostedDebugger::finish() {
  if (!Thread.joinable())
    return;
  Latest = Outcome::Finished;
  while (!HasLeft)
    handOver(/*ToDebugger=*/true);
  Thread.join();
}
