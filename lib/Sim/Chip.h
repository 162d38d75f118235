//===- Chip.h - The simulated chip ------------------------------*- C++ -*-===//
//
// A mesh of cores with shared DRAM. Time passes only inside run(), and the same
// options and calls always give the same result. Not thread-safe.
//
//   Chip Sim({/*Rows=*/4, /*Cols=*/4});
//   load(Sim, Executable::open("a.elf"), Sim.mesh(), Sim.mesh());
//   start(Sim, Sim.mesh());
//   if (Sim.run() != Outcome::Finished)
//     std::cerr << debug::report(Sim);
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CHIP_H
#define EZE_SIM_CHIP_H

#include "Device/Device.h"
#include <optional>
#include <string>

namespace eze::sim {

using namespace device;

class Machine;

struct ChipOptions {
  unsigned Rows = 1, Cols = 1;
  uint32_t LocalMemory = ChipLocalMemory;
  /// Varies the cores' interleaving, and delays remote writes.
  std::optional<uint64_t> Seed = std::nullopt;
  /// Counts cycles by the pipeline model, instead of one an instruction.
  bool Timing = false;
  /// The north-west core; by default the Parallella's, where the mesh fits
  /// there.
  std::optional<CoreId> Origin = std::nullopt;
  /// Leaves host calls to the host, as a board does.
  bool HaltAtTraps = false;
};

/// Why run() returned.
enum class Outcome {
  Finished,  ///< Every core that was started has exited.
  OutOfTime, ///< The cycles asked for have passed.
  Stalled,   ///< Every core sleeps or polls, until the host writes something.
  Faulted,   ///< Stays so until that core is reset.
  Paused,    ///< An Observer or a signal handler asked for it.
};

enum class CoreState {
  Reset, ///< Not started since its reset.
  Running,
  Idle,
  Halted, ///< By bkpt or DEBUGCMD.
  Exited, ///< By a trap, or by going idle with layout::Exited in its status.
  Faulted,
};

class Chip final : public Device {
public:
  static constexpr unsigned MaxSide = 32;
  static constexpr uint64_t Forever = UINT64_MAX;

  /// Throws Error for a mesh or a memory size that cannot be.
  explicit Chip(const ChipOptions &Options = {});
  ~Chip() override;

  Region mesh() const override;
  uint32_t localMemory() const override;
  void read(uint32_t Address, void *Data, size_t Size) override;
  void write(uint32_t Address, const void *Data, size_t Size) override;
  void resetCore(CoreId Id) override;
  void noteLoaded(CoreId Id,
                  const std::shared_ptr<const Executable> &Program) override;

  /// Lets at most \p Cycles pass on the chip's clock.
  Outcome run(uint64_t Cycles = Forever);
  /// Turns the cycle model on or off, between calls of run().
  void setTiming(bool On);

  CoreState state(CoreId Id) const;
  /// The exit code, if the core's state is Exited.
  std::optional<int32_t> exitCode(CoreId Id) const;
  /// The chip's clock, and the instructions of all cores together.
  uint64_t cycles() const;
  uint64_t instructions() const;

  /// The DRAM's DramSize bytes, which the host may use between calls of run().
  /// After writing through this pointer, call noteHostWrite().
  uint8_t *dram();
  /// Likewise a core's memory. Code must be changed through write() instead.
  uint8_t *memory(CoreId Id);
  /// Lets a stalled chip look again at what it polls.
  void noteHostWrite();

  /// The inside, for the profiler and the debugger.
  Machine &machine() const { return *Inside; }

private:
  std::unique_ptr<Machine> Inside;
};

} // namespace eze::sim

#endif
