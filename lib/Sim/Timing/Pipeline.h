//===- Pipeline.h - The cycle model of one core -----------------*- C++ -*-===//
//
// In-order dual issue with a scoreboard, a fetch buffer, and four banks. It
// only advances the clock and the stall counters, and never affects a result.
// docs/timing.md lists which of its rules are documented and which assumed.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_TIMING_PIPELINE_H
#define EZE_SIM_TIMING_PIPELINE_H

#include "ABI/AddressSpace.h"
#include "Sim/Core/StepCache.h"
#include "Sim/Timing/Events.h"
#include <optional>

namespace eze::sim {

class Pipeline {
public:
  explicit Pipeline(EventCounts &Counts) : Counts(&Counts) {}

  /// Advances the clock past the issue of \p I. \p LocalData is the address
  /// that it accesses, if that is in this core's memory.
  void issue(const StepEntry &I, std::optional<uint32_t> LocalData,
             bool Truncating);
  /// A taken branch, or entry to an interrupt.
  void redirect(uint32_t Target);
  /// Holds the whole core.
  void stall(unsigned Event, uint64_t Cycles);
  /// Whether fetching the halfword at this remote address takes another read.
  bool needsRemoteLine(uint32_t Address);

  /// The mesh takes a bank for one cycle, ahead of the core.
  void yieldBank(uint32_t Address, uint64_t Cycle);
  /// For how many cycles so far loads, stores and fetch have used this bank.
  uint64_t bankUse(uint32_t Address) const { return BankUse[bankOf(Address)]; }

  static unsigned bankOf(uint32_t Address) { return Address / BankSize % 4; }

private:
  /// The first cycle in which each kind of consumer may issue.
  struct Readiness {
    uint64_t Integer = 0, Store = 0, Fpu = 0;
  };

  uint64_t operandsReady(const StepEntry &I) const;
  bool pairsWithLast(const StepEntry &I) const;
  void issueAlone(const StepEntry &I, uint64_t Ready,
                  std::optional<uint32_t> LocalData);
  void fetchUpToNow(unsigned Bank);
  void recordResults(const StepEntry &I, bool Truncating);
  uint64_t now() const { return (*Counts)[event::Clock]; }

  EventCounts *Counts;
  std::array<Readiness, 64> Registers{};
  uint64_t FloatFlagsReady = 0;

  uint64_t LastIssue = 0;
  uint64_t LastWritten = 0;
  /// The unit of an instruction that still has no partner, else Control.
  Unit Unpaired = Unit::Control;

  unsigned BufferedBytes = 0;
  uint64_t FetchedUntil = 0;
  bool JustJumped = false;
  std::optional<uint32_t> RemoteLine;

  std::array<uint64_t, 4> MeshBusyUntil{}, BankUse{};
  /// The cycle of each bank's latest load or store.
  std::array<uint64_t, 4> LastAccess{Never, Never, Never, Never};
};

} // namespace eze::sim

#endif
