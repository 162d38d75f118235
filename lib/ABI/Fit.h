//===- Fit.h - What -feze-fit adds to a program -----------------*- C++ -*-===//
//
// docs/fitting.md describes it. The tools read these symbols of an executable,
// so none may change its meaning.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_ABI_FIT_H
#define EZE_ABI_FIT_H

#include "ABI/AddressSpace.h"
#include <optional>
#include <vector>

namespace eze::fit {

/// Cached functions lie on shelves: the DRAM, and the memory of other cores.
/// Offsets count through all shelves, end to end. This table has two words for
/// each: the offset at which it ends, and the address that offset 0 would have.
inline constexpr char ShelvesSymbol[] = "__eze_cache_shelves";
/// The unit of offsets.
inline constexpr uint32_t BlockAlignment = 8;
/// A table of 4-byte slots. A function's entry is a branch: forwards to its
/// copy in the cache, or else back to slot 0. A stub is the slot before an
/// entry, and puts the entry's address in r12.
inline constexpr char SlotsSymbol[] = "__eze_cache_slots";
inline constexpr char SlotsEndSymbol[] = "__eze_cache_slots_end";
inline constexpr uint32_t SlotSize = 4;
/// A halfword for each slot and one more: the offset of the slot's function.
/// The next after an entry's is its end.
inline constexpr char OffsetsSymbol[] = "__eze_cache_offsets";
inline constexpr uint32_t MaxCodeSize = 0xFFFF * BlockAlignment;

/// The local memory that the cache and the heap share.
inline constexpr char StartSymbol[] = "__eze_cache_start";
inline constexpr char EndSymbol[] = "__eze_cache_end";
/// The manager has a record of this size above each copy, and one at the end.
inline constexpr uint32_t HeaderSize = 8;
/// Runs on every miss, with the entry's address in r12.
inline constexpr char FetchSymbol[] = "__eze_cache_fetch";

/// Cached code calls the address in r12 through this register, when the call
/// could evict it.
inline constexpr unsigned CallRegister = 28;

/// The first copy of the private variables, and the bytes from one to the next.
inline constexpr char PrivateSymbol[] = "__eze_private_start";
inline constexpr char StrideSymbol[] = "__eze_private_stride";
/// There is a copy for each core of a square, which repeats across the mesh.
inline constexpr char SideSymbol[] = "__eze_private_side";
/// Likewise the first heap in the DRAM, and the size of each.
inline constexpr char FarHeapSymbol[] = "__eze_far_heap_start";
inline constexpr char FarHeapSizeSymbol[] = "__eze_far_heap_size";

/// malloc stores each block's address and size here, in one doubleword, and
/// free its address and 0.
inline constexpr char HeapEventSymbol[] = "__eze_heap_event";
/// A profile says what caches would miss, in steps of this many bytes.
inline constexpr uint32_t CacheStep = 512;
/// Blocks are profiled, and placed, by their size with the header: each size up
/// to 256 bytes, and then four classes for each doubling. fit-heap.c has this
/// too.
inline constexpr unsigned SizeClasses = 64;
constexpr unsigned getSizeClass(uint32_t Size) {
  unsigned Class = 0, Units = Size / 8;
  if (Units < 32)
    return Units;
  for (; Units >= 64; Units /= 2)
    Class += 4;
  Class += 28 + (Units / 8);
  return Class < SizeClasses ? Class : SizeClasses - 1;
}

/// A bit for each core that holds a shelf in place of a program.
inline constexpr char IdleCoresSymbol[] = "__eze_idle_cores";
/// The cores that options and that mask name by number.
inline constexpr Region NumberedCores = {32, 8, 4, 4};

constexpr unsigned getSide(unsigned MaxCores) {
  unsigned Side = 1;
  while (Side * Side < MaxCores)
    Side *= 2;
  return Side;
}

/// Goes by the core's place and not its group, so that groups can share an
/// image.
constexpr unsigned getCopyNumber(CoreId Id, unsigned Side) {
  return (rowOf(Id) % Side * Side) + (colOf(Id) % Side);
}

/// Where a slot's function was linked. A stub's has no size.
struct Block {
  uint32_t Address = 0, Size = 0;
};

/// A block for each slot; none if the tables are absent or damaged. Find gives
/// a symbol's value, and Read the bytes at an address, each as an optional
/// number.
template <class Finder, class Reader>
std::vector<Block> readBlocks(Finder Find, Reader Read) {
  constexpr uint32_t MaxShelves = NumberedCores.size() + 1;
  std::optional<uint32_t> Slots = Find(SlotsSymbol), End = Find(SlotsEndSymbol),
                          Offsets = Find(OffsetsSymbol),
                          Shelves = Find(ShelvesSymbol);
  if (!Slots || !End || !Offsets || !Shelves ||
      *End - *Slots >= FirstFarAddress)
    return {};
  std::vector<Block> Blocks((*End - *Slots) / SlotSize);
  for (uint32_t Slot = 1, Shelf = 0; Slot < Blocks.size(); ++Slot) {
    std::optional<uint32_t> Start = Read(*Offsets + (2 * Slot), 2),
                            Next = Read(*Offsets + (2 * Slot) + 2, 2);
    if (!Start || !Next || *Next < *Start)
      return {};
    while (Shelf < MaxShelves && Read(*Shelves + (8 * Shelf), 4) <= Start)
      ++Shelf;
    Blocks[Slot] = {Read(*Shelves + (8 * Shelf) + 4, 4).value_or(0) +
                        (*Start * BlockAlignment),
                    (*Next - *Start) * BlockAlignment};
  }
  return Blocks;
}

} // namespace eze::fit

#endif
