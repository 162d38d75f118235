//===- EpiphanyCallLowering.cpp - The calling convention ------------------===//
//
// Arguments are a sequence of words: four in r0-r3, the rest from sp+8, with
// 64-bit values at even words. Functions private to a module take eight more in
// r20-r27 and skip no word.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyISelLowering.h"
#include "EpiphanyInterface.h"
#include "EpiphanyMachineFunctionInfo.h"
#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {

/// Where one word of the arguments travels.
struct Location {
  MCRegister Reg;
  /// Without a register: from the callee's canonical frame address.
  int Offset = 0;
};

struct ArgumentLayout {
  static constexpr unsigned NumStandardRegs = 4, NumPrivateRegs = 12;

  template <class Part>
  ArgumentLayout(const SmallVectorImpl<Part> &Parts, CallingConv::ID CC) {
    bool IsPrivate = CC == CallingConv::Fast;
    NumRegs = IsPrivate ? NumPrivateRegs : NumStandardRegs;
    for (const Part &P : Parts) {
      if (!IsPrivate && P.Flags.isSplit() && P.Flags.getNonZeroOrigAlign() >= 8)
        Words = alignTo(Words, 2);
      Locations.push_back(locate(Words++));
    }
  }

  Location locate(unsigned Word) const {
    if (Word >= NumRegs)
      return {MCRegister(), int(4 * (Word - NumRegs))};
    return {getGPR(Word < NumStandardRegs ? Word : Word + 16)};
  }
  unsigned getStackBytes() const {
    return Words > NumRegs ? alignTo(4 * (Words - NumRegs), 8) : 0;
  }

  SmallVector<Location, 8> Locations;
  unsigned NumRegs, Words = 0;
};

} // namespace

static SDValue readIncoming(MCRegister Reg, EVT VT, SDValue Chain,
                            const SDLoc &DL, SelectionDAG &DAG) {
  return DAG.getCopyFromReg(
      Chain, DL, DAG.getMachineFunction().addLiveIn(Reg, &GPRRegClass), VT);
}

/// Stores the unnamed register words just below the arguments on the stack.
static SDValue saveVarArgs(const ArgumentLayout &Named, SDValue Chain,
                           const SDLoc &DL, SelectionDAG &DAG) {
  MachineFunction &MF = DAG.getMachineFunction();
  auto &Info = *MF.getInfo<EpiphanyMachineFunctionInfo>();
  int Offset = 4 * (int(Named.Words) - int(Named.NumRegs));
  Info.VarArgsSaveBytes = std::max(-Offset, 0);
  int Slot = MF.getFrameInfo().CreateFixedObject(std::max(-Offset, 4), Offset,
                                                 /*IsImmutable=*/false,
                                                 /*isAliased=*/true);
  Info.VarArgsFrameIndex = Slot;

  SmallVector<SDValue, 5> Chains = {Chain};
  for (unsigned Word = Named.Words; Word < Named.NumRegs; ++Word) {
    unsigned Within = 4 * (Word - Named.Words);
    SDValue Address = DAG.getMemBasePlusOffset(
        DAG.getFrameIndex(Slot, MVT::i32), TypeSize::getFixed(Within), DL);
    Chains.push_back(DAG.getStore(
        Chain, DL, readIncoming(getGPR(Word), MVT::i32, Chain, DL, DAG),
        Address, MachinePointerInfo::getFixedStack(MF, Slot, Within),
        MF.getFrameInfo().getObjectAlign(Slot)));
  }
  return DAG.getTokenFactor(DL, Chains);
}

/// A byval argument is passed as a pointer, and the callee makes the copy.
static SDValue copyByVal(SDValue &Pointer, ISD::ArgFlagsTy Flags, SDValue Chain,
                         const SDLoc &DL, SelectionDAG &DAG) {
  Align Alignment = std::min(Flags.getNonZeroByValAlign(), Align(8));
  SDValue Copy = DAG.CreateStackTemporary(
      TypeSize::getFixed(std::max(Flags.getByValSize(), 1U)), Alignment);
  Chain = DAG.getMemcpy(Chain, DL, Copy, Pointer,
                        DAG.getConstant(Flags.getByValSize(), DL, MVT::i32),
                        Alignment, false, /*AlwaysInline=*/true, nullptr, false,
                        MachinePointerInfo(), MachinePointerInfo());
  Pointer = Copy;
  return Chain;
}

SDValue EpiphanyTargetLowering::LowerFormalArguments(
    SDValue Chain, CallingConv::ID CC, bool IsVarArg,
    const SmallVectorImpl<ISD::InputArg> &Ins, const SDLoc &DL,
    SelectionDAG &DAG, SmallVectorImpl<SDValue> &Values) const {
  MachineFunction &MF = DAG.getMachineFunction();
  ArgumentLayout Layout(Ins, CC);
  for (auto [In, Where] : zip_equal(Ins, Layout.Locations)) {
    SDValue Value;
    if (Where.Reg) {
      Value = readIncoming(Where.Reg, In.VT, Chain, DL, DAG);
    } else {
      int Slot = MF.getFrameInfo().CreateFixedObject(4, Where.Offset,
                                                     /*IsImmutable=*/true);
      Value = DAG.getLoad(In.VT, DL, Chain, DAG.getFrameIndex(Slot, MVT::i32),
                          MachinePointerInfo::getFixedStack(MF, Slot),
                          MF.getFrameInfo().getObjectAlign(Slot));
    }
    if (In.Flags.isByVal())
      Chain = copyByVal(Value, In.Flags, Chain, DL, DAG);
    if (In.Flags.isSRet() && CC != CallingConv::Fast) {
      Register Pointer = MF.getRegInfo().createVirtualRegister(&GPRRegClass);
      MF.getInfo<EpiphanyMachineFunctionInfo>()->ResultPointer = Pointer;
      Chain = DAG.getCopyToReg(Chain, DL, Pointer, Value);
    }
    Values.push_back(Value);
  }
  if (IsVarArg && MF.getFrameInfo().hasVAStart())
    Chain = saveVarArgs(Layout, Chain, DL, DAG);
  return Chain;
}

/// Copies Values to Regs in one glued run, and appends the registers and the
/// glue to the operands of the node that reads them.
static SDValue copyToRegs(ArrayRef<std::pair<MCRegister, SDValue>> Copies,
                          SDValue Chain, SmallVectorImpl<SDValue> &Ops,
                          SDValue Mask, const SDLoc &DL, SelectionDAG &DAG) {
  SDValue Glue;
  for (auto [Reg, Value] : Copies) {
    Chain = DAG.getCopyToReg(Chain, DL, Reg, Value, Glue);
    Glue = Chain.getValue(1);
    Ops.push_back(DAG.getRegister(Reg, Value.getValueType()));
  }
  for (SDValue Last : {Mask, Glue})
    if (Last)
      Ops.push_back(Last);
  return Chain;
}

SDValue
EpiphanyTargetLowering::LowerReturn(SDValue Chain, CallingConv::ID, bool,
                                    const SmallVectorImpl<ISD::OutputArg> &,
                                    const SmallVectorImpl<SDValue> &Values,
                                    const SDLoc &DL, SelectionDAG &DAG) const {
  MachineFunction &MF = DAG.getMachineFunction();
  if (isInterruptHandler(MF.getFunction()))
    return DAG.getNode(EpiphanyISD::INTERRUPT_RETURN, DL, MVT::Other, Chain);

  SmallVector<std::pair<MCRegister, SDValue>, 2> Copies;
  for (auto [Number, Value] : enumerate(Values))
    Copies.emplace_back(getGPR(Number), Value);
  if (Register Pointer =
          MF.getInfo<EpiphanyMachineFunctionInfo>()->ResultPointer;
      Pointer && Values.empty())
    Copies.emplace_back(R0, DAG.getCopyFromReg(Chain, DL, Pointer, MVT::i32));
  SmallVector<SDValue, 4> Ops(1);
  Chain = copyToRegs(Copies, Chain, Ops, SDValue(), DL, DAG);
  Ops[0] = Chain;
  return DAG.getNode(EpiphanyISD::RETURN, DL, MVT::Other, Ops);
}

bool EpiphanyTargetLowering::mayBeEmittedAsTailCall(
    const CallInst *Call) const {
  // A return of its own for each call is more bytes than a branch to one.
  return Call->isTailCall() && !Call->getFunction()->hasOptSize();
}

static bool mayTailCall(const TargetLowering::CallLoweringInfo &Call,
                        const ArgumentLayout &Layout) {
  const MachineFunction &MF = Call.DAG.getMachineFunction();
  if (isInterruptHandler(MF.getFunction()) || Layout.getStackBytes() ||
      any_of(Call.Outs,
             [](const ISD::OutputArg &Out) { return Out.Flags.isByVal(); }))
    return false;
  // We owe our caller the result pointer, which only a like callee returns.
  if (MF.getInfo<EpiphanyMachineFunctionInfo>()->ResultPointer)
    return Call.CB && Call.CB->hasStructRetAttr() &&
           Call.CallConv != CallingConv::Fast &&
           Call.CB->getArgOperand(0) == MF.getFunction().getArg(0);
  return true;
}

static SDValue getCallTarget(SDValue Target, const SDLoc &DL,
                             SelectionDAG &DAG) {
  if (auto *Global = dyn_cast<GlobalAddressSDNode>(Target)) {
    const auto *Callee = dyn_cast<Function>(Global->getGlobal());
    return Callee && Callee->hasFnAttribute(Attr::LongCall)
               ? Target
               : DAG.getTargetGlobalAddress(Global->getGlobal(), DL, MVT::i32,
                                            Global->getOffset());
  }
  if (auto *External = dyn_cast<ExternalSymbolSDNode>(Target))
    return DAG.getTargetExternalSymbol(External->getSymbol(), MVT::i32);
  return Target;
}

static const uint32_t *
getPreservedMask(SDValue Target, const TargetLowering::CallLoweringInfo &Call) {
  const MachineFunction &MF = Call.DAG.getMachineFunction();
  const auto &TRI = *MF.getSubtarget<EpiphanySubtarget>().getRegisterInfo();
  StringRef Name;
  if (auto *External = dyn_cast<ExternalSymbolSDNode>(Target))
    Name = External->getSymbol();
  else if (auto *Global = dyn_cast<GlobalAddressSDNode>(Target))
    Name = Global->getOffset() ? "" : Global->getGlobal()->getName();
  for (const eze::Helper &Routine : eze::helper::MemoryRoutines)
    if (Name == Routine.Name && MF.getFunction().getParent()->getModuleFlag(
                                    (OwnRoutinePrefix + Name).str()))
      return TRI.getPreservedMask(Routine);
  return TRI.getCallPreservedMask(MF, Call.CallConv);
}

SDValue
EpiphanyTargetLowering::LowerCall(CallLoweringInfo &Call,
                                  SmallVectorImpl<SDValue> &Results) const {
  SelectionDAG &DAG = Call.DAG;
  MachineFunction &MF = DAG.getMachineFunction();
  const SDLoc &DL = Call.DL;
  ArgumentLayout Layout(Call.Outs, Call.CallConv);
  Call.IsTailCall &= mayTailCall(Call, Layout);
  if (!Call.IsTailCall && Call.CB && Call.CB->isMustTailCall())
    DAG.getContext()->diagnose(DiagnosticInfoUnsupported(
        MF.getFunction(), "a musttail call cannot pass arguments on the stack",
        DL.getDebugLoc()));

  SDValue Chain = Call.Chain;
  if (!Call.IsTailCall)
    Chain = DAG.getCALLSEQ_START(Chain, Layout.getStackBytes(), 0, DL);

  SmallVector<std::pair<MCRegister, SDValue>, 4> Copies;
  SmallVector<SDValue, 8> Stores = {Chain};
  for (auto [Value, Where] : zip_equal(Call.OutVals, Layout.Locations)) {
    if (Where.Reg) {
      Copies.emplace_back(Where.Reg, Value);
      continue;
    }
    unsigned Offset = Where.Offset + 8;
    SDValue Address =
        DAG.getMemBasePlusOffset(DAG.getCopyFromReg(Chain, DL, SP, MVT::i32),
                                 TypeSize::getFixed(Offset), DL);
    Stores.push_back(DAG.getStore(Chain, DL, Value, Address,
                                  MachinePointerInfo::getStack(MF, Offset),
                                  Align(8)));
  }

  SmallVector<SDValue, 8> Ops = {SDValue(),
                                 getCallTarget(Call.Callee, DL, DAG)};
  SDValue Mask = DAG.getRegisterMask(getPreservedMask(Ops[1], Call));
  Chain =
      copyToRegs(Copies, DAG.getTokenFactor(DL, Stores), Ops, Mask, DL, DAG);
  Ops[0] = Chain;
  if (Call.IsTailCall)
    MF.getFrameInfo().setHasTailCall();
  Chain = Call.IsTailCall
              ? DAG.getNode(EpiphanyISD::TAIL_CALL, DL, MVT::Other, Ops)
              : DAG.getNode(EpiphanyISD::CALL, DL,
                            DAG.getVTList(MVT::Other, MVT::Glue), Ops);
  DAG.addNoMergeSiteInfo(Chain.getNode(), Call.NoMerge);
  if (Call.IsTailCall)
    return Chain;

  Chain = DAG.getCALLSEQ_END(Chain, Layout.getStackBytes(), 0,
                             Chain.getValue(1), DL);
  SDValue Glue = Chain.getValue(1);
  for (auto [Number, In] : enumerate(Call.Ins)) {
    Results.push_back(
        DAG.getCopyFromReg(Chain, DL, getGPR(Number), In.VT, Glue));
    Chain = Results.back().getValue(1);
    Glue = Results.back().getValue(2);
  }
  return Chain;
}
