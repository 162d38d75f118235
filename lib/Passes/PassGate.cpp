//===- PassGate.cpp - Turn off LLVM's passes in one function --------------===//
//
// An optional pass of code generation asks the context's gate whether to run.
// This one obeys the attributes that turn off our own passes, with the pass's
// argument as the name.
//
// It also spares a function that is far too long for a core those passes whose
// time grows by the square of its length, and one for -Oz the hoisting that
// mostly costs it bytes.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyInterface.h"
#include "EpiphanyPasses.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/OptBisect.h"
#include "llvm/Pass.h"

using namespace llvm;

bool Epiphany::isHuge(const Function &F) {
  constexpr unsigned MaxBlocks = 2500, MaxInstructions = 16000;
  return F.size() > MaxBlocks || F.getInstructionCount() > MaxInstructions;
}

void Epiphany::turnPassOff(Function &F, StringRef Name) {
  F.addFnAttr((Attr::PassOffPrefix + Name).str());
}

namespace {

class PassGate : public ModulePass, public OptPassGate {
public:
  static inline char ID = 0;
  PassGate() : ModulePass(ID) {}

  bool runOnModule(Module &M) override {
    for (Function &F : M)
      if (Epiphany::isHuge(F))
        for (StringRef Slow : {"block-placement", "machine-cse",
                               "machine-scheduler", "postmisched"})
          Epiphany::turnPassOff(F, Slow);
    Gated = &M;
    Previous = &M.getContext().getOptPassGate();
    M.getContext().setOptPassGate(*this);
    return true;
  }

  bool doFinalization(Module &M) override {
    if (Previous)
      M.getContext().setOptPassGate(*Previous);
    return false;
  }

  bool isEnabled() const override { return true; }
  bool shouldRunPass(StringRef Pass, StringRef Unit) const override {
    if (Previous->isEnabled() && !Previous->shouldRunPass(Pass, Unit))
      return false;
    const Function *F = Unit.consume_front("function (")
                            ? Gated->getFunction(Unit.drop_back())
                            : nullptr;
    // A hoisted constant takes a register, which seldom pays in bytes.
    if (F && F->hasMinSize() && Pass == "early-machinelicm" &&
        !Epiphany::hasVariant(*F, "machine-licm"))
      return false;
    return !F || Epiphany::isPassEnabled(*F, Pass);
  }

private:
  const Module *Gated = nullptr;
  OptPassGate *Previous = nullptr;
};

const RegisterPass<PassGate> Registered("eze-pass-gate",
                                        "Epiphany gate for LLVM's passes");

} // namespace
