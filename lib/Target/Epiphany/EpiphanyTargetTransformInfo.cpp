//===- EpiphanyTargetTransformInfo.cpp - Costs for IR passes --------------===//

#include "EpiphanySubtarget.h"
#include "EpiphanyTargetMachine.h"
#include "llvm/CodeGen/BasicTTIImpl.h"

using namespace llvm;

namespace {

class EpiphanyTTIImpl final : public BasicTTIImplBase<EpiphanyTTIImpl> {
  using Base = BasicTTIImplBase<EpiphanyTTIImpl>;
  using TTI = TargetTransformInfo;
  friend Base;

  const TargetSubtargetInfo *ST;

  const TargetSubtargetInfo *getST() const { return ST; }
  const TargetLowering *getTLI() const { return ST->getTargetLowering(); }

public:
  EpiphanyTTIImpl(const TargetMachine &TM, const Function &F)
      : Base(&TM, F.getDataLayout()), ST(TM.getSubtargetImpl(F)) {}

  /// Features say how code is made, not what it may use.
  bool areInlineCompatible(const Function *, const Function *) const override {
    return true;
  }
  bool hasDivRemOp(Type *Ty, bool) const override {
    return Ty->isIntegerTy(32);
  }
  unsigned getNumberOfRegisters(unsigned ClassID) const override {
    bool IsVector = ClassID == 1;
    return IsVector ? 0 : 48;
  }
  bool isLSRCostLess(const TTI::LSRCost &A,
                     const TTI::LSRCost &B) const override {
    auto Rank = [](const TTI::LSRCost &C) {
      return std::tie(C.Insns, C.NumRegs, C.AddRecCost, C.NumIVMuls,
                      C.NumBaseAdds, C.ScaleCost, C.ImmCost, C.SetupCost);
    };
    return Rank(A) < Rank(B);
  }
};

} // namespace

TargetTransformInfo
EpiphanyTargetMachine::getTargetTransformInfo(const Function &F) const {
  return TargetTransformInfo(std::make_unique<EpiphanyTTIImpl>(*this, F));
}
