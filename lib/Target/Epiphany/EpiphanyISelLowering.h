//===- EpiphanyISelLowering.h - Lowering IR to selectable nodes -*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYISELLOWERING_H
#define EZE_TARGET_EPIPHANY_EPIPHANYISELLOWERING_H

#include "MCTargetDesc/EpiphanyBaseInfo.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/TargetLowering.h"

#define GET_SDNODE_ENUM
#include "EpiphanyGenSDNodeInfo.inc"

namespace llvm {

class EpiphanySubtarget;

class EpiphanyTargetLowering : public TargetLowering {
  bool IsForSize;

public:
  EpiphanyTargetLowering(const TargetMachine &TM, const EpiphanySubtarget &STI);

  // EpiphanyISelLowering.cpp: operations.
  SDValue LowerOperation(SDValue Op, SelectionDAG &DAG) const override;
  void ReplaceNodeResults(SDNode *N, SmallVectorImpl<SDValue> &Results,
                          SelectionDAG &DAG) const override;
  SDValue PerformDAGCombine(SDNode *N, DAGCombinerInfo &DCI) const override;
  void computeKnownBitsForTargetNode(SDValue Op, KnownBits &Known,
                                     const APInt &, const SelectionDAG &DAG,
                                     unsigned Depth) const override;
  bool getPostIndexedAddressParts(SDNode *N, SDNode *Op, SDValue &Base,
                                  SDValue &Offset, ISD::MemIndexedMode &Mode,
                                  SelectionDAG &DAG) const override;
  bool targetShrinkDemandedConstant(SDValue Op, const APInt &Demanded,
                                    const APInt &,
                                    TargetLoweringOpt &TLO) const override;

  // What is cheap here.
  bool isLegalAddressingMode(const DataLayout &DL, const AddrMode &AM, Type *Ty,
                             unsigned, Instruction *) const override;
  bool findOptimalMemOpLowering(LLVMContext &Context,
                                std::vector<EVT> &Accesses, unsigned Limit,
                                const MemOp &Op, unsigned ToSpace,
                                unsigned FromSpace,
                                const AttributeList &Attributes) const override;
  bool isLegalICmpImmediate(int64_t Imm) const override {
    return isLegalAddImmediate(Imm);
  }
  bool isLegalAddImmediate(int64_t Imm) const override {
    return Imm >= -1024 && Imm <= 1024;
  }
  bool isOffsetFoldingLegal(const GlobalAddressSDNode *) const override {
    return false;
  }
  bool isFPImmLegal(const APFloat &, EVT VT, bool) const override {
    return VT == MVT::f32;
  }
  bool isFMAFasterThanFMulAndFAdd(const MachineFunction &,
                                  EVT VT) const override {
    return VT == MVT::f32;
  }
  bool isFMAFasterThanFMulAndFAdd(const Function &, Type *Ty) const override {
    return Ty->isFloatTy();
  }
  bool isDesirableToCommuteWithShift(const SDNode *Shift,
                                     CombineLevel Level) const override;
  bool isTruncateFree(Type *From, Type *To) const override;
  bool isTruncateFree(EVT From, EVT To) const override;
  bool isZExtFree(SDValue Value, EVT To) const override;
  bool shouldConvertConstantLoadToIntImm(const APInt &, Type *) const override {
    return true;
  }
  /// Masks need a register; shifts do not.
  bool shouldFoldConstantShiftPairToMask(const SDNode *) const override {
    return false;
  }
  bool shouldFormOverflowOp(unsigned, EVT, bool) const override {
    return false;
  }
  bool isCheapToSpeculateCtlz(Type *) const override { return true; }
  bool isCheapToSpeculateCttz(Type *) const override { return true; }
  ShiftLegalizationStrategy
  preferredShiftLegalizationStrategy(SelectionDAG &, SDNode *,
                                     unsigned Factor) const override {
    if (Factor == 1 && !IsForSize)
      return ShiftLegalizationStrategy::ExpandToParts;
    return Factor == 1 ? ShiftLegalizationStrategy::LowerToLibcall
                       : ShiftLegalizationStrategy::ExpandThroughStack;
  }
  EVT getSetCCResultType(const DataLayout &, LLVMContext &,
                         EVT VT) const override {
    return VT.isVector() ? VT.changeVectorElementTypeToInteger() : MVT::i32;
  }

  // EpiphanyCallLowering.cpp
  SDValue LowerFormalArguments(SDValue Chain, CallingConv::ID CC, bool IsVarArg,
                               const SmallVectorImpl<ISD::InputArg> &Ins,
                               const SDLoc &DL, SelectionDAG &DAG,
                               SmallVectorImpl<SDValue> &Values) const override;
  SDValue LowerCall(CallLoweringInfo &Call,
                    SmallVectorImpl<SDValue> &Results) const override;
  bool CanLowerReturn(CallingConv::ID, MachineFunction &, bool,
                      const SmallVectorImpl<ISD::OutputArg> &Outs,
                      LLVMContext &, const Type *) const override {
    return Outs.size() <= 2;
  }
  SDValue LowerReturn(SDValue Chain, CallingConv::ID, bool,
                      const SmallVectorImpl<ISD::OutputArg> &,
                      const SmallVectorImpl<SDValue> &Values, const SDLoc &DL,
                      SelectionDAG &DAG) const override;
  bool mayBeEmittedAsTailCall(const CallInst *Call) const override;

  // EpiphanyInlineAsm.cpp
  ConstraintType getConstraintType(StringRef Constraint) const override;
  std::pair<unsigned, const TargetRegisterClass *>
  getRegForInlineAsmConstraint(const TargetRegisterInfo *TRI,
                               StringRef Constraint, MVT VT) const override;
  void LowerAsmOperandForConstraint(SDValue Op, StringRef Constraint,
                                    std::vector<SDValue> &Ops,
                                    SelectionDAG &DAG) const override;
  unsigned getNumRegisters(LLVMContext &Context, EVT VT,
                           std::optional<MVT> RegisterVT) const override;
  bool
  splitValueIntoRegisterParts(SelectionDAG &DAG, const SDLoc &DL, SDValue Value,
                              SDValue *Parts, unsigned, MVT PartVT,
                              std::optional<CallingConv::ID>) const override;
  SDValue
  joinRegisterPartsIntoValue(SelectionDAG &DAG, const SDLoc &DL,
                             const SDValue *Parts, unsigned, MVT PartVT, EVT VT,
                             std::optional<CallingConv::ID>) const override;
  Register getRegisterByName(const char *Name, LLT,
                             const MachineFunction &MF) const override;
};

namespace Epiphany {

/// A 64-bit value as a register pair, and back.
SDValue packPair(SDValue Value, const SDLoc &DL, SelectionDAG &DAG);
SDValue unpackPair(SDValue Pair, const SDLoc &DL, SelectionDAG &DAG);

/// Lowers SETCC, SELECT_CC and BR_CC. In EpiphanyCompareLowering.cpp.
SDValue lowerComparison(SDValue Op, SelectionDAG &DAG);
SDValue lowerAbs(SDValue Op, SelectionDAG &DAG);
/// Turns arithmetic on a comparison's 0 or 1 into a conditional move.
SDValue combineBooleanArithmetic(SDNode *N, SelectionDAG &DAG);

/// Shifts and adds for a multiplication by a constant, where they are cheaper.
/// In EpiphanyMultiply.cpp.
SDValue lowerMultiply(SDValue Op, SelectionDAG &DAG);

} // namespace Epiphany
} // namespace llvm

#endif
