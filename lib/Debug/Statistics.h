//===- Statistics.h - The totals of a run -----------------------*- C++ -*-===//

#ifndef EZE_DEBUG_STATISTICS_H
#define EZE_DEBUG_STATISTICS_H

#include "Sim/Chip.h"
#include "Sim/Timing/Events.h"

namespace eze::debug {

using namespace sim;

struct Stall {
  unsigned Event;
  /// One word, for the heading of a column.
  const char *Name;
  const char *Description;
};

/// Every way to spend a cycle without issuing an instruction.
inline constexpr Stall Stalls[] = {
    {event::RegisterStall, "register", "waiting for a result"},
    {event::BranchStall, "branch", "after taken branches"},
    {event::NarrowLoadStall, "narrow", "after byte and halfword loads"},
    {event::FetchStall, "fetch", "fetch kept from its bank"},
    {event::BankStall, "bank", "data kept from its bank"},
    {event::RemoteLoadStall, "rload", "remote loads"},
    {event::RemoteStoreStall, "rstore", "remote stores"},
    {event::RemoteFetchStall, "rfetch", "remote fetches"},
    {event::Idle, "idle", "asleep"},
};

/// Lines of "name: number", summed over the cores.
std::string statistics(Chip &Sim);

} // namespace eze::debug

#endif
