//===- MeshMonitors.cpp - Counting traffic at the routers -----------------===//

#include "Sim/Mesh/MeshMonitors.h"
#include "Sim/Machine.h"

using namespace eze::sim;

void MeshMonitors::count(CoreId Router, Access Side) {
  Core &C = Owner->core(Router);
  uint32_t Config = C.special(reg::MeshConfig);
  auto Selects = [&](uint32_t Field) {
    return Access(Field) == Side || Access(Field) == Access::Any;
  };
  if (Selects(bits(Config, 11, 8)))
    C.countMeshEvent(event::MeshMonitor0);
  if (Selects(bits(Config, 7, 4)))
    C.countMeshEvent(event::MeshMonitor1);
}

/// A route goes along the row, and then along the column.
void MeshMonitors::followRoute(CoreId From, CoreId To) {
  count(From, Access::Core);
  unsigned Row = rowOf(From), Col = colOf(From);
  while (Col != colOf(To)) {
    bool Eastward = Col < colOf(To);
    Col += Eastward ? 1 : -1;
    count(makeCoreId(Row, Col), Eastward ? Access::West : Access::East);
  }
  while (Row != rowOf(To)) {
    bool Southward = Row < rowOf(To);
    Row += Southward ? 1 : -1;
    count(makeCoreId(Row, Col), Southward ? Access::North : Access::South);
  }
}
