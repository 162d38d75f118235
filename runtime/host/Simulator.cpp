//===- Simulator.cpp - The simulator as a platform ------------------------===//

#include "Simulator.h"
#include "Debug/Backtrace.h"
#include "Debug/Instruments.h"
#include "Device/Error.h"
#include "HostedDebugger.h"
#include <csignal>
#include <mutex>
#include <utility>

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

/// The chips that have reports to write, even if the host never closes them.
class Unreported {
public:
  /// Never destroyed, since a host's own statics may hold a chip.
  static Unreported &get() {
    static auto *Only = new Unreported;
    return *Only;
  }
  void add(Platform *Chip) {
    std::lock_guard<std::mutex> Guard(Lock);
    if (!std::exchange(IsRegistered, true))
      std::atexit(finishAll);
    Chips.insert(Chip);
  }
  bool remove(Platform *Chip) {
    std::lock_guard<std::mutex> Guard(Lock);
    return Chips.erase(Chip);
  }

  std::atomic<bool> HasFailed = false;

private:
  static void finishAll() {
    for (Platform *Chip : std::set(get().Chips))
      Chip->finishReports();
    constexpr int AsForAFault = 123;
    if (get().HasFailed) {
      std::fflush(nullptr);
      std::_Exit(AsForAFault);
    }
  }

  std::mutex Lock;
  std::set<Platform *> Chips;
  bool IsRegistered = false;
};

class SignalsHeld {
public:
  SignalsHeld() {
    sigset_t All;
    sigfillset(&All);
    pthread_sigmask(SIG_BLOCK, &All, &Before);
  }
  SignalsHeld(const SignalsHeld &) = delete;
  SignalsHeld &operator=(const SignalsHeld &) = delete;
  ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &Before, nullptr); }

private:
  sigset_t Before;
};

class Simulator final : public Platform {
public:
  explicit Simulator(const sim::ChipOptions &Options)
      : Chip(Options), Watchers(Chip, "eze") {
    if (sim::Observer *Profile = HostProfile::get())
      Chip.machine().attach(*Profile);
    const char *Wanted = std::getenv("EZE_RUN_OPTIONS");
    if (Wanted && *Wanted) {
      instrument(Wanted);
      IsByEnvironment = true;
    }
  }
  Simulator(const Simulator &) = delete;
  Simulator &operator=(const Simulator &) = delete;
  ~Simulator() override { finishReports(); }

  void instrument(const std::string &Line) override {
    // The person who runs a program has the last word.
    if (IsByEnvironment)
      return;
    const std::deque<sim::Core> &Cores = Chip.machine().cores();
    if (IsInstrumented || std::any_of(Cores.begin(), Cores.end(),
                                      std::mem_fn(&sim::Core::program)))
      throw Error("instruments can be chosen once, before the first load");
    auto Opts = debug::InstrumentOptions::parse(Line);
    Watchers.attach(Opts);
    if (Opts.Debug || Opts.Dap)
      Debugger.emplace(Chip, Watchers.names(), Opts);
    IsInstrumented = true;
    Unreported::get().add(this);
  }

  void finishReports() override {
    std::lock_guard Guard(Running);
    if (!Unreported::get().remove(this))
      return;
    if (Debugger)
      Debugger->finish();
    try {
      if (Watchers.report() && IsByEnvironment)
        Unreported::get().HasFailed = true;
    } catch (const Error &Cause) {
      std::fprintf(stderr, "eze: %s\n", Cause.what());
    }
  }

  Device &device() override { return Chip; }

  void resetChip() override {
    Region Mesh = Chip.mesh();
    for (unsigned Index = 0; Index < Mesh.size(); ++Index)
      Chip.resetCore(Mesh.at(Index));
  }

  Activity advance(uint64_t Cycles) override {
    // A handler that exits must find the chip in a state to report on.
    std::optional<SignalsHeld> Later;
    if (IsInstrumented && !Debugger)
      Later.emplace();
    std::lock_guard Guard(Running);
    switch (Debugger ? Debugger->run(Cycles) : Chip.run(Cycles)) {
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
  debug::Instruments Watchers;
  std::optional<host::HostedDebugger> Debugger;
  bool IsInstrumented = false, IsByEnvironment = false;
  /// e-hal's thread may still be running the chip when the process exits, and a
  /// signal's handler may exit on the very thread that runs it.
  std::recursive_mutex Running;
};

} // namespace

std::unique_ptr<Platform> host::openSimulator(const sim::ChipOptions &Options) {
  return std::make_unique<Simulator>(Options);
}

sim::Chip *host::getSimulator(Platform &Either) {
  return dynamic_cast<sim::Chip *>(&Either.device());
}
