//===- Core.cpp - A core's run loop, sleep and interrupts -----------------===//

#include "Sim/Core/Core.h"
#include "Device/Error.h"
#include "Sim/Core/HardwareLoop.h"
#include "Sim/Machine.h"

using namespace eze::sim;

/// How far a core that runs blocks may get ahead of its own DMA.
static constexpr unsigned DmaLag = 3 * CodeCache::MaxBlockLength;

Core::Core(Machine &Owner, CoreId Id, uint32_t MemorySize)
    : CoreContext(Owner, *this), Owner(Owner), Id(Id), MemorySize(MemorySize),
      Memory(MemorySize), Code(Memory.data(), MemorySize) {}

void Core::reset() {
  R = {};
  Flags = {};
  Special = {};
  Timers = {};
  Status = PC = NextPC = 0;
  Halted = Started = InterruptsHeld = HasLostIntegerMode = false;
  Channels.reset();
  Calls.clear();
  ExitCode.reset();
  FaultCause.reset();
  Owner.noteChange();
}

void Core::noteLoaded(const std::shared_ptr<const Executable> &Loaded) {
  Program = Loaded;
  Guard = StackGuard(*Program, memory(), MemorySize);
  Linked = LinkedAddresses(Program->fit(), memory(), MemorySize);
  // The first bank is as far as a displacement reaches from a null pointer.
  Code.guard(0, 4 * irq::Count);
  for (const Symbol &Function : Program->symbols())
    if (Function.IsCode && Function.Address < BankSize)
      Code.guard(Function.Address, std::min(Function.Size, BankSize));
}

CoreState Core::state() const {
  if (FaultCause)
    return CoreState::Faulted;
  if (ExitCode)
    return CoreState::Exited;
  if (!Started)
    return CoreState::Reset;
  if (Halted)
    return CoreState::Halted;
  return isRunning() ? CoreState::Running : CoreState::Idle;
}

Core::Snapshot Core::snapshot() const {
  return {PC,
          R,
          {status(), special(reg::Config), special(reg::LC),
           special(reg::IMask), special(reg::ILat)}};
}

void Core::run(uint64_t Goal, uint64_t Limit) {
  try {
    catchUp();
    runUntil(Goal, Limit);
  } catch (Fault &Stop) {
    fail(std::move(Stop.Cause));
  }
}

void Core::attend() {
  if (Poll.isParked()) {
    run(Owner.now(), Owner.now());
    Owner.schedule(*this);
  }
  Poll.disturb();
}

void Core::endLap(const Instruction &Branch) {
  Poll.endLap(Branch.Address, R, status(), Counts);
  if (Poll.isParked() && (special(reg::LC) != 0 || Timers[0].needsStepping() ||
                          Timers[1].needsStepping() || nextAlarm() <= cycle()))
    Poll.disturb();
}

void Core::fail(std::string Cause) {
  FaultCause = std::move(Cause);
  halt();
}

void Core::runUntil(uint64_t Goal, uint64_t Limit) {
  while (cycle() < Goal && !Owner.isPausing() && !Poll.isParked()) {
    if (special(reg::Config) & config::TimerEvents)
      updateTimers();
    if (Channels.isBusy()) {
      Channels.advance(cycle());
      Poll.disturb();
    }
    if (special(reg::ILat) && !InterruptsHeld)
      takePendingInterrupt();

    if (!isRunning()) {
      uint64_t Next = std::min(nextAlarm(), Channels.nextMove());
      if (Next >= Goal)
        return;
      sleepUntil(std::max(Next, cycle() + 1));
      continue;
    }
    if (!Owner.needsStepping() && canRunBlocks()) {
      uint64_t Stop = std::min(Limit, timerExpiry());
      if (Channels.isBusy())
        Stop = std::min(Stop, cycle() + DmaLag);
      if (cycle() + CodeCache::MaxBlockLength < Stop &&
          runBlocks(std::min(Goal, Stop - CodeCache::MaxBlockLength)))
        continue;
    }
    step();
  }
}

bool Core::canRunBlocks() {
  // Only a step checks a hardware loop. What would break one ends a block.
  if (special(reg::LC) != 0 && (openInterrupt() || !loopFlaw().empty()))
    return false;
  // A seed must give the same run under the debugger, where DMA does not lag.
  if (Owner.isSeeded() && Channels.isBusy())
    return false;
  return !special(reg::MemProtect) &&
         !(special(reg::Config) & config::FpuExceptions) &&
         !Timers[0].needsStepping() && !Timers[1].needsStepping();
}

/// An interrupt that would be taken if it came now, apart from a restart.
std::optional<unsigned> Core::openInterrupt() const {
  return firstToTake(irq::All & ~(1U << irq::Sync));
}

const std::string &Core::loopFlaw() {
  if (!KnownLoopFlaw)
    KnownLoopFlaw = findLoopFlaw(Owner, Id, special(reg::LS), special(reg::LE));
  return *KnownLoopFlaw;
}

/// For the last instruction of a hardware loop. Until then, the loop's
/// registers may be only partly set.
void Core::checkLoop() {
  std::string Flaw = loopFlaw();
  if (std::optional<unsigned> Open = openInterrupt(); Open && Flaw.empty())
    Flaw = format("runs with interrupt %u enabled", *Open);
  if (!Flaw.empty())
    throw Fault{format("the hardware loop from 0x%08x to 0x%08x %s",
                       special(reg::LS), special(reg::LE), Flaw.c_str())};
}

/// The clock of a core with nothing to do stands still until it is needed.
void Core::catchUp() {
  if (Poll.isParked())
    Poll.skipTo(std::min(Owner.now(), nextAlarm()), Counts);
  if (!isRunning() && cycle() < Owner.now())
    sleepUntil(Owner.now());
}

void Core::sleepUntil(uint64_t Cycle) {
  Counts[event::Idle] += Cycle - cycle();
  Counts[event::Clock] = Cycle;
}

void Core::updateTimers() {
  for (unsigned Index = 0; Index < Timers.size(); ++Index)
    if (Timers[Index].update(Counts)) {
      stored(reg::ILat) |= 1U << (irq::Timer0 + Index);
      Poll.disturb();
    }
}

void Core::countMeshEvent(unsigned Event) {
  ++Counts[Event];
  updateTimers();
  wake();
}

uint64_t Core::timerExpiry() const {
  return std::min(Timers[0].expiry(Counts, false),
                  Timers[1].expiry(Counts, false));
}

uint64_t Core::nextAlarm() const {
  if (Poll.isParked()) {
    // Early enough for the loop to see the timer's last counts for itself.
    uint64_t Expiry = timerExpiry();
    return Expiry == Never ? Never
                           : Expiry - std::min(Expiry, 2 * Poll.lapCycles());
  }
  uint64_t Next = Never;
  for (unsigned Index = 0; Index < Timers.size(); ++Index)
    if (canTake(irq::Timer0 + Index))
      Next = std::min(Next, Timers[Index].expiry(Counts, !isRunning()));
  return Next;
}

bool Core::expectsTimerInterrupt() const {
  uint32_t Unmasked = ~special(reg::IMask) >> irq::Timer0;
  return ((Unmasked & 1) && Timers[0].isCounting()) ||
         ((Unmasked & 2) && Timers[1].isCounting());
}

bool Core::canTake(unsigned Interrupt) const {
  uint32_t Bit = 1U << Interrupt, AtLeastAsUrgent = 2 * Bit - 1;
  return !Halted && !(Status & status::Gid) && !(special(reg::IMask) & Bit) &&
         !(special(reg::IPend) & AtLeastAsUrgent);
}

std::optional<unsigned> Core::firstToTake(uint32_t Requests) const {
  Requests &= ~special(reg::IMask);
  if (Requests && canTake(__builtin_ctz(Requests)))
    return __builtin_ctz(Requests);
  return std::nullopt;
}

bool Core::needsTurns() const {
  return (isRunning() && !Poll.isParked()) || Channels.isBusy() ||
         pendingInterrupt() || FaultCause;
}

void Core::takePendingInterrupt() {
  std::optional<unsigned> Pending = pendingInterrupt();
  if (!Pending)
    return;
  unsigned Interrupt = *Pending;

  uint32_t Vector = 4 * Interrupt;
  // Zeros are "beq .", which would hang or slide into the next vector.
  if (loadAs<uint32_t>(memory() + Vector) == 0)
    return fail(format("interrupt %u has no handler in its vector", Interrupt));
  stored(reg::IRet) = PC;
  stored(reg::ILat) &= ~(1U << Interrupt);
  stored(reg::IPend) |= 1U << Interrupt;
  Status |= status::Active | status::Gid | status::Kernel;
  Poll.disturb();
  Started = true;
  ExitCode.reset();
  if (Interrupt == irq::Sync) {
    Calls.clear();
    Owner.notify(&Observer::started, *this);
  } else {
    Calls.interrupt(pc(), Vector, R[SP]);
  }
  PC = Vector;
  if (Owner.isTimed())
    Pipe.redirect(Vector);
  Owner.noteChange();
}

/// After a change from outside, which may give the core something to do.
void Core::wake() {
  catchUp();
  // At once, so that a core which has been started never looks finished.
  if (!isRunning() && !Owner.isExecuting(*this))
    takePendingInterrupt();
  Owner.schedule(*this);
}

void Core::raise(unsigned Interrupt) {
  attend();
  stored(reg::ILat) |= 1U << Interrupt;
  wake();
}

void Core::halt() {
  attend();
  Halted = true;
  Owner.noteChange();
}

void Core::exit(int32_t Code, bool ByTrap) {
  ExitCode = Code;
  if (Console *User = Owner.console())
    User->exited(*this, ByTrap);
  halt();
}

void Core::writeMemory(uint32_t Offset, const void *Data, uint32_t Size) {
  attend();
  Owner.noteOverwrite(globalAddress(Id, Offset), Size);
  std::memcpy(memory() + Offset, Data, Size);
  Code.noteWrite(Offset, Size);
}

bool Core::permitsPageWrite(uint32_t Offset) {
  unsigned Page = Offset >> 12;
  if (Page >= 8 || !(special(reg::MemProtect) >> Page & 1))
    return true;
  stored(reg::MemStatus) |= protect::PageFault;
  raise(irq::MemoryFault);
  return false;
}

bool Core::permits(uint32_t ProtectBit, uint32_t StatusBit) {
  if (!(special(reg::MemProtect) & ProtectBit))
    return true;
  stored(reg::MemStatus) |= StatusBit;
  if (special(reg::MemProtect) & protect::RaiseException)
    raise(irq::MemoryFault);
  return false;
}
