//===- Links.cpp - When each link of the mesh is next free ----------------===//

#include "Sim/Mesh/Links.h"
#include <algorithm>
#include <cstdlib>
#include <utility>

using namespace eze;
using namespace eze::sim;

// In cycles. docs/timing.md says where each comes from.
static constexpr unsigned OnChipReadBase = 13, ReadPerHop = 3,
                          OnChipReadInterval = 8;
static constexpr unsigned DramRead = 600, DramWriteLatency = 200,
                          DramBurstWrite = 16, DramTransfer = 32;

static unsigned hops(CoreId From, CoreId To) {
  return std::abs(int(rowOf(From)) - int(rowOf(To))) +
         std::abs(int(colOf(From)) - int(colOf(To)));
}

Links::Links(const Region &Cores)
    : Cores(Cores), Writes(Cores.size()), Requests(Cores.size()) {}

unsigned Links::writeLatency(CoreId From, uint32_t Address) {
  return isInDram(Address) ? DramWriteLatency
                           : (3 * hops(From, coreOf(Address)) + 1) / 2;
}

unsigned Links::readLatency(CoreId From, uint32_t Address) {
  return isInDram(Address)
             ? DramRead
             : OnChipReadBase + ReadPerHop * hops(From, coreOf(Address));
}

unsigned Links::readInterval(uint32_t Address) {
  return isInDram(Address) ? DramTransfer : OnChipReadInterval;
}

uint64_t Links::reserveRoute(Network &FreeAt, CoreId From, CoreId To,
                             uint64_t Cycle, unsigned Length) const {
  auto ForEachLink = [&](auto Visit) {
    auto Enter = [&](CoreId Router, Side Where) {
      Visit(FreeAt[Cores.indexOf(Router)][unsigned(Where)]);
    };
    followRoute(From, To, Enter);
    Enter(To, Side::Core);
  };
  ForEachLink([&](uint64_t Free) { Cycle = std::max(Cycle, Free); });
  ForEachLink([&](uint64_t &Free) { Free = Cycle + Length; });
  return Cycle;
}

uint64_t Links::reserveOffChip(uint64_t Cycle, unsigned Length) {
  uint64_t Start = std::max(Cycle, OffChipFreeAt);
  OffChipFreeAt = Start + Length;
  return Start;
}

uint64_t Links::reserveWrite(CoreId From, uint32_t Address, unsigned Size,
                             uint64_t Cycle) {
  if (!isInDram(Address))
    return reserveRoute(Writes, From, coreOf(Address), Cycle, 1);
  bool Bursts = std::exchange(Burst, Address + 8) == Address && Size == 8;
  return reserveOffChip(Cycle, Bursts ? DramBurstWrite : DramTransfer);
}

uint64_t Links::reserveRead(CoreId From, uint32_t Address, uint64_t Cycle) {
  if (isInDram(Address)) {
    Burst = 0;
    return reserveOffChip(Cycle, DramTransfer);
  }
  // The answer is a write. It is booked now, since booking a later cycle would
  // close its links until then.
  CoreId To = coreOf(Address);
  return std::max(reserveRoute(Requests, From, To, Cycle, OnChipReadInterval),
                  reserveRoute(Writes, To, From, Cycle, 1));
}
