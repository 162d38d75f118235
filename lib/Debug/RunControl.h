//===- RunControl.h - Breakpoints, watchpoints and stepping -----*- C++ -*-===//
//
// The debugger's hold on the simulation. It changes no memory and no schedule,
// so a run under the debugger is the same run as without.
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
  /// Stops any core that comes to one of the addresses.
  struct Breakpoint {
    std::string Text;
    std::vector<uint32_t> Addresses;
  };
  /// Stops whichever core changes the object.
  struct Watchpoint {
    std::string Text;
    Object Target;
    std::vector<uint8_t> Bytes;
    std::string Shown;
  };
  struct Stop {
    Outcome Result = Outcome::Paused;
    /// Null unless one core is the reason.
    const Core *Cause = nullptr;
    /// Whole lines; empty at the end of a step.
    std::string Reason;
  };
  using Condition = std::function<bool(const Core &)>;

  /// The chip's clock never passes \p MaxCycles.
  RunControl(Chip &Sim, Symbolizer &Names, uint64_t MaxCycles);

  // The two kinds are numbered together, from 1.
  unsigned add(Breakpoint New);
  unsigned watch(const std::string &Text, const Object &Target);
  bool remove(unsigned Number);
  void removeAll();
  std::string list() const;

  /// Runs until a breakpoint, a watchpoint or Machine::requestPause(), or until
  /// \p Arrived holds for \p Stepped after at least one instruction.
  Stop resume(const Core *Stepped = nullptr, Condition Arrived = nullptr);

  bool shouldPause(const Core &C) override;
  void wrote(const Core &C, uint32_t Address, unsigned Size) override;

private:
  std::vector<uint8_t> bytesOf(const Object &Target);
  std::string show(const Object &Target);

  Chip &Sim;
  Symbolizer &Names;
  const uint64_t MaxCycles;
  std::map<unsigned, Breakpoint> Breakpoints;
  std::map<unsigned, Watchpoint> Watchpoints;
  unsigned LastNumber = 0;

  Stop Pending;
  const Core *Stepped = nullptr;
  uint64_t SteppedFrom = 0;
  Condition Arrived;
  /// The core that last reported a breakpoint, which it must now get past.
  const Core *Resumed = nullptr;
};

} // namespace eze::debug

#endif
