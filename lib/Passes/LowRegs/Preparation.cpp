//===- Preparation.cpp - Leave LowRegs its choices ------------------------===//
//
// Two small steps around LLVM's allocator keep it from settling what LowRegs
// can judge better: which constants stay in registers, and which copies vanish.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"
#include "Rematerialization.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {

/// Before allocation: loads each constant just before each of its uses.
class SpreadConstants : public MachinePass<SpreadConstants> {
public:
  static constexpr const char *Switch = "low-regs";
  bool run();

private:
  void spread(MachineInstr &Load);
};

/// Before virtual registers are replaced: makes copies ordinary instructions,
/// so that those between equal registers remain as places to part two ranges.
class KeepCopies : public MachinePass<KeepCopies> {
public:
  static constexpr const char *Switch = "low-regs";
  bool run();

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
};

const RegisterPass<SpreadConstants>
    SpreadRegistered("eze-spread-constants", "Epiphany constant spreading");
const RegisterPass<KeepCopies> KeepRegistered("eze-keep-copies",
                                              "Epiphany copy keeping");

} // namespace

void SpreadConstants::spread(MachineInstr &Load) {
  Register Reg = Load.getOperand(0).getReg();
  bool IsPlain = getBytesIf(Load, true) == getBytesIf(Load, false) ||
                 getBytesIf(Load, true) == 2;
  bool WantsFlags = !IsPlain || Load.getOpcode() == FRAMEADDR;
  // A copy would be a second, longer-lived home for the same constant.
  auto IsPlainCopy = [&](const MachineInstr &MI) {
    Register Dest = MI.isFullCopy() ? MI.getOperand(0).getReg() : Register();
    return Dest.isVirtual() && MRI->getRegClass(Dest) == MRI->getRegClass(Reg);
  };
  for (auto Users = MRI->use_nodbg_instructions(Reg);;
       Users = MRI->use_nodbg_instructions(Reg)) {
    auto Copy = find_if(Users, IsPlainCopy);
    if (Copy == Users.end())
      break;
    Register Dest = Copy->getOperand(0).getReg();
    Copy->eraseFromParent();
    MRI->replaceRegWith(Dest, Reg);
  }
  DenseMap<std::pair<const MachineInstr *, const MachineBasicBlock *>, Register>
      Made;
  for (MachineOperand &Use :
       make_early_inc_range(MRI->use_nodbg_operands(Reg))) {
    MachineInstr &User = *Use.getParent();
    MachineBasicBlock &MBB =
        User.isPHI() ? *User.getOperand(Use.getOperandNo() + 1).getMBB()
                     : *User.getParent();
    MachineBasicBlock::iterator At = User.isPHI() || User.isTerminator()
                                         ? MBB.getFirstTerminator()
                                         : User.getIterator();
    while (WantsFlags && At != MBB.getFirstNonPHI() && areFlagsLive(MBB, At))
      --At;
    // A compare and its conditional move share one.
    Register &Own = Made[{At == MBB.end() ? nullptr : &*At, &MBB}];
    if (!Own) {
      Own = MRI->cloneVirtualRegister(Reg);
      MachineInstr &Copy = TII->duplicate(MBB, At, Load);
      Copy.getOperand(0).setReg(Own);
      Copy.setDebugLoc(User.isPHI() ? DebugLoc() : User.getDebugLoc());
    }
    Use.setReg(Own);
    Use.setIsKill(false);
  }
  std::optional<int32_t> Value = getLoadedImmediate(Load);
  for (MachineOperand &DebugUse : make_early_inc_range(MRI->use_operands(Reg)))
    Value ? DebugUse.ChangeToImmediate(*Value) : DebugUse.setReg(Register());
  Load.eraseFromParent();
}

bool SpreadConstants::run() {
  if (!isForSize())
    return false;
  SmallVector<MachineInstr *, 32> Loads;
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &MI : MBB)
      if (loadsConstant(MI) && MI.getOperand(0).getReg().isVirtual())
        Loads.push_back(&MI);
  for (MachineInstr *Load : Loads)
    spread(*Load);
  return !Loads.empty();
}

bool KeepCopies::run() {
  auto IsWord = [&](const MachineOperand &MO) {
    Register Reg = MO.getReg();
    return Reg.isVirtual() ? GPRRegClass.hasSubClassEq(MRI->getRegClass(Reg))
                           : isGPR(Reg);
  };
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &MI : MBB)
      if (MI.isCopy() && MI.getNumOperands() == 2 &&
          all_of(MI.operands(), IsWord))
        MI.setDesc(TII->get(MOVr));
  return true;
}
