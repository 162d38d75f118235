//===- Route.h - The way from one core to another ---------------*- C++ -*-===//

#ifndef EZE_SIM_MESH_ROUTE_H
#define EZE_SIM_MESH_ROUTE_H

#include "ABI/AddressSpace.h"

namespace eze::sim {

/// Where a transfer enters a router, in the order of MESHCONFIG.
enum class Side : uint8_t { South, North, West, East, Core };

/// Calls \p Enter with each router after the first, and the side. A route goes
/// along the row, and then along the column.
template <typename Action>
void followRoute(CoreId From, CoreId To, Action Enter) {
  unsigned Row = rowOf(From), Col = colOf(From);
  while (Col != colOf(To)) {
    bool Eastward = Col < colOf(To);
    Col += Eastward ? 1 : -1;
    Enter(makeCoreId(Row, Col), Eastward ? Side::West : Side::East);
  }
  while (Row != rowOf(To)) {
    bool Southward = Row < rowOf(To);
    Row += Southward ? 1 : -1;
    Enter(makeCoreId(Row, Col), Southward ? Side::North : Side::South);
  }
}

} // namespace eze::sim

#endif
