//===- KnownValues.cpp - Use what the registers hold already --------------===//
//
// After allocation, follows which registers hold equal values and which hold
// known numbers, across blocks and along the equal edge of a branch. Then:
//
//   mov r4,r0 ... mov r0,r4      the second goes
//   mov r1,#1000; mov r2,#1001   the second becomes add r2,r1,#1
//   mov r8,r0; ldr r1,[r8]       the load reads r0, and is 2 bytes
//   mov r4,r0; sub r1,r0,#0      become sub r4,r0,#0
//
// Instructions whose results are then unused go too.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyFramePlan.h"
#include "EpiphanyMachinePass.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineLoopInfo.h"

#define DEBUG_TYPE "eze-known-values"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumRemoved, "instructions removed");
EZE_COUNTER(NumReplaced, "instructions made smaller");

namespace {

/// Equal numbers mean equal values. 0 is none.
using ValueId = unsigned;

struct State {
  std::array<ValueId, NumGPRs> Regs{};
  /// The result of the operation that set the flags.
  ValueId Flags = 0;
  /// The two values that are equal if the flags say so.
  std::pair<ValueId, ValueId> Compared;
};

class KnownValues : public MachinePass<KnownValues> {
public:
  bool run();

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    AU.addRequired<MachineLoopInfoWrapperPass>();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  ValueId createValue() { return ++LastValue; }
  ValueId getNumber(int32_t Number);
  ValueId valueOf(const MachineOperand &MO);
  ValueId evaluate(const MachineInstr &MI);
  Register findHolder(ValueId Wanted) const;

  State leave(MachineBasicBlock &From, const MachineBasicBlock &To);
  void enter(MachineBasicBlock &MBB);
  void advance(const MachineInstr &MI);

  void chooseOperands(MachineInstr &MI);
  bool foldIntoCopy(MachineInstr &MI);
  bool deriveNumber(MachineInstr &MI, unsigned Bytes);
  bool simplify(MachineInstr &MI);
  void removeDead(MachineBasicBlock &MBB);

  ValueId LastValue = 0;
  DenseMap<int64_t, ValueId> OfNumber;
  DenseMap<ValueId, int32_t> NumberOf;
  DenseMap<MachineOperand, ValueId> OfSymbol;
  DenseMap<std::tuple<unsigned, ValueId, ValueId>, ValueId> OfOperation;
  DenseMap<const MachineBasicBlock *, State> AtEnd;

  State Now;
  /// The copies made since the flags were last touched, and what each copied.
  SmallVector<std::pair<MachineInstr *, ValueId>, 4> Copies;
};

const RegisterPass<KnownValues> Registered(DEBUG_TYPE,
                                           "Epiphany reuse of known values");

} // namespace

//===----------------------------------------------------------------------===//
// Following values
//===----------------------------------------------------------------------===//

ValueId KnownValues::getNumber(int32_t Number) {
  ValueId &Known = OfNumber[Number];
  if (!Known)
    NumberOf[Known = createValue()] = Number;
  return Known;
}

ValueId KnownValues::valueOf(const MachineOperand &MO) {
  if (MO.isImm())
    return getNumber(int32_t(MO.getImm()));
  if (MO.isReg())
    return MO.isUndef() ? createValue() : Now.Regs[getGPRNumber(MO.getReg())];
  ValueId &Known = OfSymbol[MO];
  return Known ? Known : Known = createValue();
}

/// The result of a move or an ALU instruction, else none.
ValueId KnownValues::evaluate(const MachineInstr &MI) {
  if (MI.isMoveImmediate() || MI.getOpcode() == MOVr)
    return valueOf(MI.getOperand(1));
  if (!isLogic(MI) && !isArithmetic(MI))
    return 0;
  ValueId Right = MI.getOpcode() == BITR ? 0 : valueOf(MI.getOperand(2));
  ValueId &Known =
      OfOperation[{MI.getOpcode(), valueOf(MI.getOperand(1)), Right}];
  return Known ? Known : Known = createValue();
}

/// The lowest register that holds a value.
Register KnownValues::findHolder(ValueId Wanted) const {
  for (auto [Number, Held] : enumerate(Now.Regs))
    if (Held == Wanted && !MRI->isReserved(getGPR(Number)))
      return getGPR(Number);
  return {};
}

static RegSet getWritten(const MachineInstr &MI) {
  RegSet Written = 0;
  for (const MachineOperand &MO : MI.operands())
    if (MO.isRegMask())
      Written |= getClobbered(MO.getRegMask());
    else if (MO.isReg() && MO.isDef())
      Written |= getRegSet(MO.getReg());
  return Written;
}

void KnownValues::advance(const MachineInstr &MI) {
  ValueId Result = evaluate(MI);
  if (MI.isInlineAsm() || MI.modifiesRegister(FLAGS, TRI)) {
    Now.Flags = Result;
    Now.Compared = {};
    if (std::optional<int64_t> Added = getAddedImmediate(MI))
      Now.Compared = {valueOf(MI.getOperand(1)), getNumber(int32_t(-*Added))};
  }
  if (getAddedImmediate(MI) == 0)
    Result = valueOf(MI.getOperand(1));
  for (unsigned Number : members(getWritten(MI)))
    Now.Regs[Number] = createValue();
  if (isSharedPrologue(MI))
    for (unsigned Number = 0; Number != NumCopiedArguments; ++Number)
      if (MI.readsRegister(getGPR(Number), TRI))
        Now.Regs[Number + NumCopiedArguments] = Now.Regs[Number];
  if (Result)
    Now.Regs[getGPRNumber(MI.getOperand(0).getReg())] = Result;
}

State KnownValues::leave(MachineBasicBlock &From, const MachineBasicBlock &To) {
  State Out = AtEnd[&From];
  MachineBasicBlock *Taken = nullptr, *NotTaken = nullptr;
  SmallVector<MachineOperand, 1> Cond;
  if (From.succ_size() != 2 ||
      TII->analyzeBranch(From, Taken, NotTaken, Cond, false) || Cond.empty() ||
      Cond[0].getImm() != (Taken == &To ? CC_EQ : CC_NE))
    return Out;
  for (ValueId &Held : Out.Regs)
    if (Held == Out.Flags)
      Held = getNumber(0);
    else if (Held == Out.Compared.first)
      Held = Out.Compared.second;
  return Out;
}

void KnownValues::enter(MachineBasicBlock &MBB) {
  const MachineLoop *Loop =
      getAnalysis<MachineLoopInfoWrapperPass>().getLI().getLoopFor(&MBB);
  RegSet Unknown =
      MBB.isEntryBlock() || MBB.isInlineAsmBrIndirectTarget() ? ~RegSet(0) : 0;
  bool IsFirst = true, HasBackEdge = false;
  for (MachineBasicBlock *Before : MBB.predecessors()) {
    if (!AtEnd.contains(Before)) {
      HasBackEdge = true;
      if (!Loop || Loop->getHeader() != &MBB || !Loop->contains(Before))
        Unknown = ~RegSet(0);
      continue;
    }
    State In = leave(*Before, MBB);
    if (std::exchange(IsFirst, false)) {
      Now = In;
      continue;
    }
    // Registers that agree with each other on both ways still do.
    SmallDenseMap<std::pair<ValueId, ValueId>, ValueId> Merged;
    for (auto [Held, Other] : zip_equal(Now.Regs, In.Regs))
      if (Held != Other)
        Held = Merged.try_emplace({Held, Other}, createValue()).first->second;
  }
  if (HasBackEdge && Loop)
    for (const MachineBasicBlock *Block : Loop->blocks())
      for (const MachineInstr &MI : *Block)
        Unknown |= getWritten(MI);
  for (unsigned Number : members(Unknown))
    Now.Regs[Number] = createValue();
  if (MBB.pred_size() != 1 || Unknown)
    Now = {Now.Regs, 0, {}};
  Copies.clear();
}

//===----------------------------------------------------------------------===//
// Using them
//===----------------------------------------------------------------------===//

/// Reads each value from its lowest holder, which may narrow MI or free a copy.
void KnownValues::chooseOperands(MachineInstr &MI) {
  if (MI.isInlineAsm() || MI.isReturn() || MI.isMetaInstruction() ||
      MI.getOpcode() == STORE_TWO)
    return;
  for (MachineOperand &MO : MI.explicit_uses()) {
    if (!MO.isReg() || !isGPR(MO.getReg()) || MO.isTied() || MO.isUndef() ||
        MRI->isReserved(MO.getReg()))
      continue;
    if (Register Holder = findHolder(valueOf(MO)); Holder != LR)
      MO.setReg(Holder);
  }
}

/// A subtraction of zero copies as well as it compares.
bool KnownValues::foldIntoCopy(MachineInstr &MI) {
  if (MI.getOpcode() != SUBri || MI.getOperand(2).getImm() != 0 ||
      !MI.getOperand(0).isDead())
    return false;
  for (auto [Copy, Copied] : Copies)
    if (Copied == valueOf(MI.getOperand(1))) {
      Copy->setDesc(TII->get(SUBri));
      MachineInstrBuilder(*MF, Copy).addImm(0).addDef(FLAGS,
                                                      RegState::Implicit);
      Now.Flags = evaluate(MI);
      Now.Compared = {Copied, getNumber(0)};
      return true;
    }
  return false;
}

/// Makes a number in fewer than Bytes from one that a register holds.
bool KnownValues::deriveNumber(MachineInstr &MI, unsigned Bytes) {
  std::optional<int32_t> Wanted = getLoadedImmediate(MI);
  if (!Wanted || !isForSize() || areFlagsLive(*MI.getParent(), MI))
    return false;
  Register Dest = MI.getOperand(0).getReg();
  std::optional<std::pair<ImmStep, Register>> Best;
  for (auto [Number, Held] : enumerate(Now.Regs)) {
    auto Known = NumberOf.find(Held);
    if (Known == NumberOf.end() || MRI->isReserved(getGPR(Number)))
      continue;
    bool AreLow = isLowRegister(Dest) && isLowRegister(getGPR(Number));
    if (std::optional<ImmStep> Step = getStepBetween(Known->second, *Wanted);
        Step && Step->getBytes(AreLow) < Bytes) {
      Best = {*Step, getGPR(Number)};
      Bytes = Step->getBytes(AreLow);
    }
  }
  if (Best)
    TII->buildStep(*MI.getParent(), MI, MI.getDebugLoc(), Best->first, Dest,
                   Best->second);
  return Best.has_value();
}

/// Replaces MI with something smaller, or nothing, if it can.
bool KnownValues::simplify(MachineInstr &MI) {
  ValueId Result = evaluate(MI);
  if (!Result || MRI->isReserved(MI.getOperand(0).getReg()))
    return false;
  MachineBasicBlock &MBB = *MI.getParent();
  Register Dest = MI.getOperand(0).getReg();
  bool FlagsSettled =
      !MI.definesRegister(FLAGS, TRI) || Now.Flags == Result ||
      !areFlagsLive(MBB, std::next(MachineBasicBlock::iterator(MI)));
  bool DestSettled =
      Now.Regs[getGPRNumber(Dest)] == Result || MI.getOperand(0).isDead();
  if ((FlagsSettled && DestSettled) || foldIntoCopy(MI)) {
    // Flags that were dead may be read now, so no copy may come to write them.
    Copies.clear();
    NumRemoved.note(MI);
    MI.eraseFromParent();
    return true;
  }

  unsigned Bytes = TII->getInstSizeInBytes(MI);
  if (Bytes == 2 || !FlagsSettled)
    return false;
  Register Holder = findHolder(Result);
  if (Holder && (isLowRegister(Dest) && isLowRegister(Holder) ? 2 : 4) < Bytes)
    TII->copyPhysReg(MBB, MI, MI.getDebugLoc(), Dest, Holder, false);
  else if (!deriveNumber(MI, Bytes))
    return false;
  advance(*MI.getPrevNode());
  Now.Regs[getGPRNumber(Dest)] = Result;
  Copies.clear();
  NumReplaced.note(MI);
  MI.eraseFromParent();
  return true;
}

void KnownValues::removeDead(MachineBasicBlock &MBB) {
  LiveRegUnits Live(*TRI);
  Live.addLiveOuts(MBB);
  for (MachineInstr &MI : make_early_inc_range(reverse(MBB))) {
    bool IsPure = MI.isMoveImmediate() || MI.getOpcode() == MOVr ||
                  isLogic(MI) || isArithmetic(MI);
    if (IsPure && all_of(MI.all_defs(), [&](const MachineOperand &MO) {
          return Live.available(MO.getReg()) && !MRI->isReserved(MO.getReg());
        })) {
      NumRemoved.note(MI);
      MI.eraseFromParent();
    } else if (!MI.isDebugInstr()) {
      Live.stepBackward(MI);
    }
  }
}

/// A copy from one half of a pair to the other is said to read both. Once the
/// source's definition has gone, the target would seem live from long before.
static void readOtherHalfOnly(MachineInstr &MI) {
  if (MI.getOpcode() != MOVr)
    return;
  Register Source = MI.getOperand(1).getReg();
  RegSet Both = getRegSet(MI.getOperand(0).getReg()) | getRegSet(Source);
  for (MachineOperand &MO : MI.implicit_operands())
    if (MO.isReg() && MO.isUse() && getRegSet(MO.getReg()) == Both)
      MO.setReg(Source);
}

bool KnownValues::run() {
  for (MachineBasicBlock &MBB : *MF)
    for_each(MBB, readOtherHalfOnly);
  recomputeLiveness(*MF);
  for (MachineBasicBlock *MBB :
       ReversePostOrderTraversal<MachineFunction *>(MF)) {
    enter(*MBB);
    for (MachineInstr &MI : make_early_inc_range(*MBB)) {
      if (MI.isDebugInstr())
        continue;
      chooseOperands(MI);
      if (simplify(MI))
        continue;
      if (MI.isInlineAsm() || MI.modifiesRegister(FLAGS, TRI) ||
          MI.readsRegister(FLAGS, TRI))
        Copies.clear();
      else if (MI.getOpcode() == MOVr && !MI.getFlag(MachineInstr::FrameSetup))
        Copies.emplace_back(&MI, valueOf(MI.getOperand(1)));
      advance(MI);
    }
    AtEnd[MBB] = Now;
  }
  OfSymbol.clear();
  OfOperation.clear();
  AtEnd.clear();

  recomputeLiveness(*MF);
  for (MachineBasicBlock &MBB : *MF)
    removeDead(MBB);
  recomputeLiveness(*MF);
  return true;
}
