//===- Races.h - What is said of a race -------------------------*- C++ -*-===//

#ifndef EZE_DEBUG_RACES_H
#define EZE_DEBUG_RACES_H

#include "Debug/Symbolizer.h"
#include "Sim/Machine.h"

namespace eze::debug {

/// An instruction, and the innermost calls that it is inside. A library routine
/// has no source lines, but its caller may.
struct Site {
  const Executable *Program = nullptr;
  std::array<uint32_t, 3> Addresses{};

  static Site of(const Core &C, uint32_t PC) {
    Site Result{C.program(), {PC}};
    const std::vector<Frame> &Calls = C.calls().frames();
    for (size_t Up = 1; Up < Result.Addresses.size() && Up <= Calls.size();
         ++Up)
      Result.Addresses[Up] = Calls[Calls.size() - Up].From;
    return Result;
  }
  bool operator<(const Site &Other) const {
    return Addresses < Other.Addresses;
  }
};

struct Race {
  struct Party {
    /// 0 for the host.
    CoreId Id;
    /// If it is by DMA, Where is what started the channel.
    std::optional<unsigned> Channel;
    bool Writes;
    Site Where;
  };
  static constexpr uint32_t Output = 0;
  /// Global, or Output.
  uint32_t Address;
  Party First, Second;
  /// The first is known to have been posted, but not to have arrived.
  bool IsInFlight;
};

/// Whole lines.
std::string describeRace(const Race &Found, Machine &M, Symbolizer &Names);

} // namespace eze::debug

#endif
