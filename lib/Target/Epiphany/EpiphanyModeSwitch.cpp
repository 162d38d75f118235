//===- EpiphanyModeSwitch.cpp - Put the FPU in the mode that it needs -----===//
//
// One unit does float arithmetic and integer multiplication, as CONFIG says,
// and a C cast to int needs a third mode. A switch is a call of a helper that
// changes only the mode bits, with interrupts held off meanwhile. A lone
// multiplication or cast is cheaper as a call of a helper that switches and
// switches back.
//
// Block ends that an edge joins must agree on a mode. Given the modes at its
// two ends, the best way through a block is a shortest path; the modes at the
// ends are then improved one at a time, starting from each uniform choice. The
// cost is bytes, or time where the function is not optimised for size.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include <cmath>

#define DEBUG_TYPE "eze-mode-switch"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumSwitches, "FPU mode switches");
EZE_COUNTER(NumHelperCalls, "lone operations left to a helper");

namespace {

enum Mode : uint8_t {
  Nearest,
  Truncate,
  Integer,
  /// Whatever the function was entered in.
  Entry,
  NumModes
};

struct Need {
  MachineInstr *MI;
  Mode Wanted;
  /// Does the same in any mode.
  std::optional<eze::helper::Id> Helper = std::nullopt;
};

template <class T> using PerMode = std::array<T, NumModes>;

struct BlockPlan {
  SmallVector<Need, 4> Needs;
  /// By the mode on entry, then on exit.
  PerMode<PerMode<double>> Cost;
};

class ModeSwitch : public MachinePass<ModeSwitch> {
public:
  static constexpr bool IsOptional = false;
  bool run();

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    AU.addRequired<MachineBlockFrequencyInfoWrapperPass>();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  std::optional<Need> getNeed(MachineInstr &MI) const;
  std::vector<PerMode<double>> getRemainingCosts(const MachineBasicBlock &MBB,
                                                 Mode Out) const;
  double getHelperCost() const { return isForSize() ? 1.25 : 1; }
  void planBlock(MachineBasicBlock &MBB);
  std::vector<Mode> chooseModes() const;
  double improve(std::vector<Mode> &Modes) const;
  void rewriteBlock(MachineBasicBlock &MBB, Mode In, Mode Out);
  void emitSwitch(MachineBasicBlock &MBB, MachineBasicBlock::iterator At,
                  Mode To);
  void callHelper(const Need &Lone);

  unsigned in(const MachineBasicBlock &MBB) const {
    return Ends[2 * MBB.getNumber()];
  }
  unsigned out(const MachineBasicBlock &MBB) const {
    return Ends[(2 * MBB.getNumber()) + 1];
  }

  Mode AtCalls = Nearest, AtEntry = Nearest, ForFloats = Nearest;
  std::vector<BlockPlan> Plans;
  IntEqClasses Ends;
  Register EntryConfig;
};

const RegisterPass<ModeSwitch> Registered(DEBUG_TYPE,
                                          "Epiphany FPU mode switches");

} // namespace

static bool worksInAnyMode(const MachineOperand &Callee) {
  if (Callee.isSymbol())
    return eze::findHelper(Callee.getSymbolName());
  const auto *F =
      Callee.isGlobal() ? dyn_cast<Function>(Callee.getGlobal()) : nullptr;
  return F && F->hasFnAttribute(AnyFpuModeAttr);
}

std::optional<Need> ModeSwitch::getNeed(MachineInstr &MI) const {
  switch (MI.getOpcode()) {
  case IMUL:
  case IMADD:
    return Need{&MI, Integer, eze::helper::Mul};
  case FIX:
    return Need{&MI, Truncate, eze::helper::FixSF};
  case ROUND:
    MI.setDesc(TII->get(FIX));
    [[fallthrough]];
  case FADD:
  case FSUB:
  case FMUL:
  case FMADD:
  case FMSUB:
  case FLOAT:
    return Need{&MI, ForFloats};
  default:
    break;
  }
  if (MI.isInlineAsm() ? MI.modifiesRegister(CONFIG, TRI)
                       : MI.isCall() && !worksInAnyMode(MI.getOperand(0)))
    return Need{&MI, AtCalls};
  if (MI.isReturn())
    return Need{&MI, AtEntry};
  return std::nullopt;
}

/// Row I has the cost of needs I and later, by the mode before them. A switch
/// costs 1.
std::vector<PerMode<double>>
ModeSwitch::getRemainingCosts(const MachineBasicBlock &MBB, Mode Out) const {
  ArrayRef<Need> Needs = Plans[MBB.getNumber()].Needs;
  std::vector<PerMode<double>> Rows(Needs.size() + 1);
  // Nothing can be put after a terminator.
  bool Sealed = !Needs.empty() && Needs.back().MI->isTerminator();
  for (unsigned M = 0; M != NumModes; ++M)
    if (M != Out && !MBB.succ_empty())
      Rows.back()[M] = Sealed ? 1e9 : 1;
  for (size_t I = Needs.size(); I--;)
    for (unsigned M = 0; M != NumModes; ++M) {
      Rows[I][M] = Rows[I + 1][Needs[I].Wanted] + (M != Needs[I].Wanted);
      if (Needs[I].Helper)
        Rows[I][M] = std::min(Rows[I][M], Rows[I + 1][M] + getHelperCost());
    }
  return Rows;
}

void ModeSwitch::planBlock(MachineBasicBlock &MBB) {
  double Weight = getAnalysis<MachineBlockFrequencyInfoWrapperPass>()
                      .getMBFI()
                      .getBlockFreqRelativeToEntryBlock(&MBB);
  // For size, time only breaks ties.
  if (isForSize())
    Weight = 1 + (std::log2(1 + Weight) / 16);
  for (unsigned Out = 0; Out != NumModes; ++Out) {
    PerMode<double> First = getRemainingCosts(MBB, Mode(Out)).front();
    for (unsigned In = 0; In != NumModes; ++In)
      Plans[MBB.getNumber()].Cost[In][Out] = First[In] * Weight;
  }
}

/// Returns the cost of the improved choice.
double ModeSwitch::improve(std::vector<Mode> &Modes) const {
  std::vector<SmallVector<const MachineBasicBlock *, 4>> Touching(Modes.size());
  for (const MachineBasicBlock &MBB : *MF) {
    Touching[in(MBB)].push_back(&MBB);
    if (out(MBB) != in(MBB))
      Touching[out(MBB)].push_back(&MBB);
  }
  auto CostOf = [&](auto &&Blocks) {
    double Sum = 0;
    for (const MachineBasicBlock *MBB : Blocks)
      Sum += Plans[MBB->getNumber()].Cost[Modes[in(*MBB)]][Modes[out(*MBB)]];
    return Sum;
  };
  for (bool Changed = true; std::exchange(Changed, false);)
    for (unsigned End = 0; End != Modes.size(); ++End)
      for (Mode Other : {Nearest, Truncate, Integer, AtEntry}) {
        if (End == in(MF->front()))
          continue;
        double Before = CostOf(Touching[End]);
        Mode Old = std::exchange(Modes[End], Other);
        if (CostOf(Touching[End]) < Before * (1 - 1e-9))
          Changed = true;
        else
          Modes[End] = Old;
      }
  return CostOf(make_pointer_range(*MF));
}

std::vector<Mode> ModeSwitch::chooseModes() const {
  std::vector<Mode> Best;
  double BestCost = 0;
  for (Mode Start : {AtEntry, AtCalls, ForFloats, Integer, Truncate}) {
    std::vector<Mode> Modes(Ends.getNumClasses(), Start);
    Modes[in(MF->front())] = AtEntry;
    double Cost = improve(Modes);
    if (Best.empty() || Cost < BestCost) {
      Best = std::move(Modes);
      BestCost = Cost;
    }
  }
  return Best;
}

void ModeSwitch::emitSwitch(MachineBasicBlock &MBB,
                            MachineBasicBlock::iterator At, Mode To) {
  auto Helper = eze::helper::Id(eze::helper::ModeNearest + To);
  NumSwitches.note(MF->getName(), eze::helper::Table[Helper].Name);
  DebugLoc DL = MBB.findDebugLoc(At);
  if (To == Entry) {
    if (!EntryConfig) {
      EntryConfig = createGPR();
      BuildMI(MF->front(), MF->front().begin(), DebugLoc(), TII->get(MOVFS),
              EntryConfig)
          .addImm(SR_CONFIG);
    }
    BuildMI(MBB, At, DL, TII->get(TargetOpcode::COPY), R16).addReg(EntryConfig);
  }
  MachineInstrBuilder Call = TII->callHelper(MBB, At, DL, Helper, {}, {})
                                 .addDef(CONFIG, RegState::Implicit);
  if (To == Entry)
    Call.addReg(R16, RegState::Implicit);
}

void ModeSwitch::callHelper(const Need &Lone) {
  NumHelperCalls.note(*Lone.MI);
  MachineInstr &MI = *Lone.MI;
  MachineBasicBlock &MBB = *MI.getParent();
  bool Accumulates = MI.getOpcode() == IMADD;
  SmallVector<Register, 2> Args;
  for (const MachineOperand &MO : drop_begin(MI.explicit_uses(), Accumulates))
    Args.push_back(MO.getReg());
  Register Dest = MI.getOperand(0).getReg(),
           Result = Accumulates ? createGPR() : Dest;
  TII->callHelper(MBB, MI, MI.getDebugLoc(), *Lone.Helper, Result, Args);
  if (Accumulates)
    BuildMI(MBB, MI, MI.getDebugLoc(), TII->get(ADDrr), Dest)
        .addReg(MI.getOperand(1).getReg())
        .addReg(Result)
        ->addRegisterDead(FLAGS, TRI);
  MI.eraseFromParent();
}

void ModeSwitch::rewriteBlock(MachineBasicBlock &MBB, Mode In, Mode Out) {
  std::vector<PerMode<double>> Rows = getRemainingCosts(MBB, Out);
  Mode Now = In;
  for (auto [I, Next] : enumerate(Plans[MBB.getNumber()].Needs)) {
    if (Next.Wanted == Now)
      continue;
    // Unlike a switch, the other helpers write the flags.
    if (Next.Helper &&
        Rows[I + 1][Now] + getHelperCost() < Rows[I + 1][Next.Wanted] + 1 &&
        !areFlagsLive(MBB, Next.MI)) {
      callHelper(Next);
      continue;
    }
    Now = Next.Wanted;
    emitSwitch(MBB, Next.MI, Now);
  }
  if (Now != Out && !MBB.succ_empty())
    emitSwitch(MBB, MBB.getFirstTerminator(), Out);
}

bool ModeSwitch::run() {
  const auto &STI = MF->getSubtarget<EpiphanySubtarget>();
  ForFloats = STI.callsInTruncateMode() ? Truncate : Nearest;
  AtCalls = STI.callsInIntMode() ? Integer : ForFloats;
  if (STI.callsInCallersMode())
    AtCalls = Entry;
  AtEntry = isInterruptHandler(MF->getFunction()) ? Entry : AtCalls;
  if (MF->getFunction().hasFnAttribute(Attribute::Naked))
    return false;

  Plans.assign(MF->getNumBlockIDs(), {});
  bool NeedsSwitches = false;
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &MI : MBB)
      if (std::optional<Need> Next = getNeed(MI)) {
        Plans[MBB.getNumber()].Needs.push_back(*Next);
        NeedsSwitches |= Next->Wanted != AtEntry;
      }
  if (!NeedsSwitches)
    return false;

  Ends.clear();
  Ends.grow(2 * MF->getNumBlockIDs());
  for (MachineBasicBlock &MBB : *MF) {
    planBlock(MBB);
    for (const MachineBasicBlock *Successor : MBB.successors())
      Ends.join((2 * MBB.getNumber()) + 1, 2 * Successor->getNumber());
  }
  Ends.compress();

  EntryConfig = Register();
  std::vector<Mode> Modes = chooseModes();
  for (MachineBasicBlock &MBB : *MF)
    rewriteBlock(MBB, Modes[in(MBB)], Modes[out(MBB)]);
  return true;
}
