//===- Unroll.cpp - Unroll innermost loops as far as it pays --------------===//
//
// A taken branch costs 4 cycles, and one iteration seldom has enough
// independent work to hide the FPU's latency. LLVM's utility does the
// unrolling; this pass chooses the factor, by timing the body at each and
// charging for its bytes.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "Sums.h"
#include "llvm/Transforms/Utils/UnrollLoop.h"

#define DEBUG_TYPE "eze-unroll"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumUnrolled, "loops unrolled");

static constexpr unsigned MaxOperations = 200;
/// The instructions that set up a remainder loop, and the cycles that they
/// take.
static constexpr unsigned RemainderSetUp = 12;
/// A row of a matrix is shorter than a whole array.
static constexpr unsigned AssumedIterations = 100, AssumedInNest = 32;

/// Allows for the loads that unrolling will share, or make words of.
static BodyGraph expectUnrolled(const Loop &L, BodyGraph Graph, unsigned Factor,
                                LoopContext &Context) {
  SmallVector<std::pair<Instruction *, const SCEVAddRecExpr *>> Loads;
  for (Instruction &Load : make_filter_range(*L.getHeader(), IsaPred<LoadInst>))
    if (const SCEVAddRecExpr *Walk =
            Context.getInduction(*getLoadStorePointerOperand(&Load), L);
        Walk && isa<SCEVConstant>(Walk->getOperand(1)))
      Loads.emplace_back(&Load, Walk);
  for (auto [Load, Walk] : Loads) {
    int64_t Step =
        cast<SCEVConstant>(Walk->getOperand(1))->getAPInt().getSExtValue();
    auto IsJustAhead = [&, Own = Walk](const auto &Other) {
      auto Gap = Context.SE.computeConstantDifference(Other.second, Own);
      int64_t Steps =
          Gap && Gap->srem(Step) == 0 ? Gap->getSExtValue() / Step : 0;
      return Steps > 0 && Steps * 2 <= Factor;
    };
    if (any_of(Loads, IsJustAhead))
      Graph.assumeShared(*Load);
    else if (isNarrowLoad(*Load) && Step * Factor % 4 == 0)
      Graph.assumeWordLoad(*Load);
  }
  return Graph;
}

static unsigned chooseFactor(const Loop &L, LoopContext &Context) {
  BodyGraph Graph(L, Context);
  unsigned PlainCycles = Graph.getCycles();
  if (isPassEnabled(Context.F, "split-sums"))
    for (PHINode &Phi : L.getHeader()->phis())
      if (Sum::matchRunning(Phi))
        Graph.ignoreRecurrence(Phi);

  unsigned Multiple = Context.SE.getSmallConstantTripMultiple(&L);
  unsigned Known = Context.SE.getSmallConstantTripCount(&L);
  unsigned Count = Known;
  unsigned Assumed = L.isOutermost() ? AssumedIterations : AssumedInNest;
  if (unsigned Max = Context.SE.getSmallConstantMaxTripCount(&L); !Known)
    Count = Max ? std::min(Max, Assumed) : Assumed;
  double Allowance = getAllowance(L, Graph, Context);
  auto GetCost = [&](unsigned Factor) {
    BodyGraph Unrolled = expectUnrolled(L, Graph, Factor, Context);
    if (Factor > 1 && Unrolled.size() * Factor > MaxOperations)
      return std::numeric_limits<double>::infinity();
    double Cycles = double(Count) / Factor * Unrolled.getCycles(Factor);
    unsigned Size = Unrolled.size() * Factor;
    if (Multiple % Factor) {
      Cycles += RemainderSetUp +
                (PlainCycles * (Known ? Known % Factor : (Factor - 1) / 2.0));
      Size += Graph.size() + RemainderSetUp;
    }
    return Cycles * (1 + (Size / Allowance));
  };

  // Even factors keep neighbouring words in pairs.
  std::pair<double, unsigned> Best(GetCost(1), 1);
  for (unsigned Factor : {2, 4, 6, 8, 16})
    if (Factor < Count && Graph.size() * Factor <= 2 * MaxOperations &&
        (Known || isPowerOf2_32(Factor)))
      Best = std::min(Best, {GetCost(Factor), Factor});
  return Best.second;
}

/// With branches in the body, only the counting and the branch back are saved.
static unsigned chooseFactorWithBranches(const Loop &L, LoopContext &Context) {
  unsigned Size = 0;
  for (const BasicBlock *Block : L.blocks()) {
    if (any_of(*Block, needsCall))
      return 1;
    Size += Block->size();
  }
  unsigned MaxCount = Context.SE.getSmallConstantMaxTripCount(&L);
  return Context.IsAggressive && !isCold(L) && Size <= 32 &&
                 (!MaxCount || MaxCount >= 16)
             ? 4
             : 1;
}

/// Reorders the body so that the FPU changes its mode as seldom as may be.
static void groupByMode(const Loop &L, LoopContext &Context) {
  BodyGraph Graph(L, Context);
  auto GetPhases = [&](bool IntegersFirst) {
    std::vector<unsigned> Phases;
    for (const BodyGraph::Node &N : Graph.nodes()) {
      unsigned Phase = 0;
      for (const BodyGraph::Edge &Input : N.Inputs)
        if (!Input.IsCarried)
          Phase = std::max(Phase, Phases[Input.From]);
      FpuNeed Mode = getFpuNeed(*N.Parts.back());
      if (N.Where == Slot::Float)
        Phase += (Phase % 2 != IntegersFirst) != (Mode == FpuNeed::Integers);
      Phases.push_back(Phase);
    }
    return std::pair(*max_element(Phases), Phases);
  };
  auto [Last, Phases] = std::min(GetPhases(true), GetPhases(false));
  for (unsigned Phase = 1; Phase <= Last; ++Phase)
    for (auto [N, Own] : zip(Graph.nodes(), Phases))
      for (Instruction *Part :
           Own == Phase ? ArrayRef(N.Parts) : ArrayRef<Instruction *>())
        Part->moveBefore(L.getHeader()->getTerminator()->getIterator());
}

static bool unroll(Loop &L, LoopContext &Context) {
  if (!L.isInnermost() || isUnrollingForbidden(L) || !Context.isCounted(L))
    return false;
  UnrollLoopOptions Options{};
  Options.Count = L.getNumBlocks() > 1 ? chooseFactorWithBranches(L, Context)
                  : BodyGraph::findObstacle(L) ? 1
                                               : chooseFactor(L, Context);
  if (Options.Count == 1)
    return false;
  Options.Runtime =
      Context.SE.getSmallConstantTripMultiple(&L) % Options.Count != 0;
  Options.AllowExpensiveTripCount = true;
  Loop *Remainder = nullptr;
  LoopUnrollResult Result =
      UnrollLoop(&L, Options, &Context.LI, &Context.SE, &Context.DT,
                 &Context.AC, &Context.TTI, &Context.Remarks,
                 /*PreserveLCSSA=*/true, &Remainder, &Context.AA);
  if (Result == LoopUnrollResult::Unmodified)
    return false;
  if (Result == LoopUnrollResult::PartiallyUnrolled && switchesModes(L) &&
      !BodyGraph::findObstacle(L))
    groupByMode(L, Context);
  if (Remainder)
    markCold(*Remainder);
  NumUnrolled.note(Context.F, "by " + Twine(Options.Count));
  return true;
}

static const RegisterPass<Epiphany::LoopPass<unroll>>
    Registered(DEBUG_TYPE, "Epiphany loop unrolling");
