//===- StepCache.h - Decoded instructions for single steps ------*- C++ -*-===//
//
// An entry is found by its address and checked against the bits just fetched,
// so it is never stale. All cores share one cache, for local and remote code.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CORE_STEPCACHE_H
#define EZE_SIM_CORE_STEPCACHE_H

#include "Sim/Core/Instruction.h"
#include <vector>

namespace eze::sim {

/// An instruction with its sets of registers worked out.
struct StepEntry : Instruction {
  StepEntry(uint32_t Word, uint32_t Address)
      : Instruction(decode(Word, Address)), Operands(operands()),
        Stored(storedRegisters()), Results(results()), Written(written()),
        Word(Word) {}

  uint64_t Operands, Stored, Results, Written;
  uint32_t Word;
};

class StepCache {
public:
  /// Valid until the next call.
  const StepEntry &lookUp(uint32_t Word, uint32_t Address) {
    StepEntry &Entry = Entries[Address / 2 % Size];
    if (Entry.Word != Word || Entry.Address != Address)
      Entry = {Word, Address};
    return Entry;
  }

private:
  static constexpr size_t Size = 4096;
  std::vector<StepEntry> Entries = std::vector<StepEntry>(Size, {0, 0});
};

} // namespace eze::sim

#endif
