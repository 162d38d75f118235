//===- StackGuard.cpp - Notices a stack that runs into data ---------------===//

#include "Sim/Core/StackGuard.h"
#include "ABI/AddressSpace.h"
#include "Device/Error.h"
#include <algorithm>

using namespace eze::sim;

/// Scripts leave up to this many bytes above __stack.
static constexpr uint32_t Headroom = 16;

StackGuard::StackGuard(const Executable &Loaded, const uint8_t *CoreMemory,
                       uint32_t Size)
    : Memory(CoreMemory), MemorySize(Size) {
  if (Loaded.memoryMap() == MemoryMap::Default)
    Start = loadAs<uint32_t>(Memory + layout::StackPointer);
  if (const Symbol *Stack = Loaded.findSymbol("__stack"))
    Start = Stack->Address;
  if (Start == 0)
    return;

  Program = &Loaded;
  Lowest = Start;
  Top = Start + Headroom;
  for (const Section &Part : Loaded.sections()) {
    uint64_t End = uint64_t{Part.Address} + Part.Size;
    bool IsReserve = Part.Name.find("stack") != std::string_view::npos;
    if (Part.Size != 0 && End <= Start && !IsReserve)
      DataEnd = std::max<uint32_t>(DataEnd, End);
  }
  if (Loaded.fit().CacheEnd <= Start)
    DataEnd = std::max(DataEnd, Loaded.fit().CacheEnd);
  const Symbol *Break = Loaded.findSymbol("__eze_heap_break");
  if (Break && Break->Address <= MemorySize - 4)
    HeapBreak = Memory + Break->Address;
}

/// alloca computes the new sp in another register, and then moves it.
bool StackGuard::followsSubtraction(const Instruction &Move) const {
  constexpr uint32_t LookBack = 24;
  if (Move.Address > MemorySize - 2)
    return false;
  for (uint32_t Back = 2; Back <= std::min(LookBack, Move.Address); Back += 2) {
    uint32_t Address = Move.Address - Back;
    Instruction Earlier = decode(loadAs<uint32_t>(Memory + Address), Address);
    if (Earlier.Op == Opcode::Sub && Earlier.D == Move.N)
      return true;
  }
  return false;
}

bool StackGuard::crossesFloor(uint32_t Old, uint32_t New,
                              const Instruction &I) const {
  // Signed, since a large frame takes sp below address 0.
  if (!Program || Old < floor() || Old > Top ||
      static_cast<int32_t>(New - floor()) >= 0)
    return false;
  if (I.Op == Opcode::Mov || I.Op == Opcode::And)
    return I.N == SP || followsSubtraction(I);
  bool Adjusts = I.Op <= Opcode::SubImm || I.PostModify;
  return I.Op == Opcode::Sub || (Adjusts && (I.operands() >> SP & 1));
}

std::string StackGuard::describeOverflow(uint32_t StackPointer) const {
  std::string Victim = floor() == DataEnd ? "the program" : "the heap";
  if (floor() == DataEnd)
    for (const Symbol &Entry : Program->symbols())
      if (Entry.Size != 0 && Entry.Address < DataEnd)
        Victim = "'" + std::string(Entry.Name) + "'";
  if (floor() == Program->fit().CacheEnd)
    return format(
        "stack overflow: sp 0x%x is %u bytes into the code cache; the "
        "stack has room for %u bytes; give it more with "
        "-Wl,--defsym=__stack_size=BYTES",
        StackPointer, floor() - StackPointer, Start - floor());
  return format("stack overflow: sp 0x%x is %u bytes into the data that ends "
                "with %s at 0x%x; the stack has room for %u bytes",
                StackPointer, floor() - StackPointer, Victim.c_str(), floor(),
                Start - floor());
}
