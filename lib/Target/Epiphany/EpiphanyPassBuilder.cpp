//===- EpiphanyPassBuilder.cpp - What the target adds to LLVM's optimiser -===//

#include "EpiphanyInterface.h"
#include "EpiphanyPasses.h"
#include "EpiphanyTargetMachine.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace {

/// The level is recorded, because code may be generated much later, in the
/// link.
struct MarkAggressive : PassInfoMixin<MarkAggressive> {
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) {
    if (!F.hasOptSize())
      F.addFnAttr(Epiphany::Attr::Aggressive);
    return PreservedAnalyses::all();
  }
};

/// The pipelines for size leave out steps that a `hot` function's loops need.
struct SimplifyForSpeed : PassInfoMixin<SimplifyForSpeed> {
  explicit SimplifyForSpeed(PassBuilder &Builder) : Builder(Builder) {}
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    if (F.hasOptSize())
      return PreservedAnalyses::all();
    return Builder
        .buildFunctionSimplificationPipeline(OptimizationLevel::O3,
                                             ThinOrFullLTOPhase::None)
        .run(F, Analyses);
  }

  PassBuilder &Builder;
};

/// The chip has no vectors, so all that `#pragma omp simd` can give is leave to
/// reorder a loop's sums. LLVM would warn of a request that was left standing.
struct AnswerSimdPragmas : PassInfoMixin<AnswerSimdPragmas> {
  static void freeSum(PHINode &Sum, const Loop &L) {
    for (Value *Next = &Sum; Next->hasOneUse();) {
      auto *I = cast<Instruction>(Next->user_back());
      if (!L.contains(I) || isa<PHINode>(I) || !isa<FPMathOperator>(I))
        return;
      I->setHasAllowReassoc(true);
      I->setHasNoSignedZeros(true);
      Next = I;
    }
  }

  PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder()) {
      if (!(hasVectorizeTransformation(L) & TM_Enable))
        continue;
      L->setLoopID(makePostTransformationMetadata(
          F.getContext(), L->getLoopID(),
          {"llvm.loop.vectorize.", "llvm.loop.interleave."}, {}));
      for (PHINode &Phi : L->getHeader()->phis())
        freeSum(Phi, *L);
    }
    return PreservedAnalyses::all();
  }
};

} // namespace

void EpiphanyTargetMachine::registerPassBuilderCallbacks(PassBuilder &Builder) {
  Builder.registerVectorizerStartEPCallback(
      [](FunctionPassManager &Passes, OptimizationLevel) {
        Passes.addPass(AnswerSimdPragmas());
      });
  Builder.registerOptimizerEarlyEPCallback([&Builder](ModulePassManager &Passes,
                                                      OptimizationLevel Level,
                                                      ThinOrFullLTOPhase) {
    if (Level == OptimizationLevel::O3)
      Passes.addPass(createModuleToFunctionPassAdaptor(MarkAggressive()));
    if (Level.isOptimizingForSize())
      Passes.addPass(
          createModuleToFunctionPassAdaptor(SimplifyForSpeed(Builder)));
  });
}
