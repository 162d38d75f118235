//===- EpiphanyISelDAGToDAG.cpp - Instruction selection -------------------===//

#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "llvm/CodeGen/SDPatternMatch.h"
#include "llvm/CodeGen/SelectionDAGISel.h"

#define DEBUG_TYPE "epiphany-isel"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {

class EpiphanyDAGToDAGISel : public SelectionDAGISel {
public:
  using SelectionDAGISel::SelectionDAGISel;

  void Select(SDNode *N) override;
  bool SelectInlineAsmMemoryOperand(const SDValue &Address,
                                    InlineAsm::ConstraintCode,
                                    std::vector<SDValue> &Ops) override {
    Ops.push_back(Address);
    return false;
  }

private:
  struct Address {
    Addressing Mode;
    SDValue Base, Offset;
  };

  SDValue imm(int64_t Value, const SDLoc &DL) {
    return CurDAG->getSignedTargetConstant(int32_t(Value), DL, MVT::i32);
  }
  SDValue asBase(SDValue Value);
  Address matchAddress(SDValue Pointer, unsigned Bytes);
  void selectAccess(MemSDNode *N, SDValue Pointer, SDValue Stored,
                    SDValue Step);
  void selectConstant(SDNode *N, uint32_t Value);
  bool selectAddImmediate(SDNode *N);
  bool selectMaskAsShifts(SDNode *N);
  void selectLowMask(SDNode *N);
  bool selectWithoutComplement(SDNode *N);
  bool selectNegatedFloat(SDNode *N);

#include "EpiphanyGenDAGISel.inc"
};

} // namespace

SDValue EpiphanyDAGToDAGISel::asBase(SDValue Value) {
  if (auto *Slot = dyn_cast<FrameIndexSDNode>(Value))
    return CurDAG->getTargetFrameIndex(Slot->getIndex(), MVT::i32);
  return Value;
}

EpiphanyDAGToDAGISel::Address
EpiphanyDAGToDAGISel::matchAddress(SDValue Pointer, unsigned Bytes) {
  SDLoc DL(Pointer);
  if (CurDAG->isBaseWithConstantOffset(Pointer)) {
    int64_t Offset =
        cast<ConstantSDNode>(Pointer.getOperand(1))->getSExtValue();
    if (isLegalDisplacement(Offset, Bytes) ||
        isa<FrameIndexSDNode>(Pointer.getOperand(0)))
      return {Addressing::Displacement, asBase(Pointer.getOperand(0)),
              imm(Offset, DL)};
  }
  // An index saves the add only if nothing else needs the sum.
  bool OnlyAddresses = all_of(Pointer->users(), [&](const SDNode *User) {
    const auto *Store = dyn_cast<StoreSDNode>(User);
    return Store ? Store->getValue() != Pointer
                 : isa<MemSDNode>(User) ||
                       (User->isMachineOpcode() &&
                        getMemoryForm(User->getMachineOpcode()));
  });
  if (OnlyAddresses &&
      (Pointer.getOpcode() == ISD::ADD || CurDAG->isADDLike(Pointer)))
    return {Addressing::Index, Pointer.getOperand(0), Pointer.getOperand(1)};
  if (OnlyAddresses && Pointer.getOpcode() == ISD::SUB)
    return {Addressing::NegativeIndex, Pointer.getOperand(0),
            Pointer.getOperand(1)};
  return {Addressing::Displacement, asBase(Pointer), imm(0, DL)};
}

/// Stored is null for a load, and Step undefined without post-modification.
void EpiphanyDAGToDAGISel::selectAccess(MemSDNode *N, SDValue Pointer,
                                        SDValue Stored, SDValue Step) {
  SDLoc DL(N);
  unsigned Bytes = N->getMemoryVT().getStoreSize();
  Address Where{Addressing::PostIndex, Pointer, Step};
  if (!Step || Step.isUndef())
    Where = matchAddress(Pointer, Bytes);
  else if (auto *Constant = dyn_cast<ConstantSDNode>(Step);
           Constant && isLegalDisplacement(Constant->getSExtValue(), Bytes))
    Where = {Addressing::PostDisplacement, Pointer,
             imm(Constant->getSExtValue(), DL)};

  SmallVector<SDValue, 4> Ops = {Where.Base, Where.Offset, N->getChain()};
  if (Stored)
    Ops.insert(Ops.begin(), Stored);
  MemoryForm Form{bool(Stored), Bytes, Where.Mode};
  MachineSDNode *Access =
      CurDAG->getMachineNode(Form.getOpcode(), DL, N->getVTList(), Ops);
  CurDAG->setNodeMemRefs(Access, {N->getMemOperand()});
  ReplaceNode(N, Access);
}

void EpiphanyDAGToDAGISel::selectConstant(SDNode *N, uint32_t Value) {
  CurDAG->SelectNodeTo(N, isUInt<16>(Value) ? MOVi : CONSTANT,
                       N->getValueType(0), imm(Value, SDLoc(N)));
}

bool EpiphanyDAGToDAGISel::selectAddImmediate(SDNode *N) {
  if (!CurDAG->isBaseWithConstantOffset(SDValue(N, 0)))
    return false;
  SDLoc DL(N);
  SDValue Base = N->getOperand(0);
  int64_t Delta = cast<ConstantSDNode>(N->getOperand(1))->getSExtValue();
  if (isa<FrameIndexSDNode>(Base)) {
    CurDAG->SelectNodeTo(N, FRAMEADDR, MVT::i32, asBase(Base), imm(Delta, DL));
    return true;
  }
  if (std::optional<ImmStep> Step = getAddStep(Delta)) {
    CurDAG->SelectNodeTo(N, Step->Opcode, MVT::i32, Base, imm(Step->Imm, DL));
    return true;
  }
  if (getConstantBytes(-Delta) >= getConstantBytes(Delta))
    return false;
  SDValue Negated(CurDAG->getMachineNode(isUInt<16>(-Delta) ? MOVi : CONSTANT,
                                         DL, MVT::i32, imm(-Delta, DL)),
                  0);
  CurDAG->SelectNodeTo(N, SUBrr, MVT::i32, Base, Negated);
  return true;
}

/// Two shifts are 4 bytes, less than loading any mask beyond 8 bits and using
/// it. A shift that feeds the mask becomes one of the two.
bool EpiphanyDAGToDAGISel::selectMaskAsShifts(SDNode *N) {
  auto *Constant = dyn_cast<ConstantSDNode>(N->getOperand(1));
  if (!Constant || Constant->isOpaque() ||
      !Constant->getAPIntValue().isShiftedMask())
    return false;
  const APInt &Mask = Constant->getAPIntValue();
  int Above = int(Mask.countl_zero()), Below = int(Mask.countr_zero());

  // The field is the source's bits moved left by Moved, then masked.
  SDValue Source = N->getOperand(0);
  int Moved = 0;
  if ((Source.getOpcode() == ISD::SHL || Source.getOpcode() == ISD::SRL) &&
      Source.hasOneUse() && isa<ConstantSDNode>(Source.getOperand(1))) {
    Moved = int(Source.getConstantOperandVal(1)) *
            (Source.getOpcode() == ISD::SHL ? 1 : -1);
    Source = Source.getOperand(0);
  } else if (Mask.isIntN(8) || Constant->use_size() > 2) {
    return false;
  }

  SDLoc DL(N);
  auto SelectPair = [&](unsigned First, int By, unsigned Second, int Back) {
    if (By < 0 || By > 31 || Back > 31)
      return false;
    SDValue Half(
        CurDAG->getMachineNode(First, DL, MVT::i32, Source, imm(By, DL)), 0);
    CurDAG->SelectNodeTo(N, Second, MVT::i32, Half, imm(Back, DL));
    return true;
  };
  // Shifting clears one side; the other must be clear already.
  if (Below == std::max(Moved, 0) && Above > -Moved)
    return SelectPair(LSLri, Above + Moved, LSRri, Above);
  if (Above == std::max(-Moved, 0) && Below > Moved)
    return SelectPair(LSRri, Below - Moved, LSLri, Below);
  // With a third shift it is still no longer, and needs no register.
  if (!Moved || Mask.isIntN(8) || Constant->use_size() > 1 ||
      !MF->getFunction().hasOptSize() || Above + Moved <= 0 || Below < Moved)
    return false;
  Source = SDValue(CurDAG->getMachineNode(LSLri, DL, MVT::i32, Source,
                                          imm(Above + Moved, DL)),
                   0);
  return SelectPair(LSRri, Above + Below, LSLri, Below);
}

/// ~(-1 << n), which is how LLVM writes (1 << n) - 1.
static bool isLowMask(SDValue Value) {
  using namespace SDPatternMatch;
  return sd_match(Value, m_Not(m_OneUse(m_Shl(m_AllOnes(), m_Value()))));
}

/// The source's form is shorter, since -1 takes two instructions to make.
void EpiphanyDAGToDAGISel::selectLowMask(SDNode *N) {
  SDLoc DL(N);
  SDValue One(CurDAG->getMachineNode(MOVi, DL, MVT::i32, imm(1, DL)), 0);
  SDValue Bit(CurDAG->getMachineNode(LSLrr, DL, MVT::i32, One,
                                     N->getOperand(0).getOperand(1)),
              0);
  ReplaceNode(N, CurDAG->getMachineNode(SUBri, DL, MVT::i32, Bit, imm(1, DL)));
}

/// A complement needs -1 in a register, which takes two instructions to make.
/// x + ~y is x - y - 1, and x & ~y is (x | y) ^ y.
bool EpiphanyDAGToDAGISel::selectWithoutComplement(SDNode *N) {
  for (unsigned Side : {0, 1}) {
    SDValue Not = N->getOperand(Side), Other = N->getOperand(1 - Side);
    if (!isBitwiseNot(Not) || !Not.hasOneUse() || isa<ConstantSDNode>(Other) ||
        isLowMask(Not))
      continue;
    SDLoc DL(N);
    bool IsSum = N->getOpcode() == ISD::ADD;
    SDValue Value = Not.getOperand(0);
    SDValue First(CurDAG->getMachineNode(IsSum ? SUBrr : ORRrr, DL, MVT::i32,
                                         Other, Value),
                  0);
    // A new node, since what N says of overflow does not hold for it.
    ReplaceNode(N, CurDAG->getMachineNode(IsSum ? SUBri : EORrr, DL, MVT::i32,
                                          First, IsSum ? imm(1, DL) : Value));
    return true;
  }
  return false;
}

/// LLVM turns x - 1.0f into x + -1.0f, whose constant takes longer to make.
bool EpiphanyDAGToDAGISel::selectNegatedFloat(SDNode *N) {
  auto *Constant = dyn_cast<ConstantFPSDNode>(N->getOperand(1));
  if (!Constant || !all_of(Constant->users(), [&](const SDNode *User) {
        return User->getOpcode() == N->getOpcode() &&
               User->getOperand(1).getNode() == Constant;
      }))
    return false;
  uint32_t Bits = Constant->getValueAPF().bitcastToAPInt().getZExtValue(),
           Negated = Bits ^ (1U << 31);
  if (!MF->getFunction().hasOptSize() ||
      getConstantBytes(Negated) >= getConstantBytes(Bits))
    return false;
  SDLoc DL(N);
  SDValue Number(CurDAG->getMachineNode(isUInt<16>(Negated) ? MOVi : CONSTANT,
                                        DL, MVT::f32, imm(Negated, DL)),
                 0);
  if (N->getOpcode() == ISD::FADD)
    CurDAG->SelectNodeTo(N, FSUB, MVT::f32, N->getOperand(0), Number);
  else
    CurDAG->SelectNodeTo(N, FMSUB, MVT::f32, N->getOperand(2), N->getOperand(0),
                         Number);
  return true;
}

void EpiphanyDAGToDAGISel::Select(SDNode *N) {
  if (N->isMachineOpcode()) {
    N->setNodeId(-1);
    return;
  }
  switch (N->getOpcode()) {
  case ISD::Constant:
    return selectConstant(N, N->getAsZExtVal());
  case ISD::ConstantFP:
    return selectConstant(N, cast<ConstantFPSDNode>(N)
                                 ->getValueAPF()
                                 .bitcastToAPInt()
                                 .getZExtValue());
  case EpiphanyISD::ADDRESS:
    CurDAG->SelectNodeTo(N, CONSTANT, MVT::i32, N->getOperand(0));
    return;
  case ISD::FrameIndex:
    CurDAG->SelectNodeTo(N, FRAMEADDR, MVT::i32, asBase(SDValue(N, 0)),
                         imm(0, SDLoc(N)));
    return;
  case ISD::LOAD: {
    auto *Load = cast<LoadSDNode>(N);
    return selectAccess(Load, Load->getBasePtr(), SDValue(), Load->getOffset());
  }
  case ISD::STORE: {
    auto *Store = cast<StoreSDNode>(N);
    return selectAccess(Store, Store->getBasePtr(), Store->getValue(),
                        Store->getOffset());
  }
  case EpiphanyISD::LOAD_PAIR:
    return selectAccess(cast<MemSDNode>(N), N->getOperand(1), SDValue(),
                        SDValue());
  case EpiphanyISD::STORE_PAIR:
    return selectAccess(cast<MemSDNode>(N), N->getOperand(2), N->getOperand(1),
                        SDValue());
  case ISD::SDIVREM:
  case ISD::UDIVREM:
    CurDAG->SelectNodeTo(N, N->getOpcode() == ISD::SDIVREM ? SDIVMOD : UDIVMOD,
                         N->getVTList(), {N->getOperand(0), N->getOperand(1)});
    return;
  case ISD::FADD:
  case ISD::FMA:
    if (selectNegatedFloat(N))
      return;
    break;
  case ISD::ADD:
    if (selectWithoutComplement(N))
      return;
    [[fallthrough]];
  case ISD::OR:
    if (selectAddImmediate(N))
      return;
    break;
  case ISD::XOR:
    if (isLowMask(SDValue(N, 0)))
      return selectLowMask(N);
    break;
  case ISD::AND:
    if (selectMaskAsShifts(N) || selectWithoutComplement(N))
      return;
    break;
  default:
    break;
  }
  SelectCode(N);
}

FunctionPass *llvm::createEpiphanyISelPass(TargetMachine &TM,
                                           CodeGenOptLevel Level) {
  static char ID;
  return new SelectionDAGISelLegacy(
      ID, std::make_unique<EpiphanyDAGToDAGISel>(TM, Level));
}
