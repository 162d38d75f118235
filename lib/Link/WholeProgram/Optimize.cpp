//===- Optimize.cpp - Optimise the merged module --------------------------===//
//
// LLVM's pipelines, with the backend's own passes hooked in. Each function's
// attributes say whether it is to be small or fast.
//
//===----------------------------------------------------------------------===//

#include "Compat/LLVM.h"
#include "EpiphanyChecks.h"
#include "EpiphanyIR.h"
#include "EpiphanyInterface.h"
#include "Link/WholeProgram/LTOUnit.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/IPO/MergeFunctions.h"

using namespace llvm;

#define DEBUG_TYPE "eze-fold-functions"

namespace eze::ld {

EZE_COUNTER(NumFolded, "functions replaced by a twin");

void dropUnused(Module &M) {
  // The pass asks for no analysis.
  ModuleAnalysisManager Analyses;
  GlobalDCEPass().run(M, Analyses);
}

static void setInlining(Function &F, const Plan &Choices) {
  if (F.hasFnAttribute(Attribute::NoInline) ||
      F.hasFnAttribute(Attribute::AlwaysInline))
    return;
  if (Choices.has(Choice::NoInline + F.getName()))
    F.addFnAttr(Attribute::NoInline);
  else if (Choices.has(Choice::Inline + F.getName()))
    F.addFnAttr(Attribute::AlwaysInline);
  else if (std::optional<int> Limit = Choices.getInlineLimit())
    compat::setInlineThreshold(F, *Limit);
}

/// Type-based aliasing has had its say within each file. Across calls and files
/// it saves next to nothing, and breaks punning through unions that GCC lets
/// work.
static void forgetTypeAliasing(Function &F) {
  for (BasicBlock &Block : F)
    for (Instruction &I : Block)
      I.setMetadata(LLVMContext::MD_tbaa, nullptr);
}

static ModulePassManager buildPipeline(const LTOUnit &U, PassBuilder &Builder) {
  // A hot function gets its speed from code generation, and must not grow the
  // rest.
  bool WantsSpeed = any_of(U.M, [](const Function &F) {
    return !F.isDeclaration() && !F.hasOptSize() && !F.hasOptNone() &&
           !F.hasFnAttribute(Attribute::Hot);
  });
  OptimizationLevel Level =
      WantsSpeed ? OptimizationLevel::O2 : OptimizationLevel::Oz;

  ModulePassManager Passes;
  // It saves about 1% of a large program, but reworks loops that are tuned.
  if (WantsSpeed == U.Choices.has(Choice::LinkTimePipeline))
    Passes.addPass(Builder.buildLTODefaultPipeline(Level, nullptr));
  if (U.Choices.has(Choice::OptimizeTwice))
    Passes.addPass(Builder.buildPerModuleDefaultPipeline(Level));
  Passes.addPass(Builder.buildPerModuleDefaultPipeline(Level));
  return Passes;
}

/// LLVM takes two functions to be equal where each names itself. That is right
/// for a call, but not for an address, nor for that of a label.
static bool takesOwnAddress(const Function &F) {
  return any_of(
             F,
             [](const BasicBlock &Block) { return Block.hasAddressTaken(); }) ||
         any_of(F.uses(), [&](const Use &Place) {
           const auto *I = dyn_cast<Instruction>(Place.getUser());
           const auto *Call = dyn_cast_or_null<CallBase>(I);
           return I && I->getFunction() == &F &&
                  !(Call && Call->isCallee(&Place));
         });
}

/// Where the addresses of two could be compared, one becomes a branch to the
/// other.
static void foldIdenticalFunctions(LTOUnit &U) {
  if (U.isOff(Switch::FoldFunctions))
    return;
  MapVector<StringRef, std::vector<Function *>> BySection;
  for (Function &F : U.M) {
    if (!F.hasLocalLinkage() || !Epiphany::getKnownBody(F) || F.hasOptNone() ||
        F.hasSection() || F.hasFnAttribute(Epiphany::Attr::Interrupt) ||
        takesOwnAddress(F))
      continue;
    if (!F.hasAddressTaken())
      F.setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
    BySection[getMovedSection(F)].push_back(&F);
  }
  for (auto &[Section, Functions] : BySection)
    // The result names functions that are gone, so it can only be counted.
    for (size_t Left = MergeFunctionsPass::runOnFunctions(Functions).size();
         Left; --Left)
      NumFolded.note(U.Opts.Output, Section);
}

static void runPipeline(LTOUnit &U, TargetMachine &TM) {
  PipelineTuningOptions Tuning;
  Tuning.LoopVectorization = Tuning.LoopInterleaving = false;
  Tuning.CallGraphProfile = false;
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  PassInstrumentationCallbacks Callbacks;
  OptNoneInstrumentation SkipUnoptimized(/*DebugLogging=*/false);
  SkipUnoptimized.registerCallbacks(Callbacks);
  PassBuilder Builder(&TM, Tuning, std::nullopt, &Callbacks);
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Components);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);
  buildPipeline(U, Builder).run(U.M, Modules);

  // Only now have functions the bounds that they had in the profile.
  for (Function &F : U.M) {
    if (F.isDeclaration() || !U.Choices.has(Choice::Fast + U.getLinkedName(F)))
      continue;
    F.removeFnAttr(Attribute::MinSize);
    F.removeFnAttr(Attribute::OptimizeForSize);
    Functions.invalidate(F, PreservedAnalyses::none());
    Builder
        .buildFunctionSimplificationPipeline(OptimizationLevel::O3,
                                             ThinOrFullLTOPhase::None)
        .run(F, Functions);
  }
}

void optimize(LTOUnit &U, TargetMachine &TM) {
  for (Function &F : U.M) {
    if (F.isDeclaration())
      continue;
    // Each file has had its library calls simplified. A new call now could
    // reach a function that is gone, or is specialised for its other callers.
    F.addFnAttr("no-builtins");
    setInlining(F, U.Choices);
    if (F.hasOptSize())
      forgetTypeAliasing(F);
  }
  // Twins may come to differ by what is learnt from their callers, and other
  // functions may become twins.
  foldIdenticalFunctions(U);
  runPipeline(U, TM);
  dropEmptyConstructors(U.M);
  foldIdenticalFunctions(U);
}

} // namespace eze::ld

#undef DEBUG_TYPE
