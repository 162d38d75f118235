//===- Choice.cpp - Share out the local memory ----------------------------===//
//
// Functions, variables, the heap and the cache compete for it, by the cycles
// that each saves for a byte.
//
//===----------------------------------------------------------------------===//

#include "ABI/Fit.h"
#include "Link/Fit/Steps.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace eze::ld {
namespace {

// In the simulator's cycles.
constexpr double DramLoad = 600, ManagedCall = 30;
constexpr double FetchStart = 800, FetchByte = 4;
/// The share of the calls of a cached function that are taken to miss.
constexpr double MissRate = 0.03;
/// A function is smaller in the core, where its calls are plain branches.
constexpr double ResidentSize = 0.85;
/// With no profile, each takes this much of what the one before leaves. The
/// heap and the cache share the rest.
constexpr double CacheShare = 0.3, DataShare = 0.3, CodeShare = 0.1;
/// With one, this much of the code's spare bytes goes to functions that stay.
constexpr double ResidentShare = 0.25;

struct Candidate {
  /// Null for the heap's blocks of one class.
  GlobalObject *GO;
  uint64_t Size;
  Usage Use;
  /// Cycles saved for each byte, by staying in the core.
  double Value;
  uint64_t SizeClass = 0;
  bool Stays = false;

  bool isCode() const { return isa_and_nonnull<Function>(GO); }
};

class Chooser {
public:
  Chooser(LTOUnit &U, Fitting &Fit) : U(U), Fit(Fit) {}
  std::vector<GlobalObject *> run(const Pins &Pinned);

private:
  void addCandidate(GlobalObject &GO, Usage Use);
  void addHeap();
  int64_t getLargestCached() const;
  using Filter = function_ref<bool(const Candidate &)>;
  int64_t keep(int64_t Budget, Filter IsWanted);
  double countCycles(int64_t CodeBytes, int64_t DataBytes);
  void lendToGroup();
  void shareByEstimates();
  void shareByProfile();
  std::string explain(const Candidate &C) const;

  LTOUnit &U;
  Fitting &Fit;
  /// The most valuable first.
  std::vector<Candidate> Candidates;
};

void Chooser::addCandidate(GlobalObject &GO, Usage Use) {
  const auto *F = dyn_cast<Function>(&GO);
  uint64_t Size = F ? Fit.Sizes.lookup(U.getLinkedName(GO))
                    : U.M.getDataLayout().getTypeAllocSize(GO.getValueType());
  Size = std::max<uint64_t>(Size, 1);
  double Cost =
      F ? ManagedCall + (MissRate * (FetchStart + (FetchByte * double(Size))))
        : DramLoad;
  Candidates.push_back({&GO, Size, Use, Use.Count * Cost / double(Size)});
}

/// Another input may well need a little more.
int64_t getHeapSize(uint64_t Measured) {
  return int64_t(std::min<uint64_t>(Measured, DramSize) * 9 / 8);
}

void Chooser::addHeap() {
  for (const Profile::Blocks &Blocks : Fit.Measured->Heap) {
    uint64_t Size = std::max<uint64_t>(getHeapSize(Blocks.Bytes), 1);
    Usage Use = {double(Blocks.Loads), true};
    Candidates.push_back({nullptr, Size, Use,
                          Use.Count * DramLoad / double(Size), Blocks.Class});
  }
}

int64_t Chooser::getLargestCached() const {
  uint64_t Largest = 0;
  for (const Candidate &C : Candidates)
    if (C.isCode() && !C.Stays)
      Largest = std::max(Largest, C.Size);
  return int64_t(Largest + fit::BlockAlignment + (2 * fit::HeaderSize));
}

/// Keeps the best of those wanted, and returns the bytes taken.
int64_t Chooser::keep(int64_t Budget, Filter IsWanted) {
  // Blocks of different classes need not all be there at once.
  int64_t Taken = 0,
          HeapLeft = Fit.Measured ? getHeapSize(Fit.Measured->HeapBytes) : 0;
  for (Candidate &C : Candidates) {
    auto Size = int64_t(double(C.Size) * (C.isCode() ? ResidentSize : 1));
    if (!C.GO)
      Size = std::min(Size, HeapLeft);
    if (!C.Stays && IsWanted(C) && Taken + Size <= Budget) {
      C.Stays = true;
      Taken += Size;
    }
    if (C.Stays && !C.GO)
      HeapLeft -= Size;
  }
  return Taken;
}

void Chooser::lendToGroup() {
  constexpr uint64_t MostLent = 4096;
  uint64_t Total = 0;
  for (const Candidate &C : Candidates)
    Total += C.GO ? alignTo(C.Size, fit::BlockAlignment) : 0;
  Fit.LentBytes = 0;
  if (U.Opts.GroupCores && U.Opts.CacheSize)
    Fit.LentBytes = MostLent;
  else if (U.Opts.GroupCores && Fit.Room)
    Fit.LentBytes = std::min({MostLent, uint64_t(*Fit.Room / 4),
                              Total / popcount(U.Opts.GroupCores)});
}

/// Estimates are too rough to beat a cache, so little code stays. But nothing
/// caches data, so that gets what it can.
void Chooser::shareByEstimates() {
  int64_t Room = *Fit.Room - Fit.LentBytes;
  int64_t Cache = std::max<int64_t>(getLargestCached(), Room * CacheShare);
  Fit.Layout.WantedCache = Cache;
  Room -= Cache;
  Room -= keep(Fit.Layout.HasHeap ? Room * DataShare : Room,
               [](const Candidate &C) { return !C.isCode(); });
  keep(Room * CodeShare, [](const Candidate &C) { return C.isCode(); });
}

bool isUsedData(const Candidate &C) { return !C.isCode() && C.Use.Count >= 1; }

/// What the profile's run would lose to misses and to loads from the DRAM.
double Chooser::countCycles(int64_t CodeBytes, int64_t DataBytes) {
  double Cycles = 0;
  size_t Steps = CodeBytes / fit::CacheStep;
  ArrayRef<Profile::Misses> Reuse = Fit.Measured->Reuse;
  for (auto [Count, Bytes] : Reuse.drop_front(std::min(Steps, Reuse.size())))
    Cycles += (FetchStart * double(Count)) + (FetchByte * double(Bytes));
  keep(DataBytes, isUsedData);
  for (Candidate &C : Candidates)
    if (!std::exchange(C.Stays, false) && !C.isCode())
      Cycles += DramLoad * C.Use.Count;
  return Cycles;
}

void Chooser::shareByProfile() {
  int64_t Room = *Fit.Room - Fit.LentBytes, Least = getLargestCached();
  int64_t Code = Least;
  double Best = countCycles(Code, Room - Code);
  for (int64_t Next = Least; Next <= Room; Next += fit::CacheStep)
    if (double Cycles = countCycles(Next, Room - Next); Cycles < Best)
      std::tie(Best, Code) = std::pair(Cycles, Next);

  // Another input may use what this one did not.
  Room -= keep(Room - Code, isUsedData);
  Room -=
      keep((Room - Code) / 3, [](const Candidate &C) { return !C.isCode(); });
  // The heap grows at the cache's cost, so the cache has some of the rest.
  Code += (Room - Code) / 2;
  // A function that stays needs no room in the cache, and calls of it are
  // faster.
  Code -= keep((Code - Least) * ResidentShare, [](const Candidate &C) {
    return C.isCode() && C.Use.Count >= 1;
  });
  Fit.Layout.WantedCache = Code;
}

std::string Chooser::explain(const Candidate &C) const {
  if (U.Opts.CacheSize)
    return "-feze-cache-size";
  return formatv("{0} {1:f0} {2}", C.Use.IsMeasured ? "measured" : "estimated",
                 C.Use.Count, C.isCode() ? "calls" : "loads");
}

std::vector<GlobalObject *> Chooser::run(const Pins &Pinned) {
  Usages Uses = estimateUsage(U, Fit.Measured);
  Fit.Layout = {};
  // The runtime's allocator names these two.
  Fit.Layout.HasHeap = any_of(
      std::array{"__eze_cache_floor", "__eze_far_heap"}, [&](StringRef Name) {
        const GlobalValue *Named = U.M.getNamedValue(Name);
        return Named && !Named->use_empty();
      });
  Fit.FunctionChoices.clear();
  Fit.VariableChoices.clear();
  Fit.Layout.MeasuredStack = Fit.Measured ? Fit.Measured->StackBytes : 0;
  for (GlobalObject &GO : U.M.global_objects()) {
    if (!isDefinition(GO))
      continue;
    if (StringRef Reason = Pinned.lookup(&GO); !Reason.empty())
      Fit.Layout.Choices.push_back(
          {U.getLinkedName(GO), "fixed", Reason.str()});
    else
      addCandidate(GO, Uses.lookup(&GO));
  }
  if (Fit.Room && Fit.Measured)
    addHeap();
  stable_sort(Candidates, [](const Candidate &A, const Candidate &B) {
    return A.Value > B.Value;
  });
  lendToGroup();
  if (Fit.Room && Fit.Measured)
    shareByProfile();
  else if (Fit.Room)
    shareByEstimates();

  std::vector<GlobalObject *> External;
  for (const Candidate &C : Candidates) {
    if (!C.GO) {
      Fit.Layout.ColdSizes |= uint64_t(!C.Stays) << C.SizeClass;
      continue;
    }
    StringRef Place = C.Stays      ? "local"
                      : C.isCode() ? "cached"
                      : needsPrivateCopy(*cast<GlobalVariable>(C.GO))
                          ? "private"
                          : "shared";
    if (!C.Stays) {
      External.push_back(C.GO);
      (C.isCode() ? Fit.FunctionChoices : Fit.VariableChoices)
          .push_back(Fit.Layout.Choices.size());
    }
    Fit.Layout.Choices.push_back(
        {U.getLinkedName(*C.GO), Place.str(), explain(C)});
  }
  return External;
}

} // namespace

std::vector<GlobalObject *> chooseExternal(LTOUnit &U, Fitting &Fit,
                                           const Pins &Pinned) {
  return Chooser(U, Fit).run(Pinned);
}

} // namespace eze::ld
