//===- Simulator.cpp - The simulator as a platform ------------------------===//

#include "Platform.h"

using namespace eze;
using namespace eze::host;

namespace {

class Simulator final : public Platform {
public:
  explicit Simulator(const sim::ChipOptions &Options) : Chip(Options) {}

  sim::Device &device() override { return Chip; }
  sim::Chip *simulator() override { return &Chip; }

  void resetChip() override {
    sim::Region Mesh = Chip.mesh();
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

  std::string report() override { return Chip.report(); }

  std::optional<int32_t> trapExitCode(sim::CoreId Id) override {
    bool Halted =
        Chip.readWord(sim::globalAddress(Id, sim::reg::DebugStatus)) & 1;
    return Halted ? Chip.exitCode(Id) : std::nullopt;
  }

  uint8_t *dram() override { return Chip.dram(); }
  uint8_t *memory(sim::CoreId Id) override { return Chip.memory(Id); }

private:
  sim::Chip Chip;
};

} // namespace

std::unique_ptr<Platform> host::openSimulator(const sim::ChipOptions &Options) {
  return std::make_unique<Simulator>(Options);
}
