//===- Statistics.cpp - The totals of a run -------------------------------===//

#include "Debug/Statistics.h"
#include "Sim/Machine.h"

using namespace eze::debug;

std::string eze::debug::statistics(Chip &Sim) {
  EventCounts Total{};
  uint64_t Stack = 0;
  for (const Core &C : Sim.machine().cores()) {
    accumulate(Total, C.counts());
    Stack = std::max<uint64_t>(Stack, C.stackGuard().peak());
  }

  std::string Text;
  auto Add = [&](const std::string &Name, uint64_t Value) {
    Text += Name + ": " + std::to_string(Value) + "\n";
  };
  Add("instructions", Total[event::Instruction]);
  Add("cycles", Sim.cycles());
  Add("fpu", Total[event::FpuInstruction]);
  Add("dual issue", Total[event::DualIssue]);
  for (const Stall &Kind : Stalls)
    if (Total[Kind.Event] != 0)
      Add(std::string("stall ") + Kind.Name + " (" + Kind.Description + ")",
          Total[Kind.Event]);
  if (Stack != 0)
    Add("stack bytes", Stack);
  return Text;
}
