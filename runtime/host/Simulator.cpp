//===- Simulator.cpp - The simulator as a platform ------------------------===//

#include "Simulator.h"
#include "Debug/Backtrace.h"
#include "Debug/OutputFile.h"
#include "Debug/UsageProfile.h"
#include "Device/Error.h"

using namespace eze;
using namespace eze::device;

namespace {

/// The profile that EZE_PROFILE_DATA asks for. It covers every chip that the
/// process opens, and is written at its exit.
class HostProfile {
public:
  /// Null if none is wanted.
  static sim::Observer *get() {
    const char *Path = std::getenv("EZE_PROFILE_DATA");
    if (!Path || !*Path)
      return nullptr;
    static HostProfile Only(Path);
    return &Only.Usage;
  }

private:
  explicit HostProfile(const char *Path) : File(Path) {}
  ~HostProfile() {
    try {
      File.write(Usage.json());
    } catch (const Error &Cause) {
      std::fprintf(stderr, "EZE_PROFILE_DATA: %s\n", Cause.what());
    }
  }

  debug::OutputFile File;
  debug::UsageProfile Usage;
};

class Simulator final : public Platform {
public:
  explicit Simulator(const sim::ChipOptions &Options) : Chip(Options) {
    if (sim::Observer *Profile = HostProfile::get())
      Chip.machine().attach(*Profile);
  }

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
