//===- Simulator.cpp - The simulator as a platform ------------------------===//

#include "Simulator.h"
#include "Debug/Backtrace.h"

using namespace eze;
using namespace eze::device;

namespace {

class Simulator final : public Platform {
public:
  explicit Simulator(const sim::ChipOptions &Options) : Chip(Options) {}

  Device &device() override { return Chip; }

  void resetChip() override {
    Region Mesh = Chip.mesh();
    for (unsigned Index = 0; Index < Mesh.size(); ++Index)
      Chip.resetCore(Mesh.at(Index));
  }

  Activity advance(uint64_t Cycles) override {
    switch (Chip.run(Cycles)) {
    case sim::Outcome::Finished:
    case sim::Outcome::Stalled:
      return Activity::Quiet;
    case sim::Outcome::Faulted:
      return Activity::Faulted;
    default:
      return Activity::Busy;
    }
  }

  std::string report() override { return debug::report(Chip); }

  std::optional<int32_t> trapExitCode(CoreId Id) override {
    bool Halted = Chip.readWord(globalAddress(Id, reg::DebugStatus)) & 1;
    return Halted ? Chip.exitCode(Id) : std::nullopt;
  }

  uint8_t *dram() override { return Chip.dram(); }
  uint8_t *memory(CoreId Id) override { return Chip.memory(Id); }

private:
  sim::Chip Chip;
};

} // namespace

std::unique_ptr<Platform> host::openSimulator(const sim::ChipOptions &Options) {
  return std::make_unique<Simulator>(Options);
}

sim::Chip *host::getSimulator(Platform &Either) {
  return dynamic_cast<sim::Chip *>(&Either.device());
}
