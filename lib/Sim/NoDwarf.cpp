//===- NoDwarf.cpp - For builds without libdw -----------------------------===//

#include "Sim/DebugInfo.h"

using namespace eze::sim;

std::unique_ptr<DebugInfo> DebugInfo::read(const Executable &) {
  return nullptr;
}
