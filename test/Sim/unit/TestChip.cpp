//===- TestChip.cpp - A chip that runs encoded words ----------------------===//

#include "TestChip.h"
#include "Sim/Machine.h"

using namespace eze::sim;
using namespace eze::sim::test;

void TestChip::start(const Code &Program, unsigned Core) {
  put(Origin, Program, Core);
  put(reg::PC, {Origin}, Core);
  put(reg::DebugCommand, {0}, Core);
  put(reg::FStatus, {status::Active}, Core);
}

Outcome TestChip::run(const Code &Program) {
  start(Program + Code{Exit});
  return Sim.run(10000000);
}

void TestChip::attach(unsigned Interrupt, const Code &Handler, unsigned Core) {
  uint32_t Vector = 4 * Interrupt, Place = 0x1000 + 0x100 * Interrupt;
  put(Place, Handler, Core);
  put(Vector, {branch(int(Place - Vector) / 4)}, Core);
}

Code TestChip::words(uint32_t Address, unsigned Count, unsigned Core) {
  Code Words(Count);
  Sim.read(global(Address, Core), Words.data(), 4 * Words.size());
  return Words;
}

uint64_t TestChip::count(unsigned Event, unsigned Core) {
  return Sim.machine().cores()[Core].counts()[Event];
}

std::string test::faultOf(const Code &Program) {
  TestChip T;
  return T.run(Program) == Outcome::Faulted ? eze::debug::report(T.Sim)
                                            : "no fault";
}
