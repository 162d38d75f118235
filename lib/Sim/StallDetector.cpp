//===- StallDetector.cpp - Proves that polling cores are stuck ------------===//

#include "Sim/StallDetector.h"
#include <algorithm>

using namespace eze::sim;

void StallDetector::watch(const std::vector<Core *> &Awake, bool WithMemory) {
  Suspects.clear();
  for (const Core *C : Awake) {
    uint32_t Size = WithMemory ? C->memorySize() : 0;
    Suspects.push_back({C, C->snapshot(), C->counts()[event::Instruction],
                        std::vector<uint8_t>(C->memory(), C->memory() + Size)});
  }
  Changed = MemoryDiffers = false;
  Confirming = WithMemory;
  RoundsLeft = Window;
}

bool StallDetector::hasRecurred(const Suspect &S) {
  const Core &C = *S.Watched;
  if (MemoryDiffers || C.snapshot().PC != S.State.PC ||
      C.counts()[event::Instruction] == S.Instructions ||
      !(C.snapshot() == S.State) || C.expectsTimerInterrupt())
    return false;
  MemoryDiffers = !std::equal(S.Memory.begin(), S.Memory.end(), C.memory());
  return !MemoryDiffers;
}

bool StallDetector::sample(const std::vector<Core *> &Awake) {
  if (RoundsLeft == 0) {
    Window = Changed ? ShortestWindow : std::min(2 * Window, LongestWindow);
    watch(Awake, /*WithMemory=*/false);
    return false;
  }
  --RoundsLeft;
  if (Changed || MemoryDiffers)
    return false;

  Suspects.erase(
      std::remove_if(Suspects.begin(), Suspects.end(),
                     [&](const Suspect &S) { return hasRecurred(S); }),
      Suspects.end());
  if (!Suspects.empty())
    return false;
  if (!Confirming) {
    watch(Awake, /*WithMemory=*/true);
    return false;
  }
  Changed = true;
  RoundsLeft = 0;
  return true;
}
