//===- Colouring.cpp - Register choice as a costed colouring --------------===//
//
// Simulated annealing. A move gives a few nodes other colours, and is kept if
// the total falls, or by chance if it rises a little. That chance shrinks to
// nothing as the search cools.
//
// The invariant is that neighbours differ between moves. A node that takes a
// colour evicts each neighbour that has it, and the whole move is undone if one
// of them has nowhere to go.
//
// One node alone seldom gains: an instruction shrinks only when all its nodes
// are low, and a copy goes only when both ends agree. So moves start from a
// term, or carry along the nodes that copies join.
//
// The constants were chosen by trial on bench/corpus. None affects whether the
// code is right.
//
//===----------------------------------------------------------------------===//

#include "Colouring.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/bit.h"
#include <array>
#include <numeric>
#include <random>

using namespace llvm;
using namespace llvm::Epiphany;

/// The low registers that are callee-saved: r4-r7.
static constexpr ColourSet SavedLowColours = eze::CalleeSaved & LowColours;

/// Moving a node takes time by its weight, which is the number of its
/// neighbours and terms. A node of twice this weight may move in only half of
/// the moves, and so on, which keeps the whole search linear.
static constexpr size_t HeavyWeight = 100;

/// A move that changes more nodes than this is almost never a gain.
static constexpr size_t MaxChangesInMove = 48;
/// How far two colours are swapped from neighbour to neighbour (a Kempe chain).
static constexpr unsigned MaxChain = 6;
/// A move carries along up to 2 to the power of less than this many nodes, so
/// that small groups are tried as often as large ones.
static constexpr unsigned GroupScales = 5;
/// In bytes. At first a loss of 2 bytes is accepted about one time in fourteen;
/// at last only ties between equal sizes are.
static constexpr double LastTemperature = 0.05, Cooling = 0.85;
/// A range with more neighbours than this spans several statements.
static constexpr size_t LongRange = 24;

static ColourSet toSet(Colour C) {
  return C == NoColour ? 0 : ColourSet(1) << C;
}

NodeId Colouring::addNode(Colour C, Node N) {
  Colours.push_back(C);
  Nodes.push_back(std::move(N));
  return Nodes.size() - 1;
}

void Colouring::separate(NodeId N, ArrayRef<NodeId> Others) {
  for (NodeId Other : Others) {
    Nodes[N].Neighbours.push_back(Other);
    Nodes[Other].Neighbours.push_back(N);
  }
}

void Colouring::addTerm(Term T) {
  for (NodeId N : T.Nodes)
    if (Nodes[N].Terms.empty() || Nodes[N].Terms.back() != Terms.size())
      Nodes[N].Terms.push_back(Terms.size());
  Terms.push_back(std::move(T));
}

int Colouring::getCost(const Term &T) const {
  auto ColourOf = [&](unsigned Index) { return Colours[T.Nodes[Index]]; };
  auto Price = [&](int Bytes) { return (Bytes * ByteCost) + T.InstrCost; };
  auto Plain = [&] {
    bool AllLow = all_of(T.Nodes, [&](NodeId N) { return isLow(Colours[N]); });
    return Price(AllLow ? T.LowBytes : T.HighBytes);
  };
  switch (T.What) {
  case Term::Narrow:
    return Plain();
  case Term::Copy:
    return ColourOf(0) == ColourOf(1) || ColourOf(0) == T.AlsoFree ? 0
                                                                   : Plain();
  case Term::Pair: {
    if (ColourOf(0) % 2 == 0 && ColourOf(1) == ColourOf(0) + 1)
      return Plain();
    auto Half = [&](unsigned I) {
      return Price(isLow(ColourOf(I)) && isLow(ColourOf(2)) ? T.HalfBytes[I]
                                                            : 4);
    };
    return Half(0) + Half(1);
  }
  case Term::Access:
    if (!isLow(ColourOf(0)))
      return Price(4);
    return Price(isLow(ColourOf(2)) ? 2
                                    : (isLow(ColourOf(1)) ? T.LowBytes : 4));
  case Term::Site:
    break;
  }
  ColourSet Have = toSet(ColourOf(0)), Want = 0;
  for (NodeId N : drop_begin(T.Nodes))
    Want |= toSet(Colours[N]);
  int Cost = 0;
  for (Want &= ~Have; Want; Want &= Want - 1) {
    bool Low = isLow(countr_zero(Want));
    int Bytes = Low ? T.LowBytes : T.HighBytes;
    if (Have)
      Bytes = std::min(Bytes, Low && Have & LowColours ? 2 : 4);
    Cost += Price(Bytes);
    Have |= Want & -Want;
  }
  return Cost;
}

namespace {

class Annealer {
public:
  Annealer(Colouring &Problem, function_ref<int(ColourSet)> GetSetCost);
  void run(unsigned MovesPerNode);

private:
  unsigned random(size_t Limit) { return ((Random() >> 32) * Limit) >> 32; }
  Colour pickFrom(ColourSet Set);
  Colour pickHigh(ColourSet Set) const;
  bool isMovable(NodeId N) const;
  ColourSet getFree(NodeId N) const;

  void price();
  void setColour(NodeId N, Colour C);
  void change(NodeId N, Colour C);
  bool isChanged(NodeId N) const { return ChangedIn[N] == Move; }
  bool take(NodeId N, Colour C, unsigned Depth);
  bool evict(NodeId N, Colour Vacated, unsigned Depth);
  bool takeTogether(NodeId N, Colour C);
  bool satisfyTerm(NodeId N);
  bool holdAround(const Term &Start, Colour C);
  bool propose();
  bool attempt(function_ref<bool()> MakeMove, double Temperature);
  void anneal(unsigned MovesPerNode, ColourSet Free);
  void annealWithout(ColourSet Banned, unsigned MovesPerNode);
  void keepIfBest();
  void returnToBest();
  void canonicalize();

  Colouring &Problem;
  std::vector<Node> &Nodes;
  std::vector<Colour> &Colours;
  function_ref<int(ColourSet)> GetSetCost;
  /// Its sequence is fixed by the standard, and so is the compiler's output.
  /// The constants are Knuth's.
  std::linear_congruential_engine<uint64_t, 6364136223846793005U,
                                  1442695040888963407U, 0>
      Random;
  std::vector<NodeId> Movable;

  std::array<unsigned, NoColour + 1> Users{};
  ColourSet InUse = 0;
  std::vector<int> TermCosts;
  int SetCost = 0;
  /// Priced as in use whether they are or not, so that taking one is free.
  ColourSet Prepaid = 0;

  std::vector<Colour> Best;
  int64_t BestTotal = INT64_MAX;

  /// The move under way, and what it has changed.
  uint64_t Move = 0;
  size_t WeightLimit = SIZE_MAX;
  std::vector<uint64_t> ChangedIn, PricedIn;
  SmallVector<std::pair<NodeId, Colour>, 32> OldColours;
  SmallVector<std::pair<uint32_t, int>, 64> NewCosts;
};

} // namespace

// NOLINTNEXTLINE(bugprone-random-generator-seed)
Annealer::Annealer(Colouring &Problem, function_ref<int(ColourSet)> GetSetCost)
    : Problem(Problem), Nodes(Problem.Nodes), Colours(Problem.Colours),
      GetSetCost(GetSetCost), ChangedIn(Nodes.size()),
      PricedIn(Problem.Terms.size()) {
  for (auto [Id, N] : enumerate(Nodes)) {
    Colour Used = Colours[Id] == N.Native ? NoColour : Colours[Id];
    ++Users[Used];
    InUse |= toSet(Used);
    if (N.Allowed)
      Movable.push_back(Id);
  }
  price();
  keepIfBest();
}

void Annealer::price() {
  TermCosts.clear();
  for (const Term &T : Problem.Terms)
    TermCosts.push_back(Problem.getCost(T));
  SetCost = GetSetCost(InUse | Prepaid);
}

void Annealer::keepIfBest() {
  int64_t Total = std::accumulate(TermCosts.begin(), TermCosts.end(),
                                  int64_t(GetSetCost(InUse)));
  if (Total >= BestTotal)
    return;
  BestTotal = Total;
  Best = Colours;
}

void Annealer::returnToBest() {
  for (auto [N, C] : enumerate(Best))
    setColour(N, C);
  Prepaid = 0;
  price();
}

Colour Annealer::pickFrom(ColourSet Set) {
  for (unsigned Skip = random(popcount(Set)); Skip; --Skip)
    Set &= Set - 1;
  return countr_zero(Set);
}

/// High registers differ only in whether they need saving.
Colour Annealer::pickHigh(ColourSet Set) const {
  constexpr ColourSet Scratch = eze::CallerSaved & ~LowColours;
  constexpr ColourSet SavedWithLR = eze::regRange(15, 15);
  for (ColourSet Preferred : {Set & Scratch, Set & InUse, Set & SavedWithLR})
    if (Preferred)
      return countr_zero(Preferred);
  return countr_zero(Set);
}

bool Annealer::isMovable(NodeId N) const {
  const Node &Chosen = Nodes[N];
  return Chosen.Allowed &&
         Chosen.Neighbours.size() + Chosen.Terms.size() <= WeightLimit;
}

ColourSet Annealer::getFree(NodeId N) const {
  if (!isMovable(N))
    return 0;
  ColourSet Taken = 0;
  for (NodeId Other : Nodes[N].Neighbours)
    Taken |= toSet(Colours[Other]);
  return Nodes[N].Allowed & ~Taken;
}

void Annealer::setColour(NodeId N, Colour C) {
  Colour Old = std::exchange(Colours[N], C);
  for (Colour *Used : {&Old, &C})
    if (*Used == Nodes[N].Native)
      *Used = NoColour;
  if (--Users[Old] == 0)
    InUse &= ~toSet(Old);
  ++Users[C];
  InUse |= toSet(C);
}

void Annealer::change(NodeId N, Colour C) {
  ChangedIn[N] = Move;
  OldColours.emplace_back(N, Colours[N]);
  setColour(N, C);
}

/// Gives N the colour C, and finds another for each neighbour that has it.
bool Annealer::take(NodeId N, Colour C, unsigned Depth) {
  Colour Old = Colours[N];
  if (Old == C)
    return true;
  bool MayHave =
      C == NoColour ? Nodes[N].IsOptional : Nodes[N].Allowed & toSet(C);
  if (!MayHave || !isMovable(N) || isChanged(N) ||
      OldColours.size() > MaxChangesInMove)
    return false;
  change(N, C);
  return C == NoColour || all_of(Nodes[N].Neighbours, [&](NodeId Other) {
           return Colours[Other] != C || evict(Other, Old, Depth);
         });
}

bool Annealer::evict(NodeId N, Colour Vacated, unsigned Depth) {
  if (!isMovable(N) || isChanged(N))
    return false;
  // Swapping two low colours along a chain keeps every instruction's size.
  bool WasLow = isLow(Colours[N]);
  if (Depth && isLow(Vacated) == WasLow && Vacated != NoColour)
    return take(N, Vacated, Depth - 1);
  ColourSet Free = getFree(N);
  if (Free & LowColours && (WasLow || random(2))) {
    // A register that is not in use yet may cost a save.
    ColourSet Low = Free & LowColours, Cheap = Low & (InUse | eze::CallerSaved);
    change(N, pickFrom(Cheap ? Cheap : Low));
  } else if (Nodes[N].IsOptional) {
    change(N, NoColour);
  } else if (Free) {
    change(N, pickHigh(Free & ~LowColours ? Free & ~LowColours : Free));
  } else {
    return false;
  }
  return true;
}

/// Nodes that a copy or a constant joins in one register are best moved as one.
bool Annealer::takeTogether(NodeId N, Colour C) {
  if (!isMovable(N))
    return Colours[N] == C;
  SmallVector<NodeId, 16> Group = {N};
  Colour Old = Colours[N];
  unsigned Limit = Old == NoColour ? 1 : 1U << random(GroupScales);
  for (unsigned I = 0; I != Group.size() && Group.size() < Limit; ++I)
    for (uint32_t Index : Nodes[Group[I]].Terms) {
      const Term &T = Problem.Terms[Index];
      if (T.What != Term::Copy && T.What != Term::Site)
        continue;
      for (NodeId Other : T.Nodes)
        if (Colours[Other] == Old && isMovable(Other) && Group.size() < Limit &&
            !is_contained(Group, Other))
          Group.push_back(Other);
    }
  unsigned Depth = random(2) ? 0 : MaxChain;
  return all_of(Group, [&](NodeId Member) {
    return take(Member, C == NoColour && !Nodes[Member].IsOptional ? Old : C,
                Depth);
  });
}

/// Tries to make one of N's terms as cheap as it can be.
bool Annealer::satisfyTerm(NodeId N) {
  if (Nodes[N].Terms.empty())
    return false;
  const Term &T = Problem.Terms[Nodes[N].Terms[random(Nodes[N].Terms.size())]];
  switch (T.What) {
  case Term::Access:
  case Term::Narrow:
    return all_of(T.Nodes, [&](NodeId Member) {
      ColourSet Low = Nodes[Member].Allowed & LowColours;
      if (isLow(Colours[Member]) || !Low || Nodes[Member].IsOptional)
        return true;
      ColourSet Free = getFree(Member) & Low;
      return take(Member, pickFrom(Free ? Free : Low), 0);
    });
  case Term::Pair: {
    // A low pair, the pair that one word is in now, or any pair that is free.
    Colour Even = random(2) ? 2 * random(4) : Colours[T.Nodes[random(2)]] & ~1;
    if (ColourSet Both = getFree(T.Nodes[0]) & (getFree(T.Nodes[1]) >> 1) &
                         0x5555555555555555;
        Both && !random(3))
      Even = pickHigh(Both);
    return takeTogether(T.Nodes[0], Even) && takeTogether(T.Nodes[1], Even + 1);
  }
  case Term::Copy:
    if (T.AlsoFree != NoColour && random(2))
      return takeTogether(T.Nodes[0], T.AlsoFree);
    return takeTogether(N, Colours[T.Nodes[T.Nodes[0] == N]]);
  case Term::Site:
    break;
  }
  Colour C = Colours[T.Nodes[random(T.Nodes.size())]];
  if (C == NoColour || !random(4)) {
    ColourSet Free = getFree(N) & LowColours;
    C = pickFrom(Free ? Free : LowColours);
  }
  return random(3) ? holdAround(T, C) : takeTogether(N, C);
}

/// Holding a value pays only when several sites in a row agree on the register.
bool Annealer::holdAround(const Term &Start, Colour C) {
  SmallVector<const Term *, 16> Sites = {&Start};
  unsigned Limit = 2 + random(1U << random(GroupScales));
  for (unsigned I = 0; I != Sites.size(); ++I)
    for (auto [Index, N] : enumerate(Sites[I]->Nodes)) {
      const Node &Member = Nodes[N];
      if (!(Member.Allowed & toSet(C)) || isChanged(N))
        continue;
      // The node that is used at the site may do better with a copy, and the
      // best stretch may leave out an edge. So each is skipped now and then.
      if (Index == 1) {
        if ((Member.IsOptional || random(8)) && !take(N, C, 0))
          return false;
        continue;
      }
      const Term *Next =
          &Problem.Terms[Member.Terms[&Problem.Terms[Member.Terms[0]] ==
                                      Sites[I]]];
      if (Sites.size() == Limit || is_contained(Sites, Next) || !random(6))
        continue;
      if (!take(N, C, 0))
        return false;
      Sites.push_back(Next);
    }
  return true;
}

bool Annealer::propose() {
  NodeId N = Movable[random(Movable.size())];
  const Node &Chosen = Nodes[N];
  // Of ten moves, five serve a term, four try a low colour and one a high one.
  unsigned Kind = random(10);
  if (Kind < 5 || Colours[N] == NoColour)
    return satisfyTerm(N);
  if (Kind < 9 && Chosen.Allowed & LowColours)
    return takeTogether(N, pickFrom(Chosen.Allowed & LowColours));
  if (Chosen.IsOptional && random(2))
    return takeTogether(N, NoColour);
  ColourSet High = Chosen.Allowed & ~LowColours, Free = getFree(N) & High;
  return High && takeTogether(N, Free ? pickHigh(Free) : pickFrom(High));
}

/// Returns whether the move was kept.
bool Annealer::attempt(function_ref<bool()> MakeMove, double Temperature) {
  ++Move;
  OldColours.clear();
  NewCosts.clear();
  ColourSet WasInUse = InUse;
  if (MakeMove() && !OldColours.empty()) {
    int NewSetCost = InUse == WasInUse ? SetCost : GetSetCost(InUse | Prepaid);
    int Delta = NewSetCost - SetCost;
    for (NodeId N : make_first_range(OldColours))
      for (uint32_t Index : Nodes[N].Terms)
        if (std::exchange(PricedIn[Index], Move) != Move) {
          NewCosts.emplace_back(Index, Problem.getCost(Problem.Terms[Index]));
          Delta += NewCosts.back().second - TermCosts[Index];
        }
    // Plain arithmetic stands in for exp(-x), so that no C library has a say.
    double Odds = std::max(0.0, 1 - (Delta / (8 * Temperature)));
    Odds *= Odds;
    Odds *= Odds;
    if (Delta <= 0 || random(UINT32_MAX) < Odds * Odds * UINT32_MAX) {
      for (auto [Index, Cost] : NewCosts)
        TermCosts[Index] = Cost;
      SetCost = NewSetCost;
      return true;
    }
  }
  for (auto [N, Old] : reverse(OldColours))
    setColour(N, Old);
  return false;
}

void Annealer::anneal(unsigned MovesPerNode, ColourSet Free) {
  constexpr unsigned Stages = 32, HugeProblem = 5000;
  // Small functions are cheap to search well. Huge ones fit no core.
  size_t Size = Movable.size();
  Size = Size > HugeProblem ? HugeProblem + ((Size - HugeProblem) / 8)
                            : Size + std::min<size_t>(2 * Size, 32);
  size_t Moves = Size * MovesPerNode / Stages;
  Prepaid = Free;
  price();
  for (unsigned Stage = 0; Stage != Stages; ++Stage) {
    double Temperature =
        Problem.ByteCost *
        (LastTemperature + (Cooling * (Stages - 1 - Stage) / Stages));
    for (size_t I = 0; I <= Moves; ++I) {
      WeightLimit = HeavyWeight << countr_zero(Move + 1);
      attempt([&] { return propose(); }, Temperature);
    }
    keepIfBest();
  }
  WeightLimit = SIZE_MAX;
  returnToBest();
}

/// Searches with the other callee-saved colours free, unless a node cannot do
/// without.
void Annealer::annealWithout(ColourSet Banned, unsigned MovesPerNode) {
  auto WasAllowed =
      map_to_vector(Movable, [&](NodeId N) { return Nodes[N].Allowed; });
  for (NodeId N : Movable)
    Nodes[N].Allowed &= ~Banned;
  ++Move;
  if (all_of(Movable, [&](NodeId N) {
        return !(toSet(Colours[N]) & Banned) || evict(N, NoColour, 0);
      }))
    anneal(MovesPerNode, SavedLowColours & ~Banned);
  else
    returnToBest();
  for (auto [N, Allowed] : zip_equal(Movable, WasAllowed))
    Nodes[N].Allowed = Allowed;
}

/// A callee-saved colour costs more than any one move gains, and is given back
/// only when its last user goes. So no search would change how many are in use:
/// a large problem gets all four, and a small one tries each number of pairs.
void Annealer::run(unsigned MovesPerNode) {
  constexpr size_t SmallProblem = 100;
  if (Movable.empty())
    return;
  if (Movable.size() > SmallProblem) {
    anneal(MovesPerNode, SavedLowColours);
  } else {
    for (ColourSet Banned :
         {ColourSet(0), eze::regRange(6, 7), SavedLowColours})
      annealWithout(Banned, MovesPerNode / 2);
    anneal(MovesPerNode, 0);
  }
  canonicalize();
}

/// Among equal choices, gives each short range the lowest colour and each long
/// one the highest, so that like code gets like registers and can be merged or
/// outlined.
void Annealer::canonicalize() {
  constexpr double Frozen = 1e-9;
  auto IsLong = [&](NodeId N) {
    return Nodes[N].Neighbours.size() > LongRange;
  };
  // Nodes were numbered from the end of each block.
  std::vector<NodeId> Order(Movable.rbegin(), Movable.rend());
  sort(Order, [&](NodeId A, NodeId B) {
    return std::pair(IsLong(A), A) > std::pair(IsLong(B), B);
  });
  for (NodeId N : Order) {
    WeightLimit = IsLong(N) ? 10 * HeavyWeight : HeavyWeight;
    if (Nodes[N].IsOptional)
      attempt([&] { return take(N, NoColour, 0); }, Frozen);
    for (Colour Rank = 0; Rank != 8 && isLow(Colours[N]); ++Rank) {
      Colour C = IsLong(N) ? 7 - Rank : Rank;
      if (C == Colours[N] || attempt([&] { return take(N, C, 0); }, Frozen) ||
          attempt([&] { return take(N, C, MaxChain); }, Frozen))
        break;
    }
    Nodes[N].Allowed = 0;
  }
}

void Colouring::improve(function_ref<int(ColourSet)> GetSetCost,
                        unsigned MovesPerNode) {
  Annealer(*this, GetSetCost).run(MovesPerNode);
}
