//===- TimingBudget.cpp - When e-hal uses the cycle model -----------------===//

#include "TimingBudget.h"
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

using namespace eze;
using namespace eze::hal;
using namespace std::chrono_literals;

static constexpr auto Budget = 3s;
static constexpr uint32_t TimerEvents = 0xFF0; // In CONFIG.

/// Unlike the wall clock, this does not depend on what else the machine runs.
static std::chrono::nanoseconds processorTime() {
  timespec Time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &Time);
  return Time.tv_sec * 1s + Time.tv_nsec * 1ns;
}

static bool isAnyTimerRunning(sim::Chip &Chip) {
  Region Mesh = Chip.mesh();
  for (unsigned Index = 0; Index < Mesh.size(); ++Index)
    if (Chip.readWord(globalAddress(Mesh.at(Index), reg::Config)) & TimerEvents)
      return true;
  return false;
}

void TimingBudget::renew(sim::Chip &Chip) {
  const char *Choice = getenv("EZE_TIMING");
  Chip.setTiming(!Choice || strcmp(Choice, "0") != 0);
  if (!Choice)
    Left = Budget;
}

void TimingBudget::charge(sim::Chip &Chip, const std::function<void()> &Run) {
  if (!Left)
    return Run();
  std::chrono::nanoseconds Start = processorTime();
  Run();
  *Left -= processorTime() - Start;
  if (*Left > 0s)
    return;
  Left.reset();
  Chip.setTiming(false);
  if (isAnyTimerRunning(Chip))
    fputs("e-hal: from here on an instruction counts as one cycle; "
          "EZE_TIMING=1 keeps the cycle model\n",
          stderr);
}
