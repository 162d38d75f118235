//===- PostModify.cpp - Fold a pointer's step into one of its accesses ----===//
//
//   ldrd r4,[r0]              ldrd r4,[r0],#2
//   ldrd r6,[r0,#1]     =>    ldrd r6,[r0,#-1]
//   add  r0,r0,#16
//
// Selection does this for a pointer with one access. With several, it is left
// until their order is settled, since the ones after the step see the new
// value.
//
// For size, the access may be in an earlier block. The pass then also runs
// before low-regs, since a post-modified access is wide with any register.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"

#define DEBUG_TYPE "eze-post-modify"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumFolded, "additions folded into accesses");

namespace {

class PostModify : public MachinePass<PostModify> {
public:
  bool run();

private:
  std::optional<MemoryForm> getAccessThrough(const MachineInstr &MI,
                                             Register Pointer) const;
  void fold(MachineInstr &Step, MachineInstr &Access, MemoryForm Form,
            ArrayRef<MachineInstr *> Between);
  MachineInstr *findAccessBefore(MachineInstr &Step, Register Index) const;
  bool tryToFold(MachineInstr &Step);
};

/// For speed, the order of accesses is not settled yet.
struct EarlyPostModify : MachinePass<EarlyPostModify> {
  static constexpr const char *Switch = "post-modify";
  bool run() { return isForSize() && PostModify().runOnMachineFunction(*MF); }
};

const RegisterPass<EarlyPostModify>
    EarlyRegistered("eze-early-post-modify", "Epiphany early post-modify");
const RegisterPass<PostModify> Registered(DEBUG_TYPE,
                                          "Epiphany post-modify addressing");

} // namespace

static constexpr unsigned Window = 256;

/// Set if MI uses Pointer as a base with a displacement, and in no other way.
std::optional<MemoryForm> PostModify::getAccessThrough(const MachineInstr &MI,
                                                       Register Pointer) const {
  std::optional<MemoryForm> Form = getMemoryForm(MI.getOpcode());
  if (!Form || Form->Mode != Addressing::Displacement ||
      !MI.getOperand(1).isReg() || MI.getOperand(1).getReg() != Pointer ||
      TRI->regsOverlap(MI.getOperand(0).getReg(), Pointer))
    return std::nullopt;
  return Form;
}

void PostModify::fold(MachineInstr &Step, MachineInstr &Access, MemoryForm Form,
                      ArrayRef<MachineInstr *> Between) {
  Register Pointer = Step.getOperand(0).getReg();
  std::optional<int64_t> Amount = getAddedImmediate(Step);
  Form.Mode = Amount ? Addressing::PostDisplacement : Addressing::PostIndex;
  MachineInstrBuilder Folded =
      BuildMI(*Access.getParent(), Access, Access.getDebugLoc(),
              TII->get(Form.getOpcode()));
  if (Form.IsStore)
    Folded.addDef(Pointer).add(Access.getOperand(0));
  else
    Folded.add(Access.getOperand(0)).addDef(Pointer);
  Folded.addReg(Pointer).cloneMemRefs(Access);
  if (Amount)
    Folded.addImm(*Amount);
  else
    Folded.addReg(Step.getOperand(2).getReg());
  Folded.copyImplicitOps(Access);
  for (MachineInstr *Later : Between)
    Later->getOperand(2).setImm(Later->getOperand(2).getImm() - *Amount);
  Access.eraseFromParent();
  Step.eraseFromParent();
  NumFolded.note(*Folded);
}

/// The last use of the pointer on every way to \p Step, if that is one
/// instruction, and no other way from there needs the pointer.
MachineInstr *PostModify::findAccessBefore(MachineInstr &Step,
                                           Register Index) const {
  Register Pointer = Step.getOperand(0).getReg();
  MachineInstr *Found = nullptr;
  SmallPtrSet<MachineBasicBlock *, 8> Entered, Left;
  SmallVector<std::pair<MachineBasicBlock *, MachineInstr *>, 8> Work = {
      {Step.getParent(), Step.getPrevNode()}};
  for (unsigned Seen = 0; !Work.empty();) {
    auto [MBB, MI] = Work.pop_back_val();
    for (; MI; MI = MI->getPrevNode()) {
      if (MI->isDebugInstr() ||
          (MI->getOpcode() == MOVr &&
           MI->getOperand(0).getReg() == MI->getOperand(1).getReg()))
        continue;
      if (++Seen > Window || (Index && MI->modifiesRegister(Index, TRI)))
        return nullptr;
      if (MI->readsRegister(Pointer, TRI) || MI->modifiesRegister(Pointer, TRI))
        break;
    }
    if (MI) {
      if (std::exchange(Found, MI))
        return nullptr;
      continue;
    }
    Seen += MBB->pred_size();
    if (MBB->isEntryBlock() || Seen > Window)
      return nullptr;
    Entered.insert(MBB);
    for (MachineBasicBlock *Before : MBB->predecessors())
      if (Left.insert(Before).second)
        Work.emplace_back(Before, Before->empty() ? nullptr : &Before->back());
  }
  for (const MachineBasicBlock *MBB : Left)
    for (MachineBasicBlock *Next : MBB->successors())
      if (!Entered.contains(Next) && Next->isLiveIn(Pointer))
        return nullptr;
  return Found;
}

bool PostModify::tryToFold(MachineInstr &Step) {
  Register Pointer = Step.getOperand(0).getReg();
  if (MRI->isReserved(Pointer) || !Step.registerDefIsDead(FLAGS, TRI))
    return false;
  std::optional<int64_t> Amount = getAddedImmediate(Step);
  if (!Amount && Step.getOperand(2).getReg() == Pointer)
    TII->commuteInstruction(Step);
  Register Index = Amount ? Register() : Step.getOperand(2).getReg();
  if (Step.getOperand(1).getReg() != Pointer || Index == Pointer)
    return false;

  if (isForSize()) {
    MachineInstr *Access = findAccessBefore(Step, Index);
    auto Form = Access ? getAccessThrough(*Access, Pointer) : std::nullopt;
    if (!Form || Access->getOperand(2).getImm() ||
        !isLegalDisplacement(Amount.value_or(0), Form->Bytes))
      return false;
    fold(Step, *Access, *Form, {});
    return true;
  }

  SmallVector<MachineInstr *, 16> Between;
  unsigned Seen = 0;
  for (MachineInstr *MI = Step.getPrevNode(); MI; MI = MI->getPrevNode()) {
    if (MI->isDebugInstr())
      continue;
    if (++Seen > Window || MI->isCall() ||
        (Index && MI->modifiesRegister(Index, TRI)))
      return false;
    if (!MI->readsRegister(Pointer, TRI) && !MI->modifiesRegister(Pointer, TRI))
      continue;
    std::optional<MemoryForm> Form = getAccessThrough(*MI, Pointer);
    if (!Form)
      return false;
    int64_t Offset = MI->getOperand(2).getImm();
    if (Offset == 0 && isLegalDisplacement(Amount.value_or(0), Form->Bytes)) {
      fold(Step, *MI, *Form, Between);
      return true;
    }
    if (!Amount || !isLegalDisplacement(Offset - *Amount, Form->Bytes))
      return false;
    Between.push_back(MI);
  }
  return false;
}

bool PostModify::run() {
  if (isForSize())
    recomputeLiveness(*MF);
  bool Changed = false;
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &MI : make_early_inc_range(MBB))
      if (getAddedImmediate(MI) || MI.getOpcode() == ADDrr)
        Changed |= tryToFold(MI);
  if (Changed && isForSize())
    recomputeLiveness(*MF);
  return Changed;
}
