//===- HappensBefore.cpp - Vector clocks for the mesh ---------------------===//

#include "Debug/HappensBefore.h"
#include <algorithm>

using namespace eze::debug;

bool HappensBefore::isComplete(Stamp Event, unsigned Agent,
                               const Clock &Known) const {
  if (Event.Node == Stamp::Nowhere)
    return wasMade(Event, Agent, Known);
  return at(Known, Paths.at({Event.Agent, Event.Node})) >= Event.Count;
}

void HappensBefore::join(Clock &Known, const Clock &Other) {
  if (!Other || Other == Known)
    return;
  std::shared_ptr<std::vector<uint64_t>> Joined;
  for (size_t Index = 0; Index < Other->size(); ++Index) {
    if ((*Other)[Index] <= at(Known, Index))
      continue;
    if (!Joined)
      Joined = std::make_shared<std::vector<uint64_t>>(
          Known ? *Known : std::vector<uint64_t>());
    Joined->resize(std::max(Joined->size(), Other->size()));
    (*Joined)[Index] = (*Other)[Index];
  }
  if (Joined)
    Known = std::move(Joined);
}

void HappensBefore::acquire(Clock &Known, Stamp Event, const Clock &Behind) {
  auto News = std::make_shared<std::vector<uint64_t>>(
      Behind ? *Behind : std::vector<uint64_t>());
  News->resize(Counts.size() + Paths.size());
  (*News)[Event.Agent] = Event.Count;
  unsigned First = Event.Agent - (Event.Agent % AgentsPerCore);
  for (unsigned Agent = First; Agent < First + AgentsPerCore; ++Agent)
    if (auto Path = Paths.find({Agent, Event.Node}); Path != Paths.end())
      (*News)[Path->second] = std::max((*News)[Path->second], (*News)[Agent]);
  join(Known, News);
}

void HappensBefore::settle(Clock &Known) const {
  auto News =
      std::make_shared<std::vector<uint64_t>>(Counts.size() + Paths.size());
  for (auto [Ends, Index] : Paths)
    (*News)[Index] = at(Known, Ends.first);
  join(Known, News);
}
