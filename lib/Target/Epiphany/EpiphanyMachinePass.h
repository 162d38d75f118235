//===- EpiphanyMachinePass.h - What machine passes share --------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYMACHINEPASS_H
#define EZE_TARGET_EPIPHANY_EPIPHANYMACHINEPASS_H

#include "EpiphanyChecks.h"
#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace llvm::Epiphany {

/// Derived has a `bool run()`, and is registered as eze-NAME, which makes
/// -fno-eze-NAME turn it off. It may redefine the two constants.
template <class Derived> class MachinePass : public MachineFunctionPass {
public:
  static inline char ID = 0;
  /// False for a pass that must always run, even at -O0.
  static constexpr bool IsOptional = true;
  /// The NAME that turns the pass off, if that is not its own.
  static constexpr const char *Switch = nullptr;

  bool runOnMachineFunction(MachineFunction &Function) final {
    if (Derived::IsOptional &&
        (skipFunction(Function.getFunction()) ||
         !isPassEnabled(Function.getFunction(),
                        Derived::Switch ? Derived::Switch : getPassArgument())))
      return false;
    MF = &Function;
    MRI = &Function.getRegInfo();
    TII = Function.getSubtarget<EpiphanySubtarget>().getInstrInfo();
    TRI = &TII->getRegisterInfo();
    return static_cast<Derived *>(this)->run();
  }

protected:
  bool isForSize() const { return MF->getFunction().hasOptSize(); }
  Register createGPR() { return MRI->createVirtualRegister(&GPRRegClass); }

  MachineFunction *MF = nullptr;
  MachineRegisterInfo *MRI = nullptr;
  const EpiphanyInstrInfo *TII = nullptr;
  const EpiphanyRegisterInfo *TRI = nullptr;

private:
  friend Derived;
  MachinePass() : MachineFunctionPass(ID) {}
};

/// A pass over the machine code of all functions at once.
template <bool Run(Module &, MachineModuleInfo &)>
struct MachineModulePass : ModulePass {
  static inline char ID = 0;
  MachineModulePass() : ModulePass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineModuleInfoWrapperPass>();
    AU.setPreservesAll();
  }
  bool runOnModule(Module &M) override {
    return Run(M, getAnalysis<MachineModuleInfoWrapperPass>().getMMI());
  }
};

} // namespace llvm::Epiphany

#endif
