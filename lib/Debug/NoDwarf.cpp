//===- NoDwarf.cpp - For builds without libdw -----------------------------===//

#include "Debug/DebugInfo.h"

using namespace eze::debug;

std::unique_ptr<DebugInfo> DebugInfo::read(const Executable &) {
  return nullptr;
}
