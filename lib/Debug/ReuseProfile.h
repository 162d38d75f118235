//===- ReuseProfile.h - What a code cache of any size would miss -*- C++
//-*-===//

#ifndef EZE_DEBUG_REUSEPROFILE_H
#define EZE_DEBUG_REUSEPROFILE_H

#include "Device/Executable.h"

namespace eze::debug {

/// For one core. A function that runs again is still in a cache that could hold
/// it with all that has run since (Mattson's stack distance).
class ReuseProfile {
public:
  struct Misses {
    uint64_t Count = 0, Bytes = 0;
  };

  void executed(const device::Executable &Program, uint32_t Address) {
    if (Address - Start >= Size)
      enter(Program, Address);
  }

  /// Element N has the misses that growing from N to N + 1 steps would save.
  std::vector<Misses> Steps;

private:
  void enter(const device::Executable &Program, uint32_t Address);

  uint32_t Start = 0, Size = 0;
  /// The latest first.
  std::vector<const device::Symbol *> Recent;
};

} // namespace eze::debug

#endif
