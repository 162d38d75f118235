//===- CodeCache.cpp - Predecoded blocks of local code --------------------===//

#include "Sim/Core/CodeCache.h"
#include <algorithm>

using namespace eze::sim;

static bool endsBlock(const Instruction &I) {
  return I.unit() == Unit::Control && I.Op != Opcode::BranchIf &&
         I.Op != Opcode::Nop;
}

void CodeCache::mark(uint32_t Address, uint32_t Bytes, Mark Flag) {
  for (uint32_t Half = 0; Half < Bytes / 2; ++Half)
    Decoded[(Address / 2) + Half] |= Flag;
}

const BlockEntry *CodeCache::build(uint32_t Start) {
  std::vector<BlockEntry> &Block = Blocks.emplace_back();
  auto AppendMarker = [&](Opcode Marker) {
    BlockEntry Entry = Block.back();
    Entry.Op = Marker;
    Block.push_back(Entry);
  };

  for (uint32_t Address = Start, Count = 1;; ++Count) {
    uint32_t Available = std::min(Size - Address, 4U);
    Instruction I = decode(loadBytes(Memory + Address, Available), Address);
    // Both are left to a single step, which may find a fault in them.
    if (I.Size > Available || loadAs<uint16_t>(Memory + Address) == 0) {
      I.Op = Opcode::Illegal;
      I.Size = 2;
    }
    mark(Address, I.Size, IsDecoded);
    Block.push_back({I, Count});
    if (I.written() >> SP & 1)
      AppendMarker(Opcode::CheckStack);
    if (endsBlock(I) || Count == MaxBlockLength || I.next() == Size ||
        LoopEnds.count(Address))
      break;
    Address = I.next();
  }
  AppendMarker(Opcode::EndBlock);
  return Starts[Start / 2] = Block.data();
}

void CodeCache::noteWrite(uint32_t Address, uint32_t Bytes) {
  if (Blocks.empty())
    return;
  if (std::any_of(&Decoded[Address / 2], &Decoded[(Address + Bytes + 1) / 2],
                  [](uint8_t Flag) { return Flag & IsDecoded; }))
    clear();
}

void CodeCache::noteLoopEnd(uint32_t Address) {
  if (Address < Size && LoopEnds.insert(Address).second)
    noteWrite(Address, 1);
}

void CodeCache::clear() {
  for (const std::vector<BlockEntry> &Block : Blocks) {
    uint32_t First = Block.front().Address / 2;
    Starts[First] = nullptr;
    for (uint32_t Half = First; Half < Block.back().next() / 2; ++Half)
      Decoded[Half] &= ~IsDecoded;
  }
  Blocks.clear();
}
