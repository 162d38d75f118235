//===- Pipeliner.cpp - Start the next iteration during this one -----------===//
//
// The body is cut into an early stage, which includes the exit test, and a late
// one. The late stage of each iteration then shares a block with the early
// stage of the next:
//
//   do { E(i); L(i); } while (more)   =>   E(0);
//                                          while (more) { L(i); E(i + 1); }
//                                          L(last);
//
// Nothing runs that would not have run, so no trip count is needed. Every cut
// of the body's schedule is timed, and the best is taken.
//
// LLVM's MachinePipeliner goes deeper than two stages, but pays with a copy of
// the body for each and a mov for each value that outlives one. Here unrolling
// has already made the body longer than any latency.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/FormatVariadic.h"

#define DEBUG_TYPE "eze-pipeliner"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumPipelined, "loops software-pipelined");

static constexpr unsigned MinIterations = 4, MaxCuts = 24, MaxLiveValues = 48;

//===----------------------------------------------------------------------===//
// Choosing the cut
//===----------------------------------------------------------------------===//

namespace {

struct Stages {
  /// By node. Phis count as early.
  BitVector IsEarly;
  /// The nodes, in the order in which the kernel issues them.
  std::vector<unsigned> Order;
  unsigned Cycles = ~0U;
};

} // namespace

static void addWhatItNeeds(BitVector &IsEarly, const BodyGraph &Graph) {
  for (size_t Number = Graph.nodes().size(); Number--;)
    for (const BodyGraph::Edge &Input : Graph.nodes()[Number].Inputs)
      if (IsEarly[Number] && !Input.IsCarried)
        IsEarly.set(Input.From);
}

static Stages scheduleKernel(const BodyGraph &Graph, const BitVector &IsEarly) {
  ArrayRef<BodyGraph::Node> Nodes = Graph.nodes();
  ListSchedule Table;
  std::vector<unsigned> OpOf(Nodes.size()), Order;
  for (bool Early : {false, true})
    for (auto [Number, N] : enumerate(Nodes))
      if (IsEarly[Number] == Early) {
        OpOf[Number] = Table.add(N.Where, N.Length);
        Order.push_back(Number);
      }

  for (auto [To, N] : enumerate(Nodes))
    for (auto [From, Latency, IsCarried, IsValue] : N.Inputs) {
      if (IsCarried ? IsEarly[To] && !IsEarly[From]
                    : IsEarly[To] == IsEarly[From])
        Table.order(OpOf[From], OpOf[To], Latency);
      // The next value can take the register of this one only after its uses.
      if (IsValue && !IsCarried && IsEarly[From] && !IsEarly[To])
        Table.order(OpOf[To], OpOf[From], 0);
    }
  std::vector<unsigned> Cycle = Table.schedule();
  sort(Order, [&](unsigned A, unsigned B) {
    return std::pair(Cycle[OpOf[A]], OpOf[A]) <
           std::pair(Cycle[OpOf[B]], OpOf[B]);
  });
  return {IsEarly, std::move(Order), Table.getCycles()};
}

/// The values in registers at the kernel's branch, apart from addresses.
static unsigned countLiveValues(const BodyGraph &Graph,
                                const BitVector &IsEarly) {
  SmallPtrSet<Value *, 32> Live;
  for (auto [Number, N] : enumerate(Graph.nodes()))
    for (Instruction *Part : N.Parts)
      for (Value *Operand : Part->operands()) {
        if (N.Where == Slot::Free || isa<Constant>(Operand) ||
            Operand->getType()->isPointerTy())
          continue;
        std::optional<unsigned> From = Graph.getNode(Operand);
        if (!From || isa<PHINode>(Operand) ||
            (IsEarly[*From] && !IsEarly[Number]))
          Live.insert(Operand);
      }
  return Live.size();
}

static Stages chooseStages(const Loop &L, const BodyGraph &Graph) {
  ArrayRef<BodyGraph::Node> Nodes = Graph.nodes();
  BitVector IsEarly(Nodes.size());
  for (PHINode &Phi : L.getHeader()->phis())
    IsEarly.set(*Graph.getNode(&Phi));
  if (std::optional<unsigned> Test = Graph.getNode(
          cast<BranchInst>(L.getHeader()->getTerminator())->getCondition()))
    IsEarly.set(*Test);

  std::vector<unsigned> Cycle = Graph.schedule();
  unsigned Length = *max_element(Cycle);
  Stages Best;
  for (unsigned Cut = 1; Cut <= Length; Cut += 1 + (Cut / (MaxCuts / 2))) {
    for (auto [Number, N] : enumerate(Nodes))
      if (N.Where != Slot::Free && Cycle[Number] < Cut)
        IsEarly.set(Number);
    addWhatItNeeds(IsEarly, Graph);
    if (countLiveValues(Graph, IsEarly) > MaxLiveValues)
      continue;
    if (Stages Next = scheduleKernel(Graph, IsEarly); Next.Cycles < Best.Cycles)
      Best = std::move(Next);
  }
  return Best;
}

//===----------------------------------------------------------------------===//
// The rewrite
//===----------------------------------------------------------------------===//

namespace {

/// Adds the prologue and the kernel; the old body becomes the epilogue.
class Rewriter {
public:
  Rewriter(const Loop &L, const BodyGraph &Graph, const Stages &Plan)
      : Graph(Graph), Plan(Plan), Prologue(L.getLoopPreheader()),
        Body(L.getHeader()), Exit(L.getExitBlock()),
        Kernel(BasicBlock::Create(Body->getContext(), "kernel",
                                  Body->getParent(), Body)) {}
  void run();

private:
  /// From the old body's values to their copies for one iteration.
  using Iteration = DenseMap<Value *, Value *>;

  bool isEarly(const Instruction &I) const {
    return !I.isTerminator() && Plan.IsEarly[*Graph.getNode(&I)];
  }
  Instruction *copy(Instruction &I, BasicBlock *Into, Iteration &Of);
  void endWithTest(BasicBlock *Block, Iteration &Of);
  void emitPrologue();
  void emitKernel();
  void makeEpilogue();

  const BodyGraph &Graph;
  const Stages &Plan;
  BasicBlock *Prologue, *Body, *Exit, *Kernel;
  Iteration First, Current, Next;
};

} // namespace

Instruction *Rewriter::copy(Instruction &I, BasicBlock *Into, Iteration &Of) {
  Instruction *Copy = I.clone();
  Copy->insertInto(Into, Into->end());
  for (Use &Operand : Copy->operands())
    Operand = Of.lookup_or(Operand.get(), Operand.get());
  Of[&I] = Copy;
  return Copy;
}

void Rewriter::endWithTest(BasicBlock *Block, Iteration &Of) {
  Instruction *Branch = copy(*Body->getTerminator(), Block, Of);
  Branch->replaceSuccessorWith(Body, Kernel);
  Branch->replaceSuccessorWith(Exit, Body);
  if (Block != Kernel)
    Branch->setMetadata(LLVMContext::MD_loop, nullptr);
}

void Rewriter::emitPrologue() {
  Prologue->getTerminator()->eraseFromParent();
  for (Instruction &I : *Body)
    if (auto *Phi = dyn_cast<PHINode>(&I))
      First[Phi] = Phi->getIncomingValueForBlock(Prologue);
    else if (isEarly(I))
      copy(I, Prologue, First);
  endWithTest(Prologue, First);
}

void Rewriter::emitKernel() {
  SmallVector<std::pair<Instruction *, PHINode *>> Crossing;
  for (Instruction &I : *Body)
    if (isEarly(I) && !I.use_empty()) {
      Crossing.emplace_back(&I, PHINode::Create(I.getType(), 2, "", Kernel));
      Current[&I] = Crossing.back().second;
    }
  for (unsigned Number : Plan.Order)
    for (Instruction *Part : Graph.nodes()[Number].Parts) {
      if (auto *Phi = dyn_cast<PHINode>(Part)) {
        Value *Passed = Phi->getIncomingValueForBlock(Body);
        Next[Phi] = Current.lookup_or(Passed, Passed);
      } else {
        copy(*Part, Kernel, Plan.IsEarly[Number] ? Next : Current);
      }
    }
  endWithTest(Kernel, Next);
  for (auto [Old, Phi] : Crossing) {
    Phi->addIncoming(First[Old], Prologue);
    Phi->addIncoming(Next[Old], Kernel);
  }
}

void Rewriter::makeEpilogue() {
  SmallVector<Instruction *> Early;
  for (Instruction &I : *Body)
    if (isEarly(I))
      Early.push_back(&I);
  DebugLoc End = Body->getTerminator()->getDebugLoc();
  Body->getTerminator()->eraseFromParent();
  BranchInst::Create(Exit, Body)->setDebugLoc(End);
  for (Instruction *Old : Early)
    if (Value *InKernel = Current.lookup(Old);
        InKernel && !Old->getType()->isVoidTy()) {
      Instruction *Phi = cast<PHINode>(InKernel)->clone();
      Phi->insertInto(Body, Body->begin());
      Old->replaceAllUsesWith(Phi);
    }
  for (Instruction *Old : Early)
    Old->eraseFromParent();
}

void Rewriter::run() {
  emitPrologue();
  emitKernel();
  makeEpilogue();
}

/// The restrict of an inlined function says nothing once iterations mix.
static void dropInnerScopes(BasicBlock &Body) {
  if (none_of(Body, IsaPred<NoAliasScopeDeclInst>))
    return;
  for (Instruction &I : Body) {
    I.setMetadata(LLVMContext::MD_alias_scope, nullptr);
    I.setMetadata(LLVMContext::MD_noalias, nullptr);
  }
}

//===----------------------------------------------------------------------===//
// The decision, and the reason for it
//===----------------------------------------------------------------------===//

static const char *findObstacle(const Loop &L) {
  if (getBooleanLoopAttribute(&L, "llvm.loop.pipeline.disable"))
    return "a pragma forbids it";
  if (const char *Obstacle = BodyGraph::findObstacle(L))
    return Obstacle;
  if (switchesModes(L))
    return "it multiplies integers and computes with floats, so the FPU "
           "changes its mode twice a round";
  return nullptr;
}

/// What bounds a round of so many cycles.
static std::string explainLimit(const BodyGraph &Graph, unsigned Cycles) {
  unsigned Narrow = 0;
  for (const BodyGraph::Node &N : Graph.nodes())
    Narrow += isNarrowLoad(*N.Parts[0]) ? N.Length : 0;
  if (Narrow * 4 >= Cycles)
    return formatv("loads of bytes or halfwords take {0} of its {1} cycles; "
                   "only aligned neighbours can share a word",
                   Narrow, Cycles);
  unsigned Float = Graph.count(Slot::Float), Other = Graph.count(Slot::Integer);
  if ((std::max(Float, Other) + LoopOverhead) * 5 >= Cycles * 4)
    return formatv(
        "it keeps the core busy already, with {0} in {1} of its {2} cycles",
        Float >= Other ? "the FPU" : "loads, stores and integer work",
        std::max(Float, Other), Cycles);
  for (const BodyGraph::Node &N : Graph.nodes())
    for (const BodyGraph::Edge &Input : N.Inputs)
      if (Input.IsCarried && isa<LoadInst>(N.Parts[0]) && !Input.IsValue)
        return "a store may change what the next iteration loads; restrict "
               "may help";
  // Independent iterations would fill each other's gaps.
  if ((Graph.getCycles(4) - LoopOverhead) * 2 <
      (Graph.getCycles() - LoopOverhead) * 5)
    return "its instructions wait for each other, and too few iterations "
           "overlap";
  return "each iteration waits for a result of the one before";
}

/// Pipelining adds a copy of the body, which must buy a share of its time.
static bool isWorthIt(const BodyGraph &Graph, unsigned Before, unsigned After,
                      const Loop &L, const LoopContext &Context) {
  double Gain = (double(Before) - After) / Before;
  return Gain * getAllowance(L, Graph, Context) > Graph.size() / 2.0 &&
         After + 2 <= Before;
}

static bool pipeline(Loop &L, LoopContext &Context) {
  if (!L.isInnermost() || isCold(L))
    return false;
  auto Decline = [&](StringRef Reason) {
    Context.Remarks.emit(OptimizationRemarkMissed(DEBUG_TYPE, "NotPipelined",
                                                  L.getStartLoc(),
                                                  L.getHeader())
                         << "loop not pipelined: " << Reason);
    return false;
  };
  if (const char *Obstacle = findObstacle(L))
    return Decline(Obstacle);
  BodyGraph Graph(L, Context);
  unsigned Before = Graph.getCycles();
  // Where unrolling has left few rounds, the count is not the user's to mend.
  if (unsigned MaxCount = Context.SE.getSmallConstantMaxTripCount(&L);
      MaxCount && MaxCount < MinIterations)
    return Decline(isUnrollingForbidden(L) ? explainLimit(Graph, Before)
                                           : "it runs too few times");
  Stages Plan = chooseStages(L, Graph);
  if (Plan.Order.empty())
    return Decline(Graph.size() > MaxLiveValues
                       ? "it would need too many registers"
                       : "it has nothing to overlap");
  if (!isWorthIt(Graph, Before, Plan.Cycles, L, Context))
    return Decline(Plan.Cycles * 5 < Before * 4
                       ? "the gain is not worth the bytes"
                       : explainLimit(Graph, Before));

  Context.Remarks.emit(
      OptimizationRemark(DEBUG_TYPE, "Pipelined", L.getStartLoc(),
                         L.getHeader())
      << "loop pipelined: about " << ore::NV("Cycles", Plan.Cycles)
      << " cycles a round instead of " << ore::NV("Before", Before) << "; "
      << explainLimit(Graph, Plan.Cycles));
  dropInnerScopes(*L.getHeader());
  NumPipelined.note(*L.getHeader());
  Rewriter(L, Graph, Plan).run();
  return true;
}

static const RegisterPass<Epiphany::LoopPass<pipeline>>
    Registered(DEBUG_TYPE, "Epiphany software pipelining");
