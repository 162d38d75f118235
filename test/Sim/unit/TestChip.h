//===- TestChip.h - A chip that runs encoded words --------------*- C++ -*-===//

#ifndef EZE_TEST_SIM_UNIT_TESTCHIP_H
#define EZE_TEST_SIM_UNIT_TESTCHIP_H

#include "Debug/Backtrace.h"
#include "Encoding.h"
#include "Sim/Chip.h"

namespace eze::sim::test {

inline constexpr uint32_t Origin = 0x100;
/// In another bank than the code.
inline constexpr uint32_t Data = 0x4000;

/// Cores are named by their index.
class TestChip {
public:
  explicit TestChip(const ChipOptions &Options = {}) : Sim(Options) {}

  /// Readies a core to begin at Origin, outside any interrupt.
  void start(const Code &Program, unsigned Core = 0);
  /// Starts core 0, with an exit after \p Program, and runs.
  Outcome run(const Code &Program);
  /// Puts a handler in place.
  void attach(unsigned Interrupt, const Code &Handler, unsigned Core = 0);

  uint32_t global(uint32_t Address, unsigned Core = 0) const {
    return globalAddress(Sim.mesh().at(Core), Address);
  }
  void put(uint32_t Address, const Code &Words, unsigned Core = 0) {
    Sim.write(global(Address, Core), Words.data(), 4 * Words.size());
  }
  uint32_t at(uint32_t Address, unsigned Core = 0) {
    return Sim.readWord(global(Address, Core));
  }
  Code words(uint32_t Address, unsigned Count, unsigned Core = 0);
  uint32_t r(unsigned Number, unsigned Core = 0) {
    return at(reg::R0 + 4 * Number, Core);
  }
  uint64_t count(unsigned Event, unsigned Core = 0);

  Chip Sim;
};

inline ChipOptions timed(unsigned Rows = 1, unsigned Cols = 1) {
  return {Rows, Cols, ChipLocalMemory, std::nullopt, /*Timing=*/true};
}
inline ChipOptions seeded(unsigned Rows, unsigned Cols, uint64_t Seed) {
  return {Rows, Cols, ChipLocalMemory, Seed};
}

/// The report of the fault that \p Program causes, or "no fault".
std::string faultOf(const Code &Program);

} // namespace eze::sim::test

#endif
