//===- CodeCache.h - Predecoded blocks of local code ------------*- C++ -*-===//
//
// A block runs on through conditional branches, up to the first instruction
// that always leaves it. The cache knows which halfwords it has decoded, so a
// store to one of them, and to no other, empties it.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CORE_CODECACHE_H
#define EZE_SIM_CORE_CODECACHE_H

#include "Device/Bytes.h"
#include "Sim/Core/Instruction.h"
#include <set>
#include <vector>

namespace eze::sim {

struct BlockEntry : Instruction {
  /// How many of the block's instructions have run once this entry has.
  uint32_t Count = 0;
};

class CodeCache {
public:
  static constexpr unsigned MaxBlockLength = 32;

  CodeCache(const uint8_t *Memory, uint32_t Size)
      : Memory(Memory), Size(Size), Starts(Size / 2), Decoded(Size / 2) {}

  /// The last entry is always an EndBlock. \p Address is even and in memory.
  const BlockEntry *blockAt(uint32_t Address) {
    return find(Address) ? find(Address) : build(Address);
  }
  /// Null instead, if it has not been decoded.
  const BlockEntry *find(uint32_t Address) const { return Starts[Address / 2]; }

  /// A byte for each halfword of memory, nonzero where it has been decoded or
  /// is guarded.
  const uint8_t *decodedMap() const { return Decoded.data(); }

  /// Keeps blocks from storing there.
  void guard(uint32_t Address, uint32_t Bytes) {
    mark(Address, Bytes, IsGuarded);
  }
  void noteWrite(uint32_t Address, uint32_t Bytes);
  /// Blocks must end where a hardware loop may.
  void noteLoopEnd(uint32_t Address);
  void clear();

private:
  enum Mark : uint8_t { IsDecoded = 1, IsGuarded = 2 };
  void mark(uint32_t Address, uint32_t Bytes, Mark Flag);
  const BlockEntry *build(uint32_t Start);

  const uint8_t *Memory;
  uint32_t Size;
  ZeroedArray<const BlockEntry *> Starts;
  ZeroedArray<uint8_t> Decoded;
  std::vector<std::vector<BlockEntry>> Blocks;
  std::set<uint32_t> LoopEnds;
};

} // namespace eze::sim

#endif
