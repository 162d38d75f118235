//===- Products.cpp - Multiply integers where it is cheap -----------------===//
//
// A multiplication needs the FPU in integer mode. So in a nest that also has
// floats, a product that grows by a fixed step becomes a counter. A loop with
// no floats has the FPU to spare: there a multiplication by a constant takes
// one instruction beside the others, where selection would make shifts of it.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "EpiphanySubtarget.h"
#include "llvm/IR/PatternMatch.h"

#define DEBUG_TYPE "eze-products"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::PatternMatch;

EZE_COUNTER(NumCounters, "products turned into counters");
EZE_COUNTER(NumKept, "products with constants given to the FPU");

static bool makeCounters(Loop &L, LoopContext &Context) {
  bool Changed = false;
  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : *Block) {
      const SCEVAddRecExpr *Walk =
          isIntegerProduct(&I) ? Context.getInduction(I, L) : nullptr;
      if (!Walk || I.use_empty() ||
          !Context.isCheapBefore(Walk->getStart(), L) ||
          !Context.isCheapBefore(Walk->getStepRecurrence(Context.SE), L))
        continue;
      Value *Start = Context.expandBefore(Walk->getStart(), L);
      Value *Step =
          Context.expandBefore(Walk->getStepRecurrence(Context.SE), L);
      IRBuilder<> Builder(L.getLoopLatch()->getTerminator());
      NumCounters.note(I);
      Context.SE.forgetValue(&I);
      I.replaceAllUsesWith(addInduction(L, Builder, Start, Step).first);
      Changed = true;
    }
  return Changed;
}

/// The values that an iteration must wait for the one before to make.
static SmallPtrSet<const Value *, 16> findCarried(const Loop &L,
                                                  LoopContext &Context) {
  SmallPtrSet<const Value *, 16> Carried;
  for (Instruction &I : *L.getHeader())
    if (isa<PHINode>(I) ? !Context.getInduction(I, L)
                        : any_of(I.operand_values(), [&](const Value *V) {
                            return Carried.contains(V);
                          }))
      Carried.insert(&I);
  return Carried;
}

static bool keepForTheFpu(Loop &L, LoopContext &Context) {
  if (isCold(L) || BodyGraph::findObstacle(L))
    return false;
  SmallPtrSet<const Value *, 16> Carried = findCarried(L, Context);
  SmallVector<Instruction *> Products;
  unsigned Saved = 0, Longest = 0;
  for (Instruction &I : *L.getHeader()) {
    const APInt *Factor = nullptr;
    if (!match(&I, m_Mul(m_Value(), m_APInt(Factor))) ||
        Factor->getBitWidth() > 32 || Context.getInduction(I, L))
      continue;
    // Each change of bit takes a shift or an addition.
    unsigned Steps = (*Factor ^ Factor->ashr(1)).popcount();
    if (Carried.contains(&I) && Steps <= getFloatLatency())
      continue;
    Products.push_back(&I);
    Saved += Steps;
    Longest = std::max(Longest, Steps);
  }
  // The mode changes once around the loop, or else in each unrolled round.
  constexpr unsigned WorthChangingOnce = 4, WorthChangingOften = 16;
  bool HasFloats = needs(L, FpuNeed::Floats) || needs(L, FpuNeed::Truncation);
  constexpr unsigned MostShifts = 8;
  bool IsPaidFor = Longest > MostShifts || needs(L, FpuNeed::Integers) ||
                   (!HasFloats && Context.Target->callsInIntMode());
  if (!IsPaidFor &&
      Saved < (HasFloats ? WorthChangingOften : WorthChangingOnce))
    return false;
  for (Instruction *Product : Products) {
    NumKept.note(*Product);
    Product->setOperand(1, hideConstant(Product->getOperand(1), L));
  }
  return !Products.empty();
}

static bool placeProducts(Loop &L, LoopContext &Context) {
  bool Changed = makeCounters(L, Context);
  return keepForTheFpu(L, Context) || Changed;
}

static const RegisterPass<Epiphany::LoopPass<placeProducts>>
    Registered(DEBUG_TYPE, "Epiphany integer products");
