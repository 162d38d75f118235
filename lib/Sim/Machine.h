//===- Machine.h - The cores, the DRAM and their schedule -------*- C++ -*-===//
//
// Time passes in rounds. In each, every core that has something to do runs up
// to the round's end, in turn. A sleeping core is not on that list, and costs
// nothing until an interrupt or its timer's alarm puts it back.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_MACHINE_H
#define EZE_SIM_MACHINE_H

#include "Device/HostCalls.h"
#include "Sim/Core/Core.h"
#include "Sim/HostJournal.h"
#include "Sim/Mesh/Mesh.h"
#include "Sim/Observer.h"
#include "Sim/StallDetector.h"
#include <atomic>
#include <deque>
#include <set>
#include <unordered_map>

namespace eze::sim {

/// Who runs next, and when.
struct Schedule {
  std::vector<Core *> Awake;
  /// By the cores' index: whether each is in Awake, and its entry in Alarms.
  std::vector<bool> IsAwake;
  std::vector<uint64_t> AlarmOf;
  std::set<std::pair<uint64_t, CoreId>> Alarms;

  uint64_t Now = 0, RoundEnd = 0;
  /// A pause leaves the round unfinished, at this place in Awake.
  size_t Turn = 0;
  uint64_t QuietRounds = 0;
  bool Stalled = false;
  uint64_t AllExitedAt = Never;
  uint64_t RandomState = 0;
};

class Machine : Schedule {
public:
  explicit Machine(const ChipOptions &Options);

  Outcome run(uint64_t Cycles);
  /// Whether the last run ended so.
  bool isStalled() const { return Stalled; }

  const Region &region() const { return Layout; }
  bool isTimed() const { return Options.Timing; }
  void setTiming(bool On);
  /// Turns the model on for good.
  void requireTiming();
  /// Without the model, a transfer may end so soon that its interrupt orders
  /// what the program has not. This holds back those that raise one.
  void delayTransfers() { DelaysTransfers = true; }
  bool delaysTransfers() const { return DelaysTransfers && !isTimed(); }
  bool isSeeded() const { return Options.Seed.has_value(); }
  /// The start of the current round.
  uint64_t now() const { return Now; }
  /// The clock, with as much of a round as has run before a fault or a pause.
  uint64_t elapsed() const {
    return Now < RoundEnd ? std::max(Now, Awake[Turn]->cycle()) : Now;
  }

  std::deque<Core> &cores() { return Cores; }
  const std::deque<Core> &cores() const { return Cores; }
  Core &core(CoreId Id) { return Cores[Layout.indexOf(Id)]; }
  StepCache &stepCache() { return Decoded; }
  Mesh &mesh() { return Network; }
  HostCalls &hostCalls() { return Host; }
  std::optional<HostCalls::Reply> serve(Caller &C, unsigned Trap) {
    return Journal ? Journal->serve(Host, C, Trap) : Host.serve(C, Trap);
  }
  void flushLine(const Core &C) { Host.flushLine(Layout.indexOf(C.id())); }
  bool haltsAtTraps() const { return Options.HaltAtTraps; }
  /// Tells of something that works here and may not on a board, once for each
  /// place in the program.
  void warn(const Core &C, const std::string &Text);
  /// The memory at a global address, or null unless all of the range is memory.
  uint8_t *find(uint32_t Address, uint64_t Size) const;
  /// Writes such a range, as the host does.
  void writeMemory(uint32_t Address, const void *Data, uint32_t Size);
  const Core *faultedCore() const;

  /// Between runs, sets the checkpoint that rollBack() returns to, as often as
  /// wanted. It needs an observer, since blocks keep no record of their stores.
  void setCheckpoint();
  void rollBack();
  void dropCheckpoint();
  /// Makes a run from the checkpoint get the same answers from the host again.
  void keepJournal() { Journal.emplace(); }
  /// Comes before every change of memory.
  void noteOverwrite(uint32_t Address, uint32_t Size) {
    if (Saved)
      saveDoublewords(Address, Size);
  }

  /// Makes sure that a core which may have something to do gets its turn.
  void schedule(Core &C);
  bool isExecuting(const Core &C) const { return Current == &C; }
  /// For anything that could end a wait.
  void noteChange() {
    Detector.noteChange();
    QuietRounds = 0;
  }
  /// The seed's next number below \p Bound.
  uint32_t random(uint32_t Bound);

  /// \p Watcher must outlive every later call of run().
  void attach(Observer &Watcher);
  void setConsole(Console *New) { User = New; }
  Console *console() const { return User; }
  bool needsStepping() const { return isTimed() || HasSteppingObserver; }
  bool isObserved() const { return !Observers.empty(); }
  /// Blocks are fast enough without it. An observer must see every instruction,
  /// and a seed must give the same run with an observer as without.
  bool parksPollers() const {
    return isTimed() && !HasSteppingObserver && !isSeeded();
  }
  /// Makes run() return Paused. Safe in a signal handler.
  void requestPause() { Pausing = true; }
  void cancelPause() { Pausing = false; }
  bool isPausing() const { return Pausing.load(std::memory_order_relaxed); }
  bool pausesBefore(const Core &C) {
    for (Observer *Watcher : Observers)
      if (Watcher->shouldPause(C))
        return Pausing = true;
    return false;
  }
  template <typename Method, typename... Types>
  void notify(Method Event, const Types &...Arguments) {
    for (Observer *Watcher : Observers)
      (Watcher->*Event)(Arguments...);
  }

private:
  Outcome runRounds(uint64_t Limit);
  std::optional<Outcome> beginRound(uint64_t Limit);
  /// True if every core turns out to be stuck.
  bool endRound();
  uint64_t nextEvent() const;
  uint64_t chooseRoundEnd();
  uint64_t latestClock() const;
  void perturb();
  void ringAlarms();
  bool isFinished();
  void saveDoublewords(uint32_t Address, uint32_t Size);

  ChipOptions Options;
  const Region Layout;
  ZeroedArray<uint8_t> Dram;
  StallDetector Detector;
  StepCache Decoded;
  std::vector<Observer *> Observers;
  bool HasSteppingObserver = false, RequiresTiming = false,
       DelaysTransfers = false;
  Console *User = nullptr;
  std::deque<Core> Cores;
  Mesh Network;
  HostCalls Host;
  std::optional<HostJournal> Journal;

  std::set<std::pair<const Executable *, uint32_t>> Warned;
  const Core *Current = nullptr;
  std::atomic<bool> Pausing = false;

  struct Checkpoint {
    Schedule Turns;
    Mesh Network;
    std::vector<CoreContext> Cores;
  };
  std::optional<Checkpoint> Saved;
  /// What each doubleword that has been written held then, by global address.
  std::unordered_map<uint32_t, uint64_t> Overwritten;
};

} // namespace eze::sim

#endif
