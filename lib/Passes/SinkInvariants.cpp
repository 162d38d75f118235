//===- SinkInvariants.cpp - Put hoisted arithmetic back in its loop -------===//
//
// Hoisting an instruction out of a loop saves time but no bytes, and its result
// then takes a register for the whole loop:
//
//      lsl r6,r4,#26
//   1: lsl r0,r5,#20      =>    1: lsl r0,r5,#20
//      orr r0,r0,r6                lsl r1,r4,#26
//                                  orr r0,r0,r1
//
// At -Oz an instruction with one user goes back to it, if its operands have to
// outlive the loop anyway. Fewer registers then need to be saved, high or
// spilled.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineLoopInfo.h"

#define DEBUG_TYPE "eze-sink-invariants"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumSunk, "instructions put back in a loop");

namespace {

class SinkInvariants : public MachinePass<SinkInvariants> {
public:
  bool run();

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    AU.addRequired<MachineDominatorTreeWrapperPass>();
    AU.addRequired<MachineLoopInfoWrapperPass>();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  bool outlives(Register Reg, const MachineLoop &Loop) const;
  bool tryToSink(MachineInstr &MI);
};

const RegisterPass<SinkInvariants>
    Registered(DEBUG_TYPE, "Epiphany sinking of loop invariants");

} // namespace

bool SinkInvariants::outlives(Register Reg, const MachineLoop &Loop) const {
  if (!Reg.isVirtual())
    return false;
  const auto &Dominators =
      getAnalysis<MachineDominatorTreeWrapperPass>().getDomTree();
  return MRI->getVRegDef(Reg)->isMoveImmediate() ||
         any_of(
             MRI->use_nodbg_instructions(Reg), [&](const MachineInstr &User) {
               return !User.isPHI() &&
                      Dominators.dominates(Loop.getHeader(), User.getParent());
             });
}

bool SinkInvariants::tryToSink(MachineInstr &MI) {
  if ((!isArithmetic(MI) && !isLogic(MI)) || !MI.registerDefIsDead(FLAGS, TRI))
    return false;
  Register Result = MI.getOperand(0).getReg();
  if (!Result.isVirtual() || !MRI->hasOneNonDBGUser(Result))
    return false;
  MachineInstr &User = *MRI->use_instr_nodbg_begin(Result);
  MachineBasicBlock &Target = *User.getParent();
  const MachineLoop *Loop =
      getAnalysis<MachineLoopInfoWrapperPass>().getLI().getLoopFor(&Target);
  if (User.isPHI() || !Loop || Loop->contains(&MI) ||
      areFlagsLive(Target, User))
    return false;
  while (Loop->getParentLoop() && !Loop->getParentLoop()->contains(&MI))
    Loop = Loop->getParentLoop();
  if (!all_of(MI.explicit_uses(), [&](const MachineOperand &MO) {
        return !MO.isReg() || outlives(MO.getReg(), *Loop);
      }))
    return false;

  Target.splice(User, MI.getParent(), MI);
  MRI->markUsesInDebugValueAsUndef(Result);
  for (const MachineOperand &MO : MI.explicit_uses())
    if (MO.isReg())
      MRI->clearKillFlags(MO.getReg());
  NumSunk.note(MI);
  return true;
}

bool SinkInvariants::run() {
  if (!MF->getFunction().hasMinSize())
    return false;
  bool Changed = false;
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &MI : make_early_inc_range(reverse(MBB)))
      Changed |= tryToSink(MI);
  return Changed;
}
