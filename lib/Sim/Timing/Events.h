//===- Events.h - What a core counts ----------------------------*- C++ -*-===//
//
// The timers, --stats and the profile all read the same counters.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_TIMING_EVENTS_H
#define EZE_SIM_TIMING_EVENTS_H

#include <array>
#include <cstdint>

namespace eze::sim {

/// Up to 15, the numbers are those by which CONFIG selects a timer's event.
namespace event {
enum : unsigned {
  Off = 0,
  Clock = 1,
  Idle = 2,
  IntegerInstruction = 4,
  FpuInstruction = 5,
  DualIssue = 6,
  NarrowLoadStall = 7,
  RegisterStall = 8,
  FetchStall = 10,
  BankStall = 11,
  RemoteFetchStall = 12,
  RemoteLoadStall = 13,
  MeshMonitor0 = 14,
  MeshMonitor1 = 15,
  RemoteStoreStall = 16,
  BranchStall,
  Instruction,
  Count,
};
} // namespace event

using EventCounts = std::array<uint64_t, event::Count>;

/// Adds to \p Sum what has happened from \p Before to \p Now.
inline void accumulate(EventCounts &Sum, const EventCounts &Now,
                       const EventCounts &Before = {}) {
  for (unsigned Event = 0; Event < event::Count; ++Event)
    Sum[Event] += Now[Event] - Before[Event];
}

inline constexpr uint64_t Never = UINT64_MAX;
} // namespace eze::sim

#endif
