//===- Runner.cpp - Runs calls on the simulator ---------------------------===//

#include "Check/Runner.h"
#include "Device/Error.h"
#include "Device/Loader.h"
#include <random>

namespace eze::check {

using llvm::createStringError;
using llvm::Expected;
using sim::LR;
using sim::Opcode;
using sim::SP;

/// How much of the dead stack is filled.
static constexpr uint32_t DirtyStack = 256;
static constexpr uint32_t FlagBits = 0xF7F0;
static constexpr uint32_t RegisterBytes = 16, CalleeBytes = 8;
static constexpr uint64_t StartUpLimit = 50'000'000;

DeadState DeadState::make(uint64_t Seed, unsigned Variation) {
  DeadState Dead;
  std::mt19937_64 Random(Seed + Variation);
  for (uint32_t &Part : Dead.Parts)
    Part = Variation == 1 ? 0 : Variation == 2 ? ~0U : Random();
  // So that "less than" holds, as it does not with every flag set.
  if (Variation == 2)
    Dead.Parts[Flags] &= ~sim::status::AV;
  return Dead;
}

Runner::Runner(const Harness &Program, uint32_t Memory)
    : Program(Program),
      Chip({/*Rows=*/4, /*Cols=*/4, Memory, std::nullopt, /*Timing=*/true}),
      M(Chip.machine()), Home(M.cores().front()) {
  M.attach(*this);
  M.hostCalls().redirect([this](std::string_view Text) {
    if (Now == Phase::Trial)
      Result.Output += Text;
  });
  for (const Function &F : Program.Functions)
    Entries[F.Entry[Reference]] = &F;
}

Expected<std::unique_ptr<Runner>> Runner::create(const Harness &Program) {
  std::unique_ptr<Runner> New;
  try {
    auto Loaded =
        sim::Executable::parse(Program.Executable, "the test program");
    New.reset(new Runner(Program, *Loaded->localMemory()));
    load(New->Chip, Loaded, Region(), Region());
    start(New->Chip, Region());
  } catch (const sim::Error &Cause) {
    return createStringError(Cause.what());
  }
  if (New->Chip.run(StartUpLimit) != sim::Outcome::Paused)
    return createStringError("the program does not get as far as main: " +
                             New->Home.faultCause().value_or("it stops") +
                             " at " + Program.nameAddress(New->Home.pc()));
  New->Now = Phase::Test;
  return New;
}

Expected<const Function *> Runner::runToCall(uint64_t Limit) {
  M.dropCheckpoint();
  sim::Outcome Stop = Chip.run(Limit - std::min(Limit, M.now()));
  if (Stop == sim::Outcome::Faulted) {
    Location Place = Program.locate(Home.pc());
    return createStringError(
        "the test program faults at " + Place.Label +
        (Place.Line.empty() ? "" : " (" + Place.Line + ")") + ": " +
        *M.faultedCore()->faultCause());
  }
  Finished = Stop == sim::Outcome::Finished;
  if (Stop != sim::Outcome::Paused)
    return nullptr;
  Inside = {Home.registers()[LR], stackPointer()};
  return Entries.lookup(Home.pc());
}

Call Runner::captureCall(const Function &Callee) const {
  Call Input;
  Input.Callee = &Callee;
  for (uint32_t Byte = 0; Byte < Callee.Types->ArgumentBytes; ++Byte)
    Input.Arguments.push_back(
        Byte < RegisterBytes
            ? Home.registers()[Byte / 4] >> Byte % 4 * 8
            : read(stackPointer() + CalleeBytes + Byte - RegisterBytes, 1));

  // A pointer is taken to lead to an array, up to the end of what holds it.
  auto AddView = [&](const std::string &Name, const Type &Pointer,
                     uint32_t Address) {
    const Variable *Holder = Program.findVariable(toLocal(Address));
    uint32_t Room =
        Holder ? Holder->Place.End - toLocal(Address) : FirstFarAddress;
    if (Pointer.Kind == Type::Pointer && Address != 0)
      Input.Views.push_back({Name,
                             toLocal(Address),
                             {toLocal(Address), toLocal(Address) + Room},
                             Pointer.Element});
  };
  for (const Parameter &P : Callee.Types->Parameters) {
    if (P.Contents->Kind != Type::Pointer)
      continue;
    uint32_t Address = Input.getArgument(P.Offset, 4);
    AddView(P.Name, *P.Contents, Address);
    if (P.Contents->Element)
      for (const Type::Member &Field : P.Contents->Element->Members)
        if (Field.Contents->Element != P.Contents->Element)
          AddView(P.Name + "->" + Field.Name, *Field.Contents,
                  read(Address + Field.Offset, 4));
  }
  return Input;
}

uint32_t Runner::toLocal(uint32_t Address) const {
  return coreOf(Address) == Home.id() ? offsetOf(Address) : Address;
}

uint64_t Runner::read(uint32_t Address, unsigned Size) const {
  const uint8_t *Bytes = M.find(globalAddress(Home.id(), Address), Size);
  return Bytes ? sim::loadBytes(Bytes, Size) : 0;
}

void Runner::write(uint32_t Address, const void *Data, uint32_t Size) {
  Address = globalAddress(Home.id(), Address);
  if (!M.find(Address, Size))
    return;
  M.writeMemory(Address, Data, Size);
  mirror(Address, Size);
}

void Runner::mirror(uint32_t Address, uint32_t Size) {
  if (Program.Twins.empty() || !Program.findOwner(Address))
    return;
  uint32_t Base = isInDram(Address) ? 0 : Address - offsetOf(Address);
  for (uint32_t At = Address; At != Address + Size; ++At) {
    const uint8_t Byte = read(At, 1);
    uint32_t Original = Program.toReference(At) - Base;
    for (const Twin &Pair : Program.Twins)
      if (Pair.IsShared && Pair.Original.contains(Original))
        for (uint32_t Copy : {Pair.Original.Begin, Pair.Copy})
          M.writeMemory(Base + Copy + Original - Pair.Original.Begin, &Byte, 1);
  }
}

void Runner::keepPrivate(const Trial &Done) {
  for (auto [Address, Byte] : Done.PrivateMemory)
    write(Address, &Byte, 1);
}

void Runner::enter(const Call &Input, Role Who, const DeadState &Dead) {
  const uint32_t Stack = stackPointer();
  auto Set = [&](unsigned Number, uint32_t Value) {
    Home.writeRegister(reg::R0 + 4 * Number, Value);
  };
  // A variadic call may have arguments in any of r0-r3.
  bool KeepsArguments = Input.Callee->Types->IsVariadic && !Input.IsGenerated;
  for (unsigned Number = KeepsArguments ? 4 : 0; Number != 64; ++Number)
    if (Number != SP)
      Set(Number, Dead.Parts[Number]);
  Set(LR, Program.ReturnAddress);
  std::vector<uint32_t> Dirt((DirtyStack + CalleeBytes) / 4,
                             Dead.Parts[DeadState::Stack]);
  if (Stack - DirtyStack >= Program.DataEnd && !Program.findVariable(Stack))
    write(Stack - DirtyStack, Dirt.data(), 4 * Dirt.size());

  Pointers = 0;
  for (const Parameter &P : Input.Callee->Types->Parameters)
    for (uint32_t At = P.Offset; At < P.Offset + P.Contents->Size; At += 4) {
      uint32_t Word = Input.getArgument(At, 4);
      if (At >= RegisterBytes) {
        write(Stack + CalleeBytes + At - RegisterBytes, &Word, 4);
        continue;
      }
      Set(At / 4, Word);
      Pointers |= uint64_t{P.Contents->Kind == Type::Pointer} << At / 4;
    }
  for (auto [Address, Byte] : Input.Patches)
    write(Address, &Byte, 1);
  for (auto [Vector, Handler] : Program.Vectors[Who]) {
    uint32_t Branch = encodeBranch(Handler - Vector);
    write(Vector, &Branch, 4);
  }

  uint32_t Status = Home.status();
  if (Input.IsGenerated) {
    Status = (Status & ~sim::status::Gid) |
             (Input.DisablesInterrupts ? uint32_t{sim::status::Gid} : 0);
    Home.writeRegister(reg::Config,
                       Home.special(reg::Config) | Input.TimerEvents);
  }
  Home.writeRegister(reg::FStatus,
                     (Status & ~FlagBits) |
                         (Dead.Parts[DeadState::Flags] & FlagBits));
  Home.writeRegister(reg::PC, Input.Callee->Entry[Who]);
  Home.pipeline().redirect(Home.pc());
}

void Runner::noteSpecials(uint32_t Writer) {
  for (auto [Which, Last] : llvm::zip(Controls, Result.Specials))
    if (uint32_t Value = Home.readRegister(Which.Offset) & Which.Mask;
        Value != Last.Value)
      Last = {Value, Writer};
}

/// Lets DMA and the writes that are on their way finish.
void Runner::drain() {
  constexpr uint64_t Step = 64, Longest = 1 << 22;
  Now = Phase::Draining;
  for (uint64_t Waited = 0; Waited < Longest; Waited += Step) {
    bool IsQuiet = !Home.dma().isBusy() && M.mesh().isQuiet();
    if (IsQuiet && HandlerDepth == 0 && !Home.pendingInterrupt())
      return;
    if (Chip.run(Step) != sim::Outcome::OutOfTime)
      return;
  }
}

void Runner::collect() {
  for (auto [Value, Last] : llvm::zip(Home.registers(), Result.Registers))
    Last.Value = Value;
  noteSpecials(0);
  // What a timer has counted is a matter of speed.
  for (auto [Which, Last] : llvm::zip(Controls, Result.Specials))
    for (unsigned Timer : {0, 1}) {
      if (sim::bits(Home.special(reg::Config) >> 4 * Timer, 7, 4) == 0)
        continue;
      if (Which.Offset == reg::Timer0 + 4 * Timer && Last.Value != 0)
        Last.Value = 1;
      if (Which.Offset == reg::ILat)
        Last.Value &= ~(1U << (irq::Timer0 + Timer));
    }
  for (auto [Address, Writer] : Writers) {
    uint32_t Byte = read(Address, 1);
    if (Program.isPrivate(Address))
      Result.PrivateMemory[Address] = Byte;
    else
      Result.Memory[Program.toReference(Address)] = {Byte, Writer};
  }
}

Trial Runner::run(const Call &Input, Role Who, const DeadState &Dead,
                  uint64_t Limit) {
  M.setCheckpoint();
  M.hostCalls().setIsolated(true);
  Current = &Input;
  Version = Who;
  Result = Trial();
  Writers.clear();
  HandlerDepth = 0;
  enter(Input, Who, Dead);
  Result.AtEntry = Home.registers();
  Result.LowestStack = stackPointer();
  Result.IsAsynchronous = Home.dma().isBusy();
  noteSpecials(0);

  Now = Phase::Trial;
  uint64_t Start = Home.cycle();
  sim::Outcome Stop = Chip.run(Limit);
  Result.Cycles = Home.cycle() - Start;
  Result.LeavesDmaBusy = Home.dma().isBusy();
  if (Stop == sim::Outcome::Paused && Result.End == Trial::Ending::Returned)
    drain();
  if (const sim::Core *Culprit = M.faultedCore()) {
    Result.End = Trial::Ending::Faulted;
    Result.Cause = *Culprit->faultCause();
    if (Now == Phase::Trial && Program.isReadOnly(Home.pc()))
      Result.LastInstruction = Home.pc();
  } else if (Stop != sim::Outcome::Paused) {
    Result.End =
        Home.exitCode() ? Trial::Ending::Exited : Trial::Ending::Endless;
  }
  collect();

  Now = Phase::Test;
  M.hostCalls().setIsolated(false);
  M.cancelPause();
  M.rollBack();
  M.dropCheckpoint();
  return std::move(Result);
}

bool Runner::shouldPause(const sim::Core &C) {
  if (&C != &Home || Now == Phase::Draining)
    return false;
  if (Now == Phase::StartUp)
    return C.pc() == Program.Main;
  if (Now == Phase::Trial) {
    if (C.pc() == 0) {
      Result.End = Trial::Ending::Faulted;
      Result.Cause = "jump to address 0";
    }
    return C.pc() == Program.ReturnAddress ||
           Result.End != Trial::Ending::Returned;
  }
  // The stack is shallower after a longjmp.
  if (Inside && (stackPointer() > Inside->second ||
                 std::pair(C.pc(), stackPointer()) == *Inside))
    Inside.reset();
  return !Inside && Entries.contains(C.pc());
}

void Runner::trackPointers(const sim::Instruction &I) {
  auto IsPointer = [&](unsigned Number) { return Pointers >> Number & 1; };
  bool Derived = Program.Arena.contains(Home.registers()[I.D]);
  if (I.Op == Opcode::Add)
    Derived = IsPointer(I.N) || IsPointer(I.M);
  else if (I.Op == Opcode::Sub)
    Derived = IsPointer(I.N) && !IsPointer(I.M);
  else if (I.Op == Opcode::AddImm || I.Op == Opcode::SubImm ||
           I.Op == Opcode::Mov)
    Derived = IsPointer(I.N);
  Pointers &= ~I.results();
  if (Derived)
    Pointers |= I.results() & uint64_t{1} << I.D;
}

void Runner::executed(const sim::Core &C, const sim::Instruction &I) {
  if (&C != &Home || Now != Phase::Trial)
    return;
  Result.Executed.insert(I.Address);
  Result.LowestStack = std::min(Result.LowestStack, stackPointer());
  if (I.Op >= Opcode::MovToSpecial) {
    noteSpecials(I.Address);
    Result.IsAsynchronous |= Home.dma().isBusy();
  }
  if (HandlerDepth != 0 || I.Op == Opcode::Rti)
    return;
  Result.LastInstruction = I.Address;
  for (uint64_t Left = I.written(); Left != 0; Left &= Left - 1)
    Result.Registers[llvm::countr_zero(Left)].Writer = I.Address;
  if (Current->IsGenerated)
    trackPointers(I);
}

/// A wild index may well land in memory, where the versions differ.
bool Runner::isStray(const sim::Instruction &I, uint32_t Address) const {
  uint64_t Sources =
      uint64_t{1} << I.N | uint64_t{I.IndexSign != 0 && !I.PostModify} << I.M;
  if ((Pointers & Sources) || Program.Arena.contains(Address))
    return !Current->findView(Address) ||
           !Current->findView(Address + I.accessSize() - 1);
  return Address < layout::ExtMem ||
         Program.findOwner(Address).value_or(Version) != Version ||
         (!I.isLoad() && Program.isReadOnly(Address));
}

void Runner::accessed(const sim::Core &C, const sim::Instruction &I,
                      uint32_t Address, uint64_t Value) {
  if (&C != &Home || Now != Phase::Trial || HandlerDepth != 0)
    return;
  Result.Accesses.push_back({I.Address, Program.toReference(Address), Value,
                             uint8_t(I.accessSize()),
                             I.isLoad()    ? Trial::Access::Load
                             : I.isStore() ? Trial::Access::Store
                                           : Trial::Access::TestSet});
  if (sim::Core::isRegister(offsetOf(Address)))
    noteSpecials(I.Address);
  if (Current->IsGenerated && Version != Candidate &&
      isStray(I, toLocal(Address)))
    Result.End = Trial::Ending::Strayed;
}

void Runner::entered(const sim::Core &C, const sim::Frame &F) {
  if (&C != &Home || !F.IsInterrupt || Now < Phase::Trial)
    return;
  ++HandlerDepth;
  Result.IsAsynchronous = true;
  Result.TimerInterrupts +=
      F.Callee == 4 * irq::Timer0 || F.Callee == 4 * irq::Timer1;
}

void Runner::left(const sim::Core &C, const sim::Frame &F) {
  if (&C == &Home && F.IsInterrupt && HandlerDepth != 0)
    --HandlerDepth;
}

void Runner::wrote(const sim::Core &, uint32_t Address, unsigned Size) {
  if (Now == Phase::StartUp || !M.find(Address, Size))
    return;
  mirror(Address, Size);
  if (Now == Phase::Test)
    return;
  // A write to another core or by DMA lands after its instruction.
  bool IsPrompt = coreOf(Address) == Home.id() && !Home.dma().isMoving() &&
                  M.isExecuting(Home);
  for (uint32_t At = Address; At != Address + Size; ++At)
    Writers[toLocal(At)] = IsPrompt ? Home.pc() : 0;
}

} // namespace eze::check
