//===- MemoryMap.cpp - A program's place in a core ------------------------===//

#include "Report/MemoryMap.h"
#include "ABI/ObjectFormat.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace eze::report;

static std::optional<uint32_t> readLocalSize(const Image &Program) {
  constexpr size_t Offset = offsetof(eze::elf::Note, LocalMemory);
  const Section *Note = Program.findSection(eze::elf::NoteSection);
  if (!Note || Note->Bytes.size() < Offset + 4)
    return std::nullopt;
  uint32_t Size = support::endian::read32le(&Note->Bytes[Offset]);
  if (Size < MemoryMap::NumBanks || Size > eze::FirstGlobalAddress)
    return std::nullopt;
  return Size;
}

MemoryMap eze::report::getMemoryMap(const Sizes &Input) {
  const Image &Program = *Input.getExecutable();
  MemoryMap Map;
  Map.LocalSize = readLocalSize(Program).value_or(Map.LocalSize);
  for (StringRef Name : {"___stack", "__stack"})
    if (const Symbol *Top = Program.findSymbol(Name))
      Map.StackTop = Top->Address;

  uint32_t Top = Map.StackTop.value_or(0), Floor = 0;
  for (const Item &Entry : Input.Items) {
    bool IsLocal = Entry.Address < eze::FirstGlobalAddress;
    (IsLocal ? Map.LocalBytes : Map.ExternalBytes) += Entry.Size;
    if (Entry.Address < Top)
      Floor = std::max(Floor, std::min(Entry.end(), Top));
  }
  Map.StackRoom = Top - Floor;
  return Map;
}
