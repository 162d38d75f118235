//===- HostedDebugger.h - The debugger inside a host program ----*- C++ -*-===//
//
// A debugger wants to run the chip, but here the host does, a little at a time.
// So the debugger has a thread of its own, and the two take turns: while it
// thinks that it is running the chip, the host goes on, until the chip pauses.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_HOST_HOSTEDDEBUGGER_H
#define EZE_HOST_HOSTEDDEBUGGER_H

#include "Debug/InstrumentOptions.h"
#include "Debug/Target.h"
#include <condition_variable>
#include <thread>

namespace eze::host {

class HostedDebugger {
public:
  HostedDebugger(sim::Chip &Sim, debug::Symbolizer &Names,
                 debug::InstrumentOptions Opts);
  /// As Chip::run, but it never gives Paused.
  sim::Outcome run(uint64_t Cycles);
  /// Tells it that the program has ended, and waits until it is left.
  void finish();
  ~HostedDebugger() { finish(); }

private:
  void serve();
  void handOver(bool ToDebugger, bool Waits = true);

  debug::InstrumentOptions Opts;
  debug::Target Program;
  std::thread Thread;
  std::mutex Lock;
  std::condition_variable TurnChanged;
  bool IsDebuggersTurn = false, HasLeft = false;
  sim::Outcome Latest = sim::Outcome::Paused;
};

} // namespace eze::host

#endif
