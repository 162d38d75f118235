//===- HardwareLoop.cpp - The shape that a hardware loop needs ------------===//

#include "Sim/Core/HardwareLoop.h"
#include "Device/Error.h"
#include "Sim/Machine.h"

using namespace eze::sim;

static constexpr uint32_t FewestInstructions = 8;

std::string eze::sim::findLoopFlaw(const Machine &M, CoreId Id, uint32_t First,
                                   uint32_t Last) {
  if (Last < First)
    return "ends before it starts";
  if (First % 8)
    return "does not start at a multiple of 8";
  const uint8_t *Body =
      M.find(globalAddress(Id, First), uint64_t{Last} - First + 2);
  if (!Body)
    return "is not all in one memory";

  uint32_t Count = 0;
  for (; 4 * Count <= Last - First; ++Count)
    if (instructionSize(loadAs<uint16_t>(Body + 4 * Count)) != 4)
      return format("has a 16-bit instruction at 0x%08x", First + 4 * Count);
  if (Last % 4)
    return "ends in the middle of an instruction";
  if (Count < FewestInstructions || Count % 2)
    return format("has %u instructions, not an even number from %u up", Count,
                  FewestInstructions);
  return "";
}
