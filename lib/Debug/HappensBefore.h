//===- HappensBefore.h - Vector clocks for the mesh -------------*- C++ -*-===//
//
// The agents are the cores, their DMA channels and the host. Each counts its
// writes, and has a clock of the counts that it knows of.
//
// A write to another node is only posted. To know that it was made is not to
// know that it has arrived, so a clock also has a count for each path from an
// agent to a node. Writes from one node to another arrive in order, so the
// arrival of one tells of all that came before it.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_HAPPENSBEFORE_H
#define EZE_DEBUG_HAPPENSBEFORE_H

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

namespace eze::debug {

/// Never changed once made, so that writes can share one.
using Clock = std::shared_ptr<const std::vector<uint64_t>>;

/// When something was done, and by whom.
struct Stamp {
  static constexpr uint16_t Nowhere = UINT16_MAX;
  uint64_t Count = 0;
  uint16_t Agent = 0;
  /// The node to which it was posted.
  uint16_t Node = Nowhere;
};

class HappensBefore {
public:
  /// A core, and then its two channels.
  static constexpr unsigned AgentsPerCore = 3;

  explicit HappensBefore(unsigned Cores)
      : Counts((Cores * AgentsPerCore) + 1) {}
  unsigned host() const { return Counts.size() - 1; }

  /// For a write, which tells of all that the agent has done so far.
  Stamp release(unsigned Agent, uint16_t Node = Stamp::Nowhere) {
    if (Node != Stamp::Nowhere)
      Paths.try_emplace({Agent, Node}, Counts.size() + Paths.size());
    return {++Counts[Agent], uint16_t(Agent), Node};
  }
  Stamp latest(unsigned Agent) const {
    return {Counts[Agent], uint16_t(Agent)};
  }
  /// For a read, which the agent's next write will tell of.
  Stamp peek(unsigned Agent) const {
    return {Counts[Agent] + 1, uint16_t(Agent)};
  }

  /// Whether \p Agent, with the clock \p Known, knows that the event was made.
  static bool wasMade(Stamp Event, unsigned Agent, const Clock &Known) {
    return Event.Agent == Agent || at(Known, Event.Agent) >= Event.Count;
  }
  bool isComplete(Stamp Event, unsigned Agent, const Clock &Known) const;

  /// Adds to \p Known that the event is complete, and what its agent knew.
  void acquire(Clock &Known, Stamp Event, const Clock &Behind);
  /// Adds that every write which it knows to have been made has arrived.
  void settle(Clock &Known) const;
  static void join(Clock &Known, const Clock &Other);

private:
  static uint64_t at(const Clock &Known, size_t Index) {
    return Known && Index < Known->size() ? (*Known)[Index] : 0;
  }

  std::vector<uint64_t> Counts;
  /// The places in a clock, by agent and node. They follow those of the agents.
  std::map<std::pair<uint16_t, uint16_t>, size_t> Paths;
};

} // namespace eze::debug

#endif
