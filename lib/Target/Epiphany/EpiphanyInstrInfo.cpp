//===- EpiphanyInstrInfo.cpp - Instructions -------------------------------===//

#include "EpiphanyInstrInfo.h"
#include "EpiphanySubtarget.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/LivePhysRegs.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/Target/TargetMachine.h"

#define GET_INSTRINFO_CTOR_DTOR
#include "EpiphanyGenInstrInfo.inc"

using namespace llvm;
using namespace llvm::Epiphany;

EpiphanyInstrInfo::EpiphanyInstrInfo(const EpiphanySubtarget &STI)
    : EpiphanyGenInstrInfo(STI, Registers, ADJCALLSTACKDOWN, ADJCALLSTACKUP) {}

//===----------------------------------------------------------------------===//
// What an instruction does
//===----------------------------------------------------------------------===//

/// By direction, log2 of the size, and Addressing.
static constexpr uint16_t MemoryOpcodes[2][4][6] = {
    {{LDRBri, LDRBrr, LDRBrs, LDRBpi, LDRBpr, LDRBps},
     {LDRHri, LDRHrr, LDRHrs, LDRHpi, LDRHpr, LDRHps},
     {LDRri, LDRrr, LDRrs, LDRpi, LDRpr, LDRps},
     {LDRDri, LDRDrr, LDRDrs, LDRDpi, LDRDpr, LDRDps}},
    {{STRBri, STRBrr, STRBrs, STRBpi, STRBpr, STRBps},
     {STRHri, STRHrr, STRHrs, STRHpi, STRHpr, STRHps},
     {STRri, STRrr, STRrs, STRpi, STRpr, STRps},
     {STRDri, STRDrr, STRDrs, STRDpi, STRDpr, STRDps}}};

unsigned MemoryForm::getOpcode() const {
  return MemoryOpcodes[IsStore][Log2_32(Bytes)][unsigned(Mode)];
}

std::optional<MemoryForm> Epiphany::getMemoryForm(unsigned Opcode) {
  static const auto Forms = [] {
    std::array<std::optional<MemoryForm>, INSTRUCTION_LIST_END> Table;
    for (bool IsStore : {false, true})
      for (unsigned Bytes : {1, 2, 4, 8})
        for (unsigned Mode = 0; Mode != 6; ++Mode) {
          MemoryForm Form{IsStore, Bytes, Addressing(Mode)};
          Table[Form.getOpcode()] = Form;
        }
    return Table;
  }();
  return Forms[Opcode];
}

bool Epiphany::isVolatile(const MachineInstr &MI) {
  return any_of(MI.memoperands(), std::mem_fn(&MachineMemOperand::isVolatile));
}

bool Epiphany::isArithmetic(const MachineInstr &MI) {
  return is_contained({ADDrr, SUBrr, ADDri, SUBri}, MI.getOpcode());
}

bool Epiphany::isLogic(const MachineInstr &MI) {
  return is_contained(
      {ANDrr, ORRrr, EORrr, LSLrr, LSRrr, ASRrr, LSLri, LSRri, ASRri, BITR},
      MI.getOpcode());
}

std::optional<int64_t> Epiphany::getAddedImmediate(const MachineInstr &MI) {
  if (MI.getOpcode() == ADDri)
    return MI.getOperand(2).getImm();
  if (MI.getOpcode() == SUBri)
    return -MI.getOperand(2).getImm();
  return std::nullopt;
}

std::optional<int32_t> Epiphany::getLoadedImmediate(const MachineInstr &MI) {
  if (!MI.isMoveImmediate() || !MI.getOperand(1).isImm())
    return std::nullopt;
  return MI.getOperand(1).getImm();
}

std::optional<int32_t>
Epiphany::getConstantValue(Register Reg, const MachineRegisterInfo &MRI) {
  const MachineInstr *Def = Reg.isVirtual() ? MRI.getVRegDef(Reg) : nullptr;
  if (Def && Def->isFullCopy())
    return getConstantValue(Def->getOperand(1).getReg(), MRI);
  return Def ? getLoadedImmediate(*Def) : std::nullopt;
}

const MachineOperand *Epiphany::getLoadedValue(const MachineOperand &MO,
                                               const MachineRegisterInfo &MRI) {
  const MachineInstr *Def = MO.isReg() && MO.getReg().isVirtual()
                                ? MRI.getVRegDef(MO.getReg())
                                : nullptr;
  if (!Def || !Def->isMoveImmediate())
    return nullptr;
  const MachineOperand &Value = Def->getOperand(1);
  return Value.isImm() || Value.isGlobal() ? &Value : nullptr;
}

std::optional<CondCode> Epiphany::getInverse(CondCode CC) {
  static constexpr CondCode Inverses[] = {CC_NE,  CC_EQ,   CC_LTEU, CC_LTU,
                                          CC_GTU, CC_GTEU, CC_LTE,  CC_LT,
                                          CC_GTE, CC_GT,   CC_BNE,  CC_BEQ};
  if (CC >= std::size(Inverses))
    return std::nullopt;
  return Inverses[CC];
}

CondCode Epiphany::getSwapped(CondCode CC) {
  static constexpr CondCode Swapped[] = {CC_EQ,   CC_NE,  CC_LTU, CC_LTEU,
                                         CC_GTEU, CC_GTU, CC_LT,  CC_LTE,
                                         CC_GT,   CC_GTE};
  return Swapped[CC];
}

MachineOperand *Epiphany::getConditionOperand(MachineInstr &MI) {
  if (MI.getOpcode() == Bcc)
    return &MI.getOperand(1);
  return MI.getOpcode() == MOVcc ? &MI.getOperand(3) : nullptr;
}

bool Epiphany::areFlagsLive(const MachineBasicBlock &MBB,
                            MachineBasicBlock::const_iterator At) {
  const TargetRegisterInfo *TRI =
      MBB.getParent()->getSubtarget().getRegisterInfo();
  for (const MachineInstr &MI : make_range(At, MBB.end())) {
    if (MI.readsRegister(FLAGS, TRI))
      return true;
    if (MI.modifiesRegister(FLAGS, TRI))
      return false;
  }
  return any_of(MBB.successors(), [](const MachineBasicBlock *Successor) {
    return Successor->isLiveIn(FLAGS);
  });
}

bool Epiphany::moveClearOfFlags(MachineInstr &MI) {
  MachineBasicBlock &MBB = *MI.getParent();
  const TargetRegisterInfo *TRI =
      MBB.getParent()->getSubtarget().getRegisterInfo();
  Register Dest = MI.getOperand(0).getReg();
  MachineBasicBlock::iterator At = MI;
  while (areFlagsLive(MBB, At)) {
    if (At == MBB.begin())
      return false;
    --At;
    if (!At->isDebugInstr() &&
        (At->readsRegister(Dest, TRI) || At->modifiesRegister(Dest, TRI) ||
         At->modifiesRegister(SP, TRI)))
      return false;
  }
  if (At != MI.getIterator())
    MBB.splice(At, &MBB, MI);
  return true;
}

void Epiphany::recomputeLiveness(MachineFunction &MF) {
  // From nothing, or a stale register would keep itself alive around a loop.
  for (MachineBasicBlock &MBB : MF)
    MBB.clearLiveIns();
  // In any other order, a long function can take a round for each block.
  SetVector<MachineBasicBlock *> Blocks(from_range, post_order(&MF));
  Blocks.insert_range(make_pointer_range(MF));
  fullyRecomputeLiveIns(Blocks.getArrayRef());
  for (MachineBasicBlock &MBB : MF)
    recomputeLivenessFlags(MBB);
}

//===----------------------------------------------------------------------===//
// Sizes
//===----------------------------------------------------------------------===//

static unsigned getConstantOperandBytes(const MachineOperand &Value,
                                        bool LowReg) {
  if (Value.isImm())
    return getConstantBytes(Value.getImm(), LowReg);
  if (Value.getTargetFlags() == S_Tiny && LowReg)
    return 2;
  return Value.getTargetFlags() == S_None ? 8 : 4;
}

unsigned Epiphany::getBytesIf(const MachineInstr &MI, bool LowRegs) {
  if (MI.isMetaInstruction())
    return 0;
  unsigned Opcode = MI.getOpcode();
  switch (Opcode) {
  case MOVi:
  case CONSTANT:
    return getConstantOperandBytes(MI.getOperand(1), LowRegs);
  case B:
  case Bcc:
    return 2;
  case BL:
    return 4;
  case COPY:
  case TAIL_JR:
  case RETURN_JR:
    return LowRegs ? 2 : 4;
  case LOAD_TWO:
    Opcode = LDRDri;
    break;
  case STORE_TWO:
    Opcode = STRDri;
    break;
  default:
    break;
  }
  if (!hasNarrowForm(Opcode))
    return MI.getDesc().getSize();
  bool Narrow =
      LowRegs && all_of(MI.explicit_operands(), [&](const auto &MO) {
        return MO.isReg() ||
               (MO.isImm() && fitsNarrowImmediate(Opcode, MO.getImm()));
      });
  return Narrow ? 2 : 4;
}

unsigned EpiphanyInstrInfo::getInstSizeInBytes(const MachineInstr &MI) const {
  if (MI.isInlineAsm())
    return getInlineAsmLength(MI.getOperand(0).getSymbolName(),
                              *MI.getMF()->getTarget().getMCAsmInfo());
  return getBytesIf(MI, all_of(MI.explicit_operands(), [](const auto &MO) {
                      return !MO.isReg() || MO.getReg().isVirtual() ||
                             isLowRegister(MO.getReg());
                    }));
}

//===----------------------------------------------------------------------===//
// Building instructions
//===----------------------------------------------------------------------===//

MachineInstr *EpiphanyInstrInfo::buildStep(MachineBasicBlock &MBB, Position At,
                                           const DebugLoc &DL, ImmStep Step,
                                           Register Dest,
                                           Register Source) const {
  MachineInstrBuilder MIB = BuildMI(MBB, At, DL, get(Step.Opcode), Dest);
  if (Step.Opcode != MOVi)
    MIB.addReg(Source);
  if (Step.Opcode != BITR)
    MIB.addImm(Step.Imm);
  if (MachineOperand *Flags = MIB->findRegisterDefOperand(FLAGS, nullptr))
    Flags->setIsDead();
  return MIB;
}

void EpiphanyInstrInfo::addImmediate(MachineBasicBlock &MBB, Position At,
                                     const DebugLoc &DL, Register Dest,
                                     Register Source, int64_t Delta) const {
  if (Delta == 0) {
    if (Dest != Source)
      copyPhysReg(MBB, At, DL, Dest, Source, false);
    return;
  }
  if (std::optional<ImmStep> Step = getAddStep(Delta)) {
    buildStep(MBB, At, DL, *Step, Dest, Source);
    return;
  }
  Register Amount = Dest == Source || Dest == SP ? Register(Scratch) : Dest;
  BuildMI(MBB, At, DL, get(CONSTANT), Amount).addImm(std::abs(Delta));
  BuildMI(MBB, At, DL, get(Delta < 0 ? SUBrr : ADDrr), Dest)
      .addReg(Source)
      .addReg(Amount)
      ->addRegisterDead(FLAGS, &Registers);
}

void EpiphanyInstrInfo::useScratchIndex(MachineInstr &MI) const {
  MachineOperand &Disp = MI.getOperand(2);
  BuildMI(*MI.getParent(), MI, MI.getDebugLoc(), get(CONSTANT), Scratch)
      .addImm(Disp.getImm());
  Disp.ChangeToRegister(Scratch, false);
  MI.setDesc(
      get(getMemoryForm(MI.getOpcode())->with(Addressing::Index).getOpcode()));
}

MachineInstrBuilder EpiphanyInstrInfo::callHelper(
    MachineBasicBlock &MBB, Position At, const DebugLoc &DL, eze::helper::Id Id,
    ArrayRef<Register> Results, ArrayRef<Register> Args) const {
  for (auto [Number, Arg] : enumerate(Args))
    BuildMI(MBB, At, DL, get(COPY), getGPR(Number)).addReg(Arg);
  MachineInstrBuilder Call =
      BuildMI(MBB, At, DL, get(BL))
          .addExternalSymbol(eze::helper::Table[Id].Name)
          .addRegMask(Registers.getPreservedMask(eze::helper::Table[Id]));
  Call->addRegisterDead(LR, &Registers);
  for (unsigned Number = 0; Number != Args.size(); ++Number)
    Call.addReg(getGPR(Number), RegState::Implicit);
  for (auto [Number, Result] : enumerate(Results)) {
    Call.addDef(getGPR(Number), RegState::Implicit);
    BuildMI(MBB, At, DL, get(COPY), Result).addReg(getGPR(Number));
  }
  return Call;
}

//===----------------------------------------------------------------------===//
// Copies and spills
//===----------------------------------------------------------------------===//

void EpiphanyInstrInfo::copyPhysReg(MachineBasicBlock &MBB, Position At,
                                    const DebugLoc &DL, Register Dest,
                                    Register Source, bool Kill,
                                    bool RenamableDest,
                                    bool RenamableSource) const {
  if (PairRegClass.contains(Dest)) {
    for (unsigned Half : {sub_lo, sub_hi})
      copyPhysReg(MBB, At, DL, Registers.getSubReg(Dest, Half),
                  Registers.getSubReg(Source, Half), Kill);
    return;
  }
  BuildMI(MBB, At, DL, get(MOVr))
      .addDef(Dest, getRenamableRegState(RenamableDest))
      .addReg(Source,
              getKillRegState(Kill) | getRenamableRegState(RenamableSource));
}

std::optional<DestSourcePair>
EpiphanyInstrInfo::isCopyInstrImpl(const MachineInstr &MI) const {
  if (MI.getOpcode() != MOVr)
    return std::nullopt;
  return DestSourcePair{MI.getOperand(0), MI.getOperand(1)};
}

static MachineMemOperand *getSlotOperand(MachineFunction &MF, int Slot,
                                         MachineMemOperand::Flags Flags) {
  const MachineFrameInfo &MFI = MF.getFrameInfo();
  return MF.getMachineMemOperand(MachinePointerInfo::getFixedStack(MF, Slot),
                                 Flags, MFI.getObjectSize(Slot),
                                 MFI.getObjectAlign(Slot));
}

void EpiphanyInstrInfo::storeRegToStackSlot(MachineBasicBlock &MBB, Position At,
                                            Register Reg, bool Kill, int Slot,
                                            const TargetRegisterClass *RC,
                                            Register,
                                            MachineInstr::MIFlag Flags) const {
  BuildMI(MBB, At, DebugLoc(),
          get(PairRegClass.hasSubClassEq(RC) ? STRDri : STRri))
      .addReg(Reg, getKillRegState(Kill))
      .addFrameIndex(Slot)
      .addImm(0)
      .addMemOperand(
          getSlotOperand(*MBB.getParent(), Slot, MachineMemOperand::MOStore))
      .setMIFlag(Flags);
}

void EpiphanyInstrInfo::loadRegFromStackSlot(MachineBasicBlock &MBB,
                                             Position At, Register Reg,
                                             int Slot,
                                             const TargetRegisterClass *RC,
                                             Register, unsigned,
                                             MachineInstr::MIFlag Flags) const {
  BuildMI(MBB, At, DebugLoc(),
          get(PairRegClass.hasSubClassEq(RC) ? LDRDri : LDRri), Reg)
      .addFrameIndex(Slot)
      .addImm(0)
      .addMemOperand(
          getSlotOperand(*MBB.getParent(), Slot, MachineMemOperand::MOLoad))
      .setMIFlag(Flags);
}

static Register getSlotAccess(const MachineInstr &MI, int &Slot) {
  if (!MI.getOperand(1).isFI() || MI.getOperand(2).getImm() != 0)
    return {};
  Slot = MI.getOperand(1).getIndex();
  return MI.getOperand(0).getReg();
}

Register EpiphanyInstrInfo::isLoadFromStackSlot(const MachineInstr &MI,
                                                int &Slot) const {
  bool IsWhole = MI.getOpcode() == LDRri || MI.getOpcode() == LDRDri;
  return IsWhole ? getSlotAccess(MI, Slot) : Register();
}

Register EpiphanyInstrInfo::isStoreToStackSlot(const MachineInstr &MI,
                                               int &Slot) const {
  bool IsWhole = MI.getOpcode() == STRri || MI.getOpcode() == STRDri;
  return IsWhole ? getSlotAccess(MI, Slot) : Register();
}

bool EpiphanyInstrInfo::isAsCheapAsAMove(const MachineInstr &MI) const {
  return MI.isCopyLike() || (MI.isMoveImmediate() && getBytesIf(MI, true) == 2);
}

bool EpiphanyInstrInfo::findCommutedOpIndices(const MachineInstr &MI,
                                              unsigned &First,
                                              unsigned &Second) const {
  if (MI.getOpcode() == MOVcc &&
      !getInverse(CondCode(MI.getOperand(3).getImm())))
    return false;
  return TargetInstrInfo::findCommutedOpIndices(MI, First, Second);
}

MachineInstr *EpiphanyInstrInfo::commuteInstructionImpl(MachineInstr &MI,
                                                        bool NewMI,
                                                        unsigned First,
                                                        unsigned Second) const {
  MachineInstr *Result =
      TargetInstrInfo::commuteInstructionImpl(MI, NewMI, First, Second);
  if (MachineOperand *CC = Result ? getConditionOperand(*Result) : nullptr)
    CC->setImm(*getInverse(CondCode(CC->getImm())));
  return Result;
}

ArrayRef<std::pair<unsigned, const char *>>
EpiphanyInstrInfo::getSerializableDirectMachineOperandTargetFlags() const {
  static constexpr std::pair<unsigned, const char *> Names[] = {
      {S_Low, "low"}, {S_High, "high"}, {S_Tiny, "tiny"}, {NearFlag, "near"}};
  return Names;
}

//===----------------------------------------------------------------------===//
// Branches. A condition is one immediate, the CondCode.
//===----------------------------------------------------------------------===//

bool EpiphanyInstrInfo::analyzeBranch(MachineBasicBlock &MBB,
                                      MachineBasicBlock *&Taken,
                                      MachineBasicBlock *&NotTaken,
                                      SmallVectorImpl<MachineOperand> &Cond,
                                      bool) const {
  SmallVector<MachineInstr *, 2> Branches;
  for (MachineInstr &MI : MBB.terminators()) {
    if (MI.isDebugInstr())
      continue;
    if ((MI.getOpcode() != B && MI.getOpcode() != Bcc) ||
        !MI.getOperand(0).isMBB())
      return true;
    Branches.push_back(&MI);
  }
  if (Branches.empty())
    return false;
  bool IsConditional = Branches[0]->getOpcode() == Bcc;
  if (Branches.size() > 1 &&
      (Branches.size() > 2 || !IsConditional || Branches[1]->getOpcode() != B))
    return true;
  Taken = Branches[0]->getOperand(0).getMBB();
  if (IsConditional)
    Cond.push_back(
        MachineOperand::CreateImm(Branches[0]->getOperand(1).getImm()));
  if (Branches.size() == 2)
    NotTaken = Branches[1]->getOperand(0).getMBB();
  return false;
}

unsigned EpiphanyInstrInfo::insertBranch(MachineBasicBlock &MBB,
                                         MachineBasicBlock *Taken,
                                         MachineBasicBlock *NotTaken,
                                         ArrayRef<MachineOperand> Cond,
                                         const DebugLoc &DL,
                                         int *BytesAdded) const {
  if (Cond.empty())
    BuildMI(&MBB, DL, get(B)).addMBB(Taken);
  else
    BuildMI(&MBB, DL, get(Bcc))
        .addMBB(Taken)
        .add(Cond[0])
        .addReg(getFlagsFor(CondCode(Cond[0].getImm())), RegState::Implicit);
  if (NotTaken)
    BuildMI(&MBB, DL, get(B)).addMBB(NotTaken);
  unsigned Count = NotTaken ? 2 : 1;
  if (BytesAdded)
    *BytesAdded = int(2 * Count);
  return Count;
}

unsigned EpiphanyInstrInfo::removeBranch(MachineBasicBlock &MBB,
                                         int *BytesRemoved) const {
  unsigned Count = 0;
  for (MachineInstr &MI : make_early_inc_range(MBB.terminators()))
    if (MI.getOpcode() == B || MI.getOpcode() == Bcc) {
      MI.eraseFromParent();
      ++Count;
    }
  if (BytesRemoved)
    *BytesRemoved = int(2 * Count);
  return Count;
}

bool EpiphanyInstrInfo::reverseBranchCondition(
    SmallVectorImpl<MachineOperand> &Cond) const {
  std::optional<CondCode> Inverse = getInverse(CondCode(Cond[0].getImm()));
  if (Inverse)
    Cond[0].setImm(*Inverse);
  return !Inverse;
}
