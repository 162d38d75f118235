//===- MeshMonitors.h - Counting traffic at the routers ---------*- C++ -*-===//
//
// MESHCONFIG chooses two events at a core's router, which its timers can count.
// Only accesses occur here: no link on the way is ever busy, so nothing waits.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_MESH_MESHMONITORS_H
#define EZE_SIM_MESH_MESHMONITORS_H

#include "ABI/AddressSpace.h"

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
      followRoute(From, To);
  }

private:
  /// As MESHCONFIG numbers them, by the side on which a transfer comes in.
  enum class Access : unsigned { South = 10, North, West, East, Core, Any };

  void followRoute(CoreId From, CoreId To);
  void count(CoreId Router, Access Side);

  Machine *Owner;
  bool InUse = false;
};

} // namespace eze::sim

#endif
