//===- LinkedAddresses.cpp - Where cached code comes from -----------------===//

#include "Sim/Core/LinkedAddresses.h"
#include "Device/Bytes.h"

using namespace eze::sim;

LinkedAddresses::LinkedAddresses(const device::FitTables &Fit,
                                 const uint8_t *CoreMemory, uint32_t MemorySize)
    : Tables(&Fit), Memory(CoreMemory), Start(Fit.CacheStart) {
  if (Fit.Slots + (uint64_t{fit::SlotSize} * Fit.Blocks.size()) <= MemorySize)
    Size = Fit.CacheEnd - Start;
  Hints.resize((Size + fit::BlockAlignment - 1) / fit::BlockAlignment);
}

std::optional<uint32_t> LinkedAddresses::findIn(size_t Slot,
                                                uint32_t Address) const {
  uint32_t Entry = Tables->Slots + (Slot * fit::SlotSize);
  int32_t Distance = (device::loadAs<int32_t>(Memory + Entry) >> 8) * 2;
  uint32_t Offset = Address - Entry - Distance;
  if (Distance < 0 || Offset >= Tables->Blocks[Slot].Size)
    return std::nullopt;
  return Tables->Blocks[Slot].Address + Offset;
}

uint32_t LinkedAddresses::search(uint32_t Address) const {
  uint16_t &Hint = Hints[(Address - Start) / fit::BlockAlignment];
  if (std::optional<uint32_t> Linked = findIn(Hint, Address))
    return *Linked;
  for (size_t Slot = 1; Slot < Tables->Blocks.size(); ++Slot)
    if (std::optional<uint32_t> Linked = findIn(Slot, Address)) {
      Hint = Slot;
      return *Linked;
    }
  return Address;
}
