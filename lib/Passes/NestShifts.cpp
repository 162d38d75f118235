//===- NestShifts.cpp - Pack fields in one register -----------------------===//
//
// LLVM shifts each field to its final place, which takes a register for each.
// Shifting the sum instead takes one, and no more instructions:
//
//   lsl r0,r4,#26               lsl r0,r4,#6
//   lsl r1,r5,#20       =>      orr r0,r0,r5
//   orr r0,r0,r1                lsl r0,r0,#20
//
// A mesh address is packed so, from a row and a column. The second form is one
// chain, and so is used only for size.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"

#define DEBUG_TYPE "eze-nest-shifts"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumNested, "pairs of shifts nested");

namespace {

class NestShifts : public MachinePass<NestShifts> {
public:
  static constexpr const char *Name = "nest-shifts";
  bool run();

private:
  MachineInstr *getShift(const MachineOperand &Use) const;
  bool tryToNest(MachineInstr &Join);
};

const NestShifts::Registration Registered("Epiphany nesting of shifts");

} // namespace

/// The left shift, in the same block, that exists for this use alone. A field
/// that nothing else needs is shifted in place, and takes no second register.
MachineInstr *NestShifts::getShift(const MachineOperand &Use) const {
  if (!Use.getReg().isVirtual() || !MRI->hasOneNonDBGUse(Use.getReg()))
    return nullptr;
  MachineInstr *Shift = MRI->getVRegDef(Use.getReg());
  bool IsPlain = Shift && Shift->getOpcode() == LSLri &&
                 Shift->getParent() == Use.getParent()->getParent() &&
                 Shift->getOperand(1).getReg().isVirtual() &&
                 !MRI->hasOneNonDBGUse(Shift->getOperand(1).getReg()) &&
                 Shift->registerDefIsDead(FLAGS, TRI);
  return IsPlain ? Shift : nullptr;
}

bool NestShifts::tryToNest(MachineInstr &Join) {
  if (!is_contained({ORRrr, EORrr, ADDrr}, Join.getOpcode()) ||
      !Join.registerDefIsDead(FLAGS, TRI))
    return false;
  MachineInstr *Far = getShift(Join.getOperand(1)),
               *Near = getShift(Join.getOperand(2));
  // Selection has joined equal shifts already, where it saw both.
  if (!Far || !Near || Far->getOperand(2).isIdenticalTo(Near->getOperand(2)))
    return false;
  if (Far->getOperand(2).getImm() < Near->getOperand(2).getImm())
    std::swap(Far, Near);

  MachineOperand &Amount = Far->getOperand(2);
  auto Common = int32_t(Near->getOperand(2).getImm());
  Amount.setImm(Amount.getImm() - Common);
  Register Result = Join.getOperand(0).getReg(), Sum = createGPR(),
           Field = Near->getOperand(1).getReg();
  Join.getOperand(0).setReg(Sum);
  Join.substituteRegister(Near->getOperand(0).getReg(), Field, 0, *TRI);
  Join.setFlags(MachineInstr::NoFlags);
  MRI->clearKillFlags(Field);
  TII->buildStep(*Join.getParent(), std::next(Join.getIterator()),
                 Join.getDebugLoc(), {LSLri, Common}, Result, Sum);
  for (const MachineInstr *Shift : {Far, Near})
    MRI->markUsesInDebugValueAsUndef(Shift->getOperand(0).getReg());
  Near->eraseFromParent();
  NumNested.note(Join);
  return true;
}

bool NestShifts::run() {
  if (!isForSize())
    return false;
  bool Changed = false;
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &MI : MBB)
      Changed |= tryToNest(MI);
  return Changed;
}

FunctionPass *llvm::createEpiphanyNestShiftsPass() { return new NestShifts; }
