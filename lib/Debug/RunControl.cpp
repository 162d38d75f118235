//===- RunControl.cpp - Breakpoints, watchpoints and stepping -------------===//

#include "Debug/RunControl.h"
#include "Device/Error.h"
#include "Sim/Machine.h"
#include <utility>

using namespace eze::debug;

RunControl::RunControl(Chip &Sim, Symbolizer &Names) : Sim(Sim), Names(Names) {
  Sim.machine().attach(*this);
}

//===----------------------------------------------------------------------===//
// Breakpoints and watchpoints
//===----------------------------------------------------------------------===//

void RunControl::refresh(Watchpoint &Point) {
  uint32_t Address = Point.Target.Address.value_or(0);
  const uint8_t *Bytes = Sim.machine().find(Address, Point.Target.size());
  if (!Bytes)
    throw Error(Address ? format("there is no memory at 0x%08x", Address)
                        : "only what is in memory can be watched");
  Point.Bytes.assign(Bytes, Bytes + Point.Target.size());
  Point.Shown = Evaluator(Sim, *Point.Home, {}, Names).show(Point.Target);
}

unsigned RunControl::add(Breakpoint New) {
  Breakpoints[++LastNumber] = std::move(New);
  return LastNumber;
}

unsigned RunControl::add(Watchpoint New) {
  refresh(New);
  Watchpoints.emplace(++LastNumber, std::move(New));
  return LastNumber;
}

bool RunControl::setCondition(unsigned Number, const std::string &Expression) {
  if (Breakpoints.count(Number))
    Breakpoints[Number].Condition = Expression;
  return Breakpoints.count(Number);
}

bool RunControl::remove(unsigned Number) {
  return Breakpoints.erase(Number) + Watchpoints.erase(Number);
}

void RunControl::removeAll() {
  Breakpoints.clear();
  Watchpoints.clear();
  Stepped = nullptr;
}

std::string RunControl::list() const {
  std::string Text;
  for (const auto &[Number, Point] : Breakpoints)
    Text +=
        format("Breakpoint %u: %s%s%s\n", Number, Point.Text.c_str(),
               Point.Condition.empty() ? "" : " if ", Point.Condition.c_str());
  for (const auto &[Number, Point] : Watchpoints)
    Text += format("Watchpoint %u: %s\n", Number, Point.Text.c_str());
  return Text.empty() ? "No breakpoints or watchpoints\n" : Text;
}

void RunControl::wrote(const Core &C, uint32_t Address, unsigned Size) {
  for (auto &[Number, Point] : Watchpoints) {
    uint32_t First = Point.Target.Address.value_or(0);
    if (Address - First >= Point.Target.size() && First - Address >= Size)
      continue;
    Watchpoint Old = Point;
    refresh(Point);
    if (Old.Bytes == Point.Bytes ||
        (Point.Target.BitSize && Old.Shown == Point.Shown) || Time == ReplayEnd)
      continue;
    if (!ReplayEnd)
      Sim.machine().requestPause();
    else if (std::exchange(PendingTime, Time) != Time)
      Pending.Reason.clear();
    Pending.Cause = &C;
    Pending.Reason +=
        format("Watchpoint %u: %s%s\n  old: %s\n  new: %s\n", Number,
               Point.Text.c_str(), C.dma().isMoving() ? ", by DMA" : "",
               Old.Shown.c_str(), Point.Shown.c_str());
  }
}

std::string RunControl::checkBreakpoints(const Core &C) {
  std::string Reason;
  for (auto &[Number, Point] : Breakpoints) {
    auto [Entry, IsNew] = Point.Found.try_emplace(C.program());
    if (IsNew && C.program())
      Entry->second = Point.Find(*C.program());
    if (!std::count(Entry->second.begin(), Entry->second.end(), C.pc()))
      continue;
    std::string Trouble;
    try {
      if (!Point.Condition.empty() &&
          !Evaluator(Sim, C, frameOf(C, 0), Names).holds(Point.Condition))
        continue;
    } catch (const Error &Cause) {
      Trouble = std::string("; its condition fails: ") + Cause.what();
    }
    Reason += format("Breakpoint %u: %s%s\n", Number, Point.Text.c_str(),
                     Trouble.c_str());
  }
  return Reason;
}

//===----------------------------------------------------------------------===//
// Frames
//===----------------------------------------------------------------------===//

void RunControl::entered(const Core &C, const Frame &) {
  AtCalls[&C].push_back(C.registers());
}

void RunControl::left(const Core &C, const Frame &) {
  if (!AtCalls[&C].empty())
    AtCalls[&C].pop_back();
}

StackFrame RunControl::frameOf(const Core &C, size_t Depth) const {
  if (Depth == 0)
    return {0, 0, C.pc(), C.registers()};
  const std::vector<Frame> &Frames = C.calls().frames();
  const auto &Registers = AtCalls.at(&C);
  return {Depth, 0, Frames[Frames.size() - Depth].From,
          Registers.at(Registers.size() - Depth)};
}

//===----------------------------------------------------------------------===//
// Running
//===----------------------------------------------------------------------===//

void RunControl::executed(const Core &, const Instruction &) {
  constexpr uint64_t BetweenLooks = 1 << 16;
  if (++Time % BetweenLooks == 0 && !ReplayEnd && IsInterrupted &&
      IsInterrupted())
    Sim.machine().requestPause();
}

bool RunControl::shouldPause(const Core &C) {
  if (Time == ReplayEnd) {
    Resumed = &C;
    return true;
  }
  if (std::exchange(Resumed, nullptr) == &C)
    return false;

  std::string Reason = checkBreakpoints(C);
  bool StepEnds = ReplayEnd
                      ? Arrived && Arrived(C)
                      : &C == Stepped &&
                            C.counts()[event::Instruction] != SteppedFrom &&
                            Arrived(C);
  if (Reason.empty() && !StepEnds && (ReplayEnd || Pending.Reason.empty()))
    return false;
  if (ReplayEnd) {
    Pending = {Outcome::Paused, &C, Reason};
    PendingTime = Time;
    return false;
  }
  Pending.Reason += Reason;
  Pending.Cause = Resumed = &C;
  return true;
}

RunControl::Stop RunControl::resume(const Core *NewStepped,
                                    Condition NewArrived) {
  Stepped = NewStepped;
  SteppedFrom = Stepped ? Stepped->counts()[event::Instruction] : 0;
  Arrived = std::move(NewArrived);
  return proceed();
}

RunControl::Stop RunControl::proceed() {
  for (auto &[Number, Point] : Watchpoints)
    refresh(Point);
  Sim.machine().cancelPause();
  Pending = {};
  Outcome Result = Run();
  Pending.Result = Result;
  Pending.IsInterrupted =
      Result == Outcome::Paused && !Pending.Cause && !ReplayEnd;
  if (Pending.IsInterrupted)
    Pending.Reason = "Interrupted\n";
  return Pending;
}

void RunControl::beginHistory() {
  Sim.noteHostWrite();
  Sim.machine().keepJournal();
  Sim.machine().setCheckpoint();
  AtCallsAtStart = AtCalls;
  Time = 0;
}

void RunControl::replayTo(uint64_t Goal) {
  Machine &M = Sim.machine();
  // The user has heard of all this already.
  Console *User = M.console();
  M.setConsole(nullptr);
  M.rollBack();
  AtCalls = AtCallsAtStart;
  Time = PendingTime = 0;
  Resumed = nullptr;
  ReplayEnd = Goal;
  proceed();
  ReplayEnd.reset();
  M.setConsole(User);
}

RunControl::Stop RunControl::reverse(const Condition &IsStop) {
  uint64_t Now = Time;
  Stepped = nullptr;
  Arrived = IsStop;
  replayTo(Now);
  if (Time != Now)
    return {Outcome::Paused, nullptr, "Interrupted\n"};
  Stop Latest = Pending;
  if (!Latest.Cause)
    Latest.Reason = "Reached the start of the history\n";
  Arrived = nullptr;
  replayTo(PendingTime);
  Latest.Result = Outcome::Paused;
  return Latest;
}
