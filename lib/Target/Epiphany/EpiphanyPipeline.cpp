//===- EpiphanyPipeline.cpp - The order of the passes ---------------------===//

#include "EpiphanyInterface.h"
#include "EpiphanyPasses.h"
#include "EpiphanyTargetMachine.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::list<std::string>
    PassesOff("eze-off", cl::CommaSeparated,
              cl::desc("Turn off Epiphany passes by name"));

ArrayRef<Epiphany::PassSwitch> Epiphany::getPassSwitches() {
  static constexpr PassSwitch Switches[] = {
      {"low-regs", "choose registers for the fewest bytes"},
      {"flag-reuse", "drop compares that the flags already answer"},
      {"ext-elim", "drop extensions of values that are extended already"},
      {"pair-fusion", "join neighbouring words into ldrd and strd"},
      {"base-reuse", "reach neighbouring addresses from one base"},
      {"function-order", "put functions within a 2-byte call of each other"},
      {"sink-invariants", "put hoisted arithmetic back in its loop"},
      {"loop-rotation", "test at the bottom of a loop, where that is free"},
      {"loop-counters", "trade an index for pointers and a countdown"},
      {"nest-shifts", "pack fields in one register"},
      {"known-values", "use what registers hold already"},
      {"outliner", "make routines of repeated sequences"},
      {"branch-relays", "reach far targets through near branches"},
      {"frames", "share prologues and epilogues, and park lr in a register"},
      {"register-blocking", "run iterations of outer loops side by side"},
      {"overlap-checks", "test at run time that arrays lie apart"},
      {"unroll", "unroll innermost loops"},
      {"split-sums", "regroup sums to keep the FPU busy"},
      {"align-pairs", "find the double words in a loop's arrays"},
      {"pipeliner", "start a loop's next iteration during this one"},
      {"streams", "give each array a pointer, and count loops down"},
      {"schedule", "order instructions for dual issue"},
      {"post-modify", "fold a pointer's step into one of its accesses"},
      {"hardware-loops", "let the core count a loop and branch"},
  };
  return Switches;
}

bool Epiphany::isPassEnabled(const Function &F, StringRef Name) {
  return !is_contained(PassesOff, Name) &&
         !F.hasFnAttribute((Attr::PassOffPrefix + Name).str());
}

bool Epiphany::isInterruptHandler(const Function &F) {
  return F.hasFnAttribute(Attr::Interrupt);
}

bool Epiphany::isFunctionCall(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && !Call->isInlineAsm() && !isa<IntrinsicInst>(Call);
}

namespace {

class EpiphanyPassConfig : public TargetPassConfig {
  bool isOptimizing() const { return getOptLevel() != CodeGenOptLevel::None; }

public:
  EpiphanyPassConfig(TargetMachine &TM, PassManagerBase &PM)
      : TargetPassConfig(TM, PM) {
    // It would trade a low register for the high one that it was copied from.
    disablePass(&MachineCopyPropagationID);
    // A branch to a shared return is half the size of another return.
    disablePass(&EarlyTailDuplicateLegacyID);
    disablePass(&TailDuplicateLegacyID);
    substitutePass(&PostRASchedulerID, &PostMachineSchedulerID);
  }

  void addIRPasses() override {
    addPass(createEpiphanyPrepareIRPass());
    addPass(createEpiphanyHugeFunctionGatePass());
    addPass(createEpiphanyFrameBudgetPass());
    addPass(createAtomicExpandLegacyPass());
    if (isOptimizing()) {
      addPass(createEpiphanyRegisterBlockingPass());
      addPass(createEpiphanyOverlapChecksPass());
      addPass(createEpiphanyUnrollPass());
      addPass(createEpiphanySplitSumsPass());
      addPass(createEpiphanyAlignPairsPass());
      addPass(createEpiphanyPipelinerPass());
    }
    TargetPassConfig::addIRPasses();
    if (isOptimizing()) {
      addPass(createEpiphanyStreamsPass());
      addPass(createEpiphanyLoopRotationPass());
      addPass(createEpiphanyLoopCountersPass());
    }
  }

  void addCodeGenPrepare() override {
    if (isOptimizing())
      addPass(createTypePromotionLegacyPass());
    TargetPassConfig::addCodeGenPrepare();
  }

  bool addInstSelector() override {
    addPass(createEpiphanyISelPass(*TM, getOptLevel()));
    addPass(createEpiphanyExpandISelPass());
    return false;
  }

  void addMachineSSAOptimization() override {
    // First, since MachineCSE takes repeated lifetime markers for redundant.
    addPass(&StackColoringLegacyID);
    addPass(createEpiphanyExtElimPass());
    addPass(createEpiphanyBaseReusePass());
    addPass(&MachineCSELegacyID);
    addPass(createEpiphanyPairFusionPass());
    TargetPassConfig::addMachineSSAOptimization();
    addPass(createEpiphanySinkInvariantsPass());
    addPass(createEpiphanyNestShiftsPass());
    addPass(createEpiphanyFlagReusePass());
  }

  void addPreRegAlloc() override {
    addPass(createEpiphanyModeSwitchPass());
    if (isOptimizing())
      addPass(createEpiphanySpreadConstantsPass());
  }

  bool addPreRewrite() override {
    addPass(createEpiphanyKeepCopiesPass());
    return true;
  }

  void addPostRewrite() override {
    addPass(createEpiphanyPairFusionPass());
    addPass(createEpiphanyLowRegsPass());
  }

  void addPreSched2() override {
    if (isOptimizing())
      addPass(createEpiphanyKnownValuesPass());
    addPass(createEpiphanyExpandPseudosPass());
    if (!isOptimizing())
      return;
    addPass(createEpiphanyPostModifyPass());
    // Again, since blocks have emptied and tails have come to match.
    addPass(&BranchFolderPassID);
  }

  void addPreEmitPass2() override {
    if (!isOptimizing())
      return;
    addPass(createEpiphanyHardwareLoopsPass());
    addPass(createEpiphanyHideDebugPass());
    addPass(createMachineOutlinerPass(RunOutliner::TargetDefault));
    addPass(createEpiphanyRestoreDebugPass());
    addPass(createEpiphanyFunctionOrderPass());
    addPass(createEpiphanyBranchRelaysPass());
  }
};

} // namespace

TargetPassConfig *EpiphanyTargetMachine::createPassConfig(PassManagerBase &PM) {
  return new EpiphanyPassConfig(*this, PM);
}
