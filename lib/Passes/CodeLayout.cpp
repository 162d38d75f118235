//===- CodeLayout.cpp - Where code will lie -------------------------------===//

#include "CodeLayout.h"
#include "EpiphanyIR.h"
#include "EpiphanySubtarget.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/MC/MCContext.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::Epiphany;

bool Epiphany::isLongReturn(const MachineInstr &MI) {
  return MI.getOpcode() == RTS || (MI.getOpcode() == RETURN_JR &&
                                   !isLowRegister(MI.getOperand(0).getReg()));
}

static bool isTransfer(const MachineInstr &MI) {
  return isLongReturn(MI) ||
         is_contained({B, Bcc, BL, TAIL_B, RETURN_SHARED}, MI.getOpcode());
}

const void *Epiphany::getTransferTarget(const MachineInstr &MI) {
  if (isLongReturn(MI))
    return &MI.getMF()->getTarget().getMCRegisterInfo()->get(
        MI.getOpcode() == RTS ? MCRegister(LR)
                              : MI.getOperand(0).getReg().asMCReg());
  const MachineOperand &Target = MI.getOperand(0);
  if (Target.isMBB())
    return Target.getMBB();
  if (Target.isMCSymbol())
    return Target.getMCSymbol();
  if (Target.isSymbol())
    return MI.getMF()->getContext().getOrCreateSymbol(Twine(".Lrelay.") +
                                                      Target.getSymbolName());
  return Target.getOffset() ? static_cast<const void *>(&MI)
                            : Target.getGlobal();
}

/// Starts with every branch near, and widens until all reach.
CodeLayout::CodeLayout(ArrayRef<MachineFunction *> Functions) {
  // Of blocks, functions and relays.
  DenseMap<const void *, int> Addresses;
  DenseSet<const MachineInstr *> Far;
  for (bool Grew = true; std::exchange(Grew, false);) {
    Transfers.clear();
    Gaps.clear();
    Bytes = 0;
    for (MachineFunction *MF : Functions) {
      const TargetInstrInfo &TII = *MF->getSubtarget().getInstrInfo();
      if (getKnownBody(MF->getFunction()))
        Addresses[&MF->getFunction()] = Bytes;
      for (MachineBasicBlock &MBB : *MF) {
        Addresses[&MBB] = Bytes;
        for (MachineInstr &MI : MBB) {
          if (MI.getPreInstrSymbol())
            Addresses[MI.getPreInstrSymbol()] = Bytes;
          if (isTransfer(MI))
            Transfers.push_back({&MI, Bytes, Far.contains(&MI)});
          Bytes += isTransfer(MI) ? 2 + (2 * Transfers.back().IsFar)
                                  : int(TII.getInstSizeInBytes(MI));
        }
        if (auto Last = MBB.getLastNonDebugInstr();
            Last != MBB.end() && Last->isBarrier() &&
            Last->getOpcode() != TAIL_FALL)
          Gaps.emplace_back(Bytes, &MBB);
      }
    }
    for (const Transfer &T : Transfers) {
      auto Target = Addresses.find(getTransferTarget(*T.MI));
      if (!T.IsFar &&
          (Target == Addresses.end() || !isNear(Target->second - T.Address)))
        Grew |= Far.insert(T.MI).second;
    }
  }
}
