//===- Runs.cpp - Neighbouring accesses, and their alignment --------------===//

#include "Runs.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::Epiphany;

static constexpr unsigned MaxInstructions = 600;

/// Raises the alignment of the variables that Pointer may point into, and says
/// whether it is aligned then.
static bool makeAligned(Value *Pointer, Align Alignment, Function &F,
                        unsigned Depth = 0) {
  const DataLayout &Layout = F.getDataLayout();
  SmallVector<const Value *, 4> Objects;
  getUnderlyingObjects(Pointer, Objects);
  // A caller's frame may have been laid out already.
  for (const Value *Object : Objects)
    if (isa<GlobalVariable>(Object) || (isa<AllocaInst>(Object) && !Depth))
      tryEnforceAlignment(const_cast<Value *>(Object), Align(8), Layout);
  if (getKnownAlignment(Pointer, Layout) >= Alignment)
    return true;

  constexpr unsigned MaxDepth = 2, MaxCalls = 16;
  auto *Parameter = dyn_cast<Argument>(Pointer);
  Function *Owner = Parameter ? Parameter->getParent() : nullptr;
  if (!Owner || !Owner->hasLocalLinkage() || Depth == MaxDepth ||
      Owner->hasNUsesOrMore(MaxCalls) || Owner->use_empty() ||
      Parameter->hasPassPointeeByValueCopyAttr())
    return false;
  return all_of(Owner->uses(), [&](Use &U) {
    auto *Call = dyn_cast<CallBase>(U.getUser());
    return Call && Call->isCallee(&U) && Call->getCalledFunction() &&
           makeAligned(Call->getArgOperand(Parameter->getArgNo()), Alignment, F,
                       Depth + 1);
  });
}

/// What is left of S where every variable in it is zero.
static uint64_t getConstantPart(const SCEV *S) {
  if (const auto *Number = dyn_cast<SCEVConstant>(S))
    return Number->getAPInt().getLimitedValue();
  if (const auto *Walk = dyn_cast<SCEVAddRecExpr>(S))
    return getConstantPart(Walk->getStart());
  uint64_t Part = isa<SCEVMulExpr>(S);
  if (isa<SCEVAddExpr, SCEVMulExpr>(S))
    for (const SCEV *Operand : S->operands())
      Part = isa<SCEVAddExpr>(S) ? Part + getConstantPart(Operand)
                                 : Part * getConstantPart(Operand);
  return Part;
}

/// Bases and sizes that are not known are most likely multiples of Alignment.
/// Offsets are from Origin, until this moves them.
static std::optional<Run> align(const SCEV *Origin, const Run &Found,
                                Align Alignment, const Loop &L,
                                LoopContext &Context) {
  ScalarEvolution &SE = Context.SE;
  int64_t Excess = getConstantPart(Origin) % Alignment.value();
  Origin = SE.getAddExpr(Origin, SE.getConstant(APInt(32, -Excess, true)));
  Run Result;
  for (auto [Offset, Access] : Found.Accesses)
    Result.Accesses.emplace(Offset + Excess, Access);

  const auto *Base = dyn_cast<SCEVUnknown>(SE.getPointerBase(Origin));
  if (SE.getMinTrailingZeros(SE.removePointerBase(Origin)) >= Log2(Alignment) &&
      Base && makeAligned(Base->getValue(), Alignment, Context.F))
    return Result;
  const auto *Walk = dyn_cast<SCEVAddRecExpr>(Origin);
  if (!Walk || Walk->getLoop() != &L || !Walk->isAffine() ||
      SE.getMinTrailingZeros(Walk->getStepRecurrence(SE)) < Log2(Alignment) ||
      !Context.isCheapBefore(Walk->getStart(), L))
    return std::nullopt;
  Result.ToTest = Walk->getStart();
  return Result;
}

SmallVector<Run>
Epiphany::findRuns(const Loop &L, Align Alignment, unsigned Least,
                   function_ref<bool(const Instruction &)> Wanted,
                   LoopContext &Context) {
  SmallVector<Run> Runs;
  for (BasicBlock *Block : L.blocks()) {
    if (Context.LI.getLoopFor(Block) != &L || Block->size() > MaxInstructions)
      continue;
    SmallVector<std::pair<const SCEV *, Run>> ByOrigin;
    for (Instruction &I : make_filter_range(*Block, Wanted)) {
      const SCEV *Address = Context.getAddress(I);
      auto Join = [&](auto &Entry) {
        auto Gap = Context.SE.computeConstantDifference(Address, Entry.first);
        if (Gap)
          Entry.second.Accesses.emplace(Gap->getSExtValue(), &I);
        return Gap.has_value();
      };
      if (none_of(ByOrigin, Join))
        ByOrigin.emplace_back(Address, Run{{{0, &I}}});
    }
    for (const auto &[Origin, Found] : ByOrigin)
      if (Found.Accesses.size() >= Least)
        if (std::optional<Run> R = align(Origin, Found, Alignment, L, Context))
          Runs.push_back(std::move(*R));
  }
  return Runs;
}

void Epiphany::addAlignmentTest(Loop &L, ArrayRef<const SCEV *> Addresses,
                                Align Alignment, LoopContext &Context) {
  IRBuilder<> Builder(L.getLoopPreheader()->getTerminator());
  SmallVector<Value *> Bits;
  for (const SCEV *Address : Addresses)
    Bits.push_back(Builder.CreatePtrToInt(Context.expandBefore(Address, L),
                                          Builder.getInt32Ty()));
  Value *All = Builder.CreateFreeze(Builder.CreateOr(Bits));
  Context.addFallback(
      L, Builder.CreateIsNull(Builder.CreateShl(All, 32 - Log2(Alignment))));
}

bool Epiphany::mayMoveAcross(Instruction &Moved, Instruction &First,
                             Instruction &Last, const Loop &L,
                             LoopContext &Context) {
  return none_of(make_range(std::next(First.getIterator()), Last.getIterator()),
                 [&](Instruction &I) {
                   if (!isPlainAccess(I))
                     return I.mayHaveSideEffects() || I.mayReadFromMemory();
                   return (isa<StoreInst>(Moved) || isa<StoreInst>(I)) &&
                          Context.mayOverlap(I, Moved, L, 0);
                 });
}
