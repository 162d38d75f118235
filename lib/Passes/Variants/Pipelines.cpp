//===- Pipelines.cpp - Run LLVM's own passes on one function --------------===//

#include "Rewrites.h"
#include "llvm/IR/StructuralHash.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;
using namespace llvm::Epiphany;

struct PipelineRunner::State {
  explicit State(TargetMachine &TM) : Builder(&TM) {
    Builder.registerModuleAnalyses(Modules);
    Builder.registerFunctionAnalyses(Functions);
    Builder.registerLoopAnalyses(Loops);
    Builder.crossRegisterProxies(Loops, Functions, Components, Modules);
  }

  PassBuilder Builder;
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
};

PipelineRunner::PipelineRunner(TargetMachine &TM)
    : Inside(std::make_unique<State>(TM)) {}
PipelineRunner::~PipelineRunner() = default;

bool PipelineRunner::run(Function &F, StringRef Pipeline) {
  // What follows a semicolon only tidies up, if there has been a change.
  auto [Main, Rest] = Pipeline.split(';');
  FunctionPassManager Passes;
  if (Error E = Inside->Builder.parsePassPipeline(Passes, Main))
    reportFatalInternalError(std::move(E));
  stable_hash Before = StructuralHash(F, /*DetailedHash=*/true);
  // Some of these decline to work for size, which is ours to judge.
  AttributeList Attributes = F.getAttributes();
  if (Main.contains("dfa-jump-threading") || Main.contains("loop-rotate")) {
    F.removeFnAttr(Attribute::MinSize);
    F.removeFnAttr(Attribute::OptimizeForSize);
  }
  Passes.run(F, Inside->Functions);
  F.setAttributes(Attributes);
  Inside->Functions.clear(F, F.getName());
  if (StructuralHash(F, /*DetailedHash=*/true) == Before)
    return false;
  if (!Rest.empty())
    run(F, Rest);
  return true;
}
