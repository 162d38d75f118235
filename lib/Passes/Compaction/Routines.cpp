//===- Routines.cpp - Make a routine of a sequence ------------------------===//

#include "Routines.h"
#include "EpiphanyInterface.h"
#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Target/TargetLoweringObjectFile.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::Epiphany;

bool Epiphany::mayOutlineFrom(const Function &F) {
  return F.hasMinSize() && isPassEnabled(F, "outliner") && !F.hasSection() &&
         !F.hasComdat() && !F.hasMetadata(FarMetadata) &&
         !isInterruptHandler(F);
}

Ending Epiphany::getEnding(ArrayRef<Step> Sequence) {
  if (Sequence.back().MI->isReturn())
    return Ending::Exit;
  if (any_of(Sequence.drop_back(),
             [](const Step &S) { return S.MI->isCall(); }))
    return Ending::Parked;
  return Sequence.back().MI->isCall() ? Ending::TailCall : Ending::Return;
}

/// Without this it would have no call frame information.
static void describe(Function &Routine, const DISubprogram &Caller) {
  DIBuilder Builder(*Routine.getParent(), true, Caller.getUnit());
  Routine.setSubprogram(Builder.createFunction(
      Caller.getFile(), Routine.getName(), "", Caller.getFile(), 0,
      Builder.createSubroutineType(Builder.getOrCreateTypeArray({})), 0,
      DINode::FlagArtificial,
      DISubprogram::SPFlagDefinition | DISubprogram::SPFlagOptimized));
  Builder.finalizeSubprogram(Routine.getSubprogram());
}

Function &Epiphany::declareRoutine(Function &Caller, FunctionType *Type,
                                   const Twine &Name) {
  Function &Routine = *Function::Create(Type, GlobalValue::InternalLinkage,
                                        Name, Caller.getParent());
  Routine.setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
  for (Attribute Own : Caller.getAttributes().getFnAttrs())
    if (Own.isStringAttribute()
            ? Own.getKindAsString() == "target-features" ||
                  Own.getKindAsString().starts_with(Attr::PassOffPrefix)
            : is_contained({Attribute::MinSize, Attribute::OptimizeForSize,
                            Attribute::NoUnwind},
                           Own.getKindAsEnum()))
      Routine.addFnAttr(Own);
  if (const DISubprogram *Description = Caller.getSubprogram())
    describe(Routine, *Description);
  return Routine;
}

/// A function whose code will be given as MIR.
static Function &declareOutlined(Function &Caller) {
  Module &M = *Caller.getParent();
  // The routines are the module's last functions.
  unsigned Number = 0;
  constexpr StringLiteral Prefix = "OUTLINED_FUNCTION_";
  if (StringRef Last = M.getFunctionList().back().getName();
      Last.consume_front(Prefix) && !Last.consumeInteger(10, Number))
    ++Number;
  Function &Routine = declareRoutine(
      Caller, FunctionType::get(Type::getVoidTy(M.getContext()), false),
      Prefix + Twine(Number));
  IRBuilder<>(BasicBlock::Create(M.getContext(), "", &Routine)).CreateRetVoid();
  return Routine;
}

static void addImplicit(MachineInstr &MI, const UnitSet &Units,
                        unsigned State) {
  for (Unit U = 0; U != NumUnits; ++U)
    if (Units[U])
      MachineInstrBuilder(*MI.getMF(), MI).addReg(getRegister(U), State);
}

Function &Epiphany::buildRoutine(ArrayRef<Step> Sequence,
                                 const UnitSet &Outputs,
                                 MachineModuleInfo &MMI) {
  Function &Routine = declareOutlined(Sequence[0].MI->getMF()->getFunction());
  MachineFunction &MF = MMI.getOrCreateMachineFunction(Routine);
  MF.setIsOutlined(true);
  MF.getProperties().resetIsSSA().setNoPHIs().setNoVRegs().setTracksLiveness();
  MF.getRegInfo().freezeReservedRegs();
  MachineBasicBlock &MBB = *MF.CreateMachineBasicBlock();
  MF.push_back(&MBB);
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();

  Ending How = getEnding(Sequence);
  if (How == Ending::Parked)
    TII.copyPhysReg(MBB, MBB.end(), DebugLoc(), ParkingInRoutine, LR, false);
  for (const Step &S : Sequence) {
    MachineInstr &Copy = TII.duplicate(MBB, MBB.end(), *S.MI);
    // Only their being volatile holds for every caller.
    Copy.dropMemRefs(MF);
    if (isVolatile(*S.MI))
      Copy.addMemOperand(
          MF, MF.getMachineMemOperand(MachinePointerInfo(),
                                      S.MI->memoperands()[0]->getFlags() |
                                          MachineMemOperand::MOVolatile,
                                      LocationSize::beforeOrAfterPointer(),
                                      Align(1)));
    Copy.setDebugLoc(DebugLoc());
  }
  UnitSet Kept = Outputs;
  if (How == Ending::Return) {
    BuildMI(&MBB, DebugLoc(), TII.get(RTS));
  } else if (How == Ending::Parked) {
    BuildMI(&MBB, DebugLoc(), TII.get(RETURN_JR)).addReg(ParkingInRoutine);
  } else {
    Kept &= ~Sequence.back().Written;
  }
  MachineInstr &Last = MBB.back();
  if (How == Ending::TailCall) {
    Last.setDesc(TII.get(Last.getOpcode() == BL ? TAIL_B : RETURN_JR));
    Last.removeOperand(Last.findRegisterDefOperandIdx(LR, nullptr));
  }
  Kept[getGPRNumber(LR)] =
      How != Ending::Parked && Last.getOpcode() != RETURN_SHARED &&
      (How != Ending::Exit || Last.getOpcode() != RETURN_JR);
  addImplicit(Last, Kept, RegState::Implicit);
  recomputeLiveness(MF);
  return Routine;
}

MachineInstr &Epiphany::replaceByCall(ArrayRef<Step> Sequence,
                                      Function &Routine,
                                      const Interface &Inside,
                                      const ParallelCopy &In,
                                      const ParallelCopy &Out) {
  MachineInstr &First = *Sequence.front().MI, &Last = *Sequence.back().MI;
  MachineBasicBlock &MBB = *First.getParent();
  const TargetInstrInfo &TII = *MBB.getParent()->getSubtarget().getInstrInfo();
  forgetDebugValues(First, Last);
  In.emit(MBB, First);
  MachineInstr &Call = *BuildMI(MBB, Last, Last.getDebugLoc(),
                                TII.get(Last.isReturn() ? TAIL_B : BL))
                            .addGlobalAddress(&Routine);
  for (Unit Input : Inside.Inputs)
    addImplicit(Call, UnitSet().set(Input), RegState::Implicit);
  UnitSet Written = Inside.Written;
  Written.reset(getGPRNumber(LR));
  if (getEnding(Sequence) == Ending::Parked)
    Written.set(getGPRNumber(ParkingInRoutine));
  addImplicit(Call, Written, RegState::ImplicitDefine);
  Out.emit(MBB, Last);
  for (const Step &S : Sequence)
    S.MI->eraseFromParent();
  return Call;
}

std::optional<int> Epiphany::getParkingBytes(const MachineFunction &MF) {
  // A veneer on the way to another section would overwrite r12.
  const TargetLoweringObjectFile &Object = *MF.getTarget().getObjFileLowering();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  if (MF.isOutlined() || MF.hasInlineAsm() || !MRI.def_empty(LR) ||
      !MRI.def_empty(D14) || !MRI.reg_nodbg_empty(Scratch) ||
      Object.SectionForGlobal(&MF.getFunction(), MF.getTarget()) !=
          Object.getTextSection())
    return std::nullopt;
  int Bytes = 4;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI :
         instructionsWithoutDebug(MBB.begin(), MBB.end())) {
      if (MI.readsRegister(LR, MRI.getTargetRegisterInfo()) && !MI.isReturn())
        return std::nullopt;
      // A tail call needs lr back, and a return can no longer be relayed.
      if (MI.isReturn())
        Bytes += MI.isCall() ? 4 : 1;
    }
  return Bytes;
}

void Epiphany::parkReturnAddress(MachineFunction &MF) {
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  MachineBasicBlock &Entry = *MF.CreateMachineBasicBlock();
  // The old entry may be the top of a loop.
  Entry.addSuccessor(&MF.front());
  MF.push_front(&Entry);
  TII.copyPhysReg(Entry, Entry.end(), DebugLoc(), Scratch, LR, false);
  for (MachineBasicBlock &MBB : MF) {
    if (!MBB.isReturnBlock())
      continue;
    MachineInstr &Exit = *MBB.getFirstTerminator();
    if (Exit.isCall()) {
      TII.copyPhysReg(MBB, Exit, DebugLoc(), LR, Scratch, false);
      MachineInstrBuilder(MF, Exit).addReg(LR, RegState::Implicit);
      continue;
    }
    BuildMI(MBB, Exit, Exit.getDebugLoc(), TII.get(RETURN_JR))
        .addReg(Scratch)
        .copyImplicitOps(Exit);
    Exit.eraseFromParent();
  }
}
