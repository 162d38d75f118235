//===- CoreSystem.cpp - The uncommon instructions -------------------------===//
//
// What the interpreter's fast path leaves alone: control instructions, and any
// access that is not a plain one to the core's own data.
//
//===----------------------------------------------------------------------===//

#include "ABI/Sanitizers.h"
#include "Device/Error.h"
#include "Sim/Core/Core.h"
#include "Sim/Machine.h"

using namespace eze::sim;

uint16_t Core::fetchRemote(uint32_t Address) {
  const uint8_t *Bytes = isLocal(Address) ? nullptr : Owner.find(Address, 2);
  if (!Bytes)
    throw Fault{format("fetch from unmapped address 0x%08x", Address)};
  if (Owner.isTimed() && Pipe.needsRemoteLine(Address))
    waitForReply(Address, event::RemoteFetchStall);
  return loadAs<uint16_t>(Bytes);
}

uint32_t Core::fetchByHalves() {
  if (PC % 2)
    throw Fault{format("fetch from misaligned address 0x%08x", PC)};
  auto Halfword = [this](uint32_t Address) -> uint32_t {
    return Address < MemorySize ? loadAs<uint16_t>(memory() + Address)
                                : fetchRemote(Address);
  };
  uint32_t Word = Halfword(PC);
  if (instructionSize(Word) == 4)
    Word |= Halfword(PC + 2) << 16;
  return Word;
}

/// Zeros are "beq .": the core would hang, or slide on into something else.
void Core::checkZeros() const {
  if (Program && !Program->loads(PC))
    throw Fault{format("there is no code at address 0x%08x, only zeros", PC)};
}

void Core::waitForReply(uint32_t Address, unsigned Event) {
  Poll.disturb();
  if (!Owner.isTimed())
    return;
  uint64_t Start = Owner.mesh().links().reserveRead(Id, Address, cycle());
  Pipe.stall(Event, Start - cycle() + Links::readLatency(Id, Address));
}

uint64_t Core::load(uint32_t Address, unsigned Size) {
  if (isMemory(Address, Size))
    return loadBytes(memory() + Address, Size);
  Poll.disturb();
  uint64_t Value = Owner.mesh().read(*this, Address, Size);
  if (!isLocal(Address))
    waitForReply(Address, event::RemoteLoadStall);
  return Value;
}

void Core::store(uint32_t Address, unsigned Size, uint64_t Value) {
  if (isMemory(Address, Size)) {
    if (!permitsPageWrite(Address))
      return;
    // A loop may save the same registers in every lap, and still only wait.
    if (std::memcmp(memory() + Address, &Value, Size) != 0)
      writeMemory(Address, &Value, Size);
    Owner.notify(&Observer::wrote, *this, globalAddress(Id, Address), Size);
    return;
  }
  Poll.disturb();
  auto Mode = config::MeshMode(bits(special(reg::Config), 15, 12));
  uint64_t Accepted =
      Owner.mesh().write(*this, {Address, Size, Value, Mode}, cycle());
  if (Accepted > cycle())
    Pipe.stall(event::RemoteStoreStall, Accepted - cycle());
}

/// Address 0 is memory, so the chip cannot tell. A program may mean to put a
/// branch in a vector, or to change code that it has the address of.
void Core::checkForNull(const Instruction &Store, uint32_t Address,
                        uint64_t Value) {
  if (!Program || Program->memoryMap() == MemoryMap::Bare)
    return;
  const char *Victim = nullptr;
  if (Address < 4 * irq::Count) {
    Opcode Stored = decode(Value, Address).Op;
    if (Store.accessSize() < 4 ||
        (Stored != Opcode::Branch && Stored != Opcode::Rti))
      Victim = "an interrupt vector";
  } else if (R[Store.N] == 0 || (Store.IndexSign && R[Store.M] == 0)) {
    const Symbol *Function = Program->findFunction(Address);
    if (Function && Address - Function->Address < Function->Size)
      Victim = "code";
  }
  if (Victim)
    Owner.warn(
        *this,
        format("a store to address 0x%x overwrites %s; is the pointer null?",
               Address, Victim));
}

void Core::executeAccess(const Instruction &I) {
  uint32_t Address = I.dataAddress(R.data());
  uint32_t ModifiedBase = R[I.N] + I.offset(R.data());
  unsigned Size = I.accessSize();
  if (Address % Size) {
    signalOrFault(Exception::Misaligned,
                  format("misaligned %u-byte %s address 0x%08x", Size,
                         I.isLoad() ? "load from" : "store to", Address));
    return;
  }

  uint64_t Value = loadBytes(&R[I.D], Size);
  if (I.isStore()) {
    if (Address < BankSize)
      checkForNull(I, Address, Value);
    store(Address, Size, Value);
  } else if (I.isLoad()) {
    Value = load(Address, Size);
    std::memcpy(&R[I.D], &Value, std::max(Size, 4U));
  } else {
    Value = R[I.D] = Owner.mesh().testAndSet(*this, Address, R[I.D]);
    waitForReply(Address, event::RemoteLoadStall);
  }
  if (I.PostModify)
    R[I.N] = ModifiedBase;
  Owner.notify(&Observer::accessed, *this, asLinked(I), Address, Value);
}

void Core::signal(Exception Kind) {
  Status = (Status & ~status::ExceptionCause) | unsigned(Kind) << 16;
  stored(reg::ILat) |= 1U << irq::Exception;
}

/// The chip would run on with wrong data. That is never what the user wants,
/// unless the program has a handler ready.
void Core::signalOrFault(Exception Kind, std::string Cause) {
  constexpr uint32_t Vector = 4 * irq::Exception;
  Instruction Handler = decode(loadAs<uint32_t>(memory() + Vector), Vector);
  if (!canTake(irq::Exception) || Handler.Op != Opcode::Branch)
    throw Fault{std::move(Cause)};
  HandledException = std::move(Cause);
  HandledAt = PC;
  signal(Kind);
}

namespace {

class SimulatedCaller final : public Caller {
public:
  SimulatedCaller(Machine &Owner, Core &C) : Owner(Owner), C(C) {
    Index = Owner.region().indexOf(C.id());
    std::copy_n(C.registers().begin(), R.size(), R.begin());
  }

  void read(uint32_t Address, void *Data, uint32_t Size) override {
    std::memcpy(Data, find(Address, Size), Size);
  }
  void write(uint32_t Address, const void *Data, uint32_t Size) override {
    find(Address, Size);
    Owner.writeMemory(globalAddress(C.id(), Address), Data, Size);
    Owner.notify(&Observer::wrote, C, globalAddress(C.id(), Address), Size);
  }
  /// The core's own clock, which keeps runs repeatable.
  uint64_t microseconds() const override {
    return C.cycle() / CyclesPerMicrosecond;
  }
  bool isPausing() const override { return Owner.isPausing(); }
  void notePrint() override { Owner.notify(&Observer::printed, C); }

private:
  const uint8_t *find(uint32_t Address, uint32_t Size) {
    uint32_t Global = globalAddress(C.id(), Address);
    const uint8_t *Bytes = Owner.find(Global, Size);
    if (!Bytes)
      throw Fault{
          format("a host call was given %u bytes at unmapped address 0x%08x",
                 Size, Address)};
    Owner.mesh().flush(C, Global);
    return Bytes;
  }

  Machine &Owner;
  Core &C;
};

} // namespace

void Core::trap(unsigned Number) {
  if (Owner.haltsAtTraps())
    return halt();
  if (unsigned Check = Number - sanitizer::FirstTrap;
      Check < std::size(sanitizer::Checks))
    throw Fault{std::string("undefined behaviour: ") +
                sanitizer::Checks[Check]};
  if (Number > TrapOther)
    throw Fault{format("unknown trap %u", Number)};
  // newlib's start-up fills every vector, with a handler that just gives up.
  if (Number == TrapFail && !HandledException.empty() &&
      (special(reg::IPend) >> irq::Exception & 1)) {
    PC = HandledAt;
    Calls.returnFromInterrupt();
    throw Fault{HandledException};
  }
  Owner.noteChange();
  // Tests in assembly expect the word "fail". In C, this is __builtin_trap.
  if (Number == TrapFail && Program &&
      Program->memoryMap() != MemoryMap::Bare) {
    Owner.flushLine(*this);
    return exit(1, /*ByTrap=*/true);
  }
  SimulatedCaller Self(Owner, *this);
  std::optional<HostCalls::Reply> Answer = Owner.serve(Self, Number);
  if (!Answer) {
    NextPC = PC;
  } else if (Answer->Exits) {
    exit(static_cast<int32_t>(Answer->Result));
  } else {
    R[0] = Answer->Result;
    R[3] = Answer->Errno;
  }
}

void Core::enableInterrupts(const Instruction &I) {
  Status &= ~status::Gid;
  InterruptsHeld =
      I.Address % 8 == 0 && isMemory(I.next(), 2) &&
      decode(loadAs<uint16_t>(memory() + I.next()), 0).Op == Opcode::Idle;
}

void Core::goIdle() {
  Status &= ~status::Active;
  if (Program && Program->memoryMap() == MemoryMap::Default &&
      loadAs<uint16_t>(memory() + layout::Status) == layout::Exited) {
    ExitCode = loadAs<int32_t>(memory() + layout::ExitCode);
    if (Console *User = Owner.console())
      User->exited(*this, /*ByTrap=*/false);
  }
  Owner.noteChange();
}

void Core::returnFromInterrupt() {
  uint32_t &Pending = stored(reg::IPend);
  Pending &= Pending - 1;
  if (!(Pending >> irq::Exception & 1))
    HandledException.clear();
  Status &= ~(status::Gid | status::Kernel);
  NextPC = special(reg::IRet);
  Calls.returnFromInterrupt();
}

void Core::executeSystem(const Instruction &I) {
  if (I.unit() == Unit::Memory)
    return executeAccess(I);
  if (I.unit() == Unit::Fpu && HasLostIntegerMode)
    throw Fault{
        "a write to CONFIG has ended integer mode, which the link chose "
        "for the whole program; link with -fno-eze-one-fpu-mode"};
  if (I.unit() == Unit::Fpu)
    throw Fault{"'" + disassemble(I) + "' in integer mode"};

  switch (I.Op) {
  case Opcode::MovToSpecial:
    writeRegister(I.Imm, R[I.D]);
    // The program's own switches are meant.
    HasLostIntegerMode &= I.Imm != reg::Config;
    return;
  case Opcode::MovFromSpecial:
    R[I.D] = readRegister(I.Imm);
    return;
  case Opcode::Gie:
    return enableInterrupts(I);
  case Opcode::Gid:
    Status |= status::Gid;
    return;
  case Opcode::Idle:
    return goIdle();
  case Opcode::Rti:
    return returnFromInterrupt();
  case Opcode::Swi:
    return signal(Exception::Swi);
  case Opcode::Trap:
    return trap(I.Imm);
  case Opcode::Bkpt:
    return halt();
  case Opcode::Wand:
    Status |= status::Wand;
    [[fallthrough]];
  case Opcode::MBkpt:
  case Opcode::Sync:
    return Owner.mesh().broadcast(*this, I.Op);
  case Opcode::Unimpl:
    return signalOrFault(Exception::Unimplemented,
                         "unimplemented instruction 'unimpl'");
  default:
    throw Fault{format("unknown opcode 0x%0*x", 2 * I.Size, I.Imm)};
  }
}
