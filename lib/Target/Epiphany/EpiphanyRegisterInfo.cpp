//===- EpiphanyRegisterInfo.cpp - Registers -------------------------------===//

#include "EpiphanyRegisterInfo.h"
#include "EpiphanyInterface.h"
#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "MCTargetDesc/EpiphanyBaseInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"

#define GET_REGINFO_TARGET_DESC
#include "EpiphanyChecks.h"
#include "EpiphanyGenRegisterInfo.inc"

using namespace llvm;
using namespace llvm::Epiphany;

static_assert(R63 == R0 + 63 && D62 == D0 + 31, "registers are in order");

RegSet Epiphany::getClobbered(const uint32_t *RegMask) {
  RegSet Clobbered = 0;
  for (unsigned Number = 0; Number != NumGPRs; ++Number)
    if (MachineOperand::clobbersPhysReg(RegMask, getGPR(Number)))
      Clobbered |= RegSet(1) << Number;
  return Clobbered;
}

EpiphanyRegisterInfo::EpiphanyRegisterInfo() : EpiphanyGenRegisterInfo(LR) {
  EZE_ASSERT(getClobbered(CSR_Call_RegMask) ==
                 (eze::CallerSaved | eze::SavedInOneDialect | toRegSet(LR)),
             "TableGen's sets of registers are not those of ABI/Registers.h");
}

const MCPhysReg *
EpiphanyRegisterInfo::getCalleeSavedRegs(const MachineFunction *MF) const {
  const Function &F = MF->getFunction();
  if (isInterruptHandler(F))
    return CSR_Interrupt_SaveList;
  return F.hasFnAttribute(Attr::Outermost) ? CSR_Outermost_SaveList
                                           : CSR_Function_SaveList;
}

const uint32_t *
EpiphanyRegisterInfo::getCallPreservedMask(const MachineFunction &,
                                           CallingConv::ID) const {
  return CSR_Call_RegMask;
}

const uint32_t *
EpiphanyRegisterInfo::getPreservedMask(const eze::Helper &Callee) const {
  std::vector<uint32_t> &Mask = HelperMasks[&Callee];
  if (!Mask.empty())
    return Mask.data();
  Mask.resize(MachineOperand::getRegMaskSize(NUM_TARGET_REGS));
  for (unsigned Reg = 1; Reg != NUM_TARGET_REGS; ++Reg)
    if (Reg == FLAGS || Reg == BFLAGS
            ? Callee.What == eze::Helper::ModeSwitch
            : getRegSet(Reg) &&
                  !(getRegSet(Reg) & (Callee.Clobbers | toRegSet(LR))))
      Mask[Reg / 32] |= 1U << Reg % 32;
  return Mask.data();
}

ArrayRef<MCPhysReg>
EpiphanyRegisterInfo::getIntraCallClobberedRegs(const MachineFunction *) const {
  // The flags too, since frame code writes them without saying so beforehand.
  static constexpr MCPhysReg Regs[] = {Scratch, LR, FLAGS, BFLAGS};
  return Regs;
}

BitVector
EpiphanyRegisterInfo::getReservedRegs(const MachineFunction &MF) const {
  const auto &STI = MF.getSubtarget<EpiphanySubtarget>();
  BitVector Reserved(getNumRegs());
  auto ReserveRange = [&](unsigned First, unsigned Last) {
    for (unsigned Number = First; Number <= Last; ++Number)
      markSuperRegs(Reserved, getGPR(Number));
  };
  for (MCPhysReg Reg : {SP, Scratch})
    markSuperRegs(Reserved, Reg);
  for (MCPhysReg Reg : {CONFIG, LC, LS, LE})
    Reserved.set(Reg);
  ReserveRange(28, 31); // The ABI keeps them for constants.
  if (STI.hasHalfRegFile())
    ReserveRange(32, 63);
  if (STI.getFrameLowering()->hasFP(MF) || keepsCacheEntry(MF.getFunction()))
    markSuperRegs(Reserved, FP);
  return Reserved;
}

unsigned EpiphanyRegisterInfo::getRegisterCostTableIndex(
    const MachineFunction &MF) const {
  const Function &F = MF.getFunction();
  return F.hasOptSize() && isPassEnabled(F, "low-regs") ? 0 : 1;
}

/// Steers the two words of a LOAD_TWO or STORE_TWO to an even pair.
bool EpiphanyRegisterInfo::getRegAllocationHints(
    Register Reg, ArrayRef<MCPhysReg> Order, SmallVectorImpl<MCPhysReg> &Hints,
    const MachineFunction &MF, const VirtRegMap *VRM,
    const LiveRegMatrix *Matrix) const {
  TargetRegisterInfo::getRegAllocationHints(Reg, Order, Hints, MF, VRM, Matrix);
  if (!VRM)
    return false;
  for (const MachineOperand &MO : MF.getRegInfo().reg_nodbg_operands(Reg)) {
    const MachineInstr &MI = *MO.getParent();
    unsigned Half = MO.getOperandNo();
    if ((MI.getOpcode() != LOAD_TWO && MI.getOpcode() != STORE_TWO) || Half > 1)
      continue;
    Register Other = MI.getOperand(1 - Half).getReg();
    if (Other.isVirtual())
      Other = VRM->getPhys(Other);
    if (!isGPR(Other) || getGPRNumber(Other) % 2 == Half)
      continue;
    MCPhysReg Partner = getGPR(getGPRNumber(Other) ^ 1);
    if (is_contained(Order, Partner) && !is_contained(Hints, Partner))
      Hints.push_back(Partner);
  }
  return false;
}

/// Replaces a FRAMEADDR, which must not disturb live flags.
static void expandFrameAddress(MachineInstr &MI, Register Base, int64_t Offset,
                               const EpiphanyInstrInfo &TII) {
  MachineBasicBlock &MBB = *MI.getParent();
  const DebugLoc &DL = MI.getDebugLoc();
  Register Dest = MI.getOperand(0).getReg();
  bool KeepFlags = Offset && !moveClearOfFlags(MI);
  if (KeepFlags)
    BuildMI(MBB, MI, DL, TII.get(MOVFS), Scratch)
        .addImm(SR_STATUS)
        .addReg(FLAGS, RegState::Implicit);
  TII.addImmediate(MBB, MI, DL, Dest, Base, Offset);
  if (KeepFlags)
    BuildMI(MBB, MI, DL, TII.get(MOVTS))
        .addImm(SR_STATUS)
        .addReg(Scratch)
        .addDef(FLAGS, RegState::Implicit);
  MI.eraseFromParent();
}

bool EpiphanyRegisterInfo::eliminateFrameIndex(MachineBasicBlock::iterator MI,
                                               int, unsigned OpNo,
                                               RegScavenger *) const {
  MachineFunction &MF = *MI->getMF();
  const auto &STI = MF.getSubtarget<EpiphanySubtarget>();
  const EpiphanyInstrInfo &TII = *STI.getInstrInfo();
  MachineOperand &Slot = MI->getOperand(OpNo), &Disp = MI->getOperand(OpNo + 1);
  Register Base;
  int64_t Offset = STI.getFrameLowering()
                       ->getFrameIndexReference(MF, Slot.getIndex(), Base)
                       .getFixed() +
                   Disp.getImm();
  if (MI->getOpcode() == FRAMEADDR) {
    expandFrameAddress(*MI, Base, Offset, TII);
    return true;
  }

  Slot.ChangeToRegister(Base, false);
  Disp.setImm(Offset);
  std::optional<MemoryForm> Form = getMemoryForm(MI->getOpcode());
  // LOAD_TWO and STORE_TWO deal with any offset when they are expanded.
  if (Form && !isLegalDisplacement(Offset, Form->Bytes))
    TII.useScratchIndex(*MI);
  return false;
}

Register
EpiphanyRegisterInfo::getFrameRegister(const MachineFunction &MF) const {
  return MF.getSubtarget().getFrameLowering()->hasFP(MF) ? FP : SP;
}
