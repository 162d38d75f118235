//===- EpiphanyISelLowering.cpp - Lowering IR to selectable nodes ---------===//

#include "EpiphanyISelLowering.h"
#include "ABI/Sanitizers.h"
#include "Compat/LLVM.h"
#include "EpiphanyChecks.h"
#include "EpiphanyInterface.h"
#include "EpiphanyMachineFunctionInfo.h"
#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::Epiphany;

static constexpr unsigned AtomicUpdates[] = {
    ISD::ATOMIC_SWAP,      ISD::ATOMIC_CMP_SWAP_WITH_SUCCESS,
    ISD::ATOMIC_LOAD_ADD,  ISD::ATOMIC_LOAD_SUB,
    ISD::ATOMIC_LOAD_AND,  ISD::ATOMIC_LOAD_OR,
    ISD::ATOMIC_LOAD_XOR,  ISD::ATOMIC_LOAD_NAND,
    ISD::ATOMIC_LOAD_MIN,  ISD::ATOMIC_LOAD_MAX,
    ISD::ATOMIC_LOAD_UMIN, ISD::ATOMIC_LOAD_UMAX};

EpiphanyTargetLowering::EpiphanyTargetLowering(const TargetMachine &TM,
                                               const EpiphanySubtarget &STI)
    : TargetLowering(TM, STI), IsForSize(STI.isForSize()) {
  addRegisterClass(MVT::i32, &GPRRegClass);
  addRegisterClass(MVT::f32, &GPRRegClass);
  addRegisterClass(MVT::Untyped, &PairRegClass);
  computeRegisterProperties(STI.getRegisterInfo());

  setStackPointerRegisterToSaveRestore(SP);
  setBooleanContents(ZeroOrOneBooleanContent);
  setSchedulingPreference(Sched::RegPressure);
  setMinFunctionAlignment(Align(2));
  setMinStackArgumentAlignment(Align(4));
  setMaxDivRemBitWidthSupported(64);
  setMaxLargeFPConvertBitWidthSupported(64);
  setMinimumJumpTableEntries(6);
  MaxStoresPerMemcpyOptSize = MaxStoresPerMemmoveOptSize = 4;
  MaxStoresPerMemsetOptSize = 4;
  MaxStoresPerMemcpy = MaxStoresPerMemset = MaxInlineStores;

  // Integers.
  setOperationAction({ISD::SDIV, ISD::UDIV, ISD::SREM, ISD::UREM, ISD::MULHS,
                      ISD::MULHU, ISD::SMUL_LOHI, ISD::UMUL_LOHI, ISD::ROTL,
                      ISD::ROTR, ISD::BSWAP, ISD::SHL_PARTS, ISD::SRL_PARTS,
                      ISD::SRA_PARTS, ISD::CTTZ, ISD::CTLZ},
                     MVT::i32, Expand);
  if (!IsForSize)
    setOperationAction(
        {ISD::SHL_PARTS, ISD::SRL_PARTS, ISD::SRA_PARTS, ISD::ABS}, MVT::i32,
        Custom);
  setOperationAction({ISD::CTPOP, ISD::CTLZ_ZERO_UNDEF}, MVT::i32, LibCall);
  setOperationAction({ISD::MUL, ISD::CTTZ_ZERO_UNDEF}, MVT::i32, Custom);
  setOperationAction(ISD::BITREVERSE, MVT::i32, Legal);
  setOperationAction(ISD::SIGN_EXTEND_INREG, {MVT::i1, MVT::i8, MVT::i16},
                     Expand);

  // Floats.
  setOperationAction(ISD::ConstantFP, MVT::f32, Legal);
  setOperationAction({ISD::FDIV, ISD::FSQRT, ISD::FSIN, ISD::FCOS, ISD::FSINCOS,
                      ISD::FPOW, ISD::FABS, ISD::FCOPYSIGN, ISD::FP16_TO_FP,
                      ISD::FP_TO_FP16, ISD::BF16_TO_FP, ISD::FP_TO_BF16},
                     MVT::f32, Expand);
  setOperationAction(ISD::LRINT, MVT::f32, IsForSize ? Expand : Legal);
  setOperationAction(ISD::FREM, MVT::f32, LibCall);
  setOperationAction({ISD::UINT_TO_FP, ISD::FP_TO_UINT}, MVT::i32, LibCall);

  // Comparisons. No condition tests for NaN alone.
  setOperationAction({ISD::SETCC, ISD::SELECT_CC, ISD::BR_CC},
                     {MVT::i32, MVT::f32, MVT::i64}, Custom);
  setOperationAction(ISD::SELECT, {MVT::i32, MVT::f32}, Expand);
  setOperationAction(ISD::BRCOND, MVT::Other, Expand);
  setOperationAction(ISD::BR_JT, MVT::Other, Custom);
  setCondCodeAction({ISD::SETO, ISD::SETUO, ISD::SETONE, ISD::SETUEQ}, MVT::f32,
                    Expand);

  // Memory.
  setLoadExtAction({ISD::EXTLOAD, ISD::ZEXTLOAD, ISD::SEXTLOAD}, MVT::i32,
                   MVT::i1, Promote);
  setLoadExtAction(ISD::SEXTLOAD, MVT::i32, {MVT::i8, MVT::i16}, Expand);
  for (MVT Half : {MVT::f16, MVT::bf16}) {
    setLoadExtAction(ISD::EXTLOAD, MVT::f32, Half, Expand);
    setTruncStoreAction(MVT::f32, Half, Expand);
  }
  setOperationAction({ISD::LOAD, ISD::STORE}, MVT::i64, Custom);
  for (MVT VT : {MVT::i8, MVT::i16, MVT::i32, MVT::f32}) {
    setIndexedLoadAction(ISD::POST_INC, VT, Legal);
    setIndexedStoreAction(ISD::POST_INC, VT, Legal);
  }
  setMaxAtomicSizeInBitsSupported(32);
  setOperationAction(AtomicUpdates, {MVT::i8, MVT::i16, MVT::i32}, Custom);
  setOperationAction({ISD::ATOMIC_LOAD, ISD::ATOMIC_STORE}, MVT::i32, Custom);
  setOperationAction(ISD::ATOMIC_FENCE, MVT::Other, Custom);

  // Addresses and the stack.
  setOperationAction({ISD::GlobalAddress, ISD::GlobalTLSAddress,
                      ISD::ExternalSymbol, ISD::BlockAddress, ISD::JumpTable,
                      ISD::ConstantPool, ISD::DYNAMIC_STACKALLOC,
                      ISD::RETURNADDR, ISD::FRAMEADDR},
                     MVT::i32, Custom);
  setOperationAction(ISD::VASTART, MVT::Other, Custom);
  setOperationAction(
      {ISD::VAARG, ISD::VACOPY, ISD::VAEND, ISD::STACKSAVE, ISD::STACKRESTORE},
      MVT::Other, Expand);
  setOperationAction({ISD::TRAP, ISD::DEBUGTRAP}, MVT::Other, Legal);
  setOperationAction(ISD::UBSANTRAP, MVT::Other, Custom);

  setTargetDAGCombine({ISD::ADD, ISD::SUB});
}

//===----------------------------------------------------------------------===//
// Addresses
//===----------------------------------------------------------------------===//

static bool isFar(const GlobalValue &Symbol) {
  const GlobalObject *Object = Symbol.getAliaseeObject();
  return Object && (Object->hasMetadata(FarMetadata) ||
                    Object->getSection().contains("_dram"));
}

static SDValue lowerAddress(SDValue Op, SelectionDAG &DAG) {
  SDLoc DL(Op);
  auto FlagsFor = [&](const GlobalValue &Owner) -> unsigned {
    bool Near =
        DAG.getSubtarget<EpiphanySubtarget>().hasSmall16() && !isFar(Owner);
    return Near ? NearFlag : unsigned(S_None);
  };
  // A function's labels and tables lie where it does.
  unsigned Local = FlagsFor(DAG.getMachineFunction().getFunction());

  SDValue Target;
  if (auto *Global = dyn_cast<GlobalAddressSDNode>(Op)) {
    const GlobalValue &Symbol = *Global->getGlobal();
    const auto *Variable = dyn_cast<GlobalVariable>(&Symbol);
    bool Tiny = Variable && Variable->hasMetadata(TinyMetadata);
    Target =
        DAG.getTargetGlobalAddress(&Symbol, DL, MVT::i32, Global->getOffset(),
                                   Tiny ? unsigned(S_Tiny) : FlagsFor(Symbol));
  } else if (auto *External = dyn_cast<ExternalSymbolSDNode>(Op)) {
    Target = DAG.getTargetExternalSymbol(External->getSymbol(), MVT::i32);
  } else if (auto *Label = dyn_cast<BlockAddressSDNode>(Op)) {
    Target = DAG.getTargetBlockAddress(Label->getBlockAddress(), MVT::i32,
                                       Label->getOffset(), Local);
  } else if (auto *Table = dyn_cast<JumpTableSDNode>(Op)) {
    Target = DAG.getTargetJumpTable(Table->getIndex(), MVT::i32, Local);
  } else {
    auto *Pool = cast<ConstantPoolSDNode>(Op);
    Target =
        DAG.getTargetConstantPool(Pool->getConstVal(), MVT::i32,
                                  Pool->getAlign(), Pool->getOffset(), Local);
  }
  return DAG.getNode(EpiphanyISD::ADDRESS, DL, MVT::i32, Target);
}

/// Where code lies below 64 KB, a switch table holds halfwords. GNU ld corrupts
/// their relocation, so only our own link may make one.
static SDValue lowerSwitch(SDValue Op, SelectionDAG &DAG) {
  MachineFunction &MF = DAG.getMachineFunction();
  if (!MF.getFunction().hasOptSize() ||
      !DAG.getSubtarget<EpiphanySubtarget>().hasSmall16() ||
      isFar(MF.getFunction()) ||
      !DAG.getTarget().getMCSubtargetInfo()->hasFeature(FeatureWholeProgram))
    return {};
  MF.getInfo<EpiphanyMachineFunctionInfo>()->HasHalfwordTables = true;
  SDLoc DL(Op);
  SDValue Offset = DAG.getNode(ISD::SHL, DL, MVT::i32, Op.getOperand(2),
                               DAG.getConstant(1, DL, MVT::i32));
  SDValue Target = DAG.getExtLoad(
      ISD::ZEXTLOAD, DL, MVT::i32, Op.getOperand(0),
      DAG.getNode(ISD::ADD, DL, MVT::i32, Op.getOperand(1), Offset),
      MachinePointerInfo::getJumpTable(MF), MVT::i16);
  return DAG.getNode(ISD::BRIND, DL, MVT::Other, Target.getValue(1), Target);
}

//===----------------------------------------------------------------------===//
// The stack
//===----------------------------------------------------------------------===//

/// The new object ends where the 8 free bytes at sp did.
static SDValue lowerDynamicAlloca(SDValue Op, SelectionDAG &DAG) {
  SDLoc DL(Op);
  SDValue Free = DAG.getConstant(8, DL, MVT::i32);
  SDValue Chain = DAG.getCALLSEQ_START(Op.getOperand(0), 0, 0, DL);
  SDValue OldSP = DAG.getCopyFromReg(Chain, DL, SP, MVT::i32);
  SDValue Object = DAG.getNode(
      ISD::ADD, DL, MVT::i32,
      DAG.getNode(ISD::SUB, DL, MVT::i32, OldSP, Op.getOperand(1)), Free);
  if (uint64_t Alignment = Op.getConstantOperandVal(2); Alignment > 8)
    Object =
        DAG.getNode(ISD::AND, DL, MVT::i32, Object,
                    DAG.getSignedConstant(-int64_t(Alignment), DL, MVT::i32));
  Chain = DAG.getCopyToReg(OldSP.getValue(1), DL, SP,
                           DAG.getNode(ISD::SUB, DL, MVT::i32, Object, Free));
  return DAG.getMergeValues(
      {Object, DAG.getCALLSEQ_END(Chain, 0, 0, SDValue(), DL)}, DL);
}

/// Frames are not chained, so those of callers read as null, as under GCC.
static SDValue lowerFrameQuery(SDValue Op, SelectionDAG &DAG) {
  SDLoc DL(Op);
  if (Op.getConstantOperandVal(0) != 0)
    return DAG.getConstant(0, DL, MVT::i32);
  MachineFunction &MF = DAG.getMachineFunction();
  Register Reg = FP;
  if (Op.getOpcode() == ISD::RETURNADDR)
    Reg = MF.addLiveIn(LR, &GPRRegClass);
  else
    MF.getFrameInfo().setFrameAddressIsTaken(true);
  return DAG.getCopyFromReg(DAG.getEntryNode(), DL, Reg, MVT::i32);
}

static SDValue lowerVAStart(SDValue Op, SelectionDAG &DAG) {
  int Slot = DAG.getMachineFunction()
                 .getInfo<EpiphanyMachineFunctionInfo>()
                 ->VarArgsFrameIndex;
  return DAG.getStore(
      Op.getOperand(0), SDLoc(Op), DAG.getFrameIndex(Slot, MVT::i32),
      Op.getOperand(1),
      MachinePointerInfo(cast<SrcValueSDNode>(Op.getOperand(2))->getValue()));
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

SDValue Epiphany::packPair(SDValue Value, const SDLoc &DL, SelectionDAG &DAG) {
  auto [Lo, Hi] =
      DAG.SplitScalar(DAG.getBitcast(MVT::i64, Value), DL, MVT::i32, MVT::i32);
  SDValue Ops[] = {DAG.getTargetConstant(PairRegClassID, DL, MVT::i32), Lo,
                   DAG.getTargetConstant(sub_lo, DL, MVT::i32), Hi,
                   DAG.getTargetConstant(sub_hi, DL, MVT::i32)};
  return {DAG.getMachineNode(TargetOpcode::REG_SEQUENCE, DL, MVT::Untyped, Ops),
          0};
}

SDValue Epiphany::unpackPair(SDValue Pair, const SDLoc &DL, SelectionDAG &DAG) {
  return DAG.getNode(ISD::BUILD_PAIR, DL, MVT::i64,
                     DAG.getTargetExtractSubreg(sub_lo, DL, MVT::i32, Pair),
                     DAG.getTargetExtractSubreg(sub_hi, DL, MVT::i32, Pair));
}

/// Other 64-bit accesses are split, and pair fusion may join them again.
static SDValue lowerVolatilePair(MemSDNode *Access, SelectionDAG &DAG) {
  if (!Access->isVolatile() || Access->getMemoryVT() != MVT::i64 ||
      Access->getAlign() < 8)
    return {};
  SDLoc DL(Access);
  if (auto *Store = dyn_cast<StoreSDNode>(Access))
    return DAG.getMemIntrinsicNode(
        EpiphanyISD::STORE_PAIR, DL, DAG.getVTList(MVT::Other),
        {Store->getChain(), packPair(Store->getValue(), DL, DAG),
         Store->getBasePtr()},
        MVT::i64, Store->getMemOperand());
  SDValue Load = DAG.getMemIntrinsicNode(
      EpiphanyISD::LOAD_PAIR, DL, DAG.getVTList(MVT::Untyped, MVT::Other),
      {Access->getChain(), Access->getBasePtr()}, MVT::i64,
      Access->getMemOperand());
  return DAG.getMergeValues({unpackPair(Load, DL, DAG), Load.getValue(1)}, DL);
}

/// An aligned access is atomic already; its memory operand keeps it in place.
static SDValue lowerAtomicAccess(AtomicSDNode *Access, SelectionDAG &DAG) {
  SDLoc DL(Access);
  if (Access->getOpcode() == ISD::ATOMIC_STORE)
    return DAG.getTruncStore(Access->getChain(), DL, Access->getVal(),
                             Access->getBasePtr(), Access->getMemoryVT(),
                             Access->getMemOperand());
  return DAG.getExtLoad(ISD::ZEXTLOAD, DL, MVT::i32, Access->getChain(),
                        Access->getBasePtr(), Access->getMemoryVT(),
                        Access->getMemOperand());
}

/// Reports N, and stands in for it so that compilation can end in order.
static SDValue refuse(SDNode *N, const Twine &Message, SelectionDAG &DAG) {
  SDLoc DL(N);
  DAG.getContext()->diagnose(DiagnosticInfoUnsupported(
      DAG.getMachineFunction().getFunction(), Message, DL.getDebugLoc()));
  SmallVector<SDValue, 3> Values;
  for (EVT VT : N->values())
    Values.push_back(VT == MVT::Other ? N->getOperand(0) : DAG.getUNDEF(VT));
  return DAG.getMergeValues(Values, DL);
}

//===----------------------------------------------------------------------===//
// Dispatch
//===----------------------------------------------------------------------===//

SDValue EpiphanyTargetLowering::LowerOperation(SDValue Op,
                                               SelectionDAG &DAG) const {
  SDLoc DL(Op);
  switch (Op.getOpcode()) {
  case ISD::SETCC:
  case ISD::SELECT_CC:
  case ISD::BR_CC:
    return lowerComparison(Op, DAG);
  case ISD::MUL:
    return lowerMultiply(Op, DAG);
  case ISD::ABS:
    return lowerAbs(Op, DAG);
  case ISD::SHL_PARTS:
  case ISD::SRL_PARTS:
  case ISD::SRA_PARTS: {
    SDValue Low, High;
    expandShiftParts(Op.getNode(), Low, High, DAG);
    return DAG.getMergeValues({Low, High}, DL);
  }
  case ISD::CTTZ_ZERO_UNDEF:
    return DAG.getNode(
        ISD::CTLZ_ZERO_UNDEF, DL, MVT::i32,
        DAG.getNode(ISD::BITREVERSE, DL, MVT::i32, Op.getOperand(0)));
  case ISD::GlobalAddress:
  case ISD::GlobalTLSAddress: // A core runs one thread, in memory of its own.
  case ISD::ExternalSymbol:
  case ISD::BlockAddress:
  case ISD::JumpTable:
  case ISD::ConstantPool:
    return lowerAddress(Op, DAG);
  case ISD::BR_JT:
    return lowerSwitch(Op, DAG);
  case ISD::DYNAMIC_STACKALLOC:
    return lowerDynamicAlloca(Op, DAG);
  case ISD::RETURNADDR:
  case ISD::FRAMEADDR:
    return lowerFrameQuery(Op, DAG);
  case ISD::VASTART:
    return lowerVAStart(Op, DAG);
  case ISD::LOAD:
  case ISD::STORE:
    return lowerVolatilePair(cast<MemSDNode>(Op), DAG);
  case ISD::ATOMIC_LOAD:
  case ISD::ATOMIC_STORE:
    return lowerAtomicAccess(cast<AtomicSDNode>(Op), DAG);
  case ISD::UBSANTRAP: {
    SDValue Number = DAG.getTargetConstant(
        eze::sanitizer::FirstTrap + (Op.getConstantOperandVal(1) % 32), DL,
        MVT::i32);
    SDNode *Trap =
        DAG.getMachineNode(TRAP, DL, MVT::Other, Number, Op.getOperand(0));
    DAG.addNoMergeSiteInfo(Trap, true);
    return {Trap, 0};
  }
  case ISD::ATOMIC_FENCE:
    return DAG.getNode(ISD::MEMBARRIER, DL, MVT::Other, Op.getOperand(0));
  default:
    EZE_ASSERT(is_contained(AtomicUpdates, Op.getOpcode()),
               "no lowering for " + Op->getOperationName(&DAG));
    return refuse(
        Op.getNode(),
        "atomic read-modify-write is not supported: the chip has only "
        "testset, so guard the data with a mutex",
        DAG);
  }
}

void EpiphanyTargetLowering::ReplaceNodeResults(
    SDNode *N, SmallVectorImpl<SDValue> &Results, SelectionDAG &DAG) const {
  // A choice between 64-bit values is split as usual.
  if (N->getOpcode() == ISD::SELECT_CC || N->getOpcode() == ISD::SETCC)
    return;
  LowerOperationWrapper(N, Results, DAG);
}

SDValue EpiphanyTargetLowering::PerformDAGCombine(SDNode *N,
                                                  DAGCombinerInfo &DCI) const {
  // Target nodes come here too, and so do machine nodes such as packPair's.
  if (DCI.isAfterLegalizeDAG() &&
      (N->getOpcode() == ISD::ADD || N->getOpcode() == ISD::SUB))
    return combineBooleanArithmetic(N, DCI.DAG);
  return {};
}

void EpiphanyTargetLowering::computeKnownBitsForTargetNode(
    SDValue Op, KnownBits &Known, const APInt &, const SelectionDAG &DAG,
    unsigned Depth) const {
  Known.resetAll();
  if (Op.getOpcode() == EpiphanyISD::SELECT_IF)
    Known =
        DAG.computeKnownBits(Op.getOperand(0), Depth + 1)
            .intersectWith(DAG.computeKnownBits(Op.getOperand(1), Depth + 1));
}

/// Bits that nobody reads may be set as well as cleared, whichever is cheaper.
bool EpiphanyTargetLowering::targetShrinkDemandedConstant(
    SDValue Op, const APInt &Demanded, const APInt &,
    TargetLoweringOpt &TLO) const {
  auto *Constant = dyn_cast<ConstantSDNode>(Op.getOperand(1));
  if (!TLO.LegalOps || !Constant || Constant->isOpaque() ||
      Op.getValueType() != MVT::i32)
    return false;
  uint32_t Value = Constant->getZExtValue(), Needed = Demanded.getZExtValue();
  uint32_t Best = Value;
  // After a right shift, a mask that clears only low bits is one shift more.
  SDValue Source = Op.getOperand(0);
  bool MayShift = Op.getOpcode() == ISD::AND &&
                  Source.getOpcode() == ISD::SRL && Source.hasOneUse() &&
                  isa<ConstantSDNode>(Source.getOperand(1)) &&
                  Source.getConstantOperandVal(1) < 32;
  auto GetBytes = [&](uint32_t Mask) {
    return MayShift && isShiftedMask_32(Mask) &&
                   unsigned(countl_zero(Mask)) ==
                       Source.getConstantOperandVal(1)
               ? 0
               : getConstantBytes(Mask);
  };
  uint32_t Possible = MayShift ? ~0U >> Source.getConstantOperandVal(1) : ~0U;
  uint32_t Upper = Value ? ~0U << countr_zero(Value) & Possible : 0;
  for (uint32_t Other : {Value & Needed, Value | ~Needed, Upper})
    if (!((Other ^ Value) & Needed & Possible) &&
        GetBytes(Other) < GetBytes(Best))
      Best = Other;
  if (Best == Value)
    return true;
  SDLoc DL(Op);
  return TLO.CombineTo(
      Op, TLO.DAG.getNode(Op.getOpcode(), DL, MVT::i32, Op.getOperand(0),
                          TLO.DAG.getConstant(Best, DL, MVT::i32)));
}

//===----------------------------------------------------------------------===//
// Addressing modes and free conversions
//===----------------------------------------------------------------------===//

bool EpiphanyTargetLowering::getPostIndexedAddressParts(
    SDNode *N, SDNode *Op, SDValue &Base, SDValue &Offset,
    ISD::MemIndexedMode &Mode, SelectionDAG &) const {
  auto *Access = cast<LSBaseSDNode>(N);
  if (Op->getOpcode() != ISD::ADD)
    return false;
  Base = Op->getOperand(0);
  Offset = Op->getOperand(1);
  if (Offset == Access->getBasePtr())
    std::swap(Base, Offset);
  Mode = ISD::POST_INC;
  auto *Step = dyn_cast<ConstantSDNode>(Offset);
  return Base == Access->getBasePtr() && !isa<ConstantSDNode>(Base) &&
         Base.getOpcode() != EpiphanyISD::ADDRESS &&
         (!Step || isLegalDisplacement(Step->getSExtValue(),
                                       Access->getMemoryVT().getStoreSize()));
}

bool EpiphanyTargetLowering::isLegalAddressingMode(const DataLayout &DL,
                                                   const AddrMode &AM, Type *Ty,
                                                   unsigned,
                                                   Instruction *) const {
  if (AM.BaseGV || AM.ScalableOffset)
    return false;
  uint64_t Bytes =
      Ty->isSized() ? DL.getTypeStoreSize(Ty).getKnownMinValue() : 4;
  if (AM.Scale == 0 || (AM.Scale == 1 && !AM.HasBaseReg))
    return isLegalDisplacement(AM.BaseOffs,
                               std::clamp<unsigned>(bit_floor(Bytes), 1, 4));
  return AM.BaseOffs == 0 && Bytes <= 4 &&
         (AM.Scale == 1 || (AM.Scale == 2 && !AM.HasBaseReg));
}

/// LLVM takes a copy's width from its destination alone, and would then build
/// each word of a less aligned source from bytes.
bool EpiphanyTargetLowering::findOptimalMemOpLowering(
    LLVMContext &Context, std::vector<EVT> &Accesses, unsigned Limit,
    const MemOp &Op, unsigned ToSpace, unsigned FromSpace,
    const AttributeList &Attributes) const {
  MemOp Even = Op;
  if (Op.isMemcpy() && !Op.isMemcpyStrSrc() && !Op.isAligned(Align(4)))
    Even = eze::compat::getAlignedCopy(Op.size(),
                                       Align(Op.isAligned(Align(2)) ? 2 : 1));
  return TargetLowering::findOptimalMemOpLowering(
      Context, Accesses, Limit, Even, ToSpace, FromSpace, Attributes);
}

/// For size, fields that are packed in one register stay so.
bool EpiphanyTargetLowering::isDesirableToCommuteWithShift(
    const SDNode *Shift, CombineLevel Level) const {
  SDValue Shifted = Shift->getOperand(0);
  return !(IsForSize && ISD::isBitwiseLogicOp(Shifted.getOpcode()) &&
           !isa<ConstantSDNode>(Shifted.getOperand(1))) &&
         TargetLowering::isDesirableToCommuteWithShift(Shift, Level);
}

bool EpiphanyTargetLowering::isTruncateFree(Type *From, Type *To) const {
  return From->isIntegerTy() && To->isIntegerTy() &&
         isTruncateFree(EVT::getEVT(From), EVT::getEVT(To));
}

bool EpiphanyTargetLowering::isTruncateFree(EVT From, EVT To) const {
  return From == MVT::i64 && To == MVT::i32;
}

bool EpiphanyTargetLowering::isZExtFree(SDValue Value, EVT To) const {
  auto *Load = dyn_cast<LoadSDNode>(Value);
  return Load && To == MVT::i32 && Load->getExtensionType() != ISD::SEXTLOAD &&
         (Load->getMemoryVT() == MVT::i8 || Load->getMemoryVT() == MVT::i16);
}
