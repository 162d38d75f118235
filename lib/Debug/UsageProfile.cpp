//===- UsageProfile.cpp - What a run uses, by symbol ----------------------===//

#include "Debug/UsageProfile.h"
#include "ABI/ObjectFormat.h"
#include "Debug/Demangle.h"
#include "Device/Error.h"
#include <algorithm>
#include <cinttypes>
#include <nlohmann/json.hpp>

using namespace eze::debug;
using namespace eze::sim;

/// Without -feze-fit, the heap is measured by the pieces of this size that the
/// run has touched.
static constexpr uint32_t HeapLine = 32;
static constexpr size_t RowsShown = 20;

UsageProfile::Run *UsageProfile::find(const Core &C) {
  if (&C == LatestCore && Latest->Program.get() == C.program())
    return Latest;
  if (!C.program())
    return nullptr;
  Run &Own = Runs[{C.id(), C.program()}];
  if (!Own.Program) {
    Own.Program = C.sharedProgram();
    const Symbol *Start = C.program()->findSymbol("__heap_start"),
                 *End = C.program()->findSymbol("__heap_end");
    if (const Symbol *Report = C.program()->findSymbol(fit::HeapEventSymbol))
      Own.HeapEvent = Report->Address;
    const FitTables &Fit = C.program()->fit();
    Own.HeapStart = Fit.CacheEnd ? Fit.CacheStart : Start ? Start->Address : 0;
    Own.HeapEnd = Fit.CacheEnd ? Fit.CacheEnd : End ? End->Address : 0;
  }
  LatestCore = &C;
  return Latest = &Own;
}

void UsageProfile::executed(const Core &C, const Instruction &I) {
  Run *Own = find(C);
  if (!Own)
    return;
  ++Own->Executions[I.Address];
  Own->Reuse.executed(*Own->Program, I.Address);
  Own->StackBytes = C.stackGuard().peak();
  const FitTables &Fit = Own->Program->fit();
  if (size_t Slot = (C.registers()[12] - Fit.Slots) / fit::SlotSize;
      I.Address == Fit.Fetch && Slot < Fit.Blocks.size())
    ++Own->Misses[Fit.Blocks[Slot].Address];
}

bool UsageProfile::isHeap(const Run &Own, uint32_t Address) {
  const FitTables &Fit = Own.Program->fit();
  return (Address >= Own.HeapStart && Address < Own.HeapEnd) ||
         Address - Fit.FarHeap < uint64_t{Fit.FarHeapSize} * Fit.copies();
}

void UsageProfile::accessed(const Core &C, const Instruction &I,
                            uint32_t Address, uint64_t Value) {
  Run *Own = find(C);
  if (!Own)
    return;
  if (coreOf(Address) == C.id() && !Own->Program->loads(Address))
    Address = offsetOf(Address);
  bool IsRemote = !isLocal(Address) && coreOf(Address) != C.id();
  // The cache shares the heap's memory.
  const FitTables &Fit = Own->Program->fit();
  if (Fit.Fetch && I.Address - Fit.Fetch < Fit.FetchSize)
    return;
  if (isHeap(*Own, Address) &&
      (!isLocal(Address) || Address < C.registers()[SP])) {
    Own->HeapLines.insert(Address / HeapLine);
    if (I.isLoad())
      Own->Heap.loaded(Address);
    Own->RemoteHeapLoads += I.isLoad() && IsRemote;
  } else if (Own->HeapEvent &&
             Fit.getLinkedAddress(Address) == Own->HeapEvent) {
    auto Block = uint32_t(Value), Size = uint32_t(Value >> 32);
    if (Size == 0)
      Own->Heap.freed(Block);
    else if (Block != 0)
      Own->Heap.allocated(Block, Size);
  } else if (I.isLoad()) {
    ++Own->Loads[Fit.getLinkedAddress(Address)];
    if (IsRemote)
      ++Own->RemoteLoads[Fit.getLinkedAddress(Address)];
  }
}

static const Symbol *findVariable(const Executable &Program, uint32_t Address) {
  const std::vector<Symbol> &All = Program.symbols();
  auto Next =
      std::partition_point(All.begin(), All.end(), [&](const Symbol &S) {
        return S.Address <= Address;
      });
  while (Next != All.begin())
    if ((--Next)->Size != 0)
      return !Next->IsCode && Address - Next->Address < Next->Size ? &*Next
                                                                   : nullptr;
  return nullptr;
}

/// What lies in no variable has the empty name.
UsageProfile::Counts UsageProfile::sumByVariable(
    std::unordered_map<uint32_t, uint64_t> Run::*Field) const {
  Counts Sums;
  for (const auto &[Key, Own] : Runs)
    for (auto [Address, Count] : Own.*Field) {
      const Symbol *Found = findVariable(*Own.Program, Address);
      // Another core's variable has its name at our own address.
      if (!Found && !isInDram(Address))
        Found = findVariable(*Own.Program, offsetOf(Address));
      Sums[std::string(Found ? Found->Name : "")] += Count;
    }
  return Sums;
}

std::string UsageProfile::json() const {
  // What never ran is listed too, to tell it from what is new.
  Counts Calls, Instructions, Loads = sumByVariable(&Run::Loads);
  Loads.erase("");
  uint64_t StackBytes = 0, HeapBytes = 0;
  std::array<HeapProfile::Amount, fit::SizeClasses> Classes;
  std::vector<ReuseProfile::Misses> Steps;
  for (const auto &[Key, Own] : Runs) {
    const FitTables &Fit = Own.Program->fit();
    for (const Symbol &Entry : Own.Program->symbols())
      if (Entry.Size != 0)
        (Entry.IsCode ? Calls : Loads).try_emplace(std::string(Entry.Name));
    for (auto [Address, Count] : Own.Executions) {
      const Symbol *Function = Own.Program->findFunction(Address);
      // A stub has the name of its function.
      if (!Function || Address - Fit.Slots < Fit.Blocks.size() * fit::SlotSize)
        continue;
      Instructions[std::string(Function->Name)] += Count;
      if (Address == Function->Address)
        Calls[std::string(Function->Name)] += Count;
    }
    StackBytes = std::max<uint64_t>(StackBytes, Own.StackBytes);
    HeapBytes = std::max<uint64_t>(
        HeapBytes, Own.HeapEvent ? Own.Heap.Total.MostBytes
                                 : Own.HeapLines.size() * HeapLine);
    for (unsigned Class = 0; Class < Classes.size(); ++Class) {
      Classes[Class].MostBytes =
          std::max(Classes[Class].MostBytes, Own.Heap.Classes[Class].MostBytes);
      Classes[Class].Loads += Own.Heap.Classes[Class].Loads;
    }
    Steps.resize(std::max(Steps.size(), Own.Reuse.Steps.size()));
    for (size_t Step = 0; Step < Own.Reuse.Steps.size(); ++Step) {
      Steps[Step].Count += Own.Reuse.Steps[Step].Count;
      Steps[Step].Bytes += Own.Reuse.Steps[Step].Bytes;
    }
  }
  auto Misses = nlohmann::json::array();
  for (auto [Count, Bytes] : Steps)
    Misses.push_back({{"count", Count}, {"bytes", Bytes}});
  auto Functions = nlohmann::json::object();
  for (const auto &[Name, Count] : Calls)
    Functions[Name] = {{"calls", Count}, {"instructions", Instructions[Name]}};
  auto Heap = nlohmann::json::array();
  for (unsigned Class = 0; Class < Classes.size(); ++Class)
    if (Classes[Class].MostBytes != 0)
      Heap.push_back({{"class", Class},
                      {"bytes", Classes[Class].MostBytes},
                      {"loads", Classes[Class].Loads}});
  nlohmann::json All = {{"format", elf::FormatVersion},
                        {"functions", Functions},
                        {"loads", Loads},
                        {"stack_bytes", StackBytes},
                        {"heap_bytes", HeapBytes},
                        {"heap", Heap},
                        {"misses", Misses}};
  return All.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) +
         "\n";
}

static std::string listLargest(const std::map<std::string, uint64_t> &Counts,
                               const char *Unit, const char *Subject) {
  std::vector<std::pair<uint64_t, std::string>> Rows;
  for (const auto &[Name, Count] : Counts)
    if (Count != 0)
      Rows.emplace_back(Count, Name.empty() ? "(no variable)" : demangle(Name));
  if (Rows.empty())
    return "";
  std::sort(Rows.begin(), Rows.end(), [](const auto &A, const auto &B) {
    return std::tie(B.first, A.second) < std::tie(A.first, B.second);
  });
  Rows.resize(std::min(Rows.size(), RowsShown));
  std::string Text = format("\n%12s  %s\n", Unit, Subject);
  for (const auto &[Count, Name] : Rows)
    Text += format("%12" PRIu64 "  ", Count) + Name + "\n";
  return Text;
}

std::string UsageProfile::tables() const {
  Counts Misses, Loads = sumByVariable(&Run::RemoteLoads);
  for (const auto &[Key, Own] : Runs) {
    Loads["(heap)"] += Own.RemoteHeapLoads;
    for (auto [Address, Count] : Own.Misses)
      if (const Symbol *Function = Own.Program->findFunction(Address))
        Misses[std::string(Function->Name)] += Count;
  }
  return listLargest(Misses, "cache misses", "function") +
         listLargest(Loads, "remote loads", "variable");
}
