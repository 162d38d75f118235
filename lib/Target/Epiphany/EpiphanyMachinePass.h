//===- EpiphanyMachinePass.h - What machine passes share --------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYMACHINEPASS_H
#define EZE_TARGET_EPIPHANY_EPIPHANYMACHINEPASS_H

#include "EpiphanyChecks.h"
#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace llvm::Epiphany {

/// Derived has a `static constexpr const char *Name`, under which llc knows it
/// as eze-NAME, and a `bool run()`.
template <class Derived> class MachinePass : public MachineFunctionPass {
public:
  static inline char ID = 0;
  /// Hidden by a pass that right code depends on.
  static constexpr bool IsOptional = true;
  /// Hidden by a pass that is turned off by another's name.
  static constexpr const char *Switch = nullptr;

  bool runOnMachineFunction(MachineFunction &Function) final {
    if (Derived::IsOptional &&
        (skipFunction(Function.getFunction()) ||
         !isPassEnabled(Function.getFunction(),
                        Derived::Switch ? Derived::Switch : Derived::Name)))
      return false;
    MF = &Function;
    MRI = &Function.getRegInfo();
    TII = Function.getSubtarget<EpiphanySubtarget>().getInstrInfo();
    TRI = &TII->getRegisterInfo();
    return static_cast<Derived *>(this)->run();
  }

  /// One static object of this type makes the pass known to llc.
  struct Registration {
    explicit Registration(StringRef Description)
        : Argument(std::string("eze-") + Derived::Name),
          Info(Argument, Description) {}
    std::string Argument;
    RegisterPass<Derived> Info;
  };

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

} // namespace llvm::Epiphany

#endif
