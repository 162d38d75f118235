//===- FlagReuse.cpp - Drop compares that the flags already answer --------===//
//
// Every ALU instruction sets the flags, so a compare is often a second opinion:
//
//   sub r0,r0,#1          sub r0,r0,#1
//   sub r1,r0,#0    =>    bne loop
//   bne loop
//
// That saves 2 bytes, or 4 with a high register, and frees a register. The
// flags may come from the instruction that made the tested value, from the same
// subtraction or one with a neighbouring bound, or from the add whose carry is
// being worked out. A signed test of a sum needs the sum not to overflow.
//
// Instructions are reordered where others would overwrite the flags. A counter
// that steps at the top of its loop is made to step in the latch, and a test
// at the top of a block may be answered in each block before it.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"
#include "llvm/ADT/PostOrderIterator.h"

#define DEBUG_TYPE "eze-flag-reuse"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumRemoved, "compares removed");
EZE_COUNTER(NumRotated, "loop counters moved to the latch");

namespace {

/// An add or sub that is there for its flags alone.
struct Compare {
  MachineInstr *MI;
  Register Left;
  /// The right side is a register or a constant.
  Register Right;
  int64_t Bound = 0;
  /// The condition operands that read the flags.
  SmallVector<MachineOperand *, 2> Tests;
};

class FlagReuse : public MachinePass<FlagReuse> {
public:
  bool run();

private:
  std::optional<Compare> matchCompare(MachineInstr &MI) const;
  bool tryProducer(Compare &C, MachineInstr &Producer);
  bool removeCompare(Compare &C);
  bool rotateCounter(Compare &C);
  bool moveToPredecessors(Compare &C);

  void erase(MachineInstr &Compare);

  bool bringFlags(MachineInstr &Producer, MachineInstr &Compare) {
    return keepFlagsAlive(Producer, Compare) ||
           sinkProducer(Producer, Compare) ||
           hoistProducer(Producer, Compare) || hoistClobbers(Producer, Compare);
  }
  bool keepFlagsAlive(MachineInstr &Producer, MachineInstr &Compare);
  bool sinkProducer(MachineInstr &Producer, MachineInstr &Compare);
  bool hoistProducer(MachineInstr &Producer, MachineInstr &Compare);
  bool hoistClobbers(MachineInstr &Producer, MachineInstr &Compare);
  void moveBefore(MachineInstr &MI, MachineInstr &Position);
  bool writesFlags(const MachineInstr &MI) const {
    return MI.isInlineAsm() || MI.modifiesRegister(FLAGS, TRI);
  }
};

const RegisterPass<FlagReuse> Registered(DEBUG_TYPE,
                                         "Epiphany condition-code reuse");

} // namespace

/// Bounds each search, to keep the pass linear.
static constexpr unsigned Reach = 48;

//===----------------------------------------------------------------------===//
// Which flags answer which test
//===----------------------------------------------------------------------===//

/// Result CC 0, on the flags that came with the result.
static std::optional<CondCode> testResult(const MachineInstr &Producer,
                                          CondCode CC) {
  if (CC == CC_EQ || CC == CC_LTEU)
    return CC_EQ;
  if (CC == CC_NE || CC == CC_GTU)
    return CC_NE;
  if (CC >= CC_GT &&
      (isLogic(Producer) || Producer.getFlag(MachineInstr::NoSWrap)))
    return CC;
  return std::nullopt;
}

/// x CC From, as a comparison of x with To. Both bounds are small.
static std::optional<CondCode> shiftBound(CondCode CC, int64_t From,
                                          int64_t To) {
  if (From == To)
    return CC;
  if (From == 0 && (CC == CC_EQ || CC == CC_NE))
    CC = CC == CC_EQ ? CC_LTEU : CC_GTU;
  bool Wraps = std::min(From, To) == -1 && CC < CC_GT;
  // x <= k is x < k + 1, and x > k is x >= k + 1.
  for (auto [Lower, Upper] :
       {std::pair(CC_LTE, CC_LT), std::pair(CC_GT, CC_GTE),
        std::pair(CC_LTEU, CC_LTU), std::pair(CC_GTU, CC_GTEU)}) {
    if (!Wraps && To == From + 1 && CC == Lower)
      return Upper;
    if (!Wraps && To == From - 1 && CC == Upper)
      return Lower;
  }
  return std::nullopt;
}

/// Result CC Operand, on the carry of the add or sub that made the one from the
/// other.
static std::optional<CondCode> testCarry(const MachineInstr &Producer,
                                         Register Operand, CondCode CC) {
  if (Producer.getOpcode() == SUBrr) {
    if (Producer.getOperand(1).getReg() != Operand ||
        (CC != CC_GTU && CC != CC_LTEU))
      return std::nullopt;
    return CC == CC_GTU ? CC_LTU : CC_GTEU;
  }
  bool Adds =
      Producer.getOpcode() == ADDrr || getAddedImmediate(Producer).value_or(0);
  if (!Adds || !Producer.readsVirtualRegister(Operand) ||
      (CC != CC_LTU && CC != CC_GTEU))
    return std::nullopt;
  return getInverse(CC);
}

static std::optional<CondCode>
translateRegisterTest(const Compare &C, const MachineInstr &Producer,
                      CondCode CC) {
  Register Result = Producer.getOperand(0).getReg();
  if (Result == C.Left)
    return testCarry(Producer, C.Right, CC);
  if (Result == C.Right)
    return testCarry(Producer, C.Left, getSwapped(CC));
  bool IsEquality = CC == CC_EQ || CC == CC_NE;
  if (Producer.getOpcode() != SUBrr &&
      !(Producer.getOpcode() == EORrr && IsEquality))
    return std::nullopt;
  std::pair Operands(Producer.getOperand(1).getReg(),
                     Producer.getOperand(2).getReg());
  if (Operands == std::pair(C.Left, C.Right))
    return CC;
  if (Operands == std::pair(C.Right, C.Left))
    return getSwapped(CC);
  return std::nullopt;
}

/// The condition on Producer's flags that says what CC says on C's.
static std::optional<CondCode>
translate(const Compare &C, const MachineInstr &Producer, CondCode CC) {
  if (C.Right)
    return translateRegisterTest(C, Producer, CC);
  int64_t Added = getAddedImmediate(Producer).value_or(0);
  if (Producer.getOperand(0).getReg() != C.Left) {
    // Adding zero leaves no carry, where subtracting it does.
    bool Subtracts = Added || Producer.getOpcode() == SUBri;
    return Subtracts ? shiftBound(CC, C.Bound, -Added) : std::nullopt;
  }
  if (C.Bound == 0)
    return testResult(Producer, CC);
  // x - 1 == -1 is x == 0, which borrows.
  if (C.Bound == -1 && Added == -1 && (CC == CC_EQ || CC == CC_NE))
    return shiftBound(CC, 0, 1);
  return std::nullopt;
}

std::optional<Compare> FlagReuse::matchCompare(MachineInstr &MI) const {
  if ((MI.getOpcode() != SUBrr && !getAddedImmediate(MI)) ||
      !MI.getOperand(0).getReg().isVirtual() ||
      !MRI->use_nodbg_empty(MI.getOperand(0).getReg()))
    return std::nullopt;
  Compare C{&MI, MI.getOperand(1).getReg(), Register(), 0, {}};
  if (MI.getOpcode() == SUBrr)
    C.Right = MI.getOperand(2).getReg();
  else
    C.Bound = -*getAddedImmediate(MI);
  if (!C.Left.isVirtual() || C.Right.isPhysical() ||
      (MI.getOpcode() == ADDri && !C.Bound))
    return std::nullopt;

  MachineBasicBlock &MBB = *MI.getParent();
  for (MachineInstr &Next :
       make_range(std::next(MI.getIterator()), MBB.instr_end())) {
    if (Next.readsRegister(FLAGS, TRI)) {
      C.Tests.push_back(getConditionOperand(Next));
      if (!C.Tests.back())
        return std::nullopt;
    }
    if (writesFlags(Next))
      return C.Tests.empty() ? std::nullopt : std::optional(C);
  }
  return C.Tests.empty() || areFlagsLive(MBB, MBB.end()) ? std::nullopt
                                                         : std::optional(C);
}

//===----------------------------------------------------------------------===//
// Getting the flags to the test
//===----------------------------------------------------------------------===//

/// The instructions strictly between two of one block, if First is shortly
/// before.
static std::optional<SmallVector<MachineInstr *, 8>>
getBetween(MachineInstr &First, MachineInstr &Last) {
  SmallVector<MachineInstr *, 8> Between;
  for (MachineInstr *MI = First.getNextNode(); MI && Between.size() < Reach;
       MI = MI->getNextNode()) {
    if (MI == &Last)
      return Between;
    if (!MI->isDebugInstr())
      Between.push_back(MI);
  }
  return std::nullopt;
}

static bool isMovable(const MachineInstr &MI) {
  return (isLogic(MI) || isArithmetic(MI)) &&
         MI.registerDefIsDead(FLAGS, nullptr) &&
         all_of(MI.explicit_operands(), [](const MachineOperand &MO) {
           return !MO.isReg() || MO.getReg().isVirtual();
         });
}

void FlagReuse::moveBefore(MachineInstr &MI, MachineInstr &Position) {
  Position.getParent()->splice(Position, MI.getParent(), MI);
  for (const MachineOperand &MO : MI.explicit_uses())
    if (MO.isReg())
      MRI->clearKillFlags(MO.getReg());
}

/// Succeeds if the only way to Compare passes no writer of flags after
/// Producer.
bool FlagReuse::keepFlagsAlive(MachineInstr &Producer, MachineInstr &Compare) {
  SmallVector<MachineBasicBlock *, 4> Entered;
  MachineBasicBlock *MBB = Compare.getParent();
  for (MachineInstr *MI = Compare.getPrevNode(); MI != &Producer;) {
    if (MI && writesFlags(*MI))
      return false;
    if (MI) {
      MI->clearRegisterKills(FLAGS, TRI);
      MI = MI->getPrevNode();
      continue;
    }
    if (MBB->pred_size() != 1 || Entered.size() == Reach)
      return false;
    Entered.push_back(MBB);
    MBB = MBB->getSinglePredecessor();
    MI = MBB->empty() ? nullptr : &MBB->back();
  }
  for (MachineBasicBlock *Block : Entered)
    if (!Block->isLiveIn(FLAGS))
      Block->addLiveIn(FLAGS);
  return true;
}

bool FlagReuse::sinkProducer(MachineInstr &Producer, MachineInstr &Compare) {
  auto Between = getBetween(Producer, Compare);
  Register Result = Producer.getOperand(0).getReg();
  if (!Between || !isMovable(Producer) ||
      any_of(*Between, [&](const MachineInstr *MI) {
        return MI->readsVirtualRegister(Result);
      }))
    return false;
  for (MachineInstr &MI : make_early_inc_range(
           make_range(Producer.getIterator(), Compare.getIterator())))
    if (MI.isDebugValue() && MI.hasDebugOperandForReg(Result))
      MI.setDebugValueUndef();
  moveBefore(Producer, Compare);
  return true;
}

/// A later subtraction of the same operands can be done in the compare's place.
bool FlagReuse::hoistProducer(MachineInstr &Producer, MachineInstr &Compare) {
  bool IsLater =
      getBetween(Compare, Producer) ||
      (Producer.getParent()->getSinglePredecessor() == Compare.getParent() &&
       Producer.getParent() != Compare.getParent());
  if (!IsLater || !isMovable(Producer))
    return false;
  moveBefore(Producer, Compare);
  return true;
}

/// Moves what would overwrite the flags above Producer, with what that depends
/// on.
bool FlagReuse::hoistClobbers(MachineInstr &Producer, MachineInstr &Compare) {
  auto Between = getBetween(Producer, Compare);
  if (!Between)
    return false;
  SmallVector<MachineInstr *, 4> Hoisted;
  auto FeedsHoisted = [&](const MachineInstr &MI) {
    return any_of(MI.all_defs(), [&](const MachineOperand &Def) {
      return Def.getReg().isVirtual() &&
             any_of(Hoisted, [&](const MachineInstr *User) {
               return User->readsVirtualRegister(Def.getReg());
             });
    });
  };
  for (MachineInstr *MI : reverse(*Between)) {
    if (!writesFlags(*MI) && !FeedsHoisted(*MI))
      continue;
    if (!isMovable(*MI) && !MI->isMoveImmediate())
      return false;
    Hoisted.push_back(MI);
  }
  if (FeedsHoisted(Producer))
    return false;
  for (MachineInstr *MI : reverse(Hoisted))
    moveBefore(*MI, Producer);
  return true;
}

//===----------------------------------------------------------------------===//
// The rewrites
//===----------------------------------------------------------------------===//

void FlagReuse::erase(MachineInstr &Compare) {
  MRI->markUsesInDebugValueAsUndef(Compare.getOperand(0).getReg());
  NumRemoved.note(Compare);
  Compare.eraseFromParent();
}

static void setTests(Compare &C, const MachineInstr &Producer) {
  for (MachineOperand *Test : C.Tests)
    Test->setImm(*translate(C, Producer, CondCode(Test->getImm())));
}

bool FlagReuse::tryProducer(Compare &C, MachineInstr &Producer) {
  if (&Producer == C.MI || (!isLogic(Producer) && !isArithmetic(Producer)) ||
      !all_of(C.Tests, [&](const MachineOperand *Test) {
        return translate(C, Producer, CondCode(Test->getImm())).has_value();
      }))
    return false;
  if (!bringFlags(Producer, *C.MI))
    return false;
  setTests(C, Producer);
  Producer.findRegisterDefOperand(FLAGS, TRI)->setIsDead(false);
  erase(*C.MI);
  return true;
}

bool FlagReuse::removeCompare(Compare &C) {
  SmallVector<MachineInstr *, 8> Candidates;
  for (MachineInstr &User : MRI->use_nodbg_instructions(C.Left)) {
    if (Candidates.size() == 8 * Reach)
      break;
    Candidates.push_back(&User);
  }
  for (Register Side : {C.Left, C.Right})
    if (MachineInstr *Def = Side ? MRI->getVRegDef(Side) : nullptr)
      Candidates.insert(Candidates.begin(), Def);
  return any_of(Candidates, [&](MachineInstr *Producer) {
    return tryProducer(C, *Producer);
  });
}

/// Makes `p = phi(a, n); n = p + d; ...; compare n` into
/// `n = phi(a + d, m); ...; m = n + d`, where the last add is the compare.
bool FlagReuse::rotateCounter(Compare &C) {
  MachineInstr *Step = MRI->getVRegDef(C.Left);
  if (C.Right || !Step || !getAddedImmediate(*Step) || !isMovable(*Step))
    return false;
  Register Before = Step->getOperand(1).getReg();
  MachineInstr *Phi = MRI->getVRegDef(Before);
  if (!Phi || !Phi->isPHI() || Phi->getNumOperands() != 5 ||
      !MRI->hasOneNonDBGUse(Before))
    return false;
  unsigned Back = Phi->getOperand(1).getReg() == C.Left ? 1 : 3,
           Entry = 4 - Back;
  int64_t Delta = *getAddedImmediate(*Step);
  if (Phi->getOperand(Back).getReg() != C.Left ||
      Phi->getOperand(Back + 1).getMBB() != C.MI->getParent() || !Delta ||
      !all_of(C.Tests, [&](const MachineOperand *Test) {
        return shiftBound(CondCode(Test->getImm()), C.Bound, -Delta)
            .has_value();
      }))
    return false;

  // The first step goes before the loop, clear of any compare there.
  MachineBasicBlock &Preheader = *Phi->getOperand(Entry + 1).getMBB();
  Register Start = Phi->getOperand(Entry).getReg();
  MachineBasicBlock::iterator At = Preheader.getFirstTerminator();
  for (; areFlagsLive(Preheader, At); --At)
    if (At == Preheader.begin() || std::prev(At)->definesRegister(Start, TRI) ||
        std::prev(At)->isPHI())
      return false;
  ImmStep Add = *getAddStep(Delta);
  Register First = createGPR(), Next = createGPR();
  if (std::optional<int32_t> Value = getConstantValue(Start, *MRI))
    BuildMI(Preheader, At, DebugLoc(), TII->get(CONSTANT), First)
        .addImm(int32_t(*Value + Delta));
  else
    TII->buildStep(Preheader, At, DebugLoc(), Add, First, Start);
  MachineInstr *Latch = TII->buildStep(*C.MI->getParent(), C.MI,
                                       Step->getDebugLoc(), Add, Next, C.Left);

  Step->eraseFromParent();
  MRI->markUsesInDebugValueAsUndef(Before);
  MRI->clearKillFlags(Start);
  MRI->clearKillFlags(C.Left);
  Phi->getOperand(0).setReg(C.Left);
  Phi->getOperand(Entry).setReg(First);
  Phi->getOperand(Back).setReg(Next);
  NumRotated.note(*Latch);
  return tryProducer(C, *Latch);
}

/// A test of a phi can be made on each way in instead. That pays if the flags
/// answer it on all ways but one at most, as in the latch of `while (n)`.
bool FlagReuse::moveToPredecessors(Compare &C) {
  MachineBasicBlock &MBB = *C.MI->getParent();
  MachineInstr *Phi = MRI->getVRegDef(C.Left);
  if (C.Right || C.Bound || !Phi || !Phi->isPHI() || Phi->getParent() != &MBB ||
      any_of(make_range(MBB.begin(), MachineBasicBlock::iterator(C.MI)),
             [&](const MachineInstr &MI) { return writesFlags(MI); }) ||
      any_of(MBB.predecessors(), [](const MachineBasicBlock *Before) {
        return Before->succ_size() != 1;
      }))
    return false;

  SmallVector<MachineInstr *, 2> Unanswered;
  SmallVector<std::pair<MachineInstr *, MachineInstr *>, 2> Answered;
  for (unsigned OpNo = 1; OpNo != Phi->getNumOperands(); OpNo += 2) {
    MachineBasicBlock &Before = *Phi->getOperand(OpNo + 1).getMBB();
    Register Incoming = Phi->getOperand(OpNo).getReg();
    MRI->clearKillFlags(Incoming);
    MachineInstr *Copy =
        BuildMI(Before, Before.getFirstTerminator(), C.MI->getDebugLoc(),
                TII->get(SUBri), createGPR())
            .addReg(Incoming)
            .addImm(0);
    MachineInstr *Def = MRI->getVRegDef(Incoming);
    bool SaysTheSame =
        Def && Def->getParent() == &Before &&
        (isLogic(*Def) || isArithmetic(*Def)) &&
        all_of(C.Tests, [&](const MachineOperand *Test) {
          return testResult(*Def, CondCode(Test->getImm())) == Test->getImm();
        });
    if (SaysTheSame && bringFlags(*Def, *Copy))
      Answered.emplace_back(Def, Copy);
    else
      Unanswered.push_back(Copy);
  }

  bool Pays = !Answered.empty() && Unanswered.size() <= 1;
  for (auto [Producer, Copy] : Answered) {
    if (Pays)
      Producer->findRegisterDefOperand(FLAGS, TRI)->setIsDead(false);
    Copy->eraseFromParent();
  }
  if (!Pays) {
    for (MachineInstr *Copy : Unanswered)
      Copy->eraseFromParent();
    return false;
  }
  MBB.addLiveIn(FLAGS);
  erase(*C.MI);
  return true;
}

bool FlagReuse::run() {
  bool Changed = false;
  // A block may use its predecessor's flags, so those must be settled first.
  for (MachineBasicBlock *MBB :
       ReversePostOrderTraversal<MachineFunction *>(MF))
    for (MachineInstr *MI : to_vector(make_pointer_range(*MBB)))
      if (std::optional<Compare> C = matchCompare(*MI))
        Changed |=
            removeCompare(*C) || rotateCounter(*C) || moveToPredecessors(*C);
  return Changed;
}
