//===- FrameBudget.cpp - Share frame code only where it pays --------------===//
//
// The shared prologues and epilogues take about 70 bytes, and save about 10 in
// each function that uses them. A single file cannot tell how many those are,
// and assumes enough. In a whole program they can be counted.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyPasses.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace {

struct FrameBudget : ModulePass {
  static inline char ID = 0;
  FrameBudget() : ModulePass(ID) {}
  bool runOnModule(Module &M) override;

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.setPreservesAll();
  }
};

const RegisterPass<FrameBudget> Registered("eze-frame-budget",
                                           "Epiphany frame budget");

} // namespace

/// Long functions want r4-r7, and those that go on after a call must save lr.
static bool probablySavesRegisters(const Function &F) {
  return F.getInstructionCount() > 60 ||
         any_of(instructions(F), [](const Instruction &I) {
           const auto *Call = dyn_cast<CallInst>(&I);
           return Call && Epiphany::isFunctionCall(I) &&
                  !(Call->isTailCall() && isa<ReturnInst>(Call->getNextNode()));
         });
}

bool FrameBudget::runOnModule(Module &M) {
  constexpr int BreakEven = 7;
  const auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  if (!TM.getMCSubtargetInfo()->hasFeature(Epiphany::FeatureWholeProgram) ||
      count_if(M, probablySavesRegisters) >= BreakEven)
    return false;
  for (Function &F : M)
    F.addFnAttr(Epiphany::InlineFrameAttr);
  return true;
}
