//===- OptimizerHooks.cpp - Hooks into the optimiser ----------------------===//
//
// Apart from Lowering.cpp because PassBuilder.h is slow to compile.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyInterface.h"
#include "Frontend/Lowering.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace eze;

namespace {
struct FrontendStepPass : PassInfoMixin<FrontendStepPass> {
  explicit FrontendStepPass(ModuleStep Step) : Step(std::move(Step)) {}
  static bool isRequired() { return true; }
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    Step(M);
    return PreservedAnalyses::none();
  }

  ModuleStep Step;
};
} // namespace

void eze::runBeforeOptimizing(PassBuilder &Builder, const ModuleStep &Step) {
  Builder.registerPipelineStartEPCallback(
      [Step](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(FrontendStepPass(Step));
      });
}

static void embedBitcode(Module &M) {
  M.setModuleFlag(Module::Max, elf::FormatFlag, elf::FormatVersion);
  // No symbol table: the linker reads the object's own.
  SmallVector<char, 0> Bitcode;
  BitcodeWriter Writer(Bitcode);
  Writer.writeModule(M);
  Writer.writeStrtab();
  embedBufferInModule(M, {StringRef(Bitcode.data(), Bitcode.size()), ""},
                      Epiphany::BitcodeSection, Align(4));
}

void eze::embedOptimizedBitcode(PassBuilder &Builder) {
  Builder.registerOptimizerLastEPCallback([](ModulePassManager &Passes,
                                             OptimizationLevel Level,
                                             ThinOrFullLTOPhase) {
    // The pipeline does this later; both copies should name the same symbols.
    if (Level != OptimizationLevel::O0)
      Passes.addPass(GlobalDCEPass());
    Passes.addPass(FrontendStepPass(embedBitcode));
  });
}
