//===- Outlining.cpp - What LLVM's outliner needs to know -----------------===//
//
// A repeated sequence becomes a routine. Each use is then a call, and the
// routine needs a 4-byte return, unless it ends in a call or a return of its
// own. A call overwrites lr, so a sequence is taken only where lr is saved or
// the sequence leaves the function; nothing is pushed, and stack slots stay
// where they are.
//
//===----------------------------------------------------------------------===//

#include "CodeLayout.h"
#include "EpiphanyInterface.h"
#include "EpiphanyMachineFunctionInfo.h"
#include "EpiphanyMachinePass.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/MachineOutliner.h"
#include "llvm/IR/Module.h"

#define DEBUG_TYPE "eze-outliner"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumOutlined, "sequences replaced by a call");

namespace {
enum Ending : uint8_t { AddedReturn, OwnCall, OwnReturn };
/// The outliner skips debug instructions, yet they sway how it breaks ties. So
/// that -g cannot change the code, they are taken out before it and put back
/// afterwards.
struct HideDebug : MachinePass<HideDebug> {
  static constexpr bool IsOptional = false;
  bool run();
};

struct RestoreDebug : MachinePass<RestoreDebug> {
  static constexpr bool IsOptional = false;
  bool run();
};

const RegisterPass<HideDebug>
    HideRegistered("eze-hide-debug", "Epiphany debug instruction hiding");
const RegisterPass<RestoreDebug>
    RestoreRegistered("eze-restore-debug",
                      "Epiphany debug instruction restoring");

} // namespace

static auto &getHiddenDebug(MachineFunction &MF) {
  return MF.getInfo<EpiphanyMachineFunctionInfo>()->HiddenDebug;
}

/// For each sequence, the outliner walks back from the end of its block.
static void splitLongBlocks(MachineFunction &MF) {
  constexpr unsigned MaxLength = 500;
  for (MachineBasicBlock &MBB : make_early_inc_range(MF)) {
    SmallVector<MachineInstr *> Ends;
    for (auto [Index, MI] : enumerate(
             instructionsWithoutDebug(MBB.begin(), MBB.getFirstTerminator())))
      if (Index % MaxLength == MaxLength - 1)
        Ends.push_back(&MI);
    for (MachineInstr *End : reverse(Ends))
      MBB.splitAt(*End);
  }
}

bool HideDebug::run() {
  if (TII->shouldOutlineFromFunctionByDefault(*MF))
    splitLongBlocks(*MF);
  for (MachineBasicBlock &MBB : *MF) {
    const void *Next = &MBB;
    for (MachineInstr &MI : make_early_inc_range(reverse(MBB)))
      if (MI.isDebugInstr())
        getHiddenDebug(*MF)[Next].push_back(MI.removeFromParent());
      else
        Next = &MI;
  }
  return true;
}

bool RestoreDebug::run() {
  auto Hidden = std::move(getHiddenDebug(*MF));
  for (MachineBasicBlock &MBB : *MF) {
    auto Restore = [&](const void *Key, MachineBasicBlock::iterator At) {
      for (MachineInstr *MI : Hidden.lookup(Key))
        At = MBB.insert(At, MI);
    };
    for (MachineInstr &MI : MBB)
      Restore(&MI, MI);
    Restore(&MBB, MBB.end());
  }
  return true;
}

bool EpiphanyInstrInfo::shouldOutlineFromFunctionByDefault(
    MachineFunction &MF) const {
  return MF.getFunction().hasMinSize() &&
         isPassEnabled(MF.getFunction(), "outliner");
}

/// The routines go in .text, which must be as near as the function's own code.
bool EpiphanyInstrInfo::isFunctionSafeToOutlineFrom(MachineFunction &MF,
                                                    bool) const {
  const Function &F = MF.getFunction();
  return !F.hasSection() && !F.hasComdat() && !F.hasMetadata(FarMetadata) &&
         !isInterruptHandler(F);
}

outliner::InstrType
EpiphanyInstrInfo::getOutliningTypeImpl(const MachineModuleInfo &,
                                        MachineBasicBlock::iterator &MI,
                                        unsigned) const {
  if (MI->isReturn())
    return outliner::InstrType::LegalTerminator;
  // Frames stay in their functions, for unwinding and stack analysis.
  if (MI->isCFIInstruction() || MI->getFlag(MachineInstr::FrameSetup) ||
      MI->definesRegister(SP, &Registers) ||
      MI->readsRegister(LR, &Registers) || MI->isTerminator())
    return outliner::InstrType::Illegal;
  if (MI->isCall())
    return outliner::InstrType::LegalTerminator;
  return MI->definesRegister(LR, &Registers) ? outliner::InstrType::Illegal
                                             : outliner::InstrType::Legal;
}

std::optional<std::unique_ptr<outliner::OutlinedFunction>>
EpiphanyInstrInfo::getOutliningCandidateInfo(
    const MachineModuleInfo &, std::vector<outliner::Candidate> &Uses,
    unsigned MinRepeats) const {
  const MachineInstr &Last = Uses.front().back();
  Ending Kind = Last.isCall() ? OwnCall : AddedReturn;
  if (Last.isReturn())
    Kind = OwnReturn;
  if (Kind == AddedReturn)
    erase_if(Uses, [&](outliner::Candidate &Use) {
      return !Use.isAvailableAcrossAndOutOfSeq(LR, Registers);
    });
  if (Uses.size() < MinRepeats)
    return std::nullopt;

  unsigned Bytes = 0;
  for (const MachineInstr &MI : Uses.front())
    Bytes +=
        std::min(getInstSizeInBytes(MI),
                 MI.isCall() || MI.isReturn() ? ExpectedTransferBytes : ~0U);
  for (outliner::Candidate &Use : Uses)
    Use.setCallInfo(Kind, ExpectedTransferBytes);
  return std::make_unique<outliner::OutlinedFunction>(
      Uses, Bytes, Kind == AddedReturn ? ExpectedTransferBytes : 0, Kind);
}

void EpiphanyInstrInfo::buildOutlinedFrame(
    MachineBasicBlock &MBB, MachineFunction &MF,
    const outliner::OutlinedFunction &Routine) const {
  MachineInstr &Last = MBB.back();
  if (Routine.FrameConstructionID == AddedReturn) {
    BuildMI(&MBB, DebugLoc(), get(RTS));
  } else if (Routine.FrameConstructionID == OwnCall) {
    BuildMI(&MBB, DebugLoc(), get(Last.getOpcode() == BL ? TAIL_B : RETURN_JR))
        .add(Last.getOperand(0));
    Last.eraseFromParent();
  }
  // The routine returns to its caller through lr, so a later round must not put
  // a call in it.
  if (Routine.FrameConstructionID != OwnReturn)
    MachineInstrBuilder(MF, MBB.back()).addReg(LR, RegState::Implicit);
  MBB.addLiveIn(LR);
  MBB.sortUniqueLiveIns();
}

/// The call will be said to read what the sequence reads before writing it.
/// LLVM works that out without knowing that a pair is two registers.
static void hideInnerUses(outliner::Candidate &Sequence) {
  RegSet Written = 0;
  for (MachineInstr &MI : Sequence) {
    for (MachineOperand &MO : MI.all_uses())
      if (RegSet Read = getRegSet(MO.getReg()); Read && !(Read & ~Written))
        MO.setIsUndef();
    for (const MachineOperand &MO : MI.all_defs())
      Written |= getRegSet(MO.getReg());
  }
}

MachineBasicBlock::iterator EpiphanyInstrInfo::insertOutlinedCall(
    Module &, MachineBasicBlock &MBB, MachineBasicBlock::iterator &At,
    MachineFunction &Routine, outliner::Candidate &Use) const {
  At = BuildMI(MBB, At, Use.back().getDebugLoc(),
               get(Use.CallConstructionID == OwnReturn ? TAIL_B : BL))
           .addGlobalAddress(&Routine.getFunction());
  NumOutlined.note(*At);
  hideInnerUses(Use);
  // The call inherits what preceded the sequence; what lay inside it is lost.
  auto &Hidden = getHiddenDebug(*MBB.getParent());
  auto Before = Hidden.lookup(&Use.front());
  for (const MachineInstr &MI : Use)
    Hidden.erase(&MI);
  Hidden[&*At] = std::move(Before);
  return At;
}
