//===- AddressSpace.h - The chip's address space ----------------*- C++ -*-===//
//
// A global address is a 12-bit core id (row, then column) above a 20-bit
// offset. Id 0 means the core that uses the address.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_ABI_ADDRESSSPACE_H
#define EZE_ABI_ADDRESSSPACE_H

#include <cstdint>

namespace eze {

using CoreId = uint32_t;

inline constexpr uint32_t ChipLocalMemory = 32 * 1024;
inline constexpr uint32_t BankSize = 8 * 1024;
/// The registers are mapped from here up, so memory cannot be larger.
inline constexpr uint32_t MaxLocalMemory = 0xF0000;
/// Addresses from here up need their upper half loaded.
inline constexpr uint32_t FirstFarAddress = 0x10000;
/// Addresses from here up name a core, or external memory.
inline constexpr uint32_t FirstGlobalAddress = 0x100000;
/// Every core id.
inline constexpr uint32_t MaxGroupSize = 4096;
inline constexpr uint32_t DramBase = 0x8E000000;
inline constexpr uint32_t DramSize = 32 * 1024 * 1024;

constexpr CoreId makeCoreId(unsigned Row, unsigned Col) {
  return Row << 6 | Col;
}
constexpr unsigned rowOf(CoreId Id) { return Id >> 6; }
constexpr unsigned colOf(CoreId Id) { return Id & 63; }
constexpr CoreId coreOf(uint32_t Address) { return Address >> 20; }
constexpr uint32_t offsetOf(uint32_t Address) { return Address & 0xFFFFF; }
constexpr bool isLocal(uint32_t Address) { return coreOf(Address) == 0; }

/// What \p Address means to core \p Id, as a global address.
constexpr uint32_t globalAddress(CoreId Id, uint32_t Address) {
  return isLocal(Address) ? Id << 20 | Address : Address;
}

constexpr bool isInDram(uint32_t Address, uint64_t Size = 1) {
  return Address >= DramBase && Address - DramBase + Size <= DramSize;
}

/// The 32-bit `b` that goes this far, as a vector holds it.
constexpr uint32_t encodeBranch(uint32_t Distance) {
  return Distance / 2 << 8 | 0xE8;
}

/// A rectangle of cores: a whole mesh, or a workgroup within it.
struct Region {
  /// The absolute position of the north-west core.
  unsigned Row = 32, Col = 8;
  unsigned Rows = 1, Cols = 1;

  constexpr unsigned size() const { return Rows * Cols; }
  constexpr CoreId at(unsigned R, unsigned C) const {
    return makeCoreId(Row + R, Col + C);
  }
  /// Cores are numbered row by row.
  constexpr CoreId at(unsigned Index) const {
    return at(Index / Cols, Index % Cols);
  }
  constexpr unsigned indexOf(CoreId Id) const {
    return (rowOf(Id) - Row) * Cols + colOf(Id) - Col;
  }
  constexpr bool contains(CoreId Id) const {
    return rowOf(Id) - Row < Rows && colOf(Id) - Col < Cols;
  }
};

/// Offsets of the mapped registers.
namespace reg {
enum : uint32_t {
  R0 = 0xF0000,
  Config = 0xF0400,
  Status = 0xF0404,
  PC = 0xF0408,
  DebugStatus = 0xF040C,
  LC = 0xF0414,
  LS = 0xF0418,
  LE = 0xF041C,
  IRet = 0xF0420,
  IMask = 0xF0424,
  ILat = 0xF0428,
  ILatSet = 0xF042C,
  ILatClear = 0xF0430,
  IPend = 0xF0434,
  Timer0 = 0xF0438,
  Timer1 = 0xF043C,
  FStatus = 0xF0440,
  DebugCommand = 0xF0448,
  Dma0 = 0xF0500,
  Dma1 = 0xF0520,
  DmaEnd = 0xF0540,
  MemStatus = 0xF0604,
  MemProtect = 0xF0608,
  MeshConfig = 0xF0700,
  Id = 0xF0704,
  Multicast = 0xF0708,
  ResetCore = 0xF070C,
  End = 0xF0800,
};
} // namespace reg

/// Interrupts, by priority. The vector of each is at four times its number.
namespace irq {
enum : unsigned {
  Sync,
  Exception,
  MemoryFault,
  Timer0,
  Timer1,
  Message,
  Dma0,
  Dma1,
  Wand,
  User,
  Count,
};
inline constexpr uint32_t All = (1U << Count) - 1;
/// As in the attribute `interrupt` and in the vectors' sections.
inline constexpr const char *Names[Count] = {"reset",     "software_exception",
                                             "page_miss", "timer0",
                                             "timer1",    "message",
                                             "dma0",      "dma1",
                                             "wand",      "user"};
/// Upstream GCC's name for the last.
inline constexpr char OtherUserName[] = "swi";
} // namespace irq

/// The default memory map: what the loader, start-up and the host exchange.
namespace layout {
enum : uint32_t {
  ExtMem = 0x28,
  GroupId = 0x2C,
  GroupRows = 0x30,
  GroupCols = 0x34,
  CoreRow = 0x38,
  CoreCol = 0x3C,
  GroupSize = 0x40,
  CoreIndex = 0x44,
  IMask = 0x48,  ///< 16 bits.
  Status = 0x4A, ///< 16 bits: Loaded, Running or Exited.
  ExitCode = 0x4C,
  Entry = 0x50,
  StackPointer = 0x54,
  Arguments = 0x58, ///< Four words.
  End = 0x68,
};
enum : uint16_t { Loaded, Running, Exited };
} // namespace layout

} // namespace eze

#endif
