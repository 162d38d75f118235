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
static constexpr unsigned AssumedIterations = 100;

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
  if (unsigned Max = Context.SE.getSmallConstantMaxTripCount(&L); !Known)
    Count = Max ? std::min(Max, AssumedIterations) : AssumedIterations;
  double Allowance = getAllowance(L, Graph, Context);
  auto GetCost = [&](unsigned Factor) {
    double Cycles = double(Count) / Factor * Graph.getCycles(Factor);
    unsigned Size = Graph.size() * Factor;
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
    if (Factor < Count && Graph.size() * Factor <= MaxOperations &&
        (Known || isPowerOf2_32(Factor)))
      Best = std::min(Best, {GetCost(Factor), Factor});
  return Best.second;
}

static bool unroll(Loop &L, LoopContext &Context) {
  if (isUnrollingForbidden(L) || BodyGraph::findObstacle(L) ||
      !Context.isCounted(L))
    return false;
  UnrollLoopOptions Options{};
  Options.Count = chooseFactor(L, Context);
  if (Options.Count == 1)
    return false;
  Options.Runtime =
      Context.SE.getSmallConstantTripMultiple(&L) % Options.Count != 0;
  Options.AllowExpensiveTripCount = true;
  Loop *Remainder = nullptr;
  if (UnrollLoop(&L, Options, &Context.LI, &Context.SE, &Context.DT,
                 &Context.AC, &Context.TTI, &Context.Remarks,
                 /*PreserveLCSSA=*/true, &Remainder,
                 &Context.AA) == LoopUnrollResult::Unmodified)
    return false;
  if (Remainder)
    markCold(*Remainder);
  NumUnrolled.note(Context.F, "by " + Twine(Options.Count));
  return true;
}

static const RegisterPass<Epiphany::LoopPass<unroll>>
    Registered(DEBUG_TYPE, "Epiphany loop unrolling");
