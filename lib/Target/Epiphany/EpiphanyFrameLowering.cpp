//===- EpiphanyFrameLowering.cpp - Prologues and epilogues ----------------===//
//
// Carries out a FramePlan. The first save opens the frame by post-modifying sp.
// At -Oz a function that saves lr and r4-r7 and has 8 bytes of locals reads:
//
//   strd lr,[sp],#-4      ; lr and r15 go in the caller's 8 free bytes
//   bl   __eze_prologue_2 ; r4-r7 go at sp+8, below the locals
//   ...
//   mov  r2,#32
//   b    __eze_leave_2    ; restores all, adds r2 to sp and returns
//
//===----------------------------------------------------------------------===//

#include "EpiphanyFrameLowering.h"
#include "EpiphanyChecks.h"
#include "EpiphanyInterface.h"
#include "EpiphanyMachineFunctionInfo.h"
#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

#define DEBUG_TYPE "eze-frames"

using namespace llvm;
using namespace llvm::Epiphany;
namespace helper = eze::helper;

EZE_COUNTER(NumShared, "frames left to the shared routines");
EZE_COUNTER(NumParked, "return addresses kept in a register");

bool EpiphanyFrameLowering::hasFPImpl(const MachineFunction &MF) const {
  const MachineFrameInfo &MFI = MF.getFrameInfo();
  return MFI.hasVarSizedObjects() || MFI.isFrameAddressTaken() ||
         MFI.hasOpaqueSPAdjustment();
}

void EpiphanyFrameLowering::determineCalleeSaves(MachineFunction &MF,
                                                 BitVector &Saved,
                                                 RegScavenger *) const {
  Saved.resize(NUM_TARGET_REGS);
  if (MF.getFunction().hasFnAttribute(Attribute::Naked))
    return;
  FramePlan &Plan = MF.getInfo<EpiphanyMachineFunctionInfo>()->Frame;
  Plan = FramePlanner(MF).plan(getWrittenRegs(MF));
  if (Plan.SharedPairs)
    NumShared.note(MF.getName(), Twine(*Plan.SharedPairs) + " pairs");
  if (Plan.ParkedLR)
    NumParked.note(MF.getName(), "r" + Twine(getGPRNumber(Plan.ParkedLR)));
  for (unsigned Number : members(Plan.Saved))
    Saved.set(getGPR(Number));
}

/// Tells callers what comes back unchanged, which a function that does not
/// return achieves without saving anything.
void EpiphanyFrameLowering::getCalleeSaves(const MachineFunction &MF,
                                           BitVector &Saved) const {
  TargetFrameLowering::getCalleeSaves(MF, Saved);
  Saved.setBitsInMask(MF.getSubtarget().getRegisterInfo()->getCallPreservedMask(
                          MF, MF.getFunction().getCallingConv()),
                      MachineOperand::getRegMaskSize(NUM_TARGET_REGS));
  Saved.reset(LR);
}

bool EpiphanyFrameLowering::assignCalleeSavedSpillSlots(
    MachineFunction &MF, const TargetRegisterInfo *,
    std::vector<CalleeSavedInfo> &CSI) const {
  // One object keeps the locals out of the saves' area; the plan divides it.
  int Bytes = int(MF.getInfo<EpiphanyMachineFunctionInfo>()->Frame.SaveBytes);
  if (!Bytes && CSI.empty())
    return true;
  int Area = MF.getFrameInfo().CreateFixedSpillStackObject(Bytes, -Bytes);
  for (CalleeSavedInfo &Info : CSI)
    Info.setFrameIdx(Area);
  return true;
}

namespace {

/// Writes a prologue or an epilogue at one place.
class FrameBuilder {
public:
  FrameBuilder(MachineBasicBlock &MBB, MachineBasicBlock::iterator At,
               DebugLoc DL)
      : MBB(MBB), MF(*MBB.getParent()), At(At), DL(std::move(DL)),
        TII(*MF.getSubtarget<EpiphanySubtarget>().getInstrInfo()),
        Plan(MF.getInfo<EpiphanyMachineFunctionInfo>()->Frame),
        Size(int64_t(MF.getFrameInfo().getStackSize())) {}

  void emitPrologue();
  void emitEpilogue();

private:
  MachineInstrBuilder build(unsigned Opcode) {
    return BuildMI(MBB, At, DL, TII.get(Opcode));
  }
  void adjustSP(int64_t Delta) { TII.addImmediate(MBB, At, DL, SP, SP, Delta); }
  void access(bool IsStore, MCRegister Reg, int64_t Offset);
  void accessAndAdjustSP(bool IsStore, MCRegister Reg, int64_t Delta);
  int64_t getFirstStep() const;
  bool nestsInterrupts() const {
    return !MF.getFunction().hasFnAttribute(Attr::DisInterrupt);
  }

  void saveInterruptedState();
  void restoreInterruptedState();
  void saveSharedPairs();
  void restoreSlots();
  void leaveThroughSharedEpilogue();

  MachineBasicBlock &MBB;
  MachineFunction &MF;
  MachineBasicBlock::iterator At;
  DebugLoc DL;
  const EpiphanyInstrInfo &TII;
  const FramePlan &Plan;
  /// How far sp moves.
  int64_t Size;
};

} // namespace

void FrameBuilder::access(bool IsStore, MCRegister Reg, int64_t Offset) {
  MemoryForm Form{IsStore, isGPR(Reg) ? 4U : 8U, Addressing::Displacement};
  build(Form.getOpcode())
      .addReg(Reg, getDefRegState(!IsStore))
      .addReg(SP)
      .addImm(Offset);
}

void FrameBuilder::accessAndAdjustSP(bool IsStore, MCRegister Reg,
                                     int64_t Delta) {
  MemoryForm Form{IsStore, isGPR(Reg) ? 4U : 8U, Addressing::PostDisplacement};
  MachineInstrBuilder MIB = build(Form.getOpcode());
  if (IsStore)
    MIB.addDef(SP).addReg(Reg);
  else
    MIB.addDef(Reg).addDef(SP);
  MIB.addReg(SP).addImm(Delta);
}

/// How far sp has moved when the saves are made. A second step opens the rest
/// of a frame that would put them out of reach.
int64_t FrameBuilder::getFirstStep() const {
  bool OneStep = Plan.SharedPairs ? Plan.PairsAtBottom
                                  : isLegalDisplacement(Size + FreeBytes, 4);
  return OneStep ? Size : Plan.SaveBytes;
}

/// Interrupts are off on entry, so the words below sp are safe for now.
void FrameBuilder::saveInterruptedState() {
  access(true, D0, -8);
  build(MOVFS).addDef(R0).addImm(SR_STATUS);
  if (nestsInterrupts())
    build(MOVFS).addDef(R1).addImm(SR_IRET);
  access(true, D0, -16);
}

void FrameBuilder::restoreInterruptedState() {
  access(false, D0, -16);
  build(MOVTS).addImm(SR_STATUS).addReg(R0);
  if (nestsInterrupts())
    build(MOVTS).addImm(SR_IRET).addReg(R1);
  access(false, D0, -8);
}

void FrameBuilder::saveSharedPairs() {
  unsigned Pairs = Plan.SharedPairs.value_or(0);
  if (Pairs == 1)
    access(true, D4, FreeBytes);
  if (Pairs < 2)
    return;
  MachineInstrBuilder Call = build(BL).addExternalSymbol(
      helper::Table[helper::Prologue2 + Pairs - 2].Name);
  Call.addReg(SP, RegState::Implicit);
  for (unsigned Pair = 0; Pair != Pairs; ++Pair)
    Call.addReg(D4 + Pair, RegState::Implicit);
  for (unsigned Number = 0; Number != NumCopiedArguments; ++Number) {
    Call.addDef(getGPR(Number + NumCopiedArguments), RegState::Implicit);
    if (MBB.isLiveIn(getGPR(Number)))
      Call.addReg(getGPR(Number), RegState::Implicit);
  }
}

void FrameBuilder::emitPrologue() {
  bool IsHandler = isInterruptHandler(MF.getFunction());
  if (IsHandler)
    saveInterruptedState();
  if (Plan.ParkedLR) {
    TII.copyPhysReg(MBB, At, DL, Plan.ParkedLR, LR, false);
    for (MachineBasicBlock &Other : drop_begin(MF))
      Other.addLiveIn(Plan.ParkedLR);
  }

  int64_t Step = getFirstStep();
  ArrayRef<SaveSlot> Slots = Plan.Slots;
  if (Step && !Slots.empty() && Slots[0].Offset == -FreeBytes)
    accessAndAdjustSP(true, Slots.consume_front().Reg, -Step);
  else
    adjustSP(-Step);
  for (const SaveSlot &Slot : Slots)
    access(true, Slot.Reg, Slot.Offset + FreeBytes + Step);
  saveSharedPairs();
  adjustSP(Step - Size);

  if (MF.getSubtarget().getFrameLowering()->hasFP(MF))
    TII.copyPhysReg(MBB, At, DL, FP, SP, false);
  if (IsHandler && nestsInterrupts())
    build(GIE);
  for (MachineInstr &MI : make_range(MBB.begin(), At))
    MI.setFlag(MachineInstr::FrameSetup);
}

/// Also closes the frame, with the restore of the word at sp if there is one.
void FrameBuilder::restoreSlots() {
  int64_t Step = getFirstStep();
  const SaveSlot *Closing = nullptr;
  for (const SaveSlot &Slot : Plan.Slots) {
    int64_t Offset = Slot.Offset + FreeBytes + Step;
    if (Offset == 0 && Step)
      Closing = &Slot;
    else
      access(false, Slot.Reg, Offset);
  }
  if (Closing)
    accessAndAdjustSP(false, Closing->Reg, Step);
  else
    adjustSP(Step);
}

void FrameBuilder::leaveThroughSharedEpilogue() {
  // Restoring inline would cost more than the tail call saves.
  bool WasTailCall = At->isCall();
  if (WasTailCall) {
    MachineInstrBuilder Call = build(At->getOpcode() == TAIL_B ? BL : JALR);
    for (const MachineOperand &MO : At->operands())
      Call.add(MO);
    Call.addDef(R0, RegState::Implicit).addDef(R1, RegState::Implicit);
  }
  int64_t Step = getFirstStep();
  adjustSP(Size - Step);

  unsigned Pairs = Plan.SharedPairs.value_or(0);
  bool HasLocals = Step != 8 * (int64_t(Pairs) + 1);
  if (HasLocals)
    build(MOVi).addDef(R2).addImm(Step);
  MachineInstrBuilder Exit =
      build(RETURN_SHARED)
          .addExternalSymbol(
              helper::Table[(HasLocals ? helper::Leave0 : helper::Return0) +
                            Pairs]
                  .Name);
  Exit.addReg(R2, HasLocals ? RegState::Implicit : RegState::ImplicitDefine);
  if (WasTailCall)
    Exit.addReg(R0, RegState::Implicit).addReg(R1, RegState::Implicit);
  else
    Exit.copyImplicitOps(*At);
  for (unsigned Number : members(Plan.Saved))
    Exit.addDef(getGPR(Number), RegState::Implicit);
  At->eraseFromParent();
}

void FrameBuilder::emitEpilogue() {
  if (Plan.SharedPairs) {
    leaveThroughSharedEpilogue();
    return;
  }
  bool IsHandler = isInterruptHandler(MF.getFunction());
  if (IsHandler && nestsInterrupts())
    build(GID);
  if (MF.getSubtarget().getFrameLowering()->hasFP(MF))
    TII.copyPhysReg(MBB, At, DL, SP, FP, false);
  adjustSP(Size - getFirstStep());
  restoreSlots();
  if (IsHandler)
    restoreInterruptedState();

  if (Plan.ParkedLR && !At->isCall()) {
    build(RETURN_JR)
        .addReg(Plan.ParkedLR)
        .copyImplicitOps(*At)
        .addDef(LR, RegState::Implicit);
    At->eraseFromParent();
    return;
  }
  if (Plan.ParkedLR)
    TII.copyPhysReg(MBB, At, DL, LR, Plan.ParkedLR, false);
  // A tail call's register mask would make the return address look dead.
  if (At->isCall())
    MachineInstrBuilder(MF, At).addReg(LR, RegState::Implicit);
}

void EpiphanyFrameLowering::emitPrologue(MachineFunction &MF,
                                         MachineBasicBlock &MBB) const {
  // So far the size counts the caller's free bytes, and not our callees'.
  MachineFrameInfo &MFI = MF.getFrameInfo();
  const FramePlan &Plan = MF.getInfo<EpiphanyMachineFunctionInfo>()->Frame;
  uint64_t Size = MFI.getStackSize();
  if (Plan.PairsAtBottom)
    Size += 8 * uint64_t(Plan.SharedPairs.value_or(0));
  if (Size && !Plan.SharedPairs && !hasFP(MF) && !callsFunctions(MF))
    Size -= FreeBytes;
  MFI.setStackSize(Size);

  // Saved registers hold the caller's values, whatever they are.
  for (unsigned Number : members(Plan.Saved))
    MBB.addLiveIn(getGPR(Number));
  MBB.sortUniqueLiveIns();
  FrameBuilder(MBB, MBB.begin(), DebugLoc()).emitPrologue();
}

void EpiphanyFrameLowering::emitEpilogue(MachineFunction &,
                                         MachineBasicBlock &MBB) const {
  MachineBasicBlock::iterator Exit = MBB.getFirstTerminator();
  FrameBuilder(MBB, Exit, Exit->getDebugLoc()).emitEpilogue();
}

StackOffset
EpiphanyFrameLowering::getFrameIndexReference(const MachineFunction &MF,
                                              int Slot, Register &Base) const {
  const MachineFrameInfo &MFI = MF.getFrameInfo();
  Base = MF.getSubtarget().getRegisterInfo()->getFrameRegister(MF);
  return StackOffset::getFixed(MFI.getObjectOffset(Slot) + FreeBytes +
                               int64_t(MFI.getStackSize()));
}

MachineBasicBlock::iterator
EpiphanyFrameLowering::eliminateCallFramePseudoInstr(
    MachineFunction &MF, MachineBasicBlock &MBB,
    MachineBasicBlock::iterator MI) const {
  const auto &TII = *MF.getSubtarget<EpiphanySubtarget>().getInstrInfo();
  if (!hasReservedCallFrame(MF)) {
    int64_t Bytes = TII.getFrameSize(*MI);
    TII.addImmediate(MBB, MI, MI->getDebugLoc(), SP, SP,
                     TII.isFrameSetup(*MI) ? -Bytes : Bytes);
  }
  return MBB.erase(MI);
}
