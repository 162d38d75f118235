//===- EpiphanyPassBuilder.cpp - What the target adds to LLVM's optimiser -===//

#include "EpiphanyInterface.h"
#include "EpiphanyPasses.h"
#include "EpiphanyTargetMachine.h"
#include "llvm/Passes/PassBuilder.h"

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

} // namespace

void EpiphanyTargetMachine::registerPassBuilderCallbacks(PassBuilder &Builder) {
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
