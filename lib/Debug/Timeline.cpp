//===- Timeline.cpp - All cores over time ---------------------------------===//

#include "Debug/Timeline.h"
#include "Debug/Backtrace.h"
#include "Device/Error.h"
#include "Sim/Machine.h"
#include <nlohmann/json.hpp>

using namespace eze::debug;
using Json = nlohmann::json;

/// Shorter calls would swamp the trace; the profile has them.
static constexpr uint64_t ShortestCall = 100;
/// Stores this near the stack pointer are taken for spills, not for work.
static constexpr uint32_t FrameReach = 256;
static constexpr const char *Polling = "waiting: polling",
                            *Asleep = "waiting: idle";

Timeline::Timeline(const Machine &Watched, Symbolizer &Names)
    : CallTracker(Watched), Names(Names), ByCore(Watched.region().size()) {}

void Timeline::addWait(Tracks &Own, Wait New) {
  if (!Own.Waits.empty() && Own.Waits.back().End >= New.Begin) {
    if (Own.Waits.back().Name == New.Name) {
      Own.Waits.back().End = New.End;
      return;
    }
    New.Begin = Own.Waits.back().End;
  }
  if (admit())
    Own.Waits.push_back(New);
}

/// A pass of a loop that changes no register and no data is a wait.
void Timeline::noteLap(const Core &C, uint32_t Branch) {
  Tracks &Own = tracksOf(C);
  Lap &Last = Own.Laps[Branch];
  if (Last.Cycle != 0 && Last.Writes == Own.Writes &&
      Last.Registers == C.registers())
    addWait(Own, {{Last.Cycle, C.cycle()}, Polling});
  Last = {C.registers(), Own.Writes, C.cycle()};
}

void Timeline::executed(const Core &C, const Instruction &I) {
  CallTracker::executed(C, I);
  Tracks &Own = tracksOf(C);
  if (uint64_t Slept = C.counts()[event::Idle] - Own.SeenIdle) {
    addWait(Own, {{Own.LastCycle, Own.LastCycle + Slept}, Asleep});
    Own.SeenIdle += Slept;
  }
  Own.LastCycle = C.cycle();
  if (I.isBranch() && C.pc() <= I.Address)
    noteLap(C, I.Address);
}

void Timeline::wrote(const Core &C, uint32_t Address, unsigned) {
  uint32_t Stack = globalAddress(C.id(), C.registers()[SP]);
  // While DMA runs, its writes are none of the core's own work.
  bool IsDma = C.dma().isMoving();
  tracksOf(C).Writes += !IsDma && Address - Stack + FrameReach > 2 * FrameReach;
}

void Timeline::returned(const Core &C, const Call &Ended, bool) {
  uint64_t Begin = Ended.Begin[event::Clock];
  if ((Ended.How == Call::Interrupt || C.cycle() - Begin >= ShortestCall) &&
      admit())
    tracksOf(C).Calls.push_back({{Begin, C.cycle()}, Ended.Callee});
}

void Timeline::transferred(const Core &C, const DmaTransfer &Transfer) {
  if (admit())
    tracksOf(C).Transfers.push_back(Transfer);
}

void Timeline::finish() {
  CallTracker::finish();
  for (const Core &C : Watched.cores()) {
    Tracks &Own = tracksOf(C);
    if (C.state() == CoreState::Idle && Own.LastCycle < Watched.elapsed()) {
      addWait(Own, {{Own.LastCycle, Watched.elapsed()}, Asleep});
      Own.LastCycle = Watched.elapsed();
    }
  }
}

std::string Timeline::eventsOf(const Core &C, const Tracks &Own) const {
  enum Track : unsigned { Activity, Calls, Dma0, TrackCount = Dma0 + 2 };
  static constexpr const char *TrackNames[] = {"activity", "calls", "DMA 0",
                                               "DMA 1"};
  std::string Text;
  auto Emit = [&](const char *Phase, unsigned Which, const std::string &Name,
                  Span Time, Json Details = Json::object()) {
    Json Event;
    Event["ph"] = Phase;
    Event["pid"] = C.id();
    Event["tid"] = (C.id() + 1024) * TrackCount + Which;
    Event["name"] = Name;
    Event["ts"] = Time.Begin;
    Event["dur"] = Time.End - Time.Begin;
    Event["args"] = std::move(Details);
    Text += ",\n" + Event.dump(-1, ' ', false, Json::error_handler_t::replace);
  };

  Emit("M", Activity, "process_name", {}, {{"name", coreName(Watched, C)}});
  for (unsigned Which = 0; Which < TrackCount; ++Which)
    Emit("M", Which, "thread_name", {}, {{"name", TrackNames[Which]}});

  uint64_t Since = 0;
  for (const Wait &Slice : Own.Waits) {
    if (Since < Slice.Begin)
      Emit("X", Activity, "running", {Since, Slice.Begin});
    Emit("X", Activity, Slice.Name, Slice);
    Since = Slice.End;
  }
  if (Since < Own.LastCycle && !isTruncated())
    Emit("X", Activity, "running", {Since, Own.LastCycle});

  for (auto Slice = Own.Calls.rbegin(); Slice != Own.Calls.rend(); ++Slice)
    Emit("X", Calls,
         Slice->Callee < 4 * irq::Count
             ? format("interrupt %u", Slice->Callee / 4)
             : Names.function(C.program(), Slice->Callee)
                   .value_or(format("0x%x", Slice->Callee)),
         *Slice);
  for (const DmaTransfer &Slice : Own.Transfers)
    Emit("X", Dma0 + Slice.Channel, "DMA", {Slice.Begin, Slice.End},
         {{"from", format("0x%08x", Slice.Source)},
          {"to", format("0x%08x", Slice.Destination)},
          {"bytes", Slice.Bytes}});
  return Text;
}

std::string Timeline::json() const {
  std::string Events;
  for (const Core &C : Watched.cores())
    Events += eventsOf(C, ByCore[indexOf(C)]);
  return "{\"traceEvents\":[" + Events.substr(1) + "\n]}\n";
}
