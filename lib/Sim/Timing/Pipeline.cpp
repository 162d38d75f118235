//===- Pipeline.cpp - The cycle model of one core -------------------------===//

#include "Sim/Timing/Pipeline.h"
#include "ABI/AddressSpace.h"
#include <algorithm>
#include <utility>

using namespace eze::sim;

static constexpr unsigned BranchPenalty = 3, NarrowLoadPenalty = 2;
static constexpr unsigned LineBytes = 8, BufferBytes = 16;

template <typename Action> static void forEach(uint64_t Set, Action Visit) {
  for (; Set; Set &= Set - 1)
    Visit(__builtin_ctzll(Set));
}

static bool readsFloatFlags(const StepEntry &I) {
  return (I.Cond >= FloatEq && I.Cond <= FloatLte) ||
         (I.Op == Opcode::MovFromSpecial && I.Imm == reg::Status);
}

inline uint64_t Pipeline::operandsReady(const StepEntry &I) const {
  uint64_t Ready = readsFloatFlags(I) ? FloatFlagsReady : 0;
  auto WaitFor = [&](uint64_t Set, uint64_t Readiness::*Kind) {
    forEach(Set,
            [&](unsigned R) { Ready = std::max(Ready, Registers[R].*Kind); });
  };
  WaitFor(I.Operands,
          I.unit() == Unit::Fpu ? &Readiness::Fpu : &Readiness::Integer);
  WaitFor(I.Stored, &Readiness::Store);
  // A write also waits for an earlier write to the same register.
  WaitFor(I.Written, &Readiness::Integer);
  return Ready;
}

inline bool Pipeline::pairsWithLast(const StepEntry &I) const {
  if (Unpaired == Unit::Control || I.unit() == Unit::Control ||
      (Unpaired == Unit::Fpu) == (I.unit() == Unit::Fpu))
    return false;
  uint64_t Touched = I.Operands | I.Stored | I.Written;
  return !(Touched & LastWritten) && BufferedBytes >= I.Size;
}

/// Fetch takes a line in each cycle in which the buffer has room and the bank
/// is not in other use.
inline void Pipeline::fetchUpToNow(unsigned Bank) {
  for (uint64_t Cycle = std::max(FetchedUntil, MeshBusyUntil[Bank]);
       Cycle < now() && BufferedBytes + LineBytes <= BufferBytes; ++Cycle) {
    if (Cycle == LastAccess[Bank])
      continue;
    BufferedBytes += LineBytes;
    ++BankUse[Bank];
  }
  FetchedUntil = now();
}

inline void Pipeline::issueAlone(const StepEntry &I, uint64_t Ready,
                                 std::optional<uint32_t> LocalData) {
  if (JustJumped && I.Size == 4 && I.Address % LineBytes == 6)
    stall(event::BranchStall, 1);
  if (Ready > now())
    stall(event::RegisterStall, Ready - now());
  if (isLocal(I.Address)) {
    fetchUpToNow(bankOf(I.Address));
    while (BufferedBytes < I.Size) {
      stall(event::FetchStall, 1);
      fetchUpToNow(bankOf(I.Address));
    }
  }
  if (LocalData && MeshBusyUntil[bankOf(*LocalData)] > now())
    stall(event::BankStall, MeshBusyUntil[bankOf(*LocalData)] - now());
  LastIssue = (*Counts)[event::Clock]++;
}

inline void Pipeline::recordResults(const StepEntry &I, bool Truncating) {
  Readiness Result{LastIssue + 1, LastIssue + 1, LastIssue + 2};
  if (I.unit() == Unit::Memory) {
    Result = {LastIssue + 2, LastIssue + 2, LastIssue + 3};
  } else if (I.unit() == Unit::Fpu) {
    FloatFlagsReady = LastIssue + (Truncating ? 4 : 5);
    Result = {FloatFlagsReady, FloatFlagsReady - 1, FloatFlagsReady};
  }
  if (I.PostModify)
    Registers[I.N] = {LastIssue + 1, LastIssue + 1, LastIssue + 1};
  forEach(I.Results, [&](unsigned R) { Registers[R] = Result; });
  LastWritten = I.Written;
}

void Pipeline::issue(const StepEntry &I, std::optional<uint32_t> LocalData,
                     bool Truncating) {
  // The core has already waited for a remote instruction.
  if (!isLocal(I.Address))
    BufferedBytes = BufferBytes;

  uint64_t Ready = operandsReady(I);
  bool BankIsFree =
      !LocalData || MeshBusyUntil[bankOf(*LocalData)] <= LastIssue;
  if (Ready <= LastIssue && BankIsFree && pairsWithLast(I)) {
    ++(*Counts)[event::DualIssue];
    Unpaired = Unit::Control;
  } else {
    issueAlone(I, Ready, LocalData);
    Unpaired = I.unit();
  }
  JustJumped = false;
  BufferedBytes -= I.Size;
  recordResults(I, Truncating);

  if (!LocalData)
    return;
  LastAccess[bankOf(*LocalData)] = LastIssue;
  ++BankUse[bankOf(*LocalData)];
  if (I.isLoad() && I.accessSize() < 4) {
    // Unlike stall(), this leaves the load free to take a partner.
    (*Counts)[event::NarrowLoadStall] += NarrowLoadPenalty;
    (*Counts)[event::Clock] += NarrowLoadPenalty;
  }
}

void Pipeline::redirect(uint32_t Target) {
  stall(event::BranchStall, BranchPenalty);
  BufferedBytes = BufferBytes - Target % LineBytes;
  FetchedUntil = now();
  JustJumped = true;
  RemoteLine.reset();
}

void Pipeline::stall(unsigned Event, uint64_t Cycles) {
  (*Counts)[Event] += Cycles;
  (*Counts)[event::Clock] += Cycles;
  Unpaired = Unit::Control;
}

bool Pipeline::needsRemoteLine(uint32_t Address) {
  return std::exchange(RemoteLine, Address / LineBytes) != Address / LineBytes;
}

void Pipeline::yieldBank(uint32_t Address, uint64_t Cycle) {
  uint64_t &BusyUntil = MeshBusyUntil[bankOf(Address)];
  BusyUntil = std::max(BusyUntil, Cycle) + 1;
}
