//===- Exits.cpp - Where a block goes on ----------------------------------===//

#include "Exits.h"
#include "EpiphanySubtarget.h"
#include "llvm/CodeGen/MachineJumpTableInfo.h"

using namespace llvm;
using namespace llvm::Epiphany;

static const TargetInstrInfo &getInstrInfo(const MachineBasicBlock &MBB) {
  return *MBB.getParent()->getSubtarget().getInstrInfo();
}

std::optional<Exits> Exits::of(MachineBasicBlock &MBB) {
  MachineBasicBlock *First = nullptr, *Second = nullptr;
  SmallVector<MachineOperand, 1> Cond;
  if (MBB.succ_empty() || MBB.mayHaveInlineAsmBr() ||
      getInstrInfo(MBB).analyzeBranch(MBB, First, Second, Cond))
    return std::nullopt;
  Exits Found;
  if (Cond.empty())
    Found = {First ? First : MBB.getNextNode()};
  else
    Found = {Second ? Second : MBB.getNextNode(), First,
             CondCode(Cond[0].getImm())};
  if (Found.Taken == Found.Otherwise)
    Found.Taken = nullptr;
  if (!MBB.isSuccessor(Found.Otherwise) ||
      MBB.succ_size() != 1U + bool(Found.Taken))
    return std::nullopt;
  return Found;
}

void Exits::applyTo(MachineBasicBlock &MBB) const {
  for (MachineBasicBlock *Old : to_vector(MBB.successors()))
    if (Old != Taken && Old != Otherwise)
      MBB.removeSuccessor(Old);
  for (MachineBasicBlock *New : {Taken, Otherwise})
    if (New && !MBB.isSuccessor(New))
      MBB.addSuccessor(New);
  MBB.normalizeSuccProbs();

  const TargetInstrInfo &TII = getInstrInfo(MBB);
  DebugLoc DL = MBB.findBranchDebugLoc();
  TII.removeBranch(MBB);
  MachineBasicBlock *Next = MBB.getNextNode();
  if (!Taken || Taken == Otherwise) {
    if (Otherwise != Next)
      TII.insertBranch(MBB, Otherwise, nullptr, {}, DL);
  } else if (auto Inverse = getInverse(Condition); Inverse && Taken == Next) {
    TII.insertBranch(MBB, Otherwise, nullptr,
                     MachineOperand::CreateImm(*Inverse), DL);
  } else {
    TII.insertBranch(MBB, Taken, Otherwise == Next ? nullptr : Otherwise,
                     MachineOperand::CreateImm(Condition), DL);
  }
}

void Exits::replace(const MachineBasicBlock &Old, MachineBasicBlock &New) {
  for (MachineBasicBlock **Target : {&Taken, &Otherwise})
    if (*Target == &Old)
      *Target = &New;
}

std::optional<CondCode>
Exits::getConditionFor(const MachineBasicBlock &Target) const {
  return Taken == &Target ? Condition : getInverse(Condition);
}

bool Exits::operator==(const Exits &Other) const {
  if (!Taken || !Other.Taken)
    return Taken == Other.Taken && Otherwise == Other.Otherwise;
  return (Taken == Other.Taken || Taken == Other.Otherwise) &&
         Otherwise == Other.getOther(*Taken) &&
         Other.getConditionFor(*Taken) == Condition;
}

void Epiphany::redirect(MachineBasicBlock &From, MachineBasicBlock &Old,
                        MachineBasicBlock &New) {
  if (std::optional<Exits> Way = Exits::of(From)) {
    Way->replace(Old, New);
    From.replaceSuccessor(&Old, &New);
    Way->applyTo(From);
  }
}

bool Epiphany::removeIfEmpty(MachineBasicBlock &MBB) {
  std::optional<Exits> Own = Exits::of(MBB);
  if (!Own || Own->Taken || Own->Otherwise == &MBB || MBB.isEntryBlock() ||
      MBB.hasAddressTaken() ||
      MBB.getFirstNonDebugInstr() != MBB.getFirstTerminator())
    return false;
  SmallVector<std::pair<MachineBasicBlock *, Exits>, 4> Before;
  for (MachineBasicBlock *From : MBB.predecessors()) {
    std::optional<Exits> Way = Exits::of(*From);
    if (!Way)
      return false;
    Before.emplace_back(From, *Way);
  }
  for (auto &[From, Way] : Before) {
    Way.replace(MBB, *Own->Otherwise);
    From->replaceSuccessor(&MBB, Own->Otherwise);
  }
  if (MachineJumpTableInfo *Tables = MBB.getParent()->getJumpTableInfo())
    Tables->ReplaceMBBInJumpTables(&MBB, Own->Otherwise);
  MBB.removeSuccessor(Own->Otherwise);
  MBB.eraseFromParent();
  for (auto &[From, Way] : Before)
    Way.applyTo(*From);
  return true;
}
