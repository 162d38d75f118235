//===- Speed.cpp - Spend free bytes where a profile shows time ------------===//
//
// For a program that fits. The rest of it stays as small as it was.
//
//===----------------------------------------------------------------------===//

#include "Link/Fit/Steps.h"
#include "Link/Stack.h"

using namespace llvm;

namespace eze::ld {

/// A function with less of the run than this cannot gain enough.
static constexpr double LeastShare = 0.01;

namespace {

struct HotFunction {
  StringRef Name;
  uint64_t Instructions;
  int64_t Growth = 0;
};

} // namespace

static StringMap<uint32_t> getAllSizes(const Program &P) {
  StringMap<uint32_t> Sizes;
  for (const std::unique_ptr<ObjectFile> &File : P.Files)
    for (const auto &[Name, Size] : getFunctionSizes(*File))
      Sizes[Name] = Size;
  return Sizes;
}

static std::vector<HotFunction> findHot(const Profile &Measured,
                                        const StringMap<uint32_t> &Compiled) {
  double Total = 0;
  for (const auto &[Name, Counts] : Measured.Functions)
    Total += double(Counts.Instructions);
  std::vector<HotFunction> Hot;
  for (const auto &[Name, Counts] : Measured.Functions)
    if (Compiled.contains(Name) && Counts.Instructions &&
        double(Counts.Instructions) >= LeastShare * Total)
      Hot.push_back({Name, Counts.Instructions});
  sort(Hot, [](const HotFunction &A, const HotFunction &B) {
    return A.Name < B.Name;
  });
  return Hot;
}

/// What the core has free beyond the stack and the heap, or nothing if the
/// program does not link.
static std::optional<int64_t> measureSpare(Program &P,
                                           const Profile &Measured) {
  size_t OldCount = P.Task.Warnings.size();
  bool Fails = errorToBool(checkProgram(P)) || errorToBool(reserveStack(P));
  P.Task.Warnings.resize(OldCount);
  if (Fails)
    return std::nullopt;
  return int64_t(getFreeBytes(P)) -
         int64_t(
             addMargin(Measured.HeapBytes) +
             std::max<uint64_t>(P.StackSize, addMargin(Measured.StackBytes)));
}

static Expected<Compilation> compileFast(Job &Task, Plan Choices,
                                         ArrayRef<HotFunction> Fast) {
  for (const HotFunction &F : Fast)
    if (std::string Word = (Choice::Fast + F.Name).str(); !Choices.has(Word))
      Choices = Choices.toggle(Word);
  return compileWithPlan(Task, Choices);
}

/// Keeps those that run most for each byte that they grow, within \p Budget.
static void keepBest(std::vector<HotFunction> &Hot, int64_t Budget) {
  auto GetValue = [](const HotFunction &F) {
    return double(F.Instructions) / double(std::max<int64_t>(F.Growth, 1));
  };
  stable_sort(Hot, [&](const HotFunction &A, const HotFunction &B) {
    return GetValue(A) > GetValue(B);
  });
  std::vector<HotFunction> Kept;
  for (const HotFunction &F : Hot)
    if (F.Growth <= Budget) {
      Kept.push_back(F);
      Budget -= F.Growth;
    }
  Hot = std::move(Kept);
}

Expected<std::unique_ptr<Program>> speedUp(Job &Task, Compilation Small,
                                           const Profile &Measured) {
  std::optional<int64_t> Spare = measureSpare(*Small.Result, Measured);
  if (!Spare || !Small.Result->Compiled)
    return std::move(Small.Result);
  warnIfStale(Task, Measured, getAllSizes(*Small.Result));
  StringMap<uint32_t> Sizes = getFunctionSizes(*Small.Result->Compiled);
  std::vector<HotFunction> Hot = findHot(Measured, Sizes);
  int64_t Budget =
      std::min<int64_t>(*Spare, Task.Opts.SpeedBudget.value_or(UINT32_MAX));

  // The first try, with all of them, shows what each costs.
  for (bool IsFirst = true; !Hot.empty() && Budget > 0; IsFirst = false) {
    Expected<Compilation> Fast = compileFast(Task, Small.Choices, Hot);
    if (!Fast)
      return Fast.takeError();
    std::optional<int64_t> Left = measureSpare(*Fast->Result, Measured);
    if (Left && *Spare - *Left <= Budget)
      return std::move(Fast->Result);
    size_t OldCount = Hot.size();
    if (IsFirst) {
      StringMap<uint32_t> Grown = getFunctionSizes(*Fast->Result->Compiled);
      for (HotFunction &F : Hot)
        F.Growth = int64_t(Grown.lookup(F.Name)) - Sizes.lookup(F.Name);
      keepBest(Hot, Budget);
    }
    if (Hot.size() == OldCount)
      Hot.resize(OldCount - divideCeil(OldCount, 4));
  }
  return std::move(Small.Result);
}

} // namespace eze::ld
