//===- LoopPass.cpp - What the loop passes share --------------------------===//

#include "LoopPass.h"
#include "EpiphanyInterface.h"
#include "EpiphanySubtarget.h"
#include "Passes/Variants/Rewrites.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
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

void Epiphany::addScopes(Instruction &Access, Metadata *Own,
                         ArrayRef<Metadata *> Others) {
  auto Add = [&](unsigned Kind, ArrayRef<Metadata *> Scopes) {
    Access.setMetadata(
        Kind, MDNode::concatenate(Access.getMetadata(Kind),
                                  MDNode::get(Access.getContext(), Scopes)));
  };
  Add(LLVMContext::MD_alias_scope, Own);
  Add(LLVMContext::MD_noalias, Others);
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

/// Multiplying needs another FPU mode, and dividing a call. For speed, the
/// first is cheap enough if it can be done outside the loop around L.
static bool isCostly(const SCEV *S, const Loop &L, ScalarEvolution &SE) {
  if (const auto *Quotient = dyn_cast<SCEVUDivExpr>(S)) {
    const auto *Divisor = dyn_cast<SCEVConstant>(Quotient->getRHS());
    return !Divisor || !Divisor->getAPInt().isPowerOf2();
  }
  if (const auto *Product = dyn_cast<SCEVMulExpr>(S))
    return (Product->getNumOperands() > 2 ||
            !isa<SCEVConstant>(Product->getOperand(0))) &&
           (getGoal(*L.getHeader()->getParent()) == Goal::Size ||
            S->getType()->getScalarSizeInBits() > 32 ||
            (L.getParentLoop() && !SE.isLoopInvariant(S, L.getParentLoop())));
  return S->getType()->getScalarSizeInBits() > 32;
}

bool LoopContext::isCheapBefore(const SCEV *S, const Loop &L) {
  unsigned MaxTerms = getGoal(F) == Goal::Size ? 40 : 100;
  SCEVExpander Expander(SE, "");
  Expander.disableCanonicalMode();
  return !isa<SCEVCouldNotCompute>(S) && S->getExpressionSize() <= MaxTerms &&
         !SCEVExprContains(
             S, [&](const SCEV *Part) { return isCostly(Part, L, SE); }) &&
         Expander.isSafeToExpandAt(S, L.getLoopPreheader()->getTerminator());
}

Value *LoopContext::expandBefore(const SCEV *S, const Loop &L) {
  SCEVExpander Expander(SE, "start");
  // Outer loops get counters that step, not multiples of one counter.
  Expander.disableCanonicalMode();
  return Expander.expandCodeFor(S, S->getType(),
                                L.getLoopPreheader()->getTerminator());
}

Value *Epiphany::hideConstant(Value *Number, const Loop &L) {
  BasicBlock *Before = L.getOutermostLoop()->getLoopPreheader();
  if (!Before)
    Before = L.getLoopPreheader();
  for (Instruction &I : *Before)
    if (isa<BitCastInst>(I) && I.getOperand(0) == Number &&
        I.getType() == Number->getType())
      return &I;
  return new BitCastInst(Number, Number->getType(), "hidden",
                         Before->getTerminator()->getIterator());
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

Loop &LoopContext::addFallback(Loop &L, Value *Condition) {
  BasicBlock *Test = L.getLoopPreheader(), *Exit = L.getExitBlock();
  BasicBlock *Preheader = SplitBlock(Test, Test->getTerminator(), &DT, &LI);
  ValueToValueMapTy Copies;
  SmallVector<BasicBlock *> Blocks;
  Loop *Fallback = cloneLoopWithPreheader(Preheader, Test, &L, Copies,
                                          ".fallback", &LI, &DT, Blocks);
  remapInstructionsInBlocks(Blocks, Copies);
  ReplaceInstWithInst(Test->getTerminator(),
                      BranchInst::Create(Preheader, Blocks[0], Condition));
  for (PHINode &Result : Exit->phis())
    for (unsigned Edge : seq(Result.getNumIncomingValues())) {
      Value *Own = Result.getIncomingValue(Edge), *Copy = Copies.lookup(Own);
      Result.addIncoming(
          Copy ? Copy : Own,
          cast<BasicBlock>(Copies[Result.getIncomingBlock(Edge)]));
    }
  DT.changeImmediateDominator(Exit, Test);
  markCold(*Fallback);
  return *Fallback;
}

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

/// Folds the guards of counts that have turned out to be known, and what copies
/// of a body have in common. EarlyCSE would also undo hideConstant.
static void simplifyInstructions(Function &F) {
  for (BasicBlock *Block : ReversePostOrderTraversal(&F)) {
    DenseMap<std::tuple<unsigned, Type *, Value *, Value *>, Instruction *>
        Seen;
    for (Instruction &I : *Block) {
      if (isa<BitCastInst>(I) && isa<Constant>(I.getOperand(0)))
        continue;
      if (Value *Simpler = simplifyInstruction(&I, {F.getDataLayout(), &I})) {
        I.replaceAllUsesWith(Simpler);
      } else if (isa<BinaryOperator, CastInst>(I)) {
        auto [First, IsNew] =
            Seen.try_emplace({I.getOpcode(), I.getType(), I.getOperand(0),
                              I.getOperand(I.getNumOperands() - 1)},
                             &I);
        if (!IsNew) {
          First->second->andIRFlags(&I);
          I.replaceAllUsesWith(First->second);
        }
      }
    }
  }
}

static void tidyUp(Function &F) {
  if (getGoal(F) == Goal::Speed)
    simplifyInstructions(F);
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
  AU.addRequired<TargetPassConfig>();
  AU.addRequired<TargetTransformInfoWrapperPass>();
}

Goal Epiphany::getGoal(const Function &F) {
  return F.hasOptSize() || F.hasFnAttribute(Attribute::Cold) ? Goal::Size
                                                             : Goal::Speed;
}

bool LoopPassBase::runOnFunction(Function &F) {
  if (skipFunction(F) || getGoal(F) != For ||
      !isPassEnabled(F, getPassArgument()) || isHuge(F))
    return false;
  TargetLibraryInfo &TLI =
      getAnalysis<TargetLibraryInfoWrapperPass>().getTLI(F);
  const TargetTransformInfo &TTI =
      getAnalysis<TargetTransformInfoWrapperPass>().getTTI(F);
  auto Context = std::make_unique<LoopContext>(F, TLI, TTI);
  if (Context->LI.empty())
    return false;

  auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  unsigned Changes = 0;
  unsigned SizeLimit =
      F.getInstructionCount() + (GrowthLimit * (Context->IsAggressive ? 2 : 1));
  for (const WeakVH &Header : getHeadersDeepestFirst(Context->LI)) {
    Context->Target = &TM.getSubtarget<EpiphanySubtarget>(F);
    auto *Block = cast_or_null<BasicBlock>(Header);
    Loop *L = Block ? Context->LI.getLoopFor(Block) : nullptr;
    if (!L || L->getHeader() != Block || !L->isLoopSimplifyForm() ||
        !Step(*L, *Context))
      continue;
    StringRef Afterwards = Context->Afterwards;
    Context.reset();
    if (!Afterwards.empty())
      PipelineRunner(TM).run(F, Afterwards);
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
