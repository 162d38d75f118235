//===- MeshMonitors.cpp - Counting traffic at the routers -----------------===//

#include "Sim/Mesh/MeshMonitors.h"
#include "Sim/Machine.h"

using namespace eze::sim;

void MeshMonitors::count(CoreId Router, Side Where) {
  constexpr uint32_t FirstAccess = 10, AnyAccess = 15;
  Core &C = Owner->core(Router);
  uint32_t Config = C.special(reg::MeshConfig);
  auto Selects = [&](uint32_t Field) {
    return Field == FirstAccess + unsigned(Where) || Field == AnyAccess;
  };
  if (Selects(bits(Config, 11, 8)))
    C.countMeshEvent(event::MeshMonitor0);
  if (Selects(bits(Config, 7, 4)))
    C.countMeshEvent(event::MeshMonitor1);
}

void MeshMonitors::countRoute(CoreId From, CoreId To) {
  count(From, Side::Core);
  followRoute(From, To,
              [&](CoreId Router, Side Where) { count(Router, Where); });
}
