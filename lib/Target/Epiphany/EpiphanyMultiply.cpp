//===- EpiphanyMultiply.cpp - Multiplication by constants -----------------===//
//
// imul needs the FPU in integer mode, which usually costs a switch or a call,
// so a short run of shifts, adds and subtractions wins.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyISelLowering.h"
#include "EpiphanySubtarget.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {

/// One step from a multiple p of x to the next.
struct Step {
  enum Kind : uint8_t {
    Shift,      ///< p << Amount
    AddX,       ///< p + x
    SubX,       ///< p - x
    SubFromX,   ///< x - p
    AddShifted, ///< (p << Amount) + p
    SubShifted, ///< (p << Amount) - p
  } What;
  unsigned Amount = 0;
};

} // namespace

/// Appends steps that make Factor in at most Budget instructions, if some do.
static bool findSteps(int64_t Factor, int Budget,
                      SmallVectorImpl<Step> &Steps) {
  if (Factor == 1)
    return Budget >= 0;
  if (Budget <= 0)
    return false;
  auto Try = [&](int64_t From, int Cost, Step Last) {
    if (!findSteps(From, Budget - Cost, Steps))
      return false;
    Steps.push_back(Last);
    return true;
  };
  if (Factor == 0)
    return Try(1, 1, {Step::SubX});
  if (unsigned Zeros = countr_zero(uint64_t(Factor)))
    return Try(Factor >> Zeros, 1, {Step::Shift, Zeros}) ||
           (Budget <= 3 && (Try(Factor - 1, 1, {Step::AddX}) ||
                            Try(1 - Factor, 1, {Step::SubFromX})));
  for (unsigned Amount = 1;
       Amount < 31 && (int64_t(1) << Amount) < std::abs(Factor); ++Amount) {
    int64_t Power = int64_t(1) << Amount;
    if ((Factor % (Power + 1) == 0 &&
         Try(Factor / (Power + 1), 2, {Step::AddShifted, Amount})) ||
        (Amount > 1 && Factor % (Power - 1) == 0 &&
         Try(Factor / (Power - 1), 2, {Step::SubShifted, Amount})))
      return true;
  }
  return Try(Factor - 1, 1, {Step::AddX}) || Try(Factor + 1, 1, {Step::SubX}) ||
         Try(1 - Factor, 1, {Step::SubFromX});
}

/// As many instructions as cost no more than the constant and the multiply.
static int getBudget(uint32_t Factor, const SelectionDAG &DAG) {
  bool ModeIsFree = DAG.getSubtarget<EpiphanySubtarget>().callsInIntMode();
  if (!DAG.shouldOptForSize())
    return ModeIsFree ? 4 : 8;
  return int(getConstantBytes(Factor) / 2) + (ModeIsFree ? 1 : 3);
}

SDValue Epiphany::lowerMultiply(SDValue Op, SelectionDAG &DAG) {
  auto *Constant = dyn_cast<ConstantSDNode>(Op.getOperand(1));
  if (!Constant)
    return Op;
  int64_t Factor = Constant->getSExtValue();
  SmallVector<Step, 8> Steps;
  int Limit = getBudget(Factor, DAG), Budget = 0;
  while (!findSteps(Factor, Budget, Steps))
    if (++Budget > Limit)
      return Op;

  SDLoc DL(Op);
  auto Make = [&](unsigned Opcode, SDValue A, SDValue B) {
    return DAG.getNode(Opcode, DL, MVT::i32, A, B);
  };
  SDValue X = Op.getOperand(0), Product = X;
  for (Step Next : Steps) {
    SDValue Shifted =
        Make(ISD::SHL, Product, DAG.getConstant(Next.Amount, DL, MVT::i32));
    switch (Next.What) {
    case Step::Shift:
      Product = Shifted;
      break;
    case Step::AddX:
      Product = Make(ISD::ADD, Product, X);
      break;
    case Step::SubX:
      Product = Make(ISD::SUB, Product, X);
      break;
    case Step::SubFromX:
      Product = Make(ISD::SUB, X, Product);
      break;
    case Step::AddShifted:
      Product = Make(ISD::ADD, Shifted, Product);
      break;
    case Step::SubShifted:
      Product = Make(ISD::SUB, Shifted, Product);
      break;
    }
  }
  return Product;
}
