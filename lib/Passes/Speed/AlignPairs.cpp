//===- AlignPairs.cpp - Find the double words in a loop's arrays ----------===//
//
// Two neighbouring words take one ldrd or strd if the lower is at a multiple of
// 8. This pass finds such neighbours in loops, brings them together and records
// the alignment, for PairFusion to act on. The alignment is
//
//   - proved, also from what every caller of a static function passes;
//   - raised, on a variable that this module defines; or
//   - tested in front of the loop, with a copy of the loop for when it fails.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"
#include <map>

#define DEBUG_TYPE "eze-align-pairs"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumPairs, "pairs of words found aligned");
EZE_COUNTER(NumTested, "loops given a test of alignment");

static constexpr unsigned MaxInstructions = 600;

namespace {

/// Words at constant distances from each other.
struct Run {
  const SCEV *Origin;
  /// By their offset from Origin.
  std::multimap<int64_t, Instruction *> Words;
  /// An offset that is a multiple of 8, or will be if the test succeeds.
  int64_t Even = 0;
};

struct WordPair {
  Instruction *Lower, *Upper;
};

} // namespace

static SmallVector<Run> findRuns(BasicBlock &Block, LoopContext &Context) {
  SmallVector<Run> Runs;
  for (Instruction &I : Block) {
    if (!isPlainAccess(I) || getAccessBytes(I) != 4 ||
        getLoadStoreAlignment(&I) < 4)
      continue;
    const SCEV *Address = Context.getAddress(I);
    auto Join = [&](Run &R) {
      auto Gap = Context.SE.computeConstantDifference(Address, R.Origin);
      if (Gap)
        R.Words.emplace(Gap->getSExtValue(), &I);
      return Gap.has_value();
    };
    if (none_of(Runs, Join))
      Runs.push_back({Address, {{0, &I}}});
  }
  erase_if(Runs, [](const Run &R) { return R.Words.size() < 2; });
  return Runs;
}

//===----------------------------------------------------------------------===//
// Alignment
//===----------------------------------------------------------------------===//

/// Raises the alignment of the variables that Pointer may point into, and says
/// whether it is a multiple of 8 then.
static bool makeAligned(Value *Pointer, Function &F, unsigned Depth = 0) {
  const DataLayout &Layout = F.getDataLayout();
  SmallVector<const Value *, 4> Objects;
  getUnderlyingObjects(Pointer, Objects);
  // A caller's frame may have been laid out already.
  for (const Value *Object : Objects)
    if (isa<GlobalVariable>(Object) || (isa<AllocaInst>(Object) && !Depth))
      tryEnforceAlignment(const_cast<Value *>(Object), Align(8), Layout);
  if (getKnownAlignment(Pointer, Layout) >= 8)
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
           makeAligned(Call->getArgOperand(Parameter->getArgNo()), F,
                       Depth + 1);
  });
}

/// Sets R.Even, to a guess if it returns false.
static bool proveParity(Run &R, LoopContext &Context) {
  ScalarEvolution &SE = Context.SE;
  const SCEV *Index = SE.removePointerBase(R.Origin);
  const auto *Base = dyn_cast<SCEVUnknown>(SE.getPointerBase(R.Origin));
  for (int64_t Offset : {0, 4})
    if (SE.getMinTrailingZeros(SE.getAddExpr(
            Index, SE.getConstant(Index->getType(), Offset))) >= 3) {
      R.Even = Offset;
      return Base && makeAligned(Base->getValue(), Context.F);
    }
  R.Even = R.Words.begin()->first;
  return false;
}

/// The first address whose alignment decides that of all R's pairs, or null.
static const SCEV *getAddressToTest(const Run &R, const Loop &L,
                                    LoopContext &Context) {
  ScalarEvolution &SE = Context.SE;
  const auto *Walk = dyn_cast<SCEVAddRecExpr>(R.Origin);
  if (!Walk || Walk->getLoop() != &L || !Walk->isAffine() ||
      SE.getMinTrailingZeros(Walk->getStepRecurrence(SE)) < 3)
    return nullptr;
  const SCEV *Start =
      SE.getAddExpr(Walk->getStart(), SE.getConstant(APInt(32, R.Even, true)));
  return Context.isCheapBefore(Start, L) ? Start : nullptr;
}

/// Makes L run only if all Addresses are multiples of 8, and a copy otherwise.
static void addTest(Loop &L, ArrayRef<const SCEV *> Addresses,
                    LoopContext &Context) {
  BasicBlock *Test = L.getLoopPreheader(), *Exit = L.getExitBlock();
  IRBuilder<> Builder(Test->getTerminator());
  Value *Bits = nullptr;
  for (const SCEV *Address : Addresses) {
    Value *Own = Builder.CreatePtrToInt(Context.expandBefore(Address, L),
                                        Builder.getInt32Ty());
    Bits = Bits ? Builder.CreateOr(Bits, Own) : Own;
  }
  Value *IsAligned =
      Builder.CreateIsNull(Builder.CreateShl(Builder.CreateFreeze(Bits), 29));

  BasicBlock *Preheader =
      SplitBlock(Test, Test->getTerminator(), &Context.DT, &Context.LI);
  ValueToValueMapTy Copies;
  SmallVector<BasicBlock *, 2> Blocks;
  Loop *Fallback = cloneLoopWithPreheader(Preheader, Test, &L, Copies, ".words",
                                          &Context.LI, &Context.DT, Blocks);
  remapInstructionsInBlocks(Blocks, Copies);
  ReplaceInstWithInst(Test->getTerminator(),
                      BranchInst::Create(Preheader, Blocks[0], IsAligned));
  for (PHINode &Result : Exit->phis()) {
    Value *Own = Result.getIncomingValue(0), *Copy = Copies.lookup(Own);
    Result.addIncoming(Copy ? Copy : Own, Fallback->getHeader());
  }
  Context.DT.changeImmediateDominator(Exit, Test);
  markCold(*Fallback);
  NumTested.note(*L.getHeader());
}

//===----------------------------------------------------------------------===//
// Pairs
//===----------------------------------------------------------------------===//

static SmallVector<WordPair> findPairs(const Run &R) {
  SmallVector<WordPair> Pairs;
  SmallPtrSet<Instruction *, 16> Taken;
  for (auto [Offset, Lower] : R.Words) {
    if ((Offset - R.Even) % 8)
      continue;
    for (auto [_, Upper] : make_range(R.Words.equal_range(Offset + 4)))
      if (Upper->getOpcode() == Lower->getOpcode() &&
          Taken.insert(Upper).second) {
        Pairs.push_back({Lower, Upper});
        break;
      }
  }
  return Pairs;
}

/// Moves the later load up, or the earlier store down.
static bool tryToJoin(WordPair Pair, const Loop &L, LoopContext &Context) {
  auto [First, Last] = Pair;
  if (Last->comesBefore(First))
    std::swap(First, Last);
  bool IsLoad = isa<LoadInst>(First);
  Instruction *Moved = IsLoad ? Last : First, *Fixed = IsLoad ? First : Last;
  for (Instruction *I = First->getNextNode(); I != Last; I = I->getNextNode())
    if (isPlainAccess(*I) ? (!IsLoad || isa<StoreInst>(I)) &&
                                Context.mayOverlap(*I, *Moved, L, 0)
                          : I->mayHaveSideEffects() || I->mayReadFromMemory())
      return false;

  IRBuilder<> Builder(Fixed);
  Moved->setOperand(
      IsLoad ? 0 : 1,
      Builder.CreatePtrAdd(getLoadStorePointerOperand(Fixed),
                           Builder.getInt32(Moved == Pair.Upper ? 4 : -4)));
  Moved == Pair.Upper ? Moved->moveAfter(Fixed)
                      : Moved->moveBefore(Fixed->getIterator());
  setLoadStoreAlignment(Pair.Lower, Align(8));
  NumPairs.note(*Pair.Lower);
  return true;
}

static bool joinAll(ArrayRef<WordPair> Pairs, const Loop &L,
                    LoopContext &Context) {
  return count_if(Pairs,
                  [&](WordPair Pair) { return tryToJoin(Pair, L, Context); });
}

/// A copy of the loop pays only where loads and stores are what it waits for.
static bool isWorthTesting(const Loop &L, unsigned Pairs,
                           LoopContext &Context) {
  if (!Pairs || isCold(L) || BodyGraph::findObstacle(L))
    return false;
  BodyGraph Graph(L, Context);
  unsigned Float = Graph.count(Slot::Float), Other = Graph.count(Slot::Integer);
  // Fetch competes with each access for the bank, and brings two instructions.
  auto GetCycles = [&](unsigned Accesses) {
    return std::max(Float, ((Float + Accesses) / 2) + Accesses) + LoopOverhead;
  };
  return (Float || Context.IsAggressive) &&
         GetCycles(Other - Pairs) * 8 < GetCycles(Other) * 7;
}

static bool alignPairs(Loop &L, LoopContext &Context) {
  SmallVector<WordPair> Proved, Likely;
  SmallVector<const SCEV *> ToTest;
  for (BasicBlock *Block : L.blocks()) {
    if (Context.LI.getLoopFor(Block) != &L || Block->size() > MaxInstructions)
      continue;
    for (Run &R : findRuns(*Block, Context)) {
      bool IsProved = proveParity(R, Context);
      SmallVector<WordPair> Pairs = findPairs(R);
      if (IsProved) {
        Proved.append(Pairs);
      } else if (const SCEV *Start = getAddressToTest(R, L, Context);
                 Start && !Pairs.empty()) {
        Likely.append(Pairs);
        ToTest.push_back(Start);
      }
    }
  }
  bool Changed = joinAll(Proved, L, Context);
  if (!isWorthTesting(L, Likely.size(), Context))
    return Changed;
  addTest(L, ToTest, Context);
  joinAll(Likely, L, Context);
  return true;
}

static const RegisterPass<Epiphany::LoopPass<alignPairs>>
    Registered(DEBUG_TYPE, "Epiphany double words in loops");
