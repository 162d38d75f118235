//===- Trial.cpp - Compile a function only to measure it ------------------===//

#include "Trial.h"
#include "EpiphanyMachinePass.h"
#include "Passes/CodeLayout.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/RegisterUsageInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::Epiphany;

class TrialCompiler::Meter : public MachineFunctionPass {
public:
  static inline char ID = 0;
  Meter() : MachineFunctionPass(ID) {}
  StringRef getPassName() const override { return "Epiphany trial's size"; }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<PhysicalRegisterUsageInfoWrapperLegacy>();
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
  bool runOnMachineFunction(MachineFunction &MF) override {
    Usage = &getAnalysis<PhysicalRegisterUsageInfoWrapperLegacy>().getPRUI();
    Found = {CodeLayout(&MF).Bytes, Usage->getRegUsageInfo(MF.getFunction())};
    return false;
  }

  Result Found;
  PhysicalRegisterUsageInfo *Usage = nullptr;
};

namespace {

/// Passes on only the passes that work on one function and change its size.
struct FunctionPassFilter : legacy::PassManagerBase {
  explicit FunctionPassFilter(PassManagerBase &To) : To(To) {}

  void add(Pass *P) override {
    static constexpr StringLiteral Needless[] = {
        "verify",
        "machineverifier",
        "expand-ir-insts",
        "atomic-expand",
        "gc-lowering",
        "shadow-stack-gc-lowering",
        "replace-with-veclib",
        "partially-inline-libcalls",
        "post-inline-ee-instrument",
        "scalarize-masked-mem-intrin",
        "lower-invoke",
        "safe-stack",
        "stack-protector",
        "objc-arc-contract",
        "shrink-wrap",
        "fixup-statepoint-caller-saved",
        "removeredundantdebugvalues",
        "fentry-insert",
        "xray-instrumentation",
        "patchable-function",
        "funclet-layout",
        "remove-loads-into-fake-uses",
        "stackmap-liveness",
        "livedebugvalues",
        "machine-sanmd",
        "stack-frame-layout",
        "block-placement",
        "machine-scheduler",
        "postmisched"};
    bool IsForModule =
        P->getPassKind() > PT_Function && !P->getAsImmutablePass();
    if (IsForModule || is_contained(Needless, P->getPassArgument()))
      delete P;
    else
      To.add(P);
  }

  PassManagerBase &To;
};

/// The real compilation will report whatever is wrong.
struct Silence : DiagnosticHandler {
  bool handleDiagnostics(const DiagnosticInfo &) override { return true; }
};

} // namespace

TrialCompiler::TrialCompiler(Module &M, TargetMachine &TM) : Passes(&M) {
  FunctionPassFilter Filter(Passes);
  auto *Info = new MachineModuleInfoWrapperPass(&TM);
  MMI = &Info->getMMI();
  TargetPassConfig *Config = TM.createPassConfig(Filter);
  Passes.add(new TargetLibraryInfoWrapperPass(M.getTargetTriple()));
  Passes.add(Config);
  Passes.add(Info);
  Config->addISelPasses();
  Config->addMachinePasses();
  Config->setInitialized();
  Passes.add(Last = new Meter);
  Passes.doInitialization();
}

Function &TrialCompiler::copy(Function &F) {
  ValueToValueMapTy Map;
  Function &Copy = *CloneFunction(&F, Map);
  Copy.setName(F.getName() + ".trial");
  Copy.addFnAttr(TrialAttr);
  stripDebugInfo(Copy);
  return Copy;
}

TrialCompiler::Result TrialCompiler::measure(Function &Copy) {
  LLVMContext &Context = Copy.getContext();
  std::unique_ptr<DiagnosticHandler> Usual = Context.getDiagnosticHandler();
  Context.setDiagnosticHandler(std::make_unique<Silence>());
  {
    SaveAndRestore Mute(Counter::IsMuted, true);
    Passes.run(Copy);
  }
  bool HasFailed = Context.getDiagHandlerPtr()->HasErrors;
  Context.setDiagnosticHandler(std::move(Usual));
  MMI->deleteMachineFunctionFor(Copy);
  Copy.eraseFromParent();
  return HasFailed ? Result() : std::move(Last->Found);
}

void TrialCompiler::settle(const Function &F, const Result &Chosen) {
  if (!Chosen.Preserved.empty())
    Last->Usage->storeUpdateRegUsageInfo(F, Chosen.Preserved);
}
