//===- Core.h - One Epiphany core -------------------------------*- C++ -*-===//
//
// Its registers, memory, interrupts, timers and DMA. A core has its own clock,
// which the Machine keeps near the others'. It runs in one of two ways: whole
// predecoded blocks while nothing unusual is going on, else a step at a time.
//
//   Core.cpp           the run loop, sleep and interrupts
//   Interpreter.cpp    the common instructions, by block or by step
//   CoreSystem.cpp     the other instructions, and the general memory access
//   CoreRegisters.cpp  the mapped registers
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CORE_CORE_H
#define EZE_SIM_CORE_CORE_H

#include "Sim/Chip.h"
#include "Sim/Core/CallStack.h"
#include "Sim/Core/CodeCache.h"
#include "Sim/Core/LinkedAddresses.h"
#include "Sim/Core/Registers.h"
#include "Sim/Core/StackGuard.h"
#include "Sim/Core/Timer.h"
#include "Sim/Mesh/Dma.h"
#include "Sim/Timing/Pipeline.h"
#include "Sim/Timing/PollWatcher.h"

namespace eze::sim {

/// Thrown while a core runs, to stop it at its current instruction.
struct Fault {
  std::string Cause;
};

/// All of a core that a checkpoint copies. It may point into its core, and so
/// is valid for that one alone.
struct CoreContext {
  CoreContext(Machine &Owner, Core &Home)
      : Channels(Owner, Home), Pipe(Counts) {}

  std::array<uint32_t, 64> R{};
  IntegerFlags Flags;
  /// STATUS without the integer flags.
  uint32_t Status = 0;
  /// While an instruction executes, PC is its address.
  uint32_t PC = 0, NextPC = 0;
  // Within runBlocks(): sp as the stack guard last saw it, and a second result.
  uint32_t CheckedStackPointer = 0;
  int UnusedBudget = 0;
  bool Halted = false, Started = false;
  /// Set between a gie and the idle that is fetched with it.
  bool InterruptsHeld = false;

  EventCounts Counts{};
  std::array<Timer, 2> Timers;
  Dma Channels;
  CallStack Calls;
  StackGuard Guard;
  LinkedAddresses Linked;
  std::array<uint32_t, (reg::End - reg::Config) / 4> Special{};
  Pipeline Pipe;
  PollWatcher Poll;

  std::shared_ptr<const Executable> Program;
  std::optional<int32_t> ExitCode;
  std::optional<std::string> FaultCause;
  /// The exception that the program's own handler has been given, and where.
  std::string HandledException;
  uint32_t HandledAt = 0;
  /// What findLoopFlaw() said; unset whenever LC, LS or LE is written.
  std::optional<std::string> KnownLoopFlaw;
  /// The program counts on integer mode, and a write from outside has ended it.
  bool HasLostIntegerMode = false;
};

class Core : CoreContext {
public:
  /// All that decides what a core does next, apart from memory, timers and DMA.
  struct Snapshot {
    uint32_t PC;
    std::array<uint32_t, 64> Registers;
    std::array<uint32_t, 5> Control;
  };

  Core(Machine &Owner, CoreId Id, uint32_t MemorySize);
  Core(const Core &) = delete;
  Core &operator=(const Core &) = delete;

  /// Keeps the memory, the clock and the counters.
  void reset();
  void noteLoaded(const std::shared_ptr<const Executable> &Loaded);

  CoreContext save() const { return static_cast<const CoreContext &>(*this); }
  void restore(const CoreContext &Saved) { CoreContext::operator=(Saved); }

  /// Runs until the clock reaches \p Goal, or until there is nothing to do. It
  /// may finish a block beyond the goal, but not beyond \p Limit.
  void run(uint64_t Goal, uint64_t Limit);
  /// Comes before anything outside touches the core, and ends its parking.
  void attend();
  /// Lets time pass with nothing done.
  void delay(uint64_t Cycles) { Counts[event::Clock] += Cycles; }

  CoreId id() const { return Id; }
  CoreState state() const;
  bool isRunning() const { return (Status & status::Active) && !Halted; }
  /// False while it sleeps or is parked, unless it has DMA to do, an interrupt
  /// to take, or a fault to report that another core has brought on it.
  bool needsTurns() const;
  /// When a timer will next end its sleep or its parking.
  uint64_t nextAlarm() const;
  /// Whether a timer is on its way to such an interrupt, by any event.
  bool expectsTimerInterrupt() const;
  /// The one that it will take before its next instruction.
  std::optional<unsigned> pendingInterrupt() const {
    return firstToTake(special(reg::ILat));
  }
  std::optional<int32_t> exitCode() const { return ExitCode; }
  const std::optional<std::string> &faultCause() const { return FaultCause; }

  uint64_t cycle() const { return Counts[event::Clock]; }
  const EventCounts &counts() const { return Counts; }
  /// As linked, which differs from PC in the cache of -feze-fit.
  uint32_t pc() const { return Linked(PC); }
  const std::array<uint32_t, 64> &registers() const { return R; }
  uint32_t status() const { return Status | Flags.toStatus(); }
  /// The stored value of a special register that has no behaviour on a read.
  uint32_t special(uint32_t Offset) const { return Special[indexOf(Offset)]; }
  bool inIntegerMode() const {
    return special(reg::Config) & config::IntegerMode;
  }
  Snapshot snapshot() const;
  const Executable *program() const { return Program.get(); }
  const std::shared_ptr<const Executable> &sharedProgram() const {
    return Program;
  }
  const CallStack &calls() const { return Calls; }
  CallStack &calls() { return Calls; }
  const StackGuard &stackGuard() const { return Guard; }
  const Dma &dma() const { return Channels; }
  Pipeline &pipeline() { return Pipe; }

  uint8_t *memory() const { return Memory.data(); }
  uint32_t memorySize() const { return MemorySize; }
  bool isMemory(uint32_t Offset, uint64_t Size) const {
    return Offset + Size <= MemorySize;
  }
  static bool isRegister(uint32_t Offset);
  /// Writes without asking MEMPROTECT, as the host does.
  void writeMemory(uint32_t Offset, const void *Data, uint32_t Size);
  uint32_t readRegister(uint32_t Offset);
  void writeRegister(uint32_t Offset, uint32_t Value);

  /// Each applies MEMPROTECT, and records and signals a violation.
  bool permitsPageWrite(uint32_t Offset);
  bool permits(uint32_t ProtectBit, uint32_t StatusBit);

  void countMeshEvent(unsigned Event);
  void raise(unsigned Interrupt);
  void halt();
  void exit(int32_t Code, bool ByTrap = false);

private:
  friend class Interpreter;
  friend class Lookahead;
  enum class Exception { Swi = 1, Misaligned, Fpu, Unimplemented };

  static constexpr size_t indexOf(uint32_t Offset) {
    return (Offset - reg::Config) / 4;
  }
  uint32_t &stored(uint32_t Offset) { return Special[indexOf(Offset)]; }

  // Core.cpp
  void runUntil(uint64_t Goal, uint64_t Limit);
  void fail(std::string Cause);
  void catchUp();
  void endLap(const Instruction &Branch);
  void sleepUntil(uint64_t Cycle);
  void updateTimers();
  uint64_t timerExpiry() const;
  bool canRunBlocks();
  std::optional<unsigned> openInterrupt() const;
  const std::string &loopFlaw();
  void checkLoop();
  bool canTake(unsigned Interrupt) const;
  std::optional<unsigned> firstToTake(uint32_t Requests) const;
  void takePendingInterrupt();
  void wake();

  // Interpreter.cpp
  /// False if it stopped before \p Goal, at an instruction that needs step().
  bool runBlocks(uint64_t Goal);
  bool isPlain(uint32_t Address, unsigned Size) const {
    return Address < MemorySize && Address % Size == 0;
  }
  void step();
  uint32_t fetch();
  void account(const StepEntry &I);
  Instruction asLinked(Instruction I) const;

  // CoreSystem.cpp
  uint32_t fetchByHalves();
  uint16_t fetchRemote(uint32_t Address);
  void checkZeros() const;
  void executeSystem(const Instruction &I);
  void executeAccess(const Instruction &I);
  uint64_t load(uint32_t Address, unsigned Size);
  void store(uint32_t Address, unsigned Size, uint64_t Value);
  void checkForNull(const Instruction &Store, uint32_t Address, uint64_t Value);
  void waitForReply(uint32_t Address, unsigned Event);
  void enableInterrupts(const Instruction &I);
  void goIdle();
  void returnFromInterrupt();
  void trap(unsigned Number);
  void signal(Exception Kind);
  void signalOrFault(Exception Kind, std::string Cause);

  // CoreRegisters.cpp
  void writeConfig(uint32_t Value);
  void writeStatus(uint32_t Value, uint32_t Kept);

  Machine &Owner;
  const CoreId Id;
  const uint32_t MemorySize;
  ZeroedArray<uint8_t> Memory;
  CodeCache Code;
};

inline bool operator==(const Core::Snapshot &A, const Core::Snapshot &B) {
  return A.PC == B.PC && A.Registers == B.Registers && A.Control == B.Control;
}

} // namespace eze::sim

#endif
