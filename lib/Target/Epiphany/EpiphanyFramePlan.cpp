//===- EpiphanyFramePlan.cpp - How a function saves registers -------------===//

#include "EpiphanyFramePlan.h"
#include "EpiphanyMachineFunctionInfo.h"
#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::Epiphany;

static constexpr RegSet R4ToR11 = eze::regRange(4, 11);
static constexpr RegSet LRAndFP = eze::regRange(14, 15);
/// Scratch registers that no helper writes and no argument travels in.
static constexpr RegSet R44ToR63 = eze::regRange(44, 63), R19 = RegSet(1) << 19;

RegSet Epiphany::getWrittenRegs(const MachineFunction &MF) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  RegSet Written = 0;
  for (unsigned Number = 0; Number != NumGPRs; ++Number)
    if (!MRI.def_empty(getGPR(Number)) || !MRI.def_empty(D0 + (Number / 2)))
      Written |= RegSet(1) << Number;
  return Written;
}

bool Epiphany::callsFunctions(const MachineFunction &MF) {
  return MF.getFrameInfo().adjustsStack() ||
         any_of(MF.getRegInfo().def_instructions(LR),
                [](const MachineInstr &MI) { return MI.isInlineAsm(); });
}

bool Epiphany::isSharedPrologue(const MachineInstr &MI) {
  return MI.getOpcode() == BL && MI.getFlag(MachineInstr::FrameSetup);
}

bool Epiphany::copiesArgument(const MachineInstr &MI) {
  if (MI.getOpcode() != MOVr || !MI.getParent()->isEntryBlock())
    return false;
  Register Source = MI.getOperand(1).getReg();
  if (getGPRNumber(Source) >= NumCopiedArguments)
    return false;
  // After anything else, the copy's destination may have been used.
  for (const MachineInstr *Before = MI.getPrevNode(); Before;
       Before = Before->getPrevNode())
    if (!Before->isMetaInstruction() && Before->getOpcode() != MOVr)
      return false;
  return MI.getParent()->isLiveIn(Source);
}

static bool hasLocals(const MachineFrameInfo &MFI) {
  for (int Slot = 0; Slot != MFI.getObjectIndexEnd(); ++Slot)
    if (!MFI.isDeadObjectIndex(Slot))
      return true;
  return false;
}

FramePlanner::FramePlanner(const MachineFunction &MF) {
  const Function &F = MF.getFunction();
  const MachineFrameInfo &MFI = MF.getFrameInfo();
  const auto &STI = MF.getSubtarget<EpiphanySubtarget>();
  IsHandler = isInterruptHandler(F);
  HasFP = STI.getFrameLowering()->hasFP(MF);
  HasCalls = callsFunctions(MF);
  KeepsEntry = HasCalls && keepsCacheEntry(F);
  // The size is known only once the call frame instructions are gone.
  PassesOnStack =
      MFI.getMaxCallFrameSize() ||
      any_of(MF.getRegInfo().def_instructions(SP), [&](const MachineInstr &MI) {
        return STI.getInstrInfo()->isFrameSetup(MI) &&
               STI.getInstrInfo()->getFrameSize(MI);
      });
  HasLocals = hasLocals(MFI) || PassesOnStack;
  OpensInOneStep = MFI.estimateStackSize(MF) < 16000;
  MayPair = isPassEnabled(F, "pair-fusion");

  for (const MCPhysReg *Reg = STI.getRegisterInfo()->getCalleeSavedRegs(&MF);
       *Reg; ++Reg)
    CalleeSaved |= toRegSet(*Reg);
  for (unsigned Number = 0; Number != NumGPRs; ++Number)
    if (MF.getRegInfo().getUsedPhysRegsMask().test(getGPR(Number)))
      WrittenByCalls |= RegSet(1) << Number;
  // Where a callee does write r32-r43, no caller expects anything of them. A
  // tail call leaves lr alone, and any other call names it.
  WrittenByCalls &=
      ~toRegSet(LR) & (IsHandler ? ~RegSet(0) : ~eze::SavedInOneDialect);

  // A handler leaves the 8 bytes at sp alone, and saves r0, r1, STATUS and IRET
  // before anything else.
  ReservedTopBytes =
      IsHandler
          ? 24
          : alignTo(MF.getInfo<EpiphanyMachineFunctionInfo>()->VarArgsSaveBytes,
                    8);

  bool IsPlain = !IsHandler && !HasFP && !F.hasOptNone();
  if (IsPlain && isPassEnabled(F, "frames"))
    Parking = (::R19 | (STI.hasHalfRegFile() ? 0 : R44ToR63) |
               (R4ToR11 & ~CalleeSaved)) &
              ~WrittenByCalls;
  MayShare = IsPlain && F.hasOptSize() && !ReservedTopBytes &&
             isPassEnabled(F, "frames") && !F.hasFnAttribute(InlineFrameAttr) &&
             none_of(F, [](const BasicBlock &Block) {
               return Block.getTerminatingMustTailCall();
             });

  WantsCopies = any_of(MF.front(), [](const MachineInstr &MI) {
    return MI.getOpcode() == MOVr &&
           MI.getOperand(0).getReg() ==
               MI.getOperand(1).getReg() + NumCopiedArguments &&
           copiesArgument(MI);
  });

  bool Returns = false;
  for (const MachineBasicBlock &MBB : MF)
    if (MBB.isReturnBlock()) {
      Returns = true;
      OnlyTailCalls &= MBB.back().isCall();
    }
  // A function that never returns restores nothing.
  if (!Returns && F.hasOptSize()) {
    CalleeSaved = 0;
    MayShare = false;
  }
}

FramePlan FramePlanner::planInline(RegSet ToSave, MCRegister ParkedLR) const {
  FramePlan Plan;
  Plan.Saved = ToSave;
  Plan.ParkedLR = ParkedLR;
  if (ParkedLR)
    ToSave &= ~toRegSet(LR);
  if (IsHandler)
    ToSave &= ~(toRegSet(R0) | toRegSet(R1));

  int Cell = -int(ReservedTopBytes);
  for (unsigned Number = 0; MayPair && Number != NumGPRs; Number += 2)
    if ((ToSave >> Number & 3) == 3) {
      Plan.Slots.push_back({MCRegister(D0 + (Number / 2)), Cell -= 8});
      ToSave &= ~(RegSet(3) << Number);
    }
  for (bool Upper = false; ToSave; ToSave &= ToSave - 1, Upper = !Upper)
    Plan.Slots.push_back(
        {getGPR(countr_zero(ToSave)), Upper ? Cell + 4 : Cell -= 8});
  Plan.SaveBytes = -Cell;

  // The first save opens the frame. In a leaf the last restore closes it.
  bool Opens = HasLocals || (HasCalls && !Plan.Slots.empty());
  unsigned Adjustments = Opens ? 1 + Plan.Slots.empty() : 0;
  Plan.CodeBytes =
      4 * ((2 * Plan.Slots.size()) + Adjustments + 1 + ParkedLR.isValid());
  return Plan;
}

FramePlan FramePlanner::planShared(RegSet ToSave) const {
  FramePlan Plan;
  unsigned Pairs = ToSave & R4ToR11 ? (Log2_64(ToSave & R4ToR11) / 2) - 1 : 0;
  // One pair is stored in line, in as many bytes as the call.
  if (Pairs == 1 && WantsCopies)
    Pairs = 2;
  Plan.SharedPairs = Pairs;
  Plan.Saved = LRAndFP | (maskTrailingOnes<RegSet>(2 * Pairs) << 4);
  Plan.Slots.push_back({D14, -8});
  Plan.PairsAtBottom = OpensInOneStep && !(PassesOnStack && Pairs);
  Plan.SaveBytes = 8 + (Plan.PairsAtBottom ? 0 : 8 * Pairs);
  Plan.CodeBytes = (Pairs ? 12 : 8) + (OnlyTailCalls ? 4 : 0);
  // A leaf that only just gains is better off standing alone, and faster.
  if (!(ToSave & toRegSet(LR)))
    Plan.CodeBytes += 4;
  if (HasLocals)
    Plan.CodeBytes += Plan.PairsAtBottom ? 2 : 8;
  return Plan;
}

FramePlan FramePlanner::plan(RegSet Written) const {
  if (HasFP || KeepsEntry)
    Written |= toRegSet(FP);
  if (IsHandler) // Frame code may come to need the scratch register.
    Written |=
        toRegSet(R0) | toRegSet(R1) | (HasLocals ? toRegSet(Scratch) : 0);
  RegSet ToSave = (Written | WrittenByCalls) & CalleeSaved;

  FramePlan Best = planInline(ToSave, MCRegister());
  auto Consider = [&](FramePlan Plan) {
    if (Plan.CodeBytes < Best.CodeBytes)
      Best = std::move(Plan);
  };
  if (RegSet Free = Parking & ~Written; Free && ToSave & toRegSet(LR))
    Consider(planInline(ToSave, getGPR(countr_zero(Free))));
  if (MayShare && !(ToSave & ~(R4ToR11 | LRAndFP)))
    Consider(planShared(ToSave));
  return Best;
}
