//===- OverlapChecks.cpp - Test at run time that arrays lie apart ---------===//
//
// Without restrict, a store may change what the next iteration loads, so no
// iterations can overlap. This pass compares the arrays' bounds in front of the
// loop, tells the later passes that they are apart, and keeps the plain loop
// for when they are not.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"
#include "llvm/Transforms/Utils/LoopVersioning.h"

#define DEBUG_TYPE "eze-overlap-checks"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumChecked, "loops given a check that arrays lie apart");

/// A check takes about 8 cycles, and saves about as many in each iteration.
static constexpr unsigned MaxChecks = 4, MinIterations = 8;

static bool checkOverlap(Loop &L, LoopContext &Context) {
  unsigned MaxCount = Context.SE.getSmallConstantMaxTripCount(&L);
  if (isCold(L) || BodyGraph::findObstacle(L) || !Context.isCounted(L) ||
      isUnrollingForbidden(L) || (MaxCount && MaxCount < MinIterations) ||
      none_of(*L.getHeader(), usesFPU))
    return false;

  LoopAccessInfo Accesses(&L, &Context.SE, &Context.TTI, &Context.TLI,
                          &Context.AA, &Context.DT, &Context.LI, &Context.AC);
  ArrayRef<RuntimePointerCheck> Checks =
      Accesses.getRuntimePointerChecking()->getChecks();
  auto HasCheapBounds = [&](const RuntimePointerCheck &Check) {
    return all_of(ArrayRef({Check.first->Low, Check.first->High,
                            Check.second->Low, Check.second->High}),
                  [&](const SCEV *S) { return Context.isCheapBefore(S, L); });
  };
  if (!Accesses.canVectorizeMemory() || Checks.empty() ||
      Checks.size() > MaxChecks || !all_of(Checks, HasCheapBounds) ||
      !Accesses.getPSE().getPredicate().isAlwaysTrue())
    return false;

  LoopVersioning Versions(Accesses, Checks, &L, &Context.LI, &Context.DT,
                          &Context.SE);
  Versions.versionLoop();
  Versions.annotateLoopWithNoAlias();
  markCold(*Versions.getNonVersionedLoop());
  Versions.getNonVersionedLoop()->setLoopAlreadyUnrolled();
  NumChecked.note(*L.getHeader());
  return true;
}

static const RegisterPass<Epiphany::LoopPass<checkOverlap>>
    Registered(DEBUG_TYPE, "Epiphany run-time overlap checks");
