//===- EpiphanyPassConfig.cpp - The order of the passes -------------------===//

#include "EpiphanyChecks.h"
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
      {"variants", "compile a function several ways, and keep the smallest"},
      {"idioms", "use short forms of byte swaps, clamps and long comparisons"},
      {"narrow-tables", "keep small constants in bytes and halfwords"},
      {"constant-tables", "load long constants from tables"},
      {"unaligned-calls", "share the code of unaligned loads and stores"},
      {"flag-reuse", "drop compares that the flags already answer"},
      {"ext-elim", "drop extensions of values that are extended already"},
      {"pair-fusion", "join neighbouring words into ldrd and strd"},
      {"base-reuse", "reach neighbouring addresses from one base"},
      {"function-order", "put functions within a 2-byte call of each other"},
      {"sink-invariants", "put hoisted arithmetic back in its loop"},
      {"loop-rotation", "test at the bottom of a loop, where that is free"},
      {"loop-counters", "trade an index for pointers and a countdown"},
      {"known-values", "use what registers hold already"},
      {"tail-merging", "share the ends of blocks that nearly agree"},
      {"speculation", "run a short block without a branch"},
      {"block-layout", "order blocks for the fewest bytes of branches"},
      {"outliner", "make routines of repeated sequences"},
      {"branch-relays", "reach far targets through near branches"},
      {"frames", "share prologues and epilogues, and park lr in a register"},
      {"overlap-checks", "test at run time that arrays lie apart"},
      {"inline-arithmetic", "in loops, divide and convert without a call"},
      {"products", "turn products into counters, or give them to the FPU"},
      {"register-blocking", "run iterations of outer loops side by side"},
      {"unroll", "unroll innermost loops"},
      {"split-sums", "regroup sums to keep the FPU busy"},
      {"word-loads", "take bytes and halfwords out of words"},
      {"align-pairs", "find the double words in a loop's arrays"},
      {"fpu-adds", "give integer additions to an idle FPU"},
      {"pipeliner", "start a loop's next iteration during this one"},
      {"fast-memory", "fill and copy in double words"},
      {"streams", "give each array a pointer, and count loops down"},
      {"schedule", "order instructions for dual issue"},
      {"post-modify", "fold a pointer's step into one of its accesses"},
      {"clear-registers", "let the FPU clear half of a block of sums"},
      {"hardware-loops", "let the core count a loop and branch"},
  };
  return Switches;
}

bool Epiphany::isPassEnabled(const Function &F, StringRef Name) {
  Name.consume_front("eze-");
  return !is_contained(PassesOff, Name) &&
         !F.hasFnAttribute((Attr::PassOffPrefix + Name).str());
}

bool Epiphany::isInterruptHandler(const Function &F) {
  return F.hasFnAttribute(Attr::Interrupt);
}

bool Epiphany::keepsCacheEntry(const Function &F) {
  return F.hasFnAttribute(Attr::CacheEntry) && F.hasFnAttribute(Attr::MayEvict);
}

bool Epiphany::isFunctionCall(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && !Call->isInlineAsm() && !isa<IntrinsicInst>(Call);
}

namespace {

class EpiphanyPassConfig : public TargetPassConfig {
  bool isOptimizing() const { return getOptLevel() != CodeGenOptLevel::None; }

  /// Adds our passes, each by the name under which it is registered.
  void add(ArrayRef<StringRef> Names) {
    for (StringRef Name : Names) {
      const PassInfo *Info = Pass::lookupPassInfo(("eze-" + Name).str());
      EZE_ASSERT(Info, "no pass is registered as eze-" + Name);
      addPass(Info->createPass());
    }
  }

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
    add({"prepare-ir", "pass-gate", "frame-budget"});
    if (isOptimizing())
      add({"narrow-tables", "idioms", "unaligned-calls", "constant-tables",
           "variants"});
    addPass(createAtomicExpandLegacyPass());
    if (isOptimizing())
      add({"overlap-checks", "inline-arithmetic", "products",
           "register-blocking", "unroll", "split-sums", "word-loads",
           "align-pairs", "fpu-adds", "pipeliner", "schedule", "fast-memory"});
    TargetPassConfig::addIRPasses();
    if (isOptimizing())
      add({"streams", "loop-rotation", "loop-counters"});
  }

  void addCodeGenPrepare() override {
    if (isOptimizing())
      addPass(createTypePromotionLegacyPass());
    TargetPassConfig::addCodeGenPrepare();
  }

  bool addInstSelector() override {
    addPass(createEpiphanyISelPass(*TM, getOptLevel()));
    add({"expand-isel"});
    return false;
  }

  void addMachineSSAOptimization() override {
    // First, since MachineCSE takes repeated lifetime markers for redundant.
    addPass(&StackColoringLegacyID);
    add({"ext-elim", "base-reuse"});
    addPass(&MachineCSELegacyID);
    add({"pair-fusion"});
    TargetPassConfig::addMachineSSAOptimization();
    add({"sink-invariants", "flag-reuse"});
  }

  void addPreRegAlloc() override {
    add({"mode-switch"});
    if (isOptimizing())
      add({"spread-constants"});
  }

  bool addPreRewrite() override {
    add({"keep-copies"});
    return true;
  }

  void addPostRewrite() override {
    add({"pair-fusion", "early-post-modify", "tail-merging", "low-regs"});
  }

  void addPreSched2() override {
    if (isOptimizing())
      add({"known-values"});
    add({"expand-pseudos"});
    if (!isOptimizing())
      return;
    add({"post-modify", "clear-registers"});
    // Again, since blocks have emptied and tails have come to match.
    addPass(&BranchFolderPassID);
  }

  void addPreEmitPass() override {
    if (isOptimizing())
      add({"tail-merging", "speculation", "block-layout"});
    add({"cached-calls"});
  }

  void addPreEmitPass2() override {
    if (isOptimizing())
      add({"hardware-loops", "outliner", "function-order", "branch-relays"});
  }
};

} // namespace

TargetPassConfig *EpiphanyTargetMachine::createPassConfig(PassManagerBase &PM) {
  return new EpiphanyPassConfig(*this, PM);
}
