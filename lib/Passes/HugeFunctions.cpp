//===- HugeFunctions.cpp - Spare huge functions the slow passes -----------===//
//
// Some of LLVM's passes take time by the square of a function's length. They
// leave out a function that is far too long for a core's memory anyway.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyPasses.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/OptBisect.h"
#include "llvm/Pass.h"

using namespace llvm;

bool Epiphany::isHuge(const Function &F) {
  constexpr unsigned MaxBlocks = 2500, MaxInstructions = 16000;
  return F.size() > MaxBlocks || F.getInstructionCount() > MaxInstructions;
}

namespace {

class HugeFunctionGate : public ModulePass, public OptPassGate {
public:
  static inline char ID = 0;
  HugeFunctionGate() : ModulePass(ID) {}

  bool runOnModule(Module &M) override {
    for (const Function &F : M)
      if (Epiphany::isHuge(F))
        Huge.insert(("function (" + F.getName() + ")").str());
    if (!Huge.empty()) {
      Previous = &M.getContext().getOptPassGate();
      M.getContext().setOptPassGate(*this);
    }
    return false;
  }

  bool doFinalization(Module &M) override {
    if (Previous)
      M.getContext().setOptPassGate(*Previous);
    return false;
  }

  bool isEnabled() const override { return true; }
  bool shouldRunPass(StringRef Pass, StringRef Unit) const override {
    static constexpr StringLiteral SlowPasses[] = {
        "block-placement", "machine-cse", "machine-scheduler", "postmisched"};
    return !Huge.contains(Unit) || !is_contained(SlowPasses, Pass);
  }

private:
  StringSet<> Huge;
  OptPassGate *Previous = nullptr;
};

const RegisterPass<HugeFunctionGate>
    Registered("eze-huge-functions", "Epiphany gate for huge functions");

} // namespace
