//===- EpiphanyCompareLowering.cpp - Comparisons, selects and branches ----===//
//
// Every comparison becomes a token and a condition code. The only integer
// comparison is a subtraction, so tests against masks and large constants are
// first rewritten to need no constant in a register.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyChecks.h"
#include "EpiphanyISelLowering.h"
#include "EpiphanyInstrInfo.h"
#include "llvm/CodeGen/SDPatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::SDPatternMatch;

namespace {

struct Condition {
  CondCode CC;
  SDValue Token;
};

class Comparison {
public:
  Comparison(SDValue Left, SDValue Right, SDValue CC, const SDLoc &DL,
             SelectionDAG &DAG)
      : Left(Left), Right(Right), CC(cast<CondCodeSDNode>(CC)->get()), DL(DL),
        DAG(DAG) {}

  /// False for the 64-bit cases that LLVM's own expansion does well.
  bool needsLowering() const;
  Condition lower(SDNodeFlags Flags);
  /// A choice with zero on one side, where the difference itself can serve.
  SDValue chooseByDifference(SDValue Yes, SDValue No);

private:
  SDValue constant(uint32_t Value) {
    return DAG.getConstant(Value, DL, MVT::i32);
  }
  SDValue apply(unsigned Opcode, SDValue Value, uint32_t Operand) {
    return DAG.getNode(Opcode, DL, MVT::i32, Value, constant(Operand));
  }
  Condition make(unsigned Opcode, CondCode Code) {
    return {Code, DAG.getNode(Opcode, DL, MVT::i32, Left, Right)};
  }

  Condition lowerFloat(SDNodeFlags Flags);
  Condition compareBits(const APFloat &Bound, CondCode Code);
  Condition lowerInteger();
  void narrowToOneWord();
  void skipExtensions();
  bool shiftOutMask();
  bool shiftOutBound(uint32_t Bound);
  void chooseCheaperBound(uint32_t Bound);

  SDValue Left, Right;
  ISD::CondCode CC;
  const SDLoc &DL;
  SelectionDAG &DAG;
};

} // namespace

static CondCode getIntegerCode(ISD::CondCode CC) {
  switch (CC) {
  case ISD::SETEQ:
    return CC_EQ;
  case ISD::SETNE:
    return CC_NE;
  case ISD::SETGT:
    return CC_GT;
  case ISD::SETGE:
    return CC_GTE;
  case ISD::SETLT:
    return CC_LT;
  case ISD::SETLE:
    return CC_LTE;
  case ISD::SETUGT:
    return CC_GTU;
  case ISD::SETUGE:
    return CC_GTEU;
  case ISD::SETULT:
    return CC_LTU;
  case ISD::SETULE:
    return CC_LTEU;
  default:
    EZE_UNREACHABLE("not an integer condition");
  }
}

/// __eze_cmpsf sets the flags as an integer comparison would, and for NaN so
/// that the left side is both less (signed) and greater (unsigned).
static CondCode getFloatCode(ISD::CondCode CC) {
  switch (CC) {
  case ISD::SETOEQ:
    return CC_EQ;
  case ISD::SETUNE:
    return CC_NE;
  case ISD::SETOGT:
    return CC_GT;
  case ISD::SETOGE:
    return CC_GTE;
  case ISD::SETOLT:
    return CC_LTU;
  case ISD::SETOLE:
    return CC_LTEU;
  case ISD::SETULT:
    return CC_LT;
  case ISD::SETULE:
    return CC_LTE;
  default:
    return getIntegerCode(CC);
  }
}

static SDValue select(Condition If, SDValue Yes, SDValue No, const SDLoc &DL,
                      SelectionDAG &DAG) {
  return DAG.getBitcast(
      Yes.getValueType(),
      DAG.getNode(EpiphanyISD::SELECT_IF, DL, MVT::i32,
                  DAG.getBitcast(MVT::i32, No), DAG.getBitcast(MVT::i32, Yes),
                  DAG.getTargetConstant(If.CC, DL, MVT::i32), If.Token));
}

/// This spares the FPU's latency. As signed integers, floats are in order about
/// a positive bound; as unsigned ones, in reverse order about a negative one.
Condition Comparison::compareBits(const APFloat &Bound, CondCode Code) {
  bool IsLess = is_contained({CC_LT, CC_LTU, CC_LTE, CC_LTEU}, Code);
  bool IsStrict = is_contained({CC_LT, CC_LTU, CC_GT, CC_GTU}, Code);
  // Both zeros must fall on one side.
  bool IsNegative = Bound.isZero() ? IsLess == IsStrict : Bound.isNegative();
  Left = DAG.getBitcast(MVT::i32, Left);
  Right = constant(abs(Bound).bitcastToAPInt().getZExtValue() |
                   unsigned(IsNegative) << 31);
  CC = IsNegative ? ISD::SETULT : ISD::SETGT;
  if (!IsStrict)
    CC = IsNegative ? ISD::SETULE : ISD::SETGE;
  if (IsLess)
    CC = ISD::getSetCCSwappedOperands(CC);
  return lowerInteger();
}

Condition Comparison::lowerFloat(SDNodeFlags Flags) {
  // A number equals one bit pattern only, but for zero's two signs.
  CondCode Code = getFloatCode(CC);
  auto *Number = dyn_cast<ConstantFPSDNode>(Right);
  if (Number && !Number->isNaN() && (Code == CC_EQ || Code == CC_NE)) {
    CC = Code == CC_EQ ? ISD::SETEQ : ISD::SETNE;
    Left = DAG.getBitcast(MVT::i32, Left);
    Right =
        constant(Number->isZero()
                     ? 0
                     : Number->getValueAPF().bitcastToAPInt().getZExtValue());
    if (Number->isZero())
      Left = apply(ISD::SHL, Left, 1);
    return lowerInteger();
  }

  // The sign of the difference answers unless there is a NaN or an infinity.
  const Function &F = DAG.getMachineFunction().getFunction();
  bool IsFinite = (Flags.hasNoNaNs() && Flags.hasNoInfs()) ||
                  (F.getFnAttribute("no-nans-fp-math").getValueAsBool() &&
                   F.getFnAttribute("no-infs-fp-math").getValueAsBool());
  if (!IsFinite)
    return make(EpiphanyISD::COMPARE_FLOAT, Code);
  if (Number && !F.hasOptSize())
    return compareBits(Number->getValueAPF(), Code);
  if (is_contained({CC_GT, CC_GTU, CC_GTE, CC_GTEU}, Code)) {
    std::swap(Left, Right);
    Code = getSwapped(Code);
  }
  if (Code == CC_EQ || Code == CC_NE)
    return make(EpiphanyISD::COMPARE_FINITE, Code == CC_EQ ? CC_BEQ : CC_BNE);
  return make(EpiphanyISD::COMPARE_FINITE,
              Code == CC_LT || Code == CC_LTU ? CC_BLT : CC_BLTE);
}

bool Comparison::needsLowering() const {
  if (Left.getValueType() != MVT::i64)
    return true;
  bool TestsSign = (CC == ISD::SETLT && isNullConstant(Right)) ||
                   (CC == ISD::SETGT && isAllOnesConstant(Right));
  return !TestsSign && !ISD::isIntEqualitySetCC(CC);
}

/// The upper words decide unless they are equal; then the lower ones do.
void Comparison::narrowToOneWord() {
  auto [LeftLo, LeftHi] = DAG.SplitScalar(Left, DL, MVT::i32, MVT::i32);
  auto [RightLo, RightHi] = DAG.SplitScalar(Right, DL, MVT::i32, MVT::i32);
  if (ISD::isSignedIntSetCC(CC)) {
    LeftLo = apply(ISD::XOR, LeftLo, 1U << 31);
    RightLo = apply(ISD::XOR, RightLo, 1U << 31);
  }
  Condition Tie{
      CC_EQ, DAG.getNode(EpiphanyISD::COMPARE, DL, MVT::i32, LeftHi, RightHi)};
  Left = select(Tie, LeftLo, LeftHi, DL, DAG);
  Right = select(Tie, RightLo, RightHi, DL, DAG);
}

/// Two narrow values compare as well at the top of a word, which takes one
/// shift for each and not two.
void Comparison::skipExtensions() {
  struct Narrow {
    SDValue Value;
    unsigned Unused = 0;
    bool IsSigned = false;
  };
  auto Match = [](SDValue Side) {
    Narrow Found;
    APInt Left, Right;
    if (!Side.hasOneUse())
      return Found;
    if (Side.getOpcode() == ISD::SIGN_EXTEND_INREG)
      return Narrow{Side.getOperand(0),
                    32 - unsigned(cast<VTSDNode>(Side.getOperand(1))
                                      ->getVT()
                                      .getFixedSizeInBits()),
                    true};
    if (sd_match(Side, m_Sra(m_Shl(m_Value(Found.Value), m_ConstInt(Left)),
                             m_ConstInt(Right))) &&
        Left == Right && Left.ult(32))
      return Narrow{Found.Value, unsigned(Left.getZExtValue()), true};
    if (sd_match(Side, m_And(m_Value(Found.Value), m_ConstInt(Left))) &&
        Left.isMask())
      Found.Unused = Left.countl_zero();
    return Found;
  };
  Narrow A = Match(Left), B = Match(Right);
  if (!A.Unused || (!A.IsSigned && ISD::isSignedIntSetCC(CC)))
    return;
  if (A.IsSigned && isNullConstant(Right)) {
    Left = apply(ISD::SHL, A.Value, A.Unused);
  } else if (A.IsSigned && isAllOnesConstant(Right) && CC == ISD::SETGT) {
    std::tie(Left, Right, CC) =
        std::tuple(apply(ISD::SHL, A.Value, A.Unused), constant(0), ISD::SETGE);
  } else if (A.Unused != B.Unused || A.IsSigned != B.IsSigned) {
    return;
  } else if (ISD::isIntEqualitySetCC(CC)) {
    Left =
        apply(ISD::SHL, DAG.getNode(ISD::XOR, DL, MVT::i32, A.Value, B.Value),
              A.Unused);
    Right = constant(0);
  } else {
    Left = apply(ISD::SHL, A.Value, A.Unused);
    Right = apply(ISD::SHL, B.Value, A.Unused);
  }
}

/// (x & mask) == 0, by shifting away the bits outside the mask.
bool Comparison::shiftOutMask() {
  SDValue Value;
  APInt Bits;
  if (!ISD::isIntEqualitySetCC(CC) || !isNullConstant(Right) ||
      !sd_match(Left, m_OneUse(m_And(m_Value(Value), m_ConstInt(Bits)))) ||
      !Bits.isShiftedMask())
    return false;
  unsigned Above = Bits.countl_zero(), Below = Bits.countr_zero();
  if (Bits.isPowerOf2()) {
    Left = apply(ISD::SHL, Value, Above);
    CC = CC == ISD::SETEQ ? ISD::SETGE : ISD::SETLT;
  } else if (!Below) {
    Left = apply(ISD::SHL, Value, Above);
  } else if (!Above) {
    Left = apply(ISD::SRL, Value, Below);
  } else if (!Bits.isIntN(8)) {
    Left = apply(ISD::SRL, apply(ISD::SHL, Value, Above), Above + Below);
  }
  return true;
}

/// x < 2^k unsigned, as x >> k == 0.
bool Comparison::shiftOutBound(uint32_t Bound) {
  if (!ISD::isUnsignedIntSetCC(CC))
    return false;
  uint32_t Limit = Bound + (CC == ISD::SETUGT || CC == ISD::SETULE);
  if (!isPowerOf2_32(Limit) || Limit <= 4)
    return false;
  Left = apply(ISD::SRL, Left, Log2_32(Limit));
  Right = constant(0);
  CC = CC == ISD::SETULT || CC == ISD::SETULE ? ISD::SETEQ : ISD::SETNE;
  return true;
}

/// x < 5 is x <= 4. Zero is best of all, since the flags may hold it already.
void Comparison::chooseCheaperBound(uint32_t Bound) {
  if (ISD::isIntEqualitySetCC(CC))
    return;
  bool Down =
      is_contained({ISD::SETLT, ISD::SETULT, ISD::SETGE, ISD::SETUGE}, CC);
  uint32_t Other = Down ? Bound - 1 : Bound + 1;
  uint32_t Lowest = ISD::isSignedIntSetCC(CC) ? 1U << 31 : 0;
  auto Cost = [](uint32_t Value) -> unsigned {
    std::optional<ImmStep> Step = getAddStep(-int64_t(int32_t(Value)));
    if (!Step)
      return getConstantBytes(Value) + 2;
    return Value ? Step->getBytes(true) : 0;
  };
  if ((Down ? Bound : Other) == Lowest || Cost(Other) >= Cost(Bound))
    return;
  Right = constant(Other);
  CC = ISD::CondCode(CC ^ 1); // The bit for "or equal".
}

Condition Comparison::lowerInteger() {
  if (isa<ConstantSDNode>(Left)) {
    std::swap(Left, Right);
    CC = ISD::getSetCCSwappedOperands(CC);
  }
  // Legalisation masks a branch's condition even when it is 0 or 1 already.
  if (SDValue Masked; sd_match(Left, m_And(m_Value(Masked), m_One())) &&
                      DAG.computeKnownBits(Masked).countMaxActiveBits() <= 1)
    Left = Masked;
  // A test of another test's 0 or 1 is that test.
  if (ISD::isIntEqualitySetCC(CC) && isNullConstant(Right) &&
      Left.getOpcode() == EpiphanyISD::SELECT_IF &&
      isNullConstant(Left.getOperand(0)) && isOneConstant(Left.getOperand(1))) {
    auto Inner = CondCode(Left.getConstantOperandVal(2));
    if (std::optional<CondCode> Code =
            CC == ISD::SETNE ? Inner : getInverse(Inner))
      return {*Code, Left.getOperand(3)};
  }
  skipExtensions();
  if (auto *Bound = dyn_cast<ConstantSDNode>(Right);
      Bound && !shiftOutMask() && !shiftOutBound(Bound->getZExtValue()))
    chooseCheaperBound(Bound->getZExtValue());
  return make(EpiphanyISD::COMPARE, getIntegerCode(CC));
}

Condition Comparison::lower(SDNodeFlags Flags) {
  if (Left.getValueType() == MVT::f32)
    return lowerFloat(Flags);
  if (Left.getValueType() == MVT::i64)
    narrowToOneWord();
  return lowerInteger();
}

SDValue Comparison::chooseByDifference(SDValue Yes, SDValue No) {
  if (Left.getValueType() != MVT::i32 || Yes.getValueType() != MVT::i32 ||
      !DAG.getMachineFunction().getFunction().hasOptSize())
    return {};
  ISD::CondCode Holds = CC;
  if (isNullConstant(Yes)) {
    std::swap(Yes, No);
    Holds = ISD::getSetCCInverse(CC, MVT::i32);
  }
  if (!isNullConstant(No))
    return {};
  auto Subtract = [&](SDValue From, SDValue Amount) {
    return DAG.getNode(ISD::SUB, DL, MVT::i32, From, Amount);
  };
  // Where the two are equal, their difference is the zero.
  if (Holds == ISD::SETNE && !isOneConstant(Yes) &&
      Left.getOpcode() != ISD::AND &&
      Left.getOpcode() != EpiphanyISD::SELECT_IF) {
    Left = Subtract(Left, Right);
    Right = constant(0);
    return select(make(EpiphanyISD::COMPARE, CC_NE), Yes, Left, DL, DAG);
  }

  // The sign of a difference that cannot overflow says which is less.
  auto IsSmall = [&](SDValue Side) {
    return DAG.SignBitIsZero(Side) ||
           (ISD::isSignedIntSetCC(CC) && DAG.ComputeNumSignBits(Side) > 1);
  };
  auto *Mask = dyn_cast<ConstantSDNode>(Yes);
  bool IsLess = Holds == ISD::SETLT || Holds == ISD::SETULT;
  if (!Mask || !Mask->getAPIntValue().isMask() ||
      (!IsLess && Holds != ISD::SETGT && Holds != ISD::SETUGT) ||
      !IsSmall(Left) || !IsSmall(Right) ||
      (DAG.SignBitIsZero(Left) != DAG.SignBitIsZero(Right) &&
       std::min(DAG.ComputeNumSignBits(Left), DAG.ComputeNumSignBits(Right)) <
           2))
    return {};
  SDValue Difference = IsLess ? Subtract(Left, Right) : Subtract(Right, Left);
  if (Mask->isOne())
    return apply(ISD::SRL, Difference, 31);
  return apply(ISD::SRL, apply(ISD::SRA, Difference, 31),
               Mask->getAPIntValue().countl_zero());
}

SDValue Epiphany::lowerComparison(SDValue Op, SelectionDAG &DAG) {
  SDLoc DL(Op);
  bool IsBranch = Op.getOpcode() == ISD::BR_CC;
  unsigned First = IsBranch ? 2 : 0;
  Comparison Test(Op.getOperand(First), Op.getOperand(First + 1),
                  Op.getOperand(IsBranch ? 1 : Op.getNumOperands() - 1), DL,
                  DAG);
  if (!Test.needsLowering())
    return {};
  if (Op.getOpcode() == ISD::SELECT_CC)
    if (SDValue Chosen =
            Test.chooseByDifference(Op.getOperand(2), Op.getOperand(3)))
      return Chosen;
  // A test that only chooses or branches is folded into its reader.
  if (Op.getOpcode() == ISD::SETCC && Op.getValueType() == MVT::i32 &&
      none_of(Op->users(), [](const SDNode *Reader) {
        return is_contained(
            {ISD::BR_CC, ISD::SELECT_CC, ISD::BRCOND, ISD::SELECT},
            Reader->getOpcode());
      }))
    if (SDValue Chosen = Test.chooseByDifference(
            DAG.getConstant(1, DL, MVT::i32), DAG.getConstant(0, DL, MVT::i32)))
      return Chosen;
  Condition If = Test.lower(Op->getFlags());
  if (IsBranch)
    return DAG.getNode(EpiphanyISD::BRANCH_IF, DL, MVT::Other, Op.getOperand(0),
                       Op.getOperand(4),
                       DAG.getTargetConstant(If.CC, DL, MVT::i32), If.Token);
  if (Op.getOpcode() == ISD::SELECT_CC)
    return select(If, Op.getOperand(2), Op.getOperand(3), DL, DAG);
  return select(If, DAG.getConstant(1, DL, MVT::i32),
                DAG.getConstant(0, DL, MVT::i32), DL, DAG);
}

/// The negation is also the comparison, so this is two instructions.
SDValue Epiphany::lowerAbs(SDValue Op, SelectionDAG &DAG) {
  SDLoc DL(Op);
  SDValue Value = Op.getOperand(0);
  SDValue Test = DAG.getNode(EpiphanyISD::COMPARE, DL, MVT::i32,
                             DAG.getConstant(0, DL, MVT::i32), Value);
  return select({CC_GT, Test}, DAG.getNegative(Value, DL, MVT::i32), Value, DL,
                DAG);
}

SDValue Epiphany::combineBooleanArithmetic(SDNode *N, SelectionDAG &DAG) {
  for (unsigned Side = N->getOpcode() == ISD::SUB; Side != 2; ++Side) {
    SDValue Flag = N->getOperand(Side), Other = N->getOperand(1 - Side);
    if (Flag.getOpcode() != EpiphanyISD::SELECT_IF || !Flag.hasOneUse() ||
        !isNullConstant(Flag.getOperand(0)) ||
        !isOneConstant(Flag.getOperand(1)))
      continue;
    SDLoc DL(N);
    return DAG.getNode(
        EpiphanyISD::SELECT_IF, DL, MVT::i32, Other,
        DAG.getNode(N->getOpcode(), DL, MVT::i32, Other, Flag.getOperand(1)),
        Flag.getOperand(2), Flag.getOperand(3));
  }
  return {};
}
