//===- Repeats.cpp - Sequences that agree but for their registers ---------===//
//
// Registers are replaced by names for values: the second result of the
// sequence, or its first input. All places start in one group, which is split
// by each next instruction until no two are left together.
//
//===----------------------------------------------------------------------===//

#include "Repeats.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace llvm::Epiphany;

static constexpr unsigned MaxLength = 64;
/// Up to this length, a sequence is reported even if all its repeats go on
/// alike, since an earlier end may need fewer copies.
static constexpr unsigned ShortLength = 16;

namespace {

/// Names the values of a sequence, step by step.
struct Flow {
  /// For each unit, its definition or its place among the inputs.
  std::array<int16_t, NumUnits> Names{};
  int16_t NumDefs = 0, NumInputs = 0;

  template <class Action> void follow(const Step &Next, Action OnUse) {
    // Where the order is free, the value that was made last comes first.
    bool IsSwapped = Next.commutes() && Names[Next.Uses[1]] > 0 &&
                     Names[Next.Uses[1]] > Names[Next.Uses[0]];
    for (size_t Index = 0; Index != Next.Uses.size(); ++Index) {
      Unit U = Next.Uses[Index ^ IsSwapped];
      bool IsNew = !Names[U];
      if (IsNew)
        Names[U] = --NumInputs;
      OnUse(U, Names[U], IsNew);
    }
    for (Unit U : Next.Defs)
      Names[U] = ++NumDefs;
  }
};

} // namespace

Interface::Interface(ArrayRef<Step> Sequence) {
  Flow Values;
  for (const Step &Next : Sequence) {
    Values.follow(Next, [&](Unit U, int, bool IsNew) {
      if (IsNew)
        Inputs.push_back(U);
    });
    for (Result &Earlier : Results)
      Earlier.Lasts &= !Next.Written[Earlier.Home];
    for (Unit U : Next.Defs)
      Results.push_back({U});
    Written |= Next.Written;
  }
}

/// Equal for steps of the same shape.
static std::vector<unsigned> numberShapes(ArrayRef<Step> Steps) {
  DenseMap<hash_code, SmallVector<unsigned, 2>> ByHash;
  std::vector<unsigned> Numbers;
  for (auto [Index, S] : enumerate(Steps)) {
    auto &Known = ByHash[hashShape(*S.MI)];
    const MachineInstr &MI = *S.MI;
    auto *Twin = find_if(Known, [&](unsigned Other) {
      return haveSameShape(MI, *Steps[Other].MI);
    });
    Numbers.push_back(Twin == Known.end() ? Known.emplace_back(Index) : *Twin);
  }
  return Numbers;
}

void Epiphany::findRepeats(
    ArrayRef<Step> Steps,
    function_ref<void(ArrayRef<unsigned>, unsigned)> Found) {
  std::vector<unsigned> Shapes = numberShapes(Steps);
  std::vector<Flow> Flows(Steps.size());
  using Group = SmallVector<unsigned, 4>;
  std::vector<Group> Groups = {to_vector<4>(seq<unsigned>(Steps.size()))};
  for (unsigned Length = 0; !Groups.empty(); ++Length) {
    std::vector<Group> Longer;
    for (const Group &Starts : Groups) {
      using Key = SmallVector<int, 6>;
      MapVector<Key, Group> Parts;
      for (unsigned Start : Starts) {
        if (Length == MaxLength || Start + Length == Steps[Start].End)
          continue;
        Key Next = {int(Shapes[Start + Length])};
        Flows[Start].follow(Steps[Start + Length], [&](Unit, int Name, bool) {
          Next.push_back(Name);
        });
        Parts[Next].push_back(Start);
      }
      bool GoesOn = Parts.size() == 1 && Parts.front().second == Starts;
      if (Length > 1 && (Length <= ShortLength || !GoesOn))
        Found(Starts, Length);
      for (Group &Part : make_second_range(Parts))
        if (Part.size() > 1)
          Longer.push_back(std::move(Part));
    }
    Groups = std::move(Longer);
  }
}
