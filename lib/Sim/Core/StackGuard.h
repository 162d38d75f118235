//===- StackGuard.h - Notices a stack that runs into data -------*- C++ -*-===//
//
// The stack may use everything from __stack down to the end of the nearest
// section, or of the heap. Only growing past that is a fault: a program is free
// to move sp to a stack of its own, as coroutines do.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CORE_STACKGUARD_H
#define EZE_SIM_CORE_STACKGUARD_H

#include "Device/Bytes.h"
#include "Device/Executable.h"
#include "Sim/Core/Instruction.h"

namespace eze::sim {

class StackGuard {
public:
  /// Guards nothing.
  StackGuard() = default;
  StackGuard(const Executable &Program, const uint8_t *Memory,
             uint32_t MemorySize);

  /// Whether \p I, by moving sp from \p Old to \p New, overflowed the stack.
  bool overflows(uint32_t Old, uint32_t New, const Instruction &I) {
    uint32_t Floor = floor();
    if (New < Floor || New > Top)
      return crossesFloor(Old, New, I);
    // Start-up may build sp in two halves, of which the first is no depth.
    if (New < Lowest && I.Op != Opcode::MovImm)
      Lowest = New;
    return false;
  }

  /// Says what the stack ran into.
  std::string describeOverflow(uint32_t StackPointer) const;
  /// The most bytes that the stack has held.
  uint32_t peak() const { return Start - Lowest; }

private:
  uint32_t floor() const {
    uint32_t Break = HeapBreak ? loadAs<uint32_t>(HeapBreak) : 0;
    return Break > DataEnd && Break <= Top ? Break : DataEnd;
  }
  bool crossesFloor(uint32_t Old, uint32_t New, const Instruction &I) const;
  bool followsSubtraction(const Instruction &Move) const;

  const Executable *Program = nullptr;
  const uint8_t *Memory = nullptr;
  const uint8_t *HeapBreak = nullptr;
  uint32_t MemorySize = 0;
  uint32_t Start = 0, Top = 0, DataEnd = 0, Lowest = 0;
};

} // namespace eze::sim

#endif
