//===- MeshMonitors.h - Counting traffic at the routers ---------*- C++ -*-===//
//
// MESHCONFIG chooses two events at a core's router, which its timers can count.
// Only accesses are counted here, and no waits.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_MESH_MESHMONITORS_H
#define EZE_SIM_MESH_MESHMONITORS_H

#include "Sim/Mesh/Route.h"

namespace eze::sim {

class Machine;

class MeshMonitors {
public:
  explicit MeshMonitors(Machine &Owner) : Owner(&Owner) {}

  /// Until a core has chosen an event, no route is followed.
  void noteConfig(uint32_t MeshConfig) { InUse |= (MeshConfig & 0xFF0) != 0; }
  /// For a write, or the answer to a read, between two cores.
  void noteTransfer(CoreId From, CoreId To) {
    if (InUse && From != To)
      countRoute(From, To);
  }

private:
  void countRoute(CoreId From, CoreId To);
  void count(CoreId Router, Side Where);

  Machine *Owner;
  bool InUse = false;
};

} // namespace eze::sim

#endif
