//===- Effects.cpp - What allocated code reads and writes -----------------===//

#include "Effects.h"
#include "EpiphanyFramePlan.h"
#include "EpiphanySubtarget.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;
using namespace llvm::Epiphany;

MCRegister Epiphany::getRegister(Unit U) {
  if (U < NumGPRs)
    return getGPR(U);
  return U == FlagsUnit ? FLAGS : BFLAGS;
}

template <class Action> static void forEachUnit(Register Reg, Action Act) {
  if (Reg == FLAGS || Reg == BFLAGS)
    Act(Reg == FLAGS ? FlagsUnit : FloatFlagsUnit);
  for (RegSet Set = getRegSet(Reg); Set; Set &= Set - 1)
    Act(Unit(countr_zero(Set)));
}

Effects::Effects(MachineInstr &MI) : MI(&MI) {
  for (const MachineOperand &MO : MI.operands()) {
    if (MO.isRegMask()) {
      Written |= getClobbered(MO.getRegMask());
      for (Unit Flags : {FlagsUnit, FloatFlagsUnit})
        if (MO.clobbersPhysReg(getRegister(Flags)))
          Written.set(Flags);
    } else if (MO.isReg() && (MO.isDef() || !MO.isUndef())) {
      forEachUnit(MO.getReg(), [&](Unit U) {
        (MO.isDef() ? Defs : Uses).push_back(U);
        (MO.isDef() ? Written : Read).set(U);
      });
    }
  }
}

bool Effects::commutes() const {
  return Uses.size() == 2 &&
         is_contained({ADDrr, ANDrr, ORRrr, EORrr, FADD, FMUL, IADD, IMUL},
                      MI->getOpcode());
}

SmallVector<Effects, 8> Epiphany::getEffects(MachineBasicBlock &MBB,
                                             MachineBasicBlock::iterator End,
                                             size_t Limit) {
  SmallVector<Effects, 8> All;
  while (End != MBB.begin() && All.size() != Limit)
    if (!(--End)->isDebugInstr())
      All.emplace_back(*End);
  std::reverse(All.begin(), All.end());
  return All;
}

UnitSet Epiphany::getAlwaysLive(const MachineFunction &MF) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  RegSet Live = 0;
  for (unsigned Number = 0; Number != NumGPRs; ++Number)
    Live |= RegSet(MRI.isReserved(getGPR(Number))) << Number;
  RegSet Pristine = 0;
  for (const MCPhysReg *Reg = MRI.getCalleeSavedRegs(); *Reg; ++Reg)
    Pristine |= getRegSet(*Reg);
  for (const CalleeSavedInfo &Saved : MF.getFrameInfo().getCalleeSavedInfo())
    Pristine &= ~getRegSet(Saved.getReg());
  // A function that never returns writes them without saving.
  Pristine &= ~getWrittenRegs(MF);
  return MF.getFrameInfo().isCalleeSavedInfoValid() ? Live | Pristine : Live;
}

static void addLiveIns(const MachineBasicBlock &MBB, UnitSet &Live) {
  for (const auto &Entry : MBB.liveins())
    forEachUnit(Entry.PhysReg, [&](Unit U) { Live.set(U); });
}

UnitSet Epiphany::getLiveIns(const MachineBasicBlock &MBB) {
  UnitSet Live = getAlwaysLive(*MBB.getParent());
  addLiveIns(MBB, Live);
  return Live;
}

UnitSet Epiphany::getLiveBefore(MachineBasicBlock &MBB,
                                MachineBasicBlock::iterator At) {
  UnitSet Live;
  for (const MachineBasicBlock *Next : MBB.successors())
    addLiveIns(*Next, Live);
  if (MBB.isReturnBlock())
    for (const CalleeSavedInfo &Saved :
         MBB.getParent()->getFrameInfo().getCalleeSavedInfo())
      Live |= getRegSet(Saved.getReg());
  for (MachineInstr &MI : reverse(make_range(At, MBB.end())))
    if (!MI.isDebugInstr())
      Effects(MI).stepBackward(Live);
  return Live | getAlwaysLive(*MBB.getParent());
}

bool Epiphany::isShareable(const MachineInstr &MI) {
  return !MI.isInlineAsm() && !MI.isPosition() && !MI.isNotDuplicable() &&
         !MI.getFlag(MachineInstr::FrameSetup) &&
         !MI.getFlag(MachineInstr::NoMerge) && !MI.getPreInstrSymbol() &&
         !MI.getPostInstrSymbol();
}

bool Epiphany::isPure(const MachineInstr &MI) {
  return (MI.isMoveImmediate() || isLogic(MI) || isArithmetic(MI) ||
          is_contained({MOVr, MOVcc, MOVT}, MI.getOpcode())) &&
         MI.getOperand(0).getReg() != SP;
}

/// A change of sp gives memory or takes it away.
static bool isFence(const Effects &E) {
  return E.MI->isCall() || E.MI->hasUnmodeledSideEffects() ||
         !isShareable(*E.MI) || E.Written[getGPRNumber(SP)];
}

bool Epiphany::areIndependent(const Effects &First, const Effects &Second,
                              const UnitSet &LiveAfter) {
  if (((First.Written & Second.Read) | (First.Read & Second.Written) |
       (First.Written & Second.Written & LiveAfter))
          .any() ||
      isFence(First) || isFence(Second))
    return false;
  const MachineInstr &A = *First.MI, &B = *Second.MI;
  return !A.mayLoadOrStore() || !B.mayLoadOrStore() ||
         (!A.hasOrderedMemoryRef() && !B.hasOrderedMemoryRef() &&
          !A.mayAlias(static_cast<AAResults *>(nullptr), B, /*UseTBAA=*/false));
}

static bool isChosenRegister(const MachineOperand &MO) {
  return MO.isReg() && !MO.isImplicit() && getRegSet(MO.getReg()) &&
         !(getRegSet(MO.getReg()) & eze::regRange(12, 14)) &&
         !MO.getParent()->getMF()->getRegInfo().isReserved(MO.getReg());
}

bool Epiphany::haveSameShape(const MachineInstr &A, const MachineInstr &B) {
  return A.getOpcode() == B.getOpcode() && isVolatile(A) == isVolatile(B) &&
         std::equal(A.operands_begin(), A.operands_end(), B.operands_begin(),
                    B.operands_end(),
                    [](const MachineOperand &X, const MachineOperand &Y) {
                      bool AreFree = isChosenRegister(X) &&
                                     isChosenRegister(Y) &&
                                     isGPR(X.getReg()) == isGPR(Y.getReg());
                      return (AreFree || X.isIdenticalTo(Y)) &&
                             (!X.isReg() || X.isUndef() == Y.isUndef());
                    });
}

hash_code Epiphany::hashShape(const MachineInstr &MI) {
  hash_code Hash = hash_value(MI.getOpcode());
  for (const MachineOperand &MO : MI.explicit_operands())
    if (!MO.isReg())
      Hash = hash_combine(Hash, MO);
  return Hash;
}

bool ParallelCopy::schedule() {
  for (auto *Next = Copies.begin(); Next != Copies.end(); ++Next) {
    auto Left = make_range(Next, Copies.end());
    auto *Ready = find_if(Left, [&](auto Copy) {
      return !is_contained(make_second_range(Left), Copy.first);
    });
    if (Ready == Copies.end())
      return false;
    std::swap(*Next, *Ready);
  }
  return true;
}

int ParallelCopy::getBytes() const {
  int Bytes = 0;
  for (auto [Dest, Source] : Copies)
    Bytes += eze::LowRegs >> std::max(Dest, Source) ? 2 : 4;
  return Bytes;
}

UnitSet ParallelCopy::getWritten() const {
  UnitSet Written;
  for (Unit Dest : make_first_range(Copies))
    Written.set(Dest);
  return Written;
}

void ParallelCopy::emit(MachineBasicBlock &MBB,
                        MachineBasicBlock::iterator At) const {
  for (auto [Dest, Source] : Copies)
    MBB.getParent()->getSubtarget().getInstrInfo()->copyPhysReg(
        MBB, At, DebugLoc(), getGPR(Dest), getGPR(Source), false);
}

void Epiphany::forgetDebugValues(MachineInstr &From,
                                 MachineBasicBlock::iterator End) {
  for (MachineInstr &MI : make_range(MachineBasicBlock::iterator(From), End))
    if (MI.isDebugValue())
      MI.setDebugValueUndef();
}
