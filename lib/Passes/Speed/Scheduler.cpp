//===- Scheduler.cpp - The order of instructions before allocation --------===//
//
// LLVM's generic strategy saves registers until latency is critical. This chip
// has registers to spare and stalls on every wait, so the priorities are the
// other way round. Working from the bottom up keeps each load as late as its
// latency allows, and so bounds the pressure.
//
//===----------------------------------------------------------------------===//

#include "BodyGraph.h"
#include "EpiphanyInstrInfo.h"
#include "EpiphanyPasses.h"
#include "EpiphanyTargetMachine.h"
#include "llvm/CodeGen/MachineScheduler.h"

#define DEBUG_TYPE "eze-schedule"

using namespace llvm;

EZE_COUNTER(NumRegions, "regions scheduled for dual issue");

static unsigned countMostLive(const Epiphany::BodyGraph &Graph,
                              ArrayRef<size_t> Order) {
  DenseSet<unsigned> Live;
  unsigned Most = 0;
  for (size_t Number : reverse(Order)) {
    Live.erase(Number);
    for (const Epiphany::BodyGraph::Edge &Input : Graph.nodes()[Number].Inputs)
      if (Input.IsValue && !Input.IsCarried)
        Live.insert(Input.From);
    Most = std::max(Most, Live.size());
  }
  return Most;
}

/// No integer instruction can pass a conditional move later, since each writes
/// the flags. So a body that has some gets its order while it is still IR.
static bool orderChoices(Loop &L, Epiphany::LoopContext &Context) {
  using namespace Epiphany;
  constexpr unsigned MaxLive = 44;
  if (BodyGraph::findObstacle(L) || switchesModes(L) ||
      none_of(*L.getHeader(), usesFPU) || none_of(*L.getHeader(), isChoice))
    return false;
  BodyGraph Graph(L, Context);
  std::vector<unsigned> Cycles = Graph.schedule();
  auto Order = to_vector(seq(Cycles.size()));
  stable_sort(Order, [&](size_t A, size_t B) { return Cycles[A] < Cycles[B]; });
  if (countMostLive(Graph, Order) > MaxLive)
    return false;
  for (size_t Number : Order)
    for (Instruction *Part : Graph.nodes()[Number].Parts)
      if (!isa<PHINode>(Part))
        Part->moveBefore(L.getHeader()->getTerminator()->getIterator());
  return true;
}

static const RegisterPass<Epiphany::LoopPass<orderChoices>>
    Registered(DEBUG_TYPE, "Epiphany order of choices");

namespace {

class LatencyFirst : public GenericScheduler {
public:
  using GenericScheduler::GenericScheduler;

  void initPolicy(MachineBasicBlock::iterator Begin,
                  MachineBasicBlock::iterator End, unsigned Count) override {
    GenericScheduler::initPolicy(Begin, End, Count);
    RegionPolicy.OnlyBottomUp = true;
    RegionPolicy.OnlyTopDown = false;
    // With the pass off, no region is longer than one instruction.
    if (Count > 1)
      NumRegions.note(*Begin);
  }

protected:
  bool tryCandidate(SchedCandidate &Best, SchedCandidate &Next,
                    SchedBoundary *) const override;
};

} // namespace

bool LatencyFirst::tryCandidate(SchedCandidate &Best, SchedCandidate &Next,
                                SchedBoundary *) const {
  if (!Best.isValid()) {
    Next.Reason = NodeOrder;
    return true;
  }
  if (!tryGreater(biasPhysReg(Next.SU, false), biasPhysReg(Best.SU, false),
                  Next, Best, PhysReg) &&
      !(DAG->isTrackingPressure() &&
        tryPressure(Next.RPDelta.Excess, Best.RPDelta.Excess, Next, Best,
                    RegExcess, TRI, DAG->MF)) &&
      !tryLess(getWeakLeft(Next.SU, false), getWeakLeft(Best.SU, false), Next,
               Best, Weak) &&
      !tryGreater(Next.SU->getDepth(), Best.SU->getDepth(), Next, Best,
                  BotPathReduce))
    tryGreater(Next.SU->NodeNum, Best.SU->NodeNum, Next, Best, NodeOrder);
  return Next.Reason != NoCand;
}

ScheduleDAGInstrs *
EpiphanyTargetMachine::createMachineScheduler(MachineSchedContext *C) const {
  return createSchedLive<LatencyFirst>(C);
}

/// The pass after allocation would bunch these loads at the top of their loop,
/// where they starve instruction fetch. The one before has spaced them out.
static bool isSpacedLoad(const MachineInstr &MI, const MachineBasicBlock &MBB) {
  std::optional<Epiphany::MemoryForm> Form =
      Epiphany::getMemoryForm(MI.getOpcode());
  return Form && !Form->IsStore && Form->Bytes == 8 && MBB.isSuccessor(&MBB);
}

/// Frame code stays put, or the unwind directives of -g would change the order.
/// movts, movfs and assembly may use the flags or the FPU's mode unannounced.
bool EpiphanyInstrInfo::isSchedulingBoundary(const MachineInstr &MI,
                                             const MachineBasicBlock *MBB,
                                             const MachineFunction &MF) const {
  return !Epiphany::isPassEnabled(MF.getFunction(), "schedule") ||
         MI.getFlag(MachineInstr::FrameSetup) ||
         MI.getFlag(MachineInstr::FrameDestroy) ||
         MI.hasUnmodeledSideEffects() || isSpacedLoad(MI, *MBB) ||
         TargetInstrInfo::isSchedulingBoundary(MI, MBB, MF);
}
