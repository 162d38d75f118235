//===- StallDetector.h - Proves that polling cores are stuck ----*- C++ -*-===//
//
// A core that comes back to the same registers and memory, while nothing else
// on the chip has changed, will do so for ever. Cores are sampled between
// rounds only, so the interpreter pays nothing: first their registers, which is
// cheap, and once all of those have recurred, their memory as well.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_STALLDETECTOR_H
#define EZE_SIM_STALLDETECTOR_H

#include "Sim/Core/Core.h"

namespace eze::sim {

class StallDetector {
public:
  /// Something happened that a core's own state does not show.
  void noteChange() { Changed = true; }

  /// Called after each round. True once all of \p Awake are proved stuck.
  bool sample(const std::vector<Core *> &Awake);

private:
  struct Suspect {
    const Core *Watched;
    Core::Snapshot State;
    uint64_t Instructions;
    /// Empty until the registers have recurred.
    std::vector<uint8_t> Memory;
  };

  void watch(const std::vector<Core *> &Awake, bool WithMemory);
  bool hasRecurred(const Suspect &S);

  static constexpr unsigned ShortestWindow = 16, LongestWindow = 1 << 14;

  /// Those that have not recurred yet.
  std::vector<Suspect> Suspects;
  bool Changed = true;
  bool MemoryDiffers = false;
  bool Confirming = false;
  /// An attempt lasts this many rounds, and twice as many after a failure.
  unsigned Window = ShortestWindow;
  unsigned RoundsLeft = 0;
};

} // namespace eze::sim

#endif
