//===- EpiphanyExpandPseudos.cpp - Expand what register allocation left ---===//

#include "EpiphanyIR.h"
#include "EpiphanyMachinePass.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {

class ExpandPseudos : public MachinePass<ExpandPseudos> {
public:
  static constexpr bool IsOptional = false;
  bool run();

private:
  void expandConstant(MachineInstr &MI);
  void expandTwoWords(MachineInstr &MI);
};

const RegisterPass<ExpandPseudos>
    Registered("eze-expand-pseudos", "Epiphany pseudo-instruction expansion");

} // namespace

void ExpandPseudos::expandConstant(MachineInstr &MI) {
  MachineBasicBlock &MBB = *MI.getParent();
  const DebugLoc &DL = MI.getDebugLoc();
  Register Dest = MI.getOperand(0).getReg();
  MachineOperand Value = MI.getOperand(1);
  if (Value.isImm()) {
    // The short sequences write the flags.
    bool MayWriteFlags = isForSize() &&
                         TII->getInstSizeInBytes(MI) < getBytesIf(MI, false) &&
                         moveClearOfFlags(MI);
    for (ImmStep Step :
         getConstantSteps(Value.getImm(), isLowRegister(Dest), MayWriteFlags))
      TII->buildStep(MBB, MI, DL, Step, Dest, Dest);
  } else if (Value.getTargetFlags() != S_None) {
    BuildMI(MBB, MI, DL, TII->get(MOVi), Dest).add(Value);
  } else {
    Value.setTargetFlags(S_Low);
    BuildMI(MBB, MI, DL, TII->get(MOVi), Dest).add(Value);
    Value.setTargetFlags(S_High);
    BuildMI(MBB, MI, DL, TII->get(MOVT), Dest).addReg(Dest).add(Value);
  }
  MI.eraseFromParent();
}

void ExpandPseudos::expandTwoWords(MachineInstr &MI) {
  bool IsStore = MI.getOpcode() == STORE_TWO;
  const MachineOperand &Lo = MI.getOperand(0), &Hi = MI.getOperand(1);
  Register Base = MI.getOperand(2).getReg();
  auto Emit = [&](Register Reg, unsigned Bytes, int64_t Within, bool IsUndef) {
    int64_t Offset = MI.getOperand(3).getImm() + Within;
    MemoryForm Form{IsStore, Bytes, Addressing::Displacement};
    MachineInstr *Access =
        BuildMI(*MI.getParent(), MI, MI.getDebugLoc(),
                TII->get(Form.getOpcode()))
            .addReg(Reg, getDefRegState(!IsStore) | getUndefRegState(IsUndef))
            .addReg(Base)
            .addImm(Offset)
            .cloneMemRefs(MI);
    if (isLegalDisplacement(Offset, Bytes))
      return;
    TII->useScratchIndex(*Access);
    expandConstant(*Access->getPrevNode());
  };

  if (MCRegister Pair = getPair(Lo.getReg(), Hi.getReg())) {
    Emit(Pair, 8, 0, Lo.isUndef() && Hi.isUndef());
  } else if (Lo.getReg() == Base) { // The base must survive the first load.
    Emit(Hi.getReg(), 4, 4, Hi.isUndef());
    Emit(Lo.getReg(), 4, 0, Lo.isUndef());
  } else {
    Emit(Lo.getReg(), 4, 0, Lo.isUndef());
    Emit(Hi.getReg(), 4, 4, Hi.isUndef());
  }
  MI.eraseFromParent();
}

bool ExpandPseudos::run() {
  // Callers are about to be told which registers this function writes.
  if (!getKnownBody(MF->getFunction()))
    MRI->addPhysRegsUsedFromRegMask(
        TRI->getCallPreservedMask(*MF, CallingConv::C));
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (MI.getOpcode() == CONSTANT)
        expandConstant(MI);
      else if (MI.getOpcode() == LOAD_TWO || MI.getOpcode() == STORE_TWO)
        expandTwoWords(MI);
    }
  return true;
}
