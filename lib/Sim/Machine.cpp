//===- Machine.cpp - The cores, the DRAM and their schedule ---------------===//

#include "Sim/Machine.h"
#include "Device/Error.h"
#include <algorithm>
#include <utility>

using namespace eze::sim;

/// A long round hides the cost of changing cores, but a core that waits for
/// another wastes the rest of one. So rounds grow while no core talks.
static constexpr uint64_t PlainRound = 1024, LongestRound = 4096;
/// The most by which the cycle model can misplace an event between cores.
static constexpr unsigned TimedRound = 4;
/// How long DMA may go on after the last exit; a chain can be a circle.
static constexpr uint64_t DmaGrace = 1 << 22;

static bool fits(const Region &Cores) {
  constexpr unsigned Side = 64, DramColumns = DramSize >> 20;
  for (unsigned Col = 0; Col < DramColumns; ++Col)
    if (Cores.contains(coreOf(DramBase) + Col))
      return false;
  return !Cores.contains(0) && Cores.Row + Cores.Rows <= Side &&
         Cores.Col + Cores.Cols <= Side;
}

static Region place(const ChipOptions &Options) {
  if (Options.Rows - 1 >= Chip::MaxSide || Options.Cols - 1 >= Chip::MaxSide)
    throw Error(format("cannot simulate a %u x %u mesh: rows and columns go "
                       "from 1 to %u",
                       Options.Rows, Options.Cols, Chip::MaxSide));
  if (Options.LocalMemory < ChipLocalMemory ||
      Options.LocalMemory > MaxLocalMemory || Options.LocalMemory % 8)
    throw Error(format("cannot simulate %u bytes of local memory: it must be a "
                       "multiple of 8, from %uK to %uK",
                       Options.LocalMemory, ChipLocalMemory >> 10,
                       MaxLocalMemory >> 10));
  CoreId Origin = Options.Origin.value_or(makeCoreId(32, 8));
  Region Wanted{rowOf(Origin), colOf(Origin), Options.Rows, Options.Cols};
  if (fits(Wanted))
    return Wanted;
  if (Options.Origin)
    throw Error(format("a %u x %u mesh does not fit at core id 0x%x",
                       Options.Rows, Options.Cols, Origin));
  return {1, 0, Options.Rows, Options.Cols};
}

static bool hasLowerId(const Core *A, const Core *B) {
  return A->id() < B->id();
}

Machine::Machine(const ChipOptions &Options)
    : Options(Options), Layout(place(Options)), Dram(DramSize), Network(*this),
      Host(Layout.size()) {
  IsAwake.resize(Layout.size());
  AlarmOf.resize(Layout.size(), Never);
  RandomState = Options.Seed.value_or(0);
  for (unsigned Index = 0; Index < Layout.size(); ++Index)
    Cores.emplace_back(*this, Layout.at(Index), Options.LocalMemory);
}

uint8_t *Machine::find(uint32_t Address, uint64_t Size) const {
  if (isInDram(Address, Size))
    return &Dram[Address - DramBase];
  if (!Layout.contains(coreOf(Address)))
    return nullptr;
  const Core &C = Cores[Layout.indexOf(coreOf(Address))];
  return C.isMemory(offsetOf(Address), Size) ? C.memory() + offsetOf(Address)
                                             : nullptr;
}

void Machine::writeMemory(uint32_t Address, const void *Data, uint32_t Size) {
  if (!isInDram(Address))
    return core(coreOf(Address)).writeMemory(offsetOf(Address), Data, Size);
  noteOverwrite(Address, Size);
  std::memcpy(find(Address, Size), Data, Size);
}

void Machine::saveDoublewords(uint32_t Address, uint32_t Size) {
  for (uint32_t At = Address & ~7U; At < Address + Size; At += 8)
    Overwritten.try_emplace(At, loadAs<uint64_t>(find(At, 8)));
}

void Machine::setCheckpoint() {
  Saved = {static_cast<const Schedule &>(*this), Network, {}};
  for (const Core &C : Cores)
    Saved->Cores.push_back(C.save());
  Overwritten.clear();
  notify(&Observer::checkpointed);
}

void Machine::rollBack() {
  std::optional<Checkpoint> Target = std::exchange(Saved, std::nullopt);
  for (auto [Address, Bytes] : std::exchange(Overwritten, {}))
    writeMemory(Address, &Bytes, sizeof(Bytes));
  if (Journal)
    Journal->rewind();
  notify(&Observer::rolledBack);
  for (size_t Index = 0; Index < Cores.size(); ++Index)
    Cores[Index].restore(Target->Cores[Index]);
  Schedule::operator=(Target->Turns);
  Network = Target->Network;
  Saved = std::move(Target);
  noteChange();
}

void Machine::dropCheckpoint() {
  Saved.reset();
  Overwritten.clear();
}

const Core *Machine::faultedCore() const {
  for (const Core &C : Cores)
    if (C.faultCause())
      return &C;
  return nullptr;
}

void Machine::requireTiming() {
  setTiming(true);
  RequiresTiming = true;
}

void Machine::setTiming(bool On) {
  if (RequiresTiming)
    return;
  // Without the model, later writes would overtake these.
  Network.deliver(Never);
  Options.Timing = On;
}

void Machine::warn(const Core &C, const std::string &Text) {
  if (User && Warned.emplace(C.program(), C.pc()).second)
    User->warned(C, Text);
}

void Machine::attach(Observer &Watcher) {
  Observers.push_back(&Watcher);
  HasSteppingObserver |= Watcher.needsEveryInstruction();
  for (Core &C : Cores)
    C.calls().listen([this, &C](const Frame &F, bool Entered) {
      notify(Entered ? &Observer::entered : &Observer::left, C, F);
    });
}

/// SplitMix64. The standard library's distributions differ between hosts, and a
/// seed must mean the same everywhere.
uint32_t Machine::random(uint32_t Bound) {
  uint64_t X = RandomState += 0x9E3779B97F4A7C15;
  X = (X ^ X >> 30) * 0xBF58476D1CE4E5B9;
  X = (X ^ X >> 27) * 0x94D049BB133111EB;
  return (X >> 32) * Bound >> 32;
}

void Machine::schedule(Core &C) {
  if (isExecuting(C))
    return;
  unsigned Index = Layout.indexOf(C.id());
  if (IsAwake[Index])
    return;
  IsAwake[Index] = true;
  Awake.push_back(&C);
  Alarms.erase({AlarmOf[Index], C.id()});
  noteChange();
}

void Machine::ringAlarms() {
  while (!Alarms.empty() && Alarms.begin()->first < RoundEnd)
    schedule(core(Alarms.begin()->second));
}

/// The first cycle in which anything can happen.
uint64_t Machine::nextEvent() const {
  uint64_t Next = Alarms.empty() ? Never : Alarms.begin()->first;
  for (const Core *C : Awake) {
    if (C->cycle() <= Now || C->dma().isBusy() || !C->isRunning())
      return Now;
    Next = std::min(Next, C->cycle());
  }
  return std::min(Next, Network.nextArrival());
}

uint64_t Machine::latestClock() const {
  uint64_t Latest = 0;
  for (const Core &C : Cores)
    Latest = std::max(Latest, C.cycle());
  return Latest;
}

uint64_t Machine::chooseRoundEnd() {
  if (Cores.size() == 1)
    return Now + PlainRound;
  if (isTimed())
    return Now - Now % TimedRound + TimedRound;
  if (isSeeded())
    return Now + 1 + random(1U << random(9));
  return Now + std::min(PlainRound * ++QuietRounds, LongestRound);
}

/// Shuffles the order of the cores, and holds one back now and then.
void Machine::perturb() {
  for (size_t Left = Awake.size(); Left > 1; --Left)
    std::swap(Awake[Left - 1], Awake[random(Left)]);
  if (isTimed() || Cores.size() == 1)
    return;
  for (Core *C : Awake)
    if (C->isRunning() && C->cycle() <= Now && random(16) == 0)
      C->delay(Network.jitter());
}

bool Machine::isFinished() {
  auto IsDone = [](const Core &C) {
    return C.state() == CoreState::Reset || C.state() == CoreState::Exited;
  };
  if (std::any_of(Awake.begin(), Awake.end(),
                  [](const Core *C) { return C->isRunning(); }) ||
      !std::all_of(Cores.begin(), Cores.end(), IsDone)) {
    AllExitedAt = Never;
    return false;
  }
  AllExitedAt = std::min(AllExitedAt, Now);
  bool DmaIsBusy = std::any_of(Awake.begin(), Awake.end(),
                               [](const Core *C) { return C->dma().isBusy(); });
  return (!DmaIsBusy && Network.isQuiet()) || Now - AllExitedAt > DmaGrace;
}

std::optional<Outcome> Machine::beginRound(uint64_t Limit) {
  Network.deliver(Now);
  if (isFinished()) {
    // The clock stops with the last core, not at the end of its round.
    Now = RoundEnd = latestClock();
    return Outcome::Finished;
  }
  uint64_t Next = nextEvent();
  if (Next == Never)
    return Outcome::Stalled;
  if (uint64_t Start = std::min(Limit, Next - Next % TimedRound); Start > Now)
    Network.deliver(Now = Start);
  if (Now >= Limit)
    return Outcome::OutOfTime;

  RoundEnd = std::min(Limit, chooseRoundEnd());
  ringAlarms();
  // Without a seed, the order must not depend on who has slept.
  if (isSeeded())
    perturb();
  else if (!std::is_sorted(Awake.begin(), Awake.end(), hasLowerId))
    std::sort(Awake.begin(), Awake.end(), hasLowerId);
  Turn = 0;
  return std::nullopt;
}

bool Machine::endRound() {
  size_t Kept = 0;
  for (Core *C : Awake) {
    if (C->needsTurns()) {
      Awake[Kept++] = C;
      continue;
    }
    unsigned Index = Layout.indexOf(C->id());
    IsAwake[Index] = false;
    AlarmOf[Index] = C->nextAlarm();
    if (AlarmOf[Index] != Never)
      Alarms.emplace(AlarmOf[Index], C->id());
    noteChange();
  }
  Awake.resize(Kept);
  Now = RoundEnd;
  return Detector.sample(Awake) && Alarms.empty() && Network.isQuiet();
}

Outcome Machine::runRounds(uint64_t Limit) {
  for (;;) {
    if (RoundEnd <= Now)
      if (std::optional<Outcome> Stop = beginRound(Limit))
        return *Stop;
    // Cores that wake during the round join its end.
    for (; Turn < Awake.size(); ++Turn) {
      Core &C = *Awake[Turn];
      Current = &C;
      C.run(RoundEnd, isSeeded() ? RoundEnd : Limit);
      Current = nullptr;
      if (C.faultCause())
        return Outcome::Faulted;
      if (isPausing()) {
        cancelPause();
        return Outcome::Paused;
      }
    }
    if (endRound() && !Awake.empty())
      return Outcome::Stalled;
  }
}

Outcome Machine::run(uint64_t Cycles) {
  if (faultedCore())
    return Outcome::Faulted;
  Outcome Result = runRounds(Now + std::min(Cycles, Never - Now));
  Stalled = Result == Outcome::Stalled;
  // The host may now look at any core, or change it.
  if (parksPollers())
    for (Core &C : Cores)
      C.attend();
  Host.flush(/*PartialLines=*/Result != Outcome::OutOfTime);
  return Result;
}
