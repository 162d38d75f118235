//===- Links.h - When each link of the mesh is next free --------*- C++ -*-===//
//
// A router buffers one transfer, so one that waits holds up all that are behind
// it. Hence a transfer here takes its whole route at once, as soon as every
// link of it is free. Addresses are global.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_MESH_LINKS_H
#define EZE_SIM_MESH_LINKS_H

#include "Sim/Mesh/Route.h"
#include <array>
#include <vector>

namespace eze::sim {

class Links {
public:
  explicit Links(const Region &Cores);

  // Each returns the cycle, \p Cycle or later, in which the transfer sets out.
  uint64_t reserveWrite(CoreId From, uint32_t Address, unsigned Size,
                        uint64_t Cycle);
  uint64_t reserveRead(CoreId From, uint32_t Address, uint64_t Cycle);

  /// The cycles from setting out to a write's arrival, or to a read's answer.
  static unsigned writeLatency(CoreId From, uint32_t Address);
  static unsigned readLatency(CoreId From, uint32_t Address);
  /// The cycles for which a read request holds its links.
  static unsigned readInterval(uint32_t Address);

private:
  /// For each router, by Side: the links into it, and the one to its core.
  using Network = std::vector<std::array<uint64_t, unsigned(Side::Core) + 1>>;

  uint64_t reserveRoute(Network &FreeAt, CoreId From, CoreId To, uint64_t Cycle,
                        unsigned Length) const;
  uint64_t reserveOffChip(uint64_t Cycle, unsigned Length);

  Region Cores;
  Network Writes, Requests;
  uint64_t OffChipFreeAt = 0;
  /// The address that would continue the off-chip link's current burst.
  uint32_t Burst = 0;
};

} // namespace eze::sim

#endif
