//===- RaceChecker.cpp - Accesses that nothing orders ---------------------===//

#include "Debug/RaceChecker.h"
#include "Debug/Polling.h"
#include <algorithm>
#include <utility>

using namespace eze::debug;

static constexpr unsigned AgentsPerCore = HappensBefore::AgentsPerCore;
static constexpr uint32_t DmaStatus = 28, DmaBytes = 32;

/// Calls \p Visit with each word of an aligned access, its bytes in that word,
/// and their value in place.
template <typename Action>
static void forEachWord(uint32_t Address, unsigned Size, uint64_t Value,
                        Action Visit) {
  unsigned Shift = Address % 4;
  Visit(Address, uint8_t(((1U << std::min(Size, 4U)) - 1) << Shift),
        uint32_t(Value) << (8 * Shift));
  if (Size == 8)
    Visit(Address + 4, uint8_t(15), uint32_t(Value >> 32));
}

static uint32_t merge(uint32_t Old, uint8_t Bytes, uint32_t New) {
  uint32_t Mask = (Bytes * 0x204081U & 0x1010101U) * 255;
  return (Old & ~Mask) | (New & Mask);
}

RaceChecker::RaceChecker(Machine &M, bool ChecksOutput)
    : M(M), Order(M.region().size()), Cores(M.region().size()),
      ChecksOutput(ChecksOutput), Pages((uint64_t{1} << 30) / PageWords) {}

uint16_t RaceChecker::nodeOf(uint32_t Address) const {
  return isInDram(Address) ? Cores.size() : M.region().indexOf(coreOf(Address));
}

inline RaceChecker::Word &RaceChecker::wordAt(uint32_t Address) {
  std::unique_ptr<Page> &Own = Pages[Address / 4 / PageWords];
  if (!Own)
    Own = std::make_unique<Page>();
  return (*Own)[Address / 4 % PageWords];
}

inline RaceChecker::Actor RaceChecker::actorOf(const Core &C, uint32_t PC) {
  CoreState &Own = Cores[indexOf(C)];
  Clock &Known = Own.Nesting ? Own.Handler : Own.Main;
  for (uint32_t &Due = Own.Nesting ? Own.DueToHandler : Own.DueToMain; Due;
       Due &= Due - 1)
    HappensBefore::join(Known, Own.Signals[__builtin_ctz(Due)]);
  return {indexOf(C) * AgentsPerCore, Known, Site::of(C, PC), Own.Nesting != 0};
}

void RaceChecker::markFlag(uint32_t Address, unsigned Size) {
  forEachWord(Address, Size, 0, [&](uint32_t At, uint8_t Bytes, uint32_t) {
    wordAt(At).FlagBytes |= Bytes;
  });
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

/// Under the default map, a host goes by the status that a core writes last.
bool RaceChecker::hostSawExit(const Access &Made) const {
  unsigned Index = Made.When.Agent / AgentsPerCore;
  const Core &C = M.cores()[Index];
  return C.program() && C.program()->memoryMap() == MemoryMap::Default &&
         C.exitCode() &&
         HappensBefore::wasMade(Order.latest(Index * AgentsPerCore),
                                Order.host(), HostKnows);
}

void RaceChecker::suspect(const Access &Earlier, const Actor &By, bool Writes,
                          uint32_t Address, uint8_t Bytes, bool LosesWrite) {
  // The host takes its time, and so is trusted.
  if (Earlier.When.Agent == Order.host() ||
      (By.Agent == Order.host() && (Writes || !hostSawExit(Earlier))) ||
      (wordAt(Address).FlagBytes & Bytes && !LosesWrite))
    return;
  auto MakeParty = [&](unsigned Agent, bool IsWrite, const Site &Where) {
    unsigned Unit = Agent % AgentsPerCore;
    return Race::Party{
        Agent == Order.host() ? CoreId(0)
                              : M.region().at(Agent / AgentsPerCore),
        Unit ? std::optional(Unit - 1) : std::nullopt, IsWrite, Where};
  };
  constexpr size_t MostPlaces = 256;
  auto &Places = Suspects[std::minmax(Earlier.Where, By.Where)];
  if (Places.size() == MostPlaces || Places.count(Address / 4))
    return;
  Race Found{(Address & ~3U) + __builtin_ctz(Bytes),
             MakeParty(Earlier.When.Agent, Earlier.Writes, Earlier.Where),
             MakeParty(By.Agent, Writes, By.Where),
             HappensBefore::wasMade(Earlier.When, By.Agent, By.Known)};
  Places.emplace(Address / 4,
                 Suspect{Found, Bytes, LosesWrite, SuspectCount++});
}

bool RaceChecker::followsOnItsPath(const Access &Earlier,
                                   const Actor &By) const {
  return Earlier.When.Agent / AgentsPerCore == By.Agent / AgentsPerCore &&
         HappensBefore::wasMade(Earlier.When, By.Agent, By.Known);
}

/// For a read of a write that is not known to be complete.
void RaceChecker::readWritten(Actor &By, Word &Place, const Access &Write,
                              uint32_t Address, const Instruction *Load,
                              bool IsSeen) {
  // A core's variables may lie in the DRAM, and it sees its own writes there.
  bool IsOwn = isInDram(Address) && followsOnItsPath(Write, By);
  // Counting up to a goal looks like no poll until the last step.
  unsigned Patience = IsOwn ? 4 : 4096;
  if (Load && !(Place.FlagBytes & Write.Bytes) &&
      NotPolling[Load->Address] < Patience) {
    const Core &C = M.cores()[By.Agent / AgentsPerCore];
    auto Waits = [&](uint32_t Older) {
      auto Pick = [&](uint32_t Whole) {
        Whole >>= Address % 4 * 8;
        return loadBytes(&Whole, std::min(Load->accessSize(), 4U));
      };
      return waitsFor(M, C, *Load, Address, Pick(Older), Pick(Place.Value));
    };
    if (Waits(Place.Older) || Waits(0))
      markFlag(Address, Load->accessSize());
    else
      ++NotPolling[Load->Address];
  }
  if (!IsOwn)
    suspect(Write, By, /*Writes=*/false, Address, Write.Bytes,
            /*LosesWrite=*/false);
  // The write may still be on its way.
  if (IsSeen && (!IsOwn || Place.FlagBytes & Write.Bytes))
    Order.acquire(By.Known, Write.When, Write.Behind);
}

void RaceChecker::readReplaced(Actor &By, const Word &Place, uint8_t Bytes,
                               uint32_t Seen) {
  auto Found = std::find_if(Place.Replaced.rbegin(), Place.Replaced.rend(),
                            [&](const Version &Old) {
                              return merge(Old.Value, Bytes, Seen) == Old.Value;
                            });
  if (Found != Place.Replaced.rend())
    Order.acquire(By.Known, Found->When, Found->Behind);
}

void RaceChecker::read(Actor &By, uint32_t Address, unsigned Size,
                       uint64_t Value, const Instruction *Load) {
  forEachWord(
      Address, Size, Value, [&](uint32_t At, uint8_t Bytes, uint32_t Seen) {
        Word &Place = wordAt(At);
        Access *Own = nullptr;
        for (Access &Earlier : Place.Accesses) {
          if (!Earlier.Writes) {
            if (Earlier.When.Agent == By.Agent && Earlier.Bytes == Bytes)
              Own = &Earlier;
          } else if (!(Earlier.Bytes & Bytes)) {
            continue;
          } else if (Earlier.When.Agent == By.Agent &&
                     Earlier.When.Node == Stamp::Nowhere) {
            if (Earlier.ByHandler && !By.IsHandler)
              HappensBefore::join(By.Known, Earlier.Behind);
          } else if (!Order.isComplete(Earlier.When, By.Agent, By.Known)) {
            readWritten(By, Place, Earlier, At, At == Address ? Load : nullptr,
                        merge(Place.Value, Bytes, Seen) == Place.Value);
          }
        }
        if (merge(Place.Value, Bytes, Seen) != Place.Value)
          readReplaced(By, Place, Bytes, Seen);
        if (Place.Accesses.empty())
          Place.Value = merge(Place.Value, Bytes, Seen);
        if (!Own)
          Own = &Place.Accesses.emplace_back();
        Own->When = Order.peek(By.Agent);
        Own->Bytes = Bytes;
        Own->Where = By.Where;
      });
}

void RaceChecker::write(Actor &By, Stamp When, uint32_t Address, unsigned Size,
                        uint64_t Value) {
  constexpr size_t MostReplaced = 8;
  bool IsPostedByCore =
      When.Node != Stamp::Nowhere && By.Agent % AgentsPerCore == 0;
  forEachWord(
      Address, Size, Value, [&](uint32_t At, uint8_t Bytes, uint32_t Stored) {
        Word &Place = wordAt(At);
        uint32_t New = merge(Place.Value, Bytes, Stored);
        Access *Own = nullptr;
        for (Access &Earlier : Place.Accesses) {
          if (uint8_t Shared = Earlier.Bytes & Bytes) {
            bool IsOrdered =
                (Earlier.When.Agent == By.Agent &&
                 Earlier.When.Node == When.Node) ||
                Order.isComplete(Earlier.When, By.Agent, By.Known) ||
                (Earlier.When.Node == When.Node &&
                 followsOnItsPath(Earlier, By));
            if (!IsOrdered)
              suspect(Earlier, By, /*Writes=*/true, At, Shared,
                      Earlier.Writes && New != Place.Value);
            if (Earlier.Writes && IsPostedByCore) {
              if (Place.Replaced.size() == MostReplaced)
                Place.Replaced.erase(Place.Replaced.begin());
              Place.Replaced.push_back(
                  {Place.Value, Earlier.When, Earlier.Behind});
            }
            Earlier.Bytes &= ~Bytes;
          }
          if (!Earlier.Bytes && Earlier.Writes)
            Own = &Earlier;
        }
        if (!Own)
          Own = &Place.Accesses.emplace_back();
        Own->When = When;
        Own->Bytes = Bytes;
        Own->Writes = true;
        Own->ByHandler = By.IsHandler;
        Own->Where = By.Where;
        if (Own->Behind != By.Known)
          Own->Behind = By.Known;
        Place.Accesses.erase(
            std::remove_if(Place.Accesses.begin(), Place.Accesses.end(),
                           [](const Access &Each) { return !Each.Bytes; }),
            Place.Accesses.end());
        if (New != Place.Value)
          Place.Older =
              merge(Place.Older, Bytes, std::exchange(Place.Value, New));
      });
}

/// It travels as a write does, and its answer comes back.
void RaceChecker::testAndSet(Actor &By, uint32_t Address, uint32_t Old) {
  markFlag(Address, 4);
  Order.acquire(By.Known, Order.release(By.Agent, nodeOf(Address)), By.Known);
  read(By, Address, 4, Old);
  if (Old == 0)
    write(By, Order.release(By.Agent), Address, 4,
          loadAs<uint32_t>(M.find(Address, 4)));
}

void RaceChecker::accessed(const Core &C, const Instruction &I,
                           uint32_t Address, uint64_t Value) {
  Actor By = actorOf(C, I.Address);
  bool IsOwn = isLocal(Address) || coreOf(Address) == C.id();
  Address = globalAddress(C.id(), Address);
  bool IsMemory = isInDram(Address) || C.isMemory(offsetOf(Address), 1);
  // A multicast names no node.
  if (!IsOwn && !isInDram(Address) && !M.region().contains(coreOf(Address)))
    return;
  if (I.Op == Opcode::TestSet)
    return testAndSet(By, Address, Value);
  if (I.isLoad())
    return IsMemory ? read(By, Address, I.accessSize(), Value, &I)
                    : readRegister(By, Address, Value);

  Stamp When =
      Order.release(By.Agent, IsOwn ? Stamp::Nowhere : nodeOf(Address));
  auto [Last, LastSize] = std::exchange(
      Cores[indexOf(C)].LastStore, {IsMemory ? Address : 0, I.accessSize()});
  if (IsMemory)
    return write(By, When, Address, I.accessSize(), Value);
  // As in ez_wake. The receiver may look at that word without waiting.
  if (offsetOf(Address) == reg::ILatSet && Value == 1U << irq::User &&
      coreOf(Last) == coreOf(Address))
    markFlag(Last, LastSize);
  writeRegister(By, When, Address, Value);
}

//===----------------------------------------------------------------------===//
// Registers and interrupts
//===----------------------------------------------------------------------===//

void RaceChecker::readRegister(Actor &By, uint32_t Address, uint32_t Value) {
  uint32_t Offset = offsetOf(Address) - reg::Dma0, Number = Offset / DmaBytes;
  if (Number < 2 && Offset % DmaBytes == DmaStatus && (Value & 15) == 0)
    Order.acquire(By.Known,
                  Order.release((nodeOf(Address) * AgentsPerCore) + 1 + Number),
                  Cores[nodeOf(Address)].Channels[Number].Known);
}

void RaceChecker::writeRegister(Actor &By, Stamp When, uint32_t Address,
                                uint32_t Value) {
  CoreState &Target = Cores[nodeOf(Address)];
  if (offsetOf(Address) == reg::ILatSet || offsetOf(Address) == reg::ILat)
    for (unsigned Interrupt = 0; Interrupt < irq::Count; ++Interrupt)
      if (Value >> Interrupt & 1)
        Order.acquire(Target.Signals[Interrupt], When, By.Known);
  if (uint32_t Offset = offsetOf(Address) - reg::Dma0; Offset < 2 * DmaBytes) {
    Channel &Own = Target.Channels[Offset / DmaBytes];
    Order.acquire(Own.Known, When, By.Known);
    if (Offset % DmaBytes == 0)
      Own.Start = By.Where;
  }
}

void RaceChecker::signalAll(const Core &From, unsigned Interrupt) {
  Actor By = actorOf(From, 0);
  Clock Told;
  Order.acquire(Told, Order.release(By.Agent), By.Known);
  for (CoreState &Each : Cores)
    HappensBefore::join(Each.Signals[Interrupt], Told);
}

void RaceChecker::executed(const Core &C, const Instruction &I) {
  if (I.Op < Opcode::MovToSpecial)
    return;
  if (I.Op == Opcode::Idle) {
    Cores[indexOf(C)].IsAsleep = true;
  } else if (I.Op == Opcode::Wand || I.Op == Opcode::Sync) {
    signalAll(C, I.Op == Opcode::Wand ? irq::Wand : irq::Sync);
  } else if (I.Op <= Opcode::MovFromSpecial) {
    Actor By = actorOf(C, I.Address);
    uint32_t Address = globalAddress(C.id(), I.Imm), Value = C.registers()[I.D];
    if (I.Op == Opcode::MovFromSpecial)
      readRegister(By, Address, Value);
    else
      writeRegister(By, Order.release(By.Agent), Address, Value);
  }
}

void RaceChecker::entered(const Core &C, const Frame &F) {
  if (!F.IsInterrupt)
    return;
  CoreState &Own = Cores[indexOf(C)];
  unsigned Interrupt = F.Callee / 4;
  if (Own.Nesting++ == 0)
    HappensBefore::join(Own.Handler, Own.Main);
  Own.DueToHandler |= 1U << Interrupt;
  if (std::exchange(Own.IsAsleep, false) || Interrupt == irq::Wand)
    Own.DueToMain |= 1U << Interrupt;
}

void RaceChecker::left(const Core &C, const Frame &F) {
  if (F.IsInterrupt && Cores[indexOf(C)].Nesting)
    --Cores[indexOf(C)].Nesting;
}

void RaceChecker::started(const Core &C) {
  CoreState &Own = Cores[indexOf(C)];
  Own.IsAsleep = false;
  Own.DueToMain |= 1U << irq::Sync;
}

//===----------------------------------------------------------------------===//
// DMA and the host
//===----------------------------------------------------------------------===//

void RaceChecker::moving(const Core &C, const DmaMove &Move) {
  Channel &Own = Cores[indexOf(C)].Channels[Move.Channel];
  Actor By{(indexOf(C) * AgentsPerCore) + 1 + Move.Channel, Own.Known,
           Own.Start};
  if (M.find(Move.Source, Move.Size))
    read(By, Move.Source, Move.Size, Move.Value);
  if (!isInDram(Move.Destination) &&
      !M.region().contains(coreOf(Move.Destination)))
    return;
  // The answer to a read is a posted write too.
  bool IsAnswer = Move.Source && coreOf(Move.Source) != C.id();
  bool Leaves = coreOf(Move.Destination) != C.id();
  Stamp When = Order.release(
      By.Agent, Leaves || IsAnswer ? nodeOf(Move.Destination) : Stamp::Nowhere);
  if (M.find(Move.Destination, Move.Size))
    write(By, When, Move.Destination, Move.Size, Move.Value);
  else if (!isInDram(Move.Destination))
    writeRegister(By, When, Move.Destination, Move.Value);
  if (Move.IsMessage && !isInDram(Move.Destination))
    Order.acquire(Leaves ? Cores[nodeOf(Move.Destination)].Signals[irq::Message]
                         : Own.Known,
                  When, Own.Known);
}

void RaceChecker::transferred(const Core &C, const DmaTransfer &Transfer) {
  CoreState &Own = Cores[indexOf(C)];
  Order.acquire(
      Own.Signals[irq::Dma0 + Transfer.Channel],
      Order.release((indexOf(C) * AgentsPerCore) + 1 + Transfer.Channel),
      Own.Channels[Transfer.Channel].Known);
}

void RaceChecker::printed(const Core &C) {
  if (!ChecksOutput)
    return;
  Actor By = actorOf(C, C.pc());
  if (LastPrint && !HappensBefore::wasMade(LastPrint->When, By.Agent, By.Known))
    suspect(*LastPrint, By, /*Writes=*/true, Race::Output, /*Bytes=*/1,
            /*LosesWrite=*/true);
  LastPrint = {Order.peek(By.Agent), 1,        /*Writes=*/true,
               By.IsHandler,         By.Where, {}};
}

void RaceChecker::hostAccessed(uint32_t Address, size_t Size,
                               const uint8_t *Written) {
  bool Writes = Written != nullptr;
  // A host often just sleeps until the chip must have come to rest.
  for (const Core &C : M.cores())
    if (Writes && Size <= 4 && (M.isStalled() || !C.isRunning()))
      for (unsigned Unit = 0; Unit < AgentsPerCore; ++Unit) {
        CoreState &Own = Cores[indexOf(C)];
        Order.acquire(HostKnows,
                      Order.release((indexOf(C) * AgentsPerCore) + Unit),
                      Own.Main);
      }
  Actor By{Order.host(), HostKnows, {}};
  if (!M.find(Address, Size)) {
    if (Writes && Size == 4 && M.region().contains(coreOf(Address))) {
      Order.settle(HostKnows);
      writeRegister(By, Order.release(By.Agent), Address,
                    loadAs<uint32_t>(Written));
    }
    return;
  }
  if (Writes)
    Order.settle(HostKnows);
  Stamp When = Order.release(By.Agent);
  for (uint32_t At = Address; At < Address + Size; ++At) {
    // Most of what the loader writes has no past.
    if (!Pages[At / 4 / PageWords]) {
      At |= (4 * PageWords) - 1;
    } else if (Writes) {
      write(By, When, At, 1, Written[At - Address]);
    } else {
      for (const Access &Earlier : wordAt(At).Accesses)
        if (Earlier.Writes &&
            !Order.isComplete(Earlier.When, By.Agent, HostKnows)) {
          suspect(Earlier, By, /*Writes=*/false, At, Earlier.Bytes,
                  /*LosesWrite=*/false);
          Order.acquire(HostKnows, Earlier.When, Earlier.Behind);
        }
    }
  }
}

std::vector<Race> RaceChecker::races() const {
  std::map<size_t, Race> InOrder;
  for (const auto &[Sites, Places] : Suspects)
    for (const auto &[Number, Each] : Places) {
      uint8_t FlagBytes =
          (*Pages[Number / PageWords])[Number % PageWords].FlagBytes;
      if (!(FlagBytes & Each.Bytes) || Each.LosesWrite) {
        InOrder.emplace(Each.Number, Each.Found);
        break;
      }
    }
  std::vector<Race> Result;
  Result.reserve(InOrder.size());
  for (const auto &[Number, Found] : InOrder)
    Result.push_back(Found);
  return Result;
}
