//===- LoopPass.h - What the loop passes share ------------------*- C++ -*-===//
//
// These passes work on IR, but as part of code generation. So they run once,
// after inlining across the whole program, and objects carry the short form of
// each loop.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_LOOPPASS_H
#define EZE_PASSES_LOOPPASS_H

#include "EpiphanyChecks.h"
#include "EpiphanyPasses.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/BasicAliasAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/ScopedNoAliasAA.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TypeBasedAliasAnalysis.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Pass.h"

namespace llvm {
class EpiphanySubtarget;
class TargetTransformInfo;

namespace Epiphany {

/// A function with its loops in canonical form, and the analyses of it. They
/// are not asked of the pass manager, which would also compute them for every
/// function that a pass is not for.
struct LoopContext {
  LoopContext(Function &F, TargetLibraryInfo &TLI,
              const TargetTransformInfo &TTI);

  /// Whether two accesses in L never touch the same object.
  bool areSeparateObjects(Instruction &A, Instruction &B, const Loop &L);
  /// Whether A may touch a byte that B touches Distance iterations of L later.
  bool mayOverlap(Instruction &A, Instruction &B, const Loop &L,
                  unsigned Distance);

  const SCEV *getAddress(Instruction &Access) {
    return SE.getSCEV(getLoadStorePointerOperand(&Access));
  }
  /// V as a start plus a step for each iteration of L, or null.
  const SCEVAddRecExpr *getInduction(Value &V, const Loop &L);
  /// Whether L is left only at its latch, after a count that is cheap to find.
  bool isCounted(Loop &L);
  /// Whether S can be computed in front of L with no call. For size, there
  /// may be no multiplication either.
  bool isCheapBefore(const SCEV *S, const Loop &L);
  Value *expandBefore(const SCEV *S, const Loop &L);
  /// Makes L run only if Condition holds, and otherwise a cold copy of it.
  Loop &addFallback(Loop &L, Value *Condition);

  Function &F;
  TargetLibraryInfo &TLI;
  const TargetTransformInfo &TTI;
  AssumptionCache AC;
  DominatorTree DT;
  LoopInfo LI;
  ScalarEvolution SE;
  BasicAAResult BasicAA;
  TypeBasedAAResult TypeAA;
  ScopedNoAliasAAResult ScopeAA;
  AAResults AA;
  OptimizationRemarkEmitter Remarks;
  /// -O3 or `hot`: bytes count for less than at -O2.
  bool IsAggressive;
  const EpiphanySubtarget *Target = nullptr;
  /// Passes of LLVM's that a step wants to have run after its change.
  StringRef Afterwards;
};

/// Marks L and the loops in it as a remainder or a fallback, which seldom runs
/// and should take few bytes.
void markCold(Loop &L);
bool isCold(const Loop &L);
/// By a pragma or -fno-unroll-loops, or because it has been unrolled.
bool isUnrollingForbidden(const Loop &L);

bool isPlainAccess(const Instruction &I);
unsigned getAccessBytes(const Instruction &Access);
/// Puts Access in the alias scope Own, and declares it apart from Others.
void addScopes(Instruction &Access, Metadata *Own, ArrayRef<Metadata *> Others);

/// Number as a value in a register, set in front of L's nest. Selection cannot
/// see through it.
Value *hideConstant(Value *Number, const Loop &L);

/// A plus B, for a number or a pointer.
Value *createSum(IRBuilder<> &Builder, Value *A, Value *B);
/// A variable of L that starts at Start, and its next value, which Builder
/// makes by adding Step.
std::pair<PHINode *, Value *> addInduction(const Loop &L, IRBuilder<> &Builder,
                                           Value *Start, Value *Step);

/// Which functions a pass is for.
enum class Goal : uint8_t { Size, Speed };
Goal getGoal(const Function &F);

/// Returns whether it changed the function. It need not keep the analyses.
using LoopStep = bool (*)(Loop &L, LoopContext &Context);

class LoopPassBase : public FunctionPass {
public:
  LoopPassBase(char &ID, LoopStep Step, Goal For)
      : FunctionPass(ID), Step(Step), For(For) {}
  void getAnalysisUsage(AnalysisUsage &AU) const override;
  bool runOnFunction(Function &F) override;

private:
  LoopStep Step;
  Goal For;
};

/// Calls Apply on each loop, the deepest first.
template <LoopStep Apply, Goal Aim = Goal::Speed>
struct LoopPass : LoopPassBase {
  static inline char ID = 0;
  LoopPass() : LoopPassBase(ID, Apply, Aim) {}
};

} // namespace Epiphany
} // namespace llvm

#endif
