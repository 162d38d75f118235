//===- RunControl.cpp - Breakpoints, watchpoints and stepping -------------===//

#include "Debug/RunControl.h"
#include "Device/Error.h"
#include "Sim/Machine.h"
#include <utility>

using namespace eze::debug;

RunControl::RunControl(Chip &Sim, Symbolizer &Names, uint64_t MaxCycles)
    : Sim(Sim), Names(Names), MaxCycles(MaxCycles) {
  Sim.machine().attach(*this);
}

std::vector<uint8_t> RunControl::bytesOf(const Object &Target) {
  const uint8_t *Bytes = Sim.machine().find(Target.Address, Target.size());
  if (!Bytes)
    throw Error(format("there is no memory at 0x%08x", Target.Address));
  return {Bytes, Bytes + Target.size()};
}

std::string RunControl::show(const Object &Target) {
  return Evaluator(Sim, Sim.mesh().at(0), Names).show(Target);
}

unsigned RunControl::add(Breakpoint New) {
  Breakpoints[++LastNumber] = std::move(New);
  return LastNumber;
}

unsigned RunControl::watch(const std::string &Text, const Object &Target) {
  Watchpoint New{Text, Target, bytesOf(Target), show(Target)};
  Watchpoints.emplace(++LastNumber, std::move(New));
  return LastNumber;
}

bool RunControl::remove(unsigned Number) {
  return Breakpoints.erase(Number) + Watchpoints.erase(Number);
}

void RunControl::removeAll() {
  Breakpoints.clear();
  Watchpoints.clear();
}

std::string RunControl::list() const {
  std::string Text;
  for (const auto &[Number, Point] : Breakpoints)
    Text += format("Breakpoint %u: %s\n", Number, Point.Text.c_str());
  for (const auto &[Number, Point] : Watchpoints)
    Text += format("Watchpoint %u: %s\n", Number, Point.Text.c_str());
  return Text.empty() ? "No breakpoints or watchpoints\n" : Text;
}

void RunControl::wrote(const Core &C, uint32_t Address, unsigned Size) {
  for (auto &[Number, Point] : Watchpoints) {
    const Object &Target = Point.Target;
    if (Address - Target.Address >= Target.size() &&
        Target.Address - Address >= Size)
      continue;
    std::vector<uint8_t> Before = std::exchange(Point.Bytes, bytesOf(Target));
    std::string Old = std::exchange(Point.Shown, show(Target));
    if (Before == Point.Bytes || (Target.BitSize && Old == Point.Shown))
      continue;
    Sim.machine().requestPause();
    Pending.Cause = &C;
    Pending.Reason +=
        format("Watchpoint %u: %s%s\n  old: %s\n  new: %s\n", Number,
               Point.Text.c_str(), C.dma().isMoving() ? ", by DMA" : "",
               Old.c_str(), Point.Shown.c_str());
  }
}

bool RunControl::shouldPause(const Core &C) {
  if (std::exchange(Resumed, nullptr) == &C)
    return false;

  for (const auto &[Number, Point] : Breakpoints)
    if (std::count(Point.Addresses.begin(), Point.Addresses.end(), C.pc()))
      Pending.Reason +=
          format("Breakpoint %u: %s\n", Number, Point.Text.c_str());
  bool StepEnds = &C == Stepped &&
                  C.counts()[event::Instruction] != SteppedFrom && Arrived(C);
  if (Pending.Reason.empty() && !StepEnds)
    return false;
  Pending.Cause = Resumed = &C;
  return true;
}

RunControl::Stop RunControl::resume(const Core *NewStepped,
                                    Condition NewArrived) {
  Stepped = NewStepped;
  SteppedFrom = Stepped ? Stepped->counts()[event::Instruction] : 0;
  Arrived = std::move(NewArrived);
  Sim.machine().cancelPause();
  Pending = {};
  Outcome Result =
      Sim.run(MaxCycles - std::min(MaxCycles, Sim.machine().now()));
  Pending.Result = Result;
  if (Result == Outcome::Paused && !Pending.Cause)
    Pending.Reason = "Interrupted\n";
  return Pending;
}
