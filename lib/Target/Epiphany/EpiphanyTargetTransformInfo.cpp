//===- EpiphanyTargetTransformInfo.cpp - Costs for IR passes --------------===//

#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "EpiphanyTargetMachine.h"
#include "llvm/CodeGen/BasicTTIImpl.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;

static bool multiplies(const Instruction &I) {
  const auto *Address = dyn_cast<GetElementPtrInst>(&I);
  if (!Address)
    return I.getOpcode() == Instruction::Mul && !isa<Constant>(I.getOperand(1));
  for (auto Index = gep_type_begin(Address); Index != gep_type_end(Address);
       ++Index)
    if (!isa<Constant>(Index.getOperand()) &&
        !isPowerOf2_64(Index.getSequentialElementStride(I.getDataLayout())
                           .getKnownMinValue()))
      return true;
  return false;
}

static bool isOnlyCall(const CallBase &Call) {
  return !isa_and_present<ReturnInst>(Call.getNextNode()) &&
         none_of(instructions(Call.getFunction()), [&](const Instruction &I) {
           return &I != &Call && Epiphany::isFunctionCall(I);
         });
}

namespace {

class EpiphanyTTIImpl final : public BasicTTIImplBase<EpiphanyTTIImpl> {
  using Base = BasicTTIImplBase<EpiphanyTTIImpl>;
  using TTI = TargetTransformInfo;
  friend Base;

  const TargetSubtargetInfo *ST;
  mutable bool KeepLoopAsItIs = false;

  const TargetSubtargetInfo *getST() const { return ST; }
  const TargetLowering *getTLI() const { return ST->getTargetLowering(); }

public:
  EpiphanyTTIImpl(const TargetMachine &TM, const Function &F)
      : Base(&TM, F.getDataLayout()), ST(TM.getSubtargetImpl(F)) {}

  /// Features say how code is made, not what it may use.
  bool areInlineCompatible(const Function *, const Function *) const override {
    return true;
  }
  /// In bytes a call is one more instruction, and it clobbers only what the
  /// callee uses. A function's only call also makes it save lr.
  unsigned getInlineCallPenalty(const Function *Caller, const CallBase &Call,
                                unsigned Default) const override {
    if (!Caller->hasMinSize())
      return Default;
    return Call.getFunction() == Caller && isOnlyCall(Call) ? 15 : 5;
  }
  /// A choice that a pass thinks of adding takes a compare, a constant or a
  /// copy, and a conditional move. So no loop's bound is turned into a max.
  InstructionCost
  getCmpSelInstrCost(unsigned Opcode, Type *ValTy, Type *CondTy,
                     CmpInst::Predicate Predicate, TTI::TargetCostKind Kind,
                     TTI::OperandValueInfo Left = {},
                     TTI::OperandValueInfo Right = {},
                     const Instruction *I = nullptr) const override {
    if (Opcode == Instruction::Select && Kind == TTI::TCK_CodeSize && !I)
      return 4;
    return Base::getCmpSelInstrCost(Opcode, ValTy, CondTy, Predicate, Kind,
                                    Left, Right, I);
  }
  /// A new sum is dear too, or LLVM would compute a counter's last value again
  /// after the loop, though a register holds it.
  InstructionCost
  getArithmeticInstrCost(unsigned Opcode, Type *Ty, TTI::TargetCostKind Kind,
                         TTI::OperandValueInfo Left = {},
                         TTI::OperandValueInfo Right = {},
                         ArrayRef<const Value *> Args = {},
                         const Instruction *I = nullptr) const override {
    if (Opcode == Instruction::Add && Kind == TTI::TCK_CodeSize && !I)
      return int(SCEVCheapExpansionBudget) + 1;
    return Base::getArithmeticInstrCost(Opcode, Ty, Kind, Left, Right, Args, I);
  }
  bool hasDivRemOp(Type *Ty, bool) const override {
    return Ty->isIntegerTy(32);
  }
  /// Longer loops are left whole for lib/Passes/Speed, which can do better. It
  /// can block a deep nest only while the innermost loop is there.
  void getUnrollingPreferences(Loop *L, ScalarEvolution &,
                               TTI::UnrollingPreferences &Preferences,
                               OptimizationRemarkEmitter *) const override {
    if (L->getHeader()->getParent()->hasOptSize())
      return;
    bool MayBeBlocked = L->getLoopDepth() > 2 && L->getNumBlocks() == 1;
    Preferences.FullUnrollMaxCount = MayBeBlocked || !L->isInnermost() ? 8 : 16;
  }
  unsigned getNumberOfRegisters(unsigned ClassID) const override {
    bool IsVector = ClassID == 1;
    return IsVector ? 0 : 48;
  }
  /// Strength reduction asks this first, for each loop. Its extra counters cost
  /// more bytes than shifts do, so for size it is wanted only to remove
  /// multiplications.
  TTI::AddressingModeKind
  getPreferredAddressingMode(const Loop *L, ScalarEvolution *) const override {
    KeepLoopAsItIs = L->getHeader()->getParent()->hasMinSize() &&
                     !Epiphany::hasVariant(*L->getHeader()->getParent(),
                                           "strength-reduction") &&
                     none_of(L->blocks(), [](const BasicBlock *Block) {
                       return any_of(*Block, multiplies);
                     });
    return TTI::AMK_None;
  }
  bool isLSRCostLess(const TTI::LSRCost &A,
                     const TTI::LSRCost &B) const override {
    if (KeepLoopAsItIs)
      return false;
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
