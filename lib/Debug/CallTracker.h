//===- CallTracker.h - Calls as the source has them -------------*- C++ -*-===//
//
// A core's CallStack sees only call instructions. But small code also reaches a
// far function through a nearer branch to it, and enters a function by a jump,
// or by running on into it. This gives such calls their real caller and callee.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_CALLTRACKER_H
#define EZE_DEBUG_CALLTRACKER_H

#include "Device/Executable.h"
#include "Sim/Chip.h"
#include "Sim/Observer.h"
#include "Sim/Timing/Events.h"
#include <unordered_map>
#include <unordered_set>

namespace eze::debug {

using namespace sim;

class CallTracker : public Observer {
public:
  void executed(const Core &C, const Instruction &I) override;
  void entered(const Core &C, const Frame &F) override;
  void left(const Core &C, const Frame &F) override;
  /// Ends whatever is still going on. Call it once, after the run.
  virtual void finish();

protected:
  struct Call {
    enum Kind { Plain, Tail, Interrupt } How;
    /// An interrupt's callee is its vector.
    uint32_t From, Callee;
    /// The core's counters at the entry.
    EventCounts Begin;
  };

  explicit CallTracker(const Machine &Watched);
  /// \p IsRecursive if an outer call of the same function is still open.
  virtual void returned(const Core &C, const Call &Ended, bool IsRecursive) = 0;
  unsigned indexOf(const Core &C) const;
  /// The address of the latest instruction; or, if that is a relay in another
  /// function, of the branch that has borrowed it.
  uint32_t originOf(const Core &C) const { return ByCore[indexOf(C)].Origin; }

  const Machine &Watched;

private:
  struct Calls {
    /// Outermost first.
    std::vector<Call> Open;
    /// How many of those there are, by callee.
    std::unordered_map<uint32_t, unsigned> Depths;
    uint32_t Origin = 0;
    bool OriginCalls = false, HasJumped = false;
    /// Frames that the current instruction has left. They end once its cycles
    /// are counted, and so does a call begin.
    unsigned Returns = 0;
  };

  bool isEntry(const Core &C, uint32_t Address);
  bool isRelay(const Core &C, const Instruction &I);
  void open(const Core &C, Call::Kind How, uint32_t From, uint32_t Callee);
  void closeDownTo(const Core &C, size_t Depth);
  void closeReturned(const Core &C);
  void tailCall(const Core &C, uint32_t From);

  std::unordered_map<const Executable *, std::unordered_set<uint32_t>> Entries;
  std::vector<Calls> ByCore;
};

} // namespace eze::debug

#endif
