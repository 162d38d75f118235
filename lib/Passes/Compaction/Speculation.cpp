//===- Speculation.cpp - Run a short block without a branch ---------------===//
//
// A block of a few register operations often costs a branch of its own. It can
// run before the branch to it, if the other way does not mind or if it only
// copies:
//
//   bne 1f                  mov r3,#1            bltu 1f
//   ...              =>     bne 2f               mov r5,r3    =>   movgteu
//   r5,r3
// 1: mov r3,#1 ; b 2f       ...               1:
//
//===----------------------------------------------------------------------===//

#include "Effects.h"
#include "EpiphanyFramePlan.h"
#include "EpiphanyMachinePass.h"
#include "Exits.h"

#define DEBUG_TYPE "eze-speculation"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumEmptied, "blocks moved before their branch");

namespace {

class Speculation : public MachinePass<Speculation> {
public:
  bool run();

private:
  bool speculate(MachineBasicBlock &MBB);
};

const RegisterPass<Speculation> Registered(DEBUG_TYPE, "Epiphany speculation");

} // namespace

/// More would take longer than the branch that they save.
static constexpr size_t MaxInstructions = 3;
static constexpr size_t MaxCrossed = 6;

/// Only one block can run into \p Join.
static bool savesBranch(MachineBasicBlock &MBB, const MachineBasicBlock &Join) {
  return !MBB.isLayoutSuccessor(&Join) || Join.pred_size() > MaxCrossed ||
         any_of(Join.predecessors(), [&](const MachineBasicBlock *Other) {
           return Other != &MBB && Other->succ_size() == 1;
         });
}

/// Gives a compare's unwanted result another register than one of \p Needed.
static void moveDeadResult(Effects &Compare, const UnitSet &Needed,
                           const UnitSet &LiveAfter) {
  MachineInstr &MI = *Compare.MI;
  if (!isArithmetic(MI) || !Needed[Compare.Defs[0]] ||
      LiveAfter[Compare.Defs[0]])
    return;
  const MachineFunction &MF = *MI.getMF();
  RegSet Choice = getWrittenRegs(MF) & eze::CallerSaved;
  if (MF.getSubtarget().getInstrInfo()->getInstSizeInBytes(MI) == 2)
    Choice &= eze::LowRegs;
  else if (!isInterruptHandler(MF.getFunction()))
    Choice |= toRegSet(R16);
  for (Unit Other : members(Choice))
    if (!Needed[Other] && !LiveAfter[Other]) {
      MI.getOperand(0).setReg(getGPR(Other));
      Compare = Effects(MI);
      return;
    }
}

/// The latest place in \p Head where \p Code disturbs nothing that is in
/// \p Kept.
static std::optional<MachineBasicBlock::iterator>
findPlace(MachineBasicBlock &Head, ArrayRef<Effects> Code, UnitSet Kept) {
  MachineBasicBlock::iterator At = Head.getFirstTerminator();
  UnitSet Written;
  for (const Effects &E : Code)
    Written |= E.Written;
  auto Before = getEffects(Head, At, MaxCrossed);
  // The block's own results must last, but its flags need not.
  UnitSet Results = Written;
  Results.reset(FlagsUnit);
  UnitSet Live = getLiveBefore(Head, At), Needed = Results;
  for (const Effects &E : Code)
    Needed |= E.Read;
  while ((Written & Kept).any()) {
    if (!Before.empty()) {
      moveDeadResult(Before.back(), Needed,
                     Live | getAlwaysLive(*Head.getParent()));
      Before.back().stepBackward(Live);
    }
    if (Before.empty() || !all_of(Code, [&](const Effects &E) {
          return areIndependent(Before.back(), E, Results);
        }))
      return std::nullopt;
    Before.back().stepBackward(Kept);
    At = Before.pop_back_val().MI;
  }
  return At;
}

bool Speculation::speculate(MachineBasicBlock &MBB) {
  MachineBasicBlock *Head = MBB.getSinglePredecessor();
  std::optional<Exits> Own = Exits::of(MBB),
                       Fork = Head ? Exits::of(*Head) : std::nullopt;
  if (!Own || Own->Taken || !Fork || !Fork->Taken || MBB.hasAddressTaken())
    return false;
  MachineBasicBlock &Join = *Own->Otherwise, &Other = *Fork->getOther(MBB);
  auto Code = getEffects(MBB, MBB.getFirstTerminator(), MaxInstructions + 1);
  if (Code.size() > MaxInstructions ||
      (&Join != &Other && !savesBranch(MBB, Join)) ||
      !all_of(Code, [](const Effects &E) { return isPure(*E.MI); }))
    return false;
  UnitSet Kept = getLiveIns(Other);
  Kept.set(getFlagsFor(Fork->Condition) == FLAGS ? FlagsUnit : FloatFlagsUnit);

  // A copy that the other way must not see becomes a conditional move.
  std::optional<CondCode> Condition = Fork->getConditionFor(MBB);
  auto IsSeen = [&](const Effects &E) { return (E.Written & Kept).any(); };
  bool IsPredicated = Condition && all_of(Code, [&](const Effects &E) {
                        return !IsSeen(E) || E.MI->getOpcode() == MOVr;
                      });
  MachineBasicBlock::iterator At = Head->getFirstTerminator();
  if (!IsPredicated) {
    auto Place = findPlace(*Head, Code, Kept);
    if (!Place || getLiveIns(Join)[FlagsUnit])
      return false;
    At = *Place;
  }

  for (const Effects &E : Code) {
    if (IsPredicated && IsSeen(E)) {
      E.MI->setDesc(TII->get(MOVcc));
      MachineOperand Source = E.MI->getOperand(1);
      while (E.MI->getNumOperands() != 1)
        E.MI->removeOperand(1);
      MachineInstrBuilder(*MF, E.MI)
          .addReg(E.MI->getOperand(0).getReg())
          .add(Source)
          .addImm(*Condition)
          .addReg(getFlagsFor(*Condition), RegState::Implicit);
    }
    Head->splice(At, &MBB, E.MI);
  }
  NumEmptied.note(MF->getName(), "block " + Twine(MBB.getNumber()));
  MBB.clearLiveIns();
  for (const auto &Entry : Join.liveins())
    MBB.addLiveIn(Entry);
  removeIfEmpty(MBB);
  return true;
}

bool Speculation::run() {
  if (!MF->getFunction().hasMinSize())
    return false;
  recomputeLiveness(*MF);
  bool Changed = false;
  // The first round makes a triangle of a diamond.
  for (unsigned Round = 0; Round != 2; ++Round)
    for (MachineBasicBlock &MBB : make_early_inc_range(*MF))
      Changed |= speculate(MBB);
  if (Changed)
    recomputeLiveness(*MF);
  return true;
}
