//===- PollWatcher.cpp - Finds loops that only wait -----------------------===//

#include "Sim/Timing/PollWatcher.h"
#include "ABI/AddressSpace.h"

using namespace eze::sim;

/// Moving the anchor copies the registers, so a busy loop does it only this
/// often. It also lets a lap have inner loops.
static constexpr unsigned LapsPerAnchor = 32;

/// Whether \p I can tell no more about its operands than whether they are zero.
static bool copiesOrTestsForZero(const Instruction &I) {
  switch (I.Op) {
  case Opcode::AddImm:
  case Opcode::SubImm:
    return I.Imm == 0 || I.N == SP;
  case Opcode::And:
  case Opcode::Orr:
    return I.N == I.M;
  case Opcode::MovIf:
  case Opcode::BranchIf:
    return I.Cond == Eq || I.Cond == Ne;
  case Opcode::Mov:
  case Opcode::MovImm:
    return true;
  default:
    return I.unit() == Unit::Control;
  }
}

void PollWatcher::classify(const Instruction &I, const Registers &R) {
  OnlyTestsForZero &= copiesOrTestsForZero(I);
  if (I.Op == Opcode::MovFromSpecial &&
      (I.Imm == reg::Timer0 || I.Imm == reg::Timer1)) {
    Watching = !TimerValue;
    TimerValue = R[I.D];
  } else if (I.Op >= Opcode::MovToSpecial && I.Op != Opcode::MovFromSpecial &&
             I.Op != Opcode::Nop) {
    Watching = false;
  }
}

bool PollWatcher::isSameAsAnchor(const Registers &R) const {
  if (R == AnchorRegisters)
    return !TimerValue || OnlyTestsForZero || *TimerValue == 0;
  if (!TimerValue || !OnlyTestsForZero || *TimerValue == 0)
    return false;
  for (size_t Number = 0; Number < R.size(); ++Number)
    if (R[Number] != AnchorRegisters[Number] && R[Number] != *TimerValue)
      return false;
  return true;
}

void PollWatcher::endLap(uint32_t Branch, const Registers &R, uint32_t Status,
                         const EventCounts &Counts) {
  if (Watching && Branch == AnchorBranch && Status == AnchorStatus &&
      isSameAsAnchor(R)) {
    for (unsigned Event = 0; Event < event::Count; ++Event)
      Lap[Event] = Counts[Event] - Lap[Event];
    Parked = true;
    Watching = false;
    return;
  }
  if (Patience-- != 0)
    return;
  Patience = LapsPerAnchor;
  Watching = OnlyTestsForZero = true;
  TimerValue.reset();
  AnchorBranch = Branch;
  AnchorStatus = Status;
  AnchorRegisters = R;
  Lap = Counts;
}

void PollWatcher::skipTo(uint64_t Cycle, EventCounts &Counts) {
  uint64_t Now = Counts[event::Clock];
  uint64_t Laps = Cycle > Now ? (Cycle - Now) / lapCycles() : 0;
  for (unsigned Event = 0; Event < event::Count; ++Event)
    Counts[Event] += Laps * Lap[Event];
  Parked = false;
  Patience = SettlingLaps;
}
