//===- Trial.h - What one version did in one call ---------------*- C++ -*-===//

#ifndef EZE_CHECK_TRIAL_H
#define EZE_CHECK_TRIAL_H

#include "Check/Call.h"
#include "Sim/Core/Registers.h"

namespace eze::check {

/// The parts of the state at entry that a function must not depend on, or for a
/// saved register only to put it back.
struct DeadState {
  /// One for each register, then these.
  enum : unsigned { Flags = 64, Stack, NumParts };
  std::array<uint32_t, NumParts> Parts;

  /// The first three are random, all zeros and all ones.
  static DeadState make(uint64_t Seed, unsigned Variation);
};

/// A special register that outlasts a call.
struct Control {
  const char *Name;
  uint32_t Offset;
  uint32_t Mask;
};
inline constexpr Control Controls[] = {
    {"the FPU mode in CONFIG", reg::Config,
     7U << 17 | sim::config::Truncate | sim::config::FpuExceptions},
    {"CONFIG", reg::Config, ~0U},
    {"the interrupt-disable bit in STATUS", reg::Status, sim::status::Gid},
    {"STATUS", reg::Status, sim::status::Wand},
    {"IMASK", reg::IMask, ~0U},
    {"ILAT", reg::ILat, ~0U},
    {"IPEND", reg::IPend, ~0U},
    {"CTIMER0", reg::Timer0, ~0U},
    {"CTIMER1", reg::Timer1, ~0U},
    {"MEMPROTECT", reg::MemProtect, ~0U},
    {"MESHCONFIG", reg::MeshConfig, ~0U},
    {"MULTICAST", reg::Multicast, ~0U}};

struct Trial {
  enum class Ending : uint8_t {
    Returned,
    Faulted,
    Exited,
    Endless,
    /// It left the buffers that were generated for it.
    Strayed,
  };
  /// The last value of something, and the instruction that wrote it, or 0.
  struct Written {
    uint32_t Value = 0, Writer = 0;
  };
  struct Access {
    uint32_t Instruction;
    /// As the reference would have it.
    uint32_t Address;
    uint64_t Value;
    uint8_t Size;
    enum : uint8_t { Load, Store, TestSet } Kind;
  };

  Ending End = Ending::Returned;
  std::string Cause;
  uint32_t LastInstruction = 0;
  uint64_t Cycles = 0;

  std::array<uint32_t, 64> AtEntry = {};
  std::array<Written, 64> Registers = {};
  std::array<Written, std::size(Controls)> Specials = {};
  /// Bytes, by the address that the reference would use.
  llvm::DenseMap<uint32_t, Written> Memory;
  /// The version's own static data, by its true address.
  llvm::DenseMap<uint32_t, uint8_t> PrivateMemory;
  /// Those of the function, and not of interrupt handlers.
  std::vector<Access> Accesses;
  llvm::DenseSet<uint32_t> Executed;
  std::string Output;

  uint32_t LowestStack = 0;
  /// DMA or an interrupt took part, so that how long it polls is a matter of
  /// timing.
  bool IsAsynchronous = false;
  bool LeavesDmaBusy = false;
  unsigned TimerInterrupts = 0;
};

} // namespace eze::check

#endif
