//===- LoopPass.cpp - What the loop passes share --------------------------===//

#include "LoopPass.h"
#include "EpiphanyInterface.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;
using namespace llvm::Epiphany;

/// A core has 32 KB, so each pass stops when it has added this many
/// instructions to a function, or twice as many if it is aggressive.
static constexpr unsigned GrowthLimit = 600;
/// Each change costs a new analysis of the function.
static constexpr unsigned ChangeLimit = 64;
static constexpr const char *ColdLoop = "eze.loop.cold";

LoopContext::LoopContext(Function &F, TargetLibraryInfo &TLI,
                         const TargetTransformInfo &TTI)
    : F(F), TLI(TLI), TTI(TTI), AC(F), DT(F), LI(DT), SE(F, TLI, AC, DT, LI),
      BasicAA(F.getDataLayout(), F, TLI, AC, &DT),
      TypeAA(/*UsingTypeSanitizer=*/false), AA(TLI), Remarks(&F, nullptr),
      IsAggressive(F.hasFnAttribute(Attr::Aggressive) ||
                   F.hasFnAttribute(Attribute::Hot)) {
  AA.addAAResult(BasicAA);
  AA.addAAResult(TypeAA);
  AA.addAAResult(ScopeAA);
  for (Loop *L : to_vector(LI))
    simplifyLoop(L, &DT, &LI, &SE, &AC, nullptr, /*PreserveLCSSA=*/false);
  for (Loop *L : LI)
    formLCSSARecursively(*L, DT, &LI, &SE);
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

bool Epiphany::isPlainAccess(const Instruction &I) {
  return isa<LoadInst, StoreInst>(I) && !I.isVolatile() && !I.isAtomic();
}

unsigned Epiphany::getAccessBytes(const Instruction &Access) {
  return Access.getDataLayout().getTypeStoreSize(getLoadStoreType(&Access));
}

static bool declaresScopes(const Loop &L) {
  return any_of(L.blocks(), [](const BasicBlock *Block) {
    return any_of(*Block, IsaPred<NoAliasScopeDeclInst>);
  });
}

bool LoopContext::areSeparateObjects(Instruction &A, Instruction &B,
                                     const Loop &L) {
  auto GetObject = [&](Instruction &Access) {
    return MemoryLocation::getBeforeOrAfter(getLoadStorePointerOperand(&Access),
                                            Access.getAAMetadata());
  };
  MemoryLocation First = GetObject(A), Second = GetObject(B);
  // The restrict of a function inlined into L holds for one iteration only.
  if ((First.AATags.Scope || First.AATags.NoAlias) && declaresScopes(L))
    First.AATags.Scope = First.AATags.NoAlias = nullptr;
  BatchAAResults AcrossIterations(AA);
  AcrossIterations.enableCrossIterationMode();
  return AcrossIterations.isNoAlias(First, Second);
}

bool LoopContext::mayOverlap(Instruction &A, Instruction &B, const Loop &L,
                             unsigned Distance) {
  const SCEV *Later = getAddress(B);
  if (Distance && !SE.isLoopInvariant(Later, &L)) {
    const SCEVAddRecExpr *Walk =
        getInduction(*getLoadStorePointerOperand(&B), L);
    if (!Walk)
      return !areSeparateObjects(A, B, L);
    const SCEV *Stride = Walk->getStepRecurrence(SE);
    Later = SE.getAddExpr(
        Later,
        SE.getMulExpr(Stride, SE.getConstant(Stride->getType(), Distance)));
  }
  const SCEV *Gap = SE.getMinusSCEV(Later, getAddress(A));
  if (!isa<SCEVCouldNotCompute>(Gap)) {
    ConstantRange Touching(1 - APInt(32, getAccessBytes(B)),
                           APInt(32, getAccessBytes(A)));
    if (SE.getSignedRange(Gap).intersectWith(Touching).isEmptySet())
      return false;
  }
  return !areSeparateObjects(A, B, L);
}

//===----------------------------------------------------------------------===//
// Induction
//===----------------------------------------------------------------------===//

const SCEVAddRecExpr *LoopContext::getInduction(Value &V, const Loop &L) {
  if (!SE.isSCEVable(V.getType()))
    return nullptr;
  const auto *Walk = dyn_cast<SCEVAddRecExpr>(SE.getSCEV(&V));
  return Walk && Walk->getLoop() == &L && Walk->isAffine() ? Walk : nullptr;
}

/// Multiplying needs another FPU mode, and dividing a call.
static bool isCostly(const SCEV *S) {
  if (const auto *Quotient = dyn_cast<SCEVUDivExpr>(S)) {
    const auto *Divisor = dyn_cast<SCEVConstant>(Quotient->getRHS());
    return !Divisor || !Divisor->getAPInt().isPowerOf2();
  }
  if (const auto *Product = dyn_cast<SCEVMulExpr>(S))
    return Product->getNumOperands() > 2 ||
           !isa<SCEVConstant>(Product->getOperand(0));
  return S->getType()->getScalarSizeInBits() > 32;
}

bool LoopContext::isCheapBefore(const SCEV *S, const Loop &L) {
  constexpr unsigned MaxTerms = 40;
  SCEVExpander Expander(SE, "");
  Expander.disableCanonicalMode();
  return !isa<SCEVCouldNotCompute>(S) && S->getExpressionSize() <= MaxTerms &&
         !SCEVExprContains(S, isCostly) &&
         Expander.isSafeToExpandAt(S, L.getLoopPreheader()->getTerminator());
}

Value *LoopContext::expandBefore(const SCEV *S, const Loop &L) {
  SCEVExpander Expander(SE, "start");
  // Outer loops get counters that step, not multiples of one counter.
  Expander.disableCanonicalMode();
  return Expander.expandCodeFor(S, S->getType(),
                                L.getLoopPreheader()->getTerminator());
}

Value *Epiphany::createSum(IRBuilder<> &Builder, Value *A, Value *B) {
  return A->getType()->isPointerTy() ? Builder.CreatePtrAdd(A, B)
                                     : Builder.CreateAdd(A, B);
}

std::pair<PHINode *, Value *> Epiphany::addInduction(const Loop &L,
                                                     IRBuilder<> &Builder,
                                                     Value *Start,
                                                     Value *Step) {
  PHINode *Phi =
      PHINode::Create(Start->getType(), 2, "stream", L.getHeader()->begin());
  Value *Next = createSum(Builder, Phi, Step);
  Phi->addIncoming(Start, L.getLoopPreheader());
  Phi->addIncoming(Next, L.getLoopLatch());
  return {Phi, Next};
}

bool LoopContext::isCounted(Loop &L) {
  return L.getExitingBlock() == L.getLoopLatch() &&
         isa<BranchInst>(L.getLoopLatch()->getTerminator()) &&
         isCheapBefore(SE.getBackedgeTakenCount(&L), L);
}

//===----------------------------------------------------------------------===//
// Marks
//===----------------------------------------------------------------------===//

void Epiphany::markCold(Loop &L) {
  for (Loop *Each : L.getLoopsInPreorder())
    addStringMetadataToLoop(Each, ColdLoop, 1);
}

bool Epiphany::isCold(const Loop &L) {
  return getBooleanLoopAttribute(&L, ColdLoop);
}

bool Epiphany::isUnrollingForbidden(const Loop &L) {
  return hasUnrollTransformation(&L) & TM_Disable;
}

//===----------------------------------------------------------------------===//
// The pass
//===----------------------------------------------------------------------===//

/// Unlike a search for unused values, this also removes cycles through phis.
static void removeDeadCode(Function &F) {
  SetVector<Instruction *> Live;
  for (BasicBlock &Block : F)
    for (Instruction &I : Block)
      if (!wouldInstructionBeTriviallyDead(&I))
        Live.insert(&I);
  for (size_t Next = 0; Next != Live.size(); ++Next)
    for (Value *Operand : Live[Next]->operands())
      if (auto *I = dyn_cast<Instruction>(Operand))
        Live.insert(I);

  for (BasicBlock &Block : F)
    for (Instruction &I : make_early_inc_range(reverse(Block)))
      if (!Live.contains(&I)) {
        salvageDebugInfo(I);
        I.replaceAllUsesWith(PoisonValue::get(I.getType()));
        I.eraseFromParent();
      }
}

static void foldTrivialPhis(Function &F) {
  for (BasicBlock &Block : F)
    if (Block.getSinglePredecessor())
      FoldSingleEntryPHINodes(&Block);
}

static void tidyUp(Function &F) {
  for (BasicBlock &Block : F)
    ConstantFoldTerminator(&Block);
  EliminateUnreachableBlocks(F);
  foldTrivialPhis(F);
  for (BasicBlock &Block : make_early_inc_range(F))
    MergeBlockIntoPredecessor(&Block);
  removeDeadCode(F);
}

static SmallVector<WeakVH> getHeadersDeepestFirst(const LoopInfo &LI) {
  SmallVector<Loop *, 4> Loops = LI.getLoopsInPreorder();
  unsigned Deepest = 0;
  for (const Loop *L : Loops)
    Deepest = std::max(Deepest, L->getLoopDepth());
  SmallVector<WeakVH> Headers;
  for (unsigned Depth = Deepest; Depth; --Depth)
    for (const Loop *L : Loops)
      if (L->getLoopDepth() == Depth)
        Headers.emplace_back(L->getHeader());
  return Headers;
}

void LoopPassBase::getAnalysisUsage(AnalysisUsage &AU) const {
  AU.addRequired<TargetLibraryInfoWrapperPass>();
  AU.addRequired<TargetTransformInfoWrapperPass>();
}

bool LoopPassBase::runOnFunction(Function &F) {
  bool IsForSize = F.hasOptSize() || F.hasFnAttribute(Attribute::Cold);
  if (skipFunction(F) || IsForSize != (For == Goal::Size) ||
      !isPassEnabled(F, getPassArgument()) || isHuge(F))
    return false;
  TargetLibraryInfo &TLI =
      getAnalysis<TargetLibraryInfoWrapperPass>().getTLI(F);
  const TargetTransformInfo &TTI =
      getAnalysis<TargetTransformInfoWrapperPass>().getTTI(F);
  auto Context = std::make_unique<LoopContext>(F, TLI, TTI);
  if (Context->LI.empty())
    return false;

  unsigned Changes = 0;
  unsigned SizeLimit =
      F.getInstructionCount() + (GrowthLimit * (Context->IsAggressive ? 2 : 1));
  for (const WeakVH &Header : getHeadersDeepestFirst(Context->LI)) {
    auto *Block = cast_or_null<BasicBlock>(Header);
    Loop *L = Block ? Context->LI.getLoopFor(Block) : nullptr;
    if (!L || L->getHeader() != Block || !L->isLoopSimplifyForm() ||
        !Step(*L, *Context))
      continue;
    Context.reset();
    tidyUp(F);
    if (++Changes == ChangeLimit || F.getInstructionCount() > SizeLimit)
      break;
    Context = std::make_unique<LoopContext>(F, TLI, TTI);
  }
  Context.reset();
  foldTrivialPhis(F);
  EZE_ASSERT(!isChecked() || !verifyFunction(F, &errs()),
             getPassArgument() + " has broken " + F.getName());
  return true;
}
