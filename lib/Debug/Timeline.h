//===- Timeline.h - All cores over time -------------------------*- C++ -*-===//
//
// Writes the Chrome trace format, which Perfetto opens. Each core is a process
// with four tracks: what it is doing, its calls, and its two DMA channels. One
// cycle is written as one microsecond, so that times stay whole numbers.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_TIMELINE_H
#define EZE_DEBUG_TIMELINE_H

#include "Debug/CallTracker.h"
#include "Debug/Symbolizer.h"

namespace eze::debug {

class Timeline final : public CallTracker {
public:
  Timeline(const Machine &Watched, Symbolizer &Names);

  void executed(const Core &C, const Instruction &I) override;
  void wrote(const Core &C, uint32_t Address, unsigned Size) override;
  void transferred(const Core &C, const DmaTransfer &Transfer) override;
  void finish() override;

  /// Whether the run had more slices than a viewer can show.
  bool isTruncated() const { return Slices > MaxSlices; }
  std::string json() const;

  static constexpr size_t MaxSlices = 1000000;

private:
  struct Span {
    uint64_t Begin, End;
  };
  struct Wait : Span {
    const char *Name;
  };
  struct CallSlice : Span {
    uint32_t Callee;
  };
  /// A core's state when it last took some backward branch.
  struct Lap {
    std::array<uint32_t, 64> Registers{};
    uint64_t Writes = 0, Cycle = 0;
  };
  struct Tracks {
    std::vector<Wait> Waits;
    std::vector<CallSlice> Calls;
    std::vector<DmaTransfer> Transfers;
    std::unordered_map<uint32_t, Lap> Laps;
    uint64_t Writes = 0, SeenIdle = 0, LastCycle = 0;
  };

  void returned(const Core &C, const Call &Ended, bool IsRecursive) override;
  Tracks &tracksOf(const Core &C) { return ByCore[indexOf(C)]; }
  bool admit() { return ++Slices <= MaxSlices; }
  void addWait(Tracks &Own, Wait New);
  void noteLap(const Core &C, uint32_t Branch);
  std::string eventsOf(const Core &C, const Tracks &Own) const;

  Symbolizer &Names;
  std::vector<Tracks> ByCore;
  size_t Slices = 0;
};

} // namespace eze::debug

#endif
