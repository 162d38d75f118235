//===- RunControl.h - Breakpoints, watchpoints and stepping -----*- C++ -*-===//
//
// The debugger's hold on the simulation. It changes no memory and no schedule,
// so a run under the debugger is the same run as without. That is also how it
// goes backwards: it runs again from the start, and stops sooner.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_RUNCONTROL_H
#define EZE_DEBUG_RUNCONTROL_H

#include "Debug/Evaluator.h"
#include "Sim/Observer.h"
#include <functional>

namespace eze::debug {

class RunControl final : public Observer {
public:
  /// Stops any core that comes to one of the addresses in its program.
  struct Breakpoint {
    std::string Text;
    std::function<std::vector<uint32_t>(const Executable &)> Find;
    /// An expression, or empty.
    std::string Condition;
    std::map<const Executable *, std::vector<uint32_t>> Found = {};
  };
  /// Stops whichever core changes the object.
  struct Watchpoint {
    std::string Text;
    Object Target;
    const Core *Home;
    std::vector<uint8_t> Bytes = {};
    std::string Shown = {};
  };
  struct Stop {
    Outcome Result = Outcome::Paused;
    /// Null unless one core is the reason.
    const Core *Cause = nullptr;
    /// Whole lines; empty at the end of a step.
    std::string Reason;
    bool IsInterrupted = false;
  };
  using Condition = std::function<bool(const Core &)>;

  RunControl(Chip &Sim, Symbolizer &Names);
  /// Runs the chip until it stops.
  std::function<Outcome()> Run;
  /// Asked now and then during a run, which stops if the answer is yes.
  std::function<bool()> IsInterrupted;

  // The two kinds are numbered together, from 1.
  unsigned add(Breakpoint New);
  unsigned add(Watchpoint New);
  bool setCondition(unsigned Number, const std::string &Expression);
  bool remove(unsigned Number);
  void removeAll();
  std::string list() const;

  /// The frame from which \p Depth calls have been made.
  StackFrame frameOf(const Core &C, size_t Depth) const;

  /// Runs until a breakpoint, a watchpoint or Machine::requestPause(), or until
  /// \p Arrived holds for \p Stepped after at least one instruction.
  Stop resume(const Core *Stepped = nullptr, Condition Arrived = nullptr);
  /// Goes on with what was interrupted.
  Stop proceed();
  /// Makes now the earliest time that reverse() can reach.
  void beginHistory();
  /// Goes back to the latest breakpoint or watchpoint, or to the latest time at
  /// which \p IsStop held. That is asked before each instruction, in order.
  Stop reverse(const Condition &IsStop = nullptr);

  bool shouldPause(const Core &C) override;
  void executed(const Core &C, const Instruction &I) override;
  void wrote(const Core &C, uint32_t Address, unsigned Size) override;
  void entered(const Core &C, const Frame &F) override;
  void left(const Core &C, const Frame &F) override;

private:
  void refresh(Watchpoint &Point);
  std::string checkBreakpoints(const Core &C);
  void replayTo(uint64_t Goal);

  Chip &Sim;
  Symbolizer &Names;
  std::map<unsigned, Breakpoint> Breakpoints;
  std::map<unsigned, Watchpoint> Watchpoints;
  unsigned LastNumber = 0;

  Stop Pending;
  const Core *Stepped = nullptr;
  uint64_t SteppedFrom = 0;
  Condition Arrived;
  /// The core that last reported a breakpoint, which it must now get past.
  const Core *Resumed = nullptr;

  /// By core, the registers at each call that it is inside.
  using Calls = std::map<const Core *, std::vector<std::array<uint32_t, 64>>>;
  Calls AtCalls, AtCallsAtStart;
  /// The instructions of all cores since history began.
  uint64_t Time = 0;
  /// While a run is repeated: when it ends, and the latest stop that it passed.
  std::optional<uint64_t> ReplayEnd;
  uint64_t PendingTime = 0;
};

} // namespace eze::debug

#endif
