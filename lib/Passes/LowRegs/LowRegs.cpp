//===- LowRegs.cpp - Choose registers for the fewest bytes ----------------===//
//
// An instruction is 2 bytes only if all its registers are among r0-r7, which no
// cost per register can express. So once LLVM's allocator has decided what
// lives in registers at all, this pass chooses the registers again, scoring in
// encoded bytes:
//
//   - 2 for each instruction that a high register widens;
//   - 2 or 4 for each copy that remains, and for each pair that is not even;
//   - each load of a constant, against holding it in a register;
//   - the frame. In a leaf, r4 and r5 cost 8 bytes to save and restore, so they
//     are taken only when they shrink more than four instructions.
//
// Where speed is wanted, executed copies and loads outweigh bytes.
//
//===----------------------------------------------------------------------===//

#include "Checker.h"
#include "EpiphanyFramePlan.h"
#include "EpiphanyIR.h"
#include "EpiphanyInterface.h"
#include "EpiphanyMachinePass.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "Rematerialization.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/Support/CommandLine.h"

#define DEBUG_TYPE "eze-low-regs"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumRecoloured, "live ranges given another register");

static cl::opt<unsigned> Effort("eze-low-regs-effort", cl::Hidden,
                                cl::init(130),
                                cl::desc("Moves to try for each live range"));
static cl::opt<unsigned>
    TrialEffort("eze-low-regs-trial-effort", cl::Hidden, cl::init(12),
                cl::desc("The same, in a trial of a variant"));

namespace {

class LowRegs : public MachinePass<LowRegs> {
public:
  bool run();

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    AU.addRequired<MachineBlockFrequencyInfoWrapperPass>();
    AU.addRequired<MachineDominatorTreeWrapperPass>();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  int getInstrCost(const MachineInstr &MI) const;
  void addTerm(const MachineInstr &MI, const LiveRanges &Ranges,
               Colouring &Problem) const;
  void solve(Colouring &Problem) const;
  void tidyUp();

  /// As far as the first allocation lets one tell.
  bool HasSharedPrologue = false;
};

const RegisterPass<LowRegs> Registered(DEBUG_TYPE,
                                       "Epiphany low-register preference");

} // namespace

/// Finer than a byte, so that time can break ties.
static constexpr int CostOfByte = 16;

int LowRegs::getInstrCost(const MachineInstr &MI) const {
  double Frequency = getAnalysis<MachineBlockFrequencyInfoWrapperPass>()
                         .getMBFI()
                         .getBlockFreqRelativeToEntryBlock(MI.getParent());
  if (isForSize())
    return Frequency > 2 ? 3 : 1;
  return int(4 * CostOfByte * std::min(Frequency, 4096.0));
}

void LowRegs::addTerm(const MachineInstr &MI, const LiveRanges &Ranges,
                      Colouring &Problem) const {
  Term T{Term::Narrow, {}, getInstrCost(MI)};
  T.LowBytes = getBytesIf(MI, true);
  T.HighBytes = getBytesIf(MI, false);
  for (const MachineOperand &MO : MI.explicit_operands())
    if (MO.isReg() || MO.isFI())
      T.Nodes.push_back(Ranges.getNode(MO));

  if (MI.getOpcode() == MOVr) {
    T.What = Term::Copy;
    if (HasSharedPrologue && copiesArgument(MI))
      T.AlsoFree = getGPRNumber(MI.getOperand(1).getReg()) + NumCopiedArguments;
  } else if (MI.getOpcode() == LOAD_TWO || MI.getOpcode() == STORE_TWO) {
    T.What = Term::Pair;
    for (int64_t Half : {0, 1})
      T.HalfBytes[Half] =
          fitsNarrowImmediate(LDRri, MI.getOperand(3).getImm() + (4 * Half))
              ? 2
              : 4;
  } else if (T.LowBytes == T.HighBytes ||
             is_contained(T.Nodes, LiveRanges::Immovable)) {
    return;
  }
  Problem.addTerm(std::move(T));
}

/// What callers in this module gain if each of r0-r3 is left alone. They can
/// keep values there, above all an argument that they need again.
static std::array<int, NumCopiedArguments>
getWorthToCallers(const MachineFunction &MF) {
  std::array<int, NumCopiedArguments> Worth{};
  const Function &F = MF.getFunction();
  if (F.use_empty() || !getKnownBody(F))
    return Worth;
  Worth.fill(2);
  for (const User *Reader : F.users())
    if (const auto *Call = dyn_cast<CallBase>(Reader);
        Call && F.hasMinSize() && Call->getCalledFunction() == &F)
      for (auto [Number, Sum] : enumerate(Worth)) {
        const Value *Passed =
            Number < Call->arg_size() ? Call->getArgOperand(Number) : nullptr;
        if (Passed && !isa<Constant>(Passed) && !Passed->hasOneUse())
          Sum += CostOfByte;
      }
  for (auto [Number, Sum] : enumerate(Worth))
    if (MF.getRegInfo().getUsedPhysRegsMask().test(getGPR(Number)))
      Sum = 0;
  return Worth;
}

/// Finds the ranges that hold an argument unchanged.
static void findArguments(const MachineFunction &MF, const LiveRanges &Ranges,
                          Colouring &Problem) {
  std::vector<unsigned> Definitions(Problem.Nodes.size());
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      for (NodeId N : Ranges.getDefined(MI))
        ++Definitions[N];
  for (auto [Id, Count] : enumerate(Definitions))
    if (!Count && Problem.Colours[Id] < NumCopiedArguments)
      Problem.Nodes[Id].Native = Problem.Colours[Id];
  for (const MachineInstr &MI : MF.front())
    if (MI.getOpcode() == MOVr)
      if (NodeId Copy = Ranges.getNode(MI.getOperand(0));
          Definitions[Copy] == 1)
        Problem.Nodes[Copy].Native =
            Problem.Nodes[Ranges.getNode(MI.getOperand(1))].Native;
}

void LowRegs::solve(Colouring &Problem) const {
  for (Node &N : Problem.Nodes) {
    sort(N.Neighbours);
    N.Neighbours.erase(unique(N.Neighbours), N.Neighbours.end());
    for (NodeId Other : N.Neighbours)
      if (!Problem.Nodes[Other].Allowed && Problem.Colours[Other] != NoColour)
        N.Allowed &= ~(ColourSet(1) << Problem.Colours[Other]);
  }

  FramePlanner Planner(*MF);
  DenseMap<RegSet, int> FrameBytes;
  std::array<int, NumCopiedArguments> Worth = getWorthToCallers(*MF);
  auto GetSetCost = [&](ColourSet InUse) {
    RegSet Saved = InUse & Planner.getCalleeSaved();
    auto [Known, IsNew] = FrameBytes.try_emplace(Saved);
    if (IsNew)
      Known->second = int(Planner.plan(Saved).CodeBytes);
    // Each saved register also takes time and stack.
    int Cost = (Known->second * CostOfByte * (isForSize() ? 1 : 2)) +
               (2 * popcount(Saved));
    for (auto [Number, Loss] : enumerate(Worth))
      Cost += InUse >> Number & 1 ? Loss : 0;
    return Cost;
  };
  const Function &F = MF->getFunction();
  unsigned Moves = F.hasMinSize() ? Effort : Effort / 4;
  if (F.hasFnAttribute(TrialAttr))
    Moves = TrialEffort;
  constexpr unsigned Thoroughness = 6;
  Problem.improve(GetSetCost, F.hasFnAttribute(Attr::Thorough)
                                  ? Thoroughness * Moves
                                  : Moves);
}

void LowRegs::tidyUp() {
  for (MachineBasicBlock &MBB : *MF) {
    for (MachineInstr &MI : make_early_inc_range(MBB))
      if (MI.getOpcode() == MOVr &&
          MI.getOperand(0).getReg() == MI.getOperand(1).getReg()) {
        if (MI.getOperand(1).isUndef())
          BuildMI(MBB, MI, DebugLoc(), TII->get(TargetOpcode::IMPLICIT_DEF),
                  MI.getOperand(0).getReg());
        MI.eraseFromParent();
      }
  }
  recomputeLiveness(*MF);
}

bool LowRegs::run() {
  std::optional<RecolouringChecker> Checker;
  if (isChecked() && !MF->getFunction().hasFnAttribute(TrialAttr))
    Checker.emplace(*MF);

  HasSharedPrologue = FramePlanner(*MF)
                          .plan(getWrittenRegs(*MF) | eze::regRange(4, 5))
                          .SharedPairs > 0U;
  Colouring Problem;
  Problem.ByteCost = CostOfByte;
  Rematerialization Values(
      *MF, getAnalysis<MachineDominatorTreeWrapperPass>().getDomTree());
  LiveRanges Ranges(*MF, Problem, [&](const MachineInstr &MI) {
    return Values.mayBeSite(MI);
  });
  findArguments(*MF, Ranges, Problem);
  if (isForSize())
    Values.addAccessSites(Ranges);
  std::vector<Colour> Before = Problem.Colours;
  Values.describe(Ranges, Problem,
                  [&](const MachineInstr &MI) { return getInstrCost(MI); });
  for (const MachineBasicBlock &MBB : *MF)
    for (const MachineInstr &MI : MBB)
      if (!MI.isMetaInstruction() && !Values.isSite(MI))
        addTerm(MI, Ranges, Problem);

  solve(Problem);
  for (auto [Old, New] : zip_first(Before, Problem.Colours))
    if (Old != New)
      NumRecoloured.note(MF->getName(), "r" + Twine(unsigned(Old)) + " to r" +
                                            Twine(unsigned(New)));
  Ranges.rewrite();
  Values.rewrite(Problem);
  tidyUp();
  if (Checker)
    if (Error Wrong = Checker->check())
      reportFatalInternalError(std::move(Wrong));
  return true;
}
