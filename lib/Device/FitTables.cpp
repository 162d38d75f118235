//===- FitTables.cpp - What -feze-fit has put in a program ----------------===//

#include "Device/FitTables.h"
#include "Device/Executable.h"
#include <cstring>

using namespace eze::device;

FitTables::FitTables(const Executable &Program) {
  auto Find = [&](const char *Name) -> std::optional<uint32_t> {
    const Symbol *Found = Program.findSymbol(Name);
    return Found ? std::optional(Found->Address) : std::nullopt;
  };
  auto Read = [&](uint32_t Address, unsigned Size) -> std::optional<uint32_t> {
    for (const Segment &Part : Program.segments())
      if (uint64_t Offset = Address - Part.Address;
          Offset + Size <= Part.Bytes.size()) {
        uint32_t Value = 0;
        std::memcpy(&Value, Part.Bytes.data() + Offset, Size);
        return Value;
      }
    return std::nullopt;
  };
  Blocks = fit::readBlocks(Find, Read);
  if (Blocks.empty())
    return;
  for (auto [Field, Name] : {std::pair(&Slots, +fit::SlotsSymbol),
                             {&Fetch, fit::FetchSymbol},
                             {&CacheStart, fit::StartSymbol},
                             {&CacheEnd, fit::EndSymbol},
                             {&Private, fit::PrivateSymbol},
                             {&Stride, fit::StrideSymbol},
                             {&Side, fit::SideSymbol},
                             {&FarHeap, fit::FarHeapSymbol},
                             {&FarHeapSize, fit::FarHeapSizeSymbol},
                             {&IdleCores, fit::IdleCoresSymbol}})
    *Field = Find(Name).value_or(0);
  if (Fetch)
    FetchSize = Program.findSymbol(fit::FetchSymbol)->Size;
  if (Side == 0 || Side > fit::getSide(MaxGroupSize) || CacheStart > CacheEnd ||
      CacheEnd > MaxLocalMemory)
    *this = {};
}

uint32_t FitTables::getOwnAddress(CoreId Id, uint32_t Address) const {
  return Address - Private < Stride
             ? Address + (fit::getCopyNumber(Id, Side) * Stride)
             : Address;
}

uint32_t FitTables::getLinkedAddress(uint32_t Address) const {
  return Address - Private < uint64_t{Stride} * copies()
             ? Private + ((Address - Private) % Stride)
             : Address;
}
