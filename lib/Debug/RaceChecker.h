//===- RaceChecker.h - Accesses that nothing orders -------------*- C++ -*-===//
//
// Each word keeps its last writes, and the reads since. A read of what another
// agent has written orders all that follows it. Whether that read was itself a
// race is known only at the end: it was not if the place has turned out to be a
// flag, which is one that is polled, locked, or written just before a wake-up.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_RACECHECKER_H
#define EZE_DEBUG_RACECHECKER_H

#include "Debug/HappensBefore.h"
#include "Debug/Races.h"
#include <unordered_map>

namespace eze::debug {

class RaceChecker final : public Observer {
public:
  RaceChecker(Machine &M, bool ChecksOutput);

  bool needsEveryInstruction() const override { return false; }
  void accessed(const Core &C, const Instruction &I, uint32_t Address,
                uint64_t Value) override;
  void executed(const Core &C, const Instruction &I) override;
  void entered(const Core &C, const Frame &F) override;
  void left(const Core &C, const Frame &F) override;
  void printed(const Core &C) override;
  void started(const Core &C) override;
  void moving(const Core &C, const DmaMove &Move) override;
  void transferred(const Core &C, const DmaTransfer &Transfer) override;
  void hostAccessed(uint32_t Address, size_t Size,
                    const uint8_t *Written) override;

  /// One for each pair of instructions, in the order found.
  std::vector<Race> races() const;

private:
  struct Access {
    Stamp When;
    /// A bit for each byte of the word.
    uint8_t Bytes = 0;
    bool Writes = false, ByHandler = false;
    Site Where;
    /// Of a write: what its agent knew.
    Clock Behind;
  };
  struct Version {
    uint32_t Value;
    Stamp When;
    Clock Behind;
  };
  struct Word {
    std::vector<Access> Accesses;
    /// Writes that a read may still see while a later one is on its way.
    std::vector<Version> Replaced;
    /// Before the last write, and after it.
    uint32_t Older = 0, Value = 0;
    uint8_t FlagBytes = 0;
  };
  /// An agent about to make an access.
  struct Actor {
    unsigned Agent;
    Clock &Known;
    Site Where;
    bool IsHandler = false;
  };
  struct Channel {
    Clock Known;
    Site Start;
  };
  struct CoreState {
    /// What an interrupt tells its handler, the interrupted code does not learn
    /// unless it was waiting.
    Clock Main, Handler;
    unsigned Nesting = 0;
    std::array<Clock, irq::Count> Signals;
    /// Interrupts whose signals each has still to take in. A signal reaches us
    /// only after the interrupt that it raises.
    uint32_t DueToMain = 0, DueToHandler = 0;
    bool IsAsleep = false;
    std::array<Channel, 2> Channels;
    std::pair<uint32_t, unsigned> LastStore;
  };

  unsigned indexOf(const Core &C) const { return M.region().indexOf(C.id()); }
  uint16_t nodeOf(uint32_t Address) const;
  Word &wordAt(uint32_t Address);
  Actor actorOf(const Core &C, uint32_t PC);
  void markFlag(uint32_t Address, unsigned Size);

  void read(Actor &By, uint32_t Address, unsigned Size, uint64_t Value,
            const Instruction *Load = nullptr);
  void readWritten(Actor &By, Word &Place, const Access &Write,
                   uint32_t Address, const Instruction *Load, bool IsSeen);
  void readReplaced(Actor &By, const Word &Place, uint8_t Bytes, uint32_t Seen);
  void write(Actor &By, Stamp When, uint32_t Address, unsigned Size,
             uint64_t Value);
  void testAndSet(Actor &By, uint32_t Address, uint32_t Old);
  bool followsOnItsPath(const Access &Earlier, const Actor &By) const;
  bool hostSawExit(const Access &Made) const;
  void suspect(const Access &Earlier, const Actor &By, bool Writes,
               uint32_t Address, uint8_t Bytes, bool LosesWrite);

  void readRegister(Actor &By, uint32_t Address, uint32_t Value);
  void writeRegister(Actor &By, Stamp When, uint32_t Address, uint32_t Value);
  void signalAll(const Core &From, unsigned Interrupt);

  Machine &M;
  HappensBefore Order;
  std::vector<CoreState> Cores;
  Clock HostKnows;
  bool ChecksOutput;
  std::optional<Access> LastPrint;

  static constexpr unsigned PageWords = 1024;
  using Page = std::array<Word, PageWords>;
  /// By global address.
  std::vector<std::unique_ptr<Page>> Pages;

  /// How often each load has been found not to poll.
  std::unordered_map<uint32_t, unsigned> NotPolling;
  struct Suspect {
    Race Found;
    uint8_t Bytes;
    /// Two different values are written, which is wrong even on a flag.
    bool LosesWrite;
    size_t Number;
  };
  /// By the two instructions, and then by the word.
  std::map<std::pair<Site, Site>, std::map<uint32_t, Suspect>> Suspects;
  size_t SuspectCount = 0;
};

} // namespace eze::debug

#endif
