//===- Checker.cpp - Confirm that recolouring kept every value ------------===//
//
// For each new register, the state has the set of old registers that it equals.
// At a join a fact must hold on every way in. Sets only shrink, so the walk
// ends.
//
//===----------------------------------------------------------------------===//

#include "Checker.h"
#include "EpiphanyInstrInfo.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/MachineFunction.h"
#include <set>

using namespace llvm;
using namespace llvm::Epiphany;

using Snapshot = RecolouringChecker::Snapshot;

namespace {
/// Equal for loads of the same number or address. 0 is none.
using ConstantId = unsigned;

/// What a new register holds: the old registers in Equals plus Offset, and the
/// constant Constant plus Offset.
struct Contents {
  RegSet Equals = 0;
  ConstantId Constant = 0;
  int64_t Offset = 0;

  bool operator==(const Contents &Other) const {
    return std::tie(Equals, Constant, Offset) ==
           std::tie(Other.Equals, Other.Constant, Other.Offset);
  }
};

struct State {
  std::array<Contents, NumGPRs> New;
  std::array<ConstantId, NumGPRs> OldConstants{};
  /// Old registers that hold nothing, and so may be read from anywhere.
  RegSet Undefined = 0;
  bool FlagsAgree = true;

  /// Keeps what \p Other knows too. True if that is less.
  bool meet(const State &Other);
  void forgetOld(RegSet Regs);
  void copyOld(unsigned To, unsigned From);
  /// Joins registers of the two runs that hold the same constant.
  void matchConstants();
};

class Interpreter {
public:
  /// Takes \p Now through a block. Says what is wrong, if anything.
  std::string run(ArrayRef<Snapshot> Old, const MachineBasicBlock &New,
                  State &Now);

private:
  ConstantId getConstant(const MachineOperand &Value) {
    return Constants.try_emplace(Value, Constants.size() + 1).first->second;
  }
  Contents getLoaded(unsigned Opcode, ArrayRef<MachineOperand> Operands);
  void stepOld(const Snapshot &Old, State &Now);
  bool stepNew(const MachineInstr &MI, State &Now);
  bool readsTheSame(const Snapshot &Old, const MachineInstr &MI, unsigned OpNo,
                    const State &Now);

  DenseMap<MachineOperand, ConstantId> Constants;
  DenseMap<std::pair<ConstantId, int64_t>, ConstantId> Sums;
};
} // namespace

static unsigned getNumber(const MachineOperand &MO) {
  return getGPRNumber(MO.getReg());
}

static RegSet getRegs(const MachineOperand &MO) {
  if (MO.isRegMask())
    return getClobbered(MO.getRegMask());
  return MO.isReg() ? getRegSet(MO.getReg()) : 0;
}

bool State::meet(const State &Other) {
  State Was = *this;
  for (auto [Mine, Theirs] : zip_equal(New, Other.New)) {
    // An undefined register equals anything, at any offset.
    bool SameOffset = Mine.Offset == Theirs.Offset;
    Mine.Equals = (Mine.Equals | Undefined) &
                  ((SameOffset ? Theirs.Equals : 0) | Other.Undefined) &
                  ~(Undefined & Other.Undefined);
    if (!SameOffset || Mine.Constant != Theirs.Constant)
      Mine.Constant = 0;
  }
  for (auto [Mine, Theirs] : zip_equal(OldConstants, Other.OldConstants))
    if (Mine != Theirs)
      Mine = 0;
  Undefined &= Other.Undefined;
  FlagsAgree &= Other.FlagsAgree;
  return std::tie(New, OldConstants, Undefined, FlagsAgree) !=
         std::tie(Was.New, Was.OldConstants, Was.Undefined, Was.FlagsAgree);
}

void State::forgetOld(RegSet Regs) {
  for (Contents &Held : New)
    Held.Equals &= ~Regs;
  for (unsigned Number : members(Regs))
    OldConstants[Number] = 0;
  Undefined &= ~Regs;
}

void State::copyOld(unsigned To, unsigned From) {
  auto CopyBit = [&](RegSet &Set) {
    Set = (Set & ~(RegSet(1) << To)) | (Set >> From & 1) << To;
  };
  for (Contents &Held : New)
    CopyBit(Held.Equals);
  CopyBit(Undefined);
  OldConstants[To] = OldConstants[From];
}

void State::matchConstants() {
  for (Contents &Held : New)
    for (unsigned Number = 0; Held.Constant && Number != NumGPRs; ++Number)
      if (OldConstants[Number] == Held.Constant)
        Held.Equals |= RegSet(1) << Number;
}

/// An address in the frame is its slot's plus an offset, which an access of the
/// slot can then be held against.
Contents Interpreter::getLoaded(unsigned Opcode,
                                ArrayRef<MachineOperand> Operands) {
  ConstantId Id = getConstant(Operands[1]);
  if (Opcode == FRAMEADDR) {
    auto Key = MachineOperand::CreateTargetIndex(Id, Operands[2].getImm());
    Id = getConstant(Key);
    Sums[{getConstant(Operands[1]), Operands[2].getImm()}] = Id;
  }
  return {0, Id, 0};
}

static bool isCopy(unsigned Opcode, ArrayRef<MachineOperand> Operands) {
  return Opcode == MOVr && Operands.size() == 2;
}

static bool isLoadOfConstant(unsigned Opcode,
                             ArrayRef<MachineOperand> Operands) {
  return is_contained({MOVi, CONSTANT, FRAMEADDR}, Opcode) &&
         none_of(Operands, [](const MachineOperand &MO) {
           return MO.isReg() && MO.isImplicit();
         });
}

void Interpreter::stepOld(const Snapshot &Old, State &Now) {
  RegSet Dest = getRegs(Old.Operands[0]);
  if (Old.Opcode == MOVr && !Old.Operands[1].isUndef())
    return Now.copyOld(getNumber(Old.Operands[0]), getNumber(Old.Operands[1]));
  Now.forgetOld(Dest);
  if (Old.Opcode == MOVr) {
    Now.Undefined |= Dest;
    return;
  }
  Now.OldConstants[getNumber(Old.Operands[0])] =
      getLoaded(Old.Opcode, Old.Operands).Constant;
  Now.matchConstants();
}

/// False if LowRegs has no business adding \p MI.
bool Interpreter::stepNew(const MachineInstr &MI, State &Now) {
  ArrayRef<MachineOperand> Operands(MI.operands_begin(), MI.operands_end());
  Contents Result;
  if (isLoadOfConstant(MI.getOpcode(), Operands)) {
    Result = getLoaded(MI.getOpcode(), Operands);
  } else if (std::optional<int64_t> Added = getAddedImmediate(MI)) {
    Result = Now.New[getNumber(Operands[1])];
    Result.Offset += *Added;
    Now.FlagsAgree = false;
  } else if (isCopy(MI.getOpcode(), Operands)) {
    if (!Operands[1].isUndef())
      Result = Now.New[getNumber(Operands[1])];
  } else if (!MI.isImplicitDef()) {
    return false;
  }
  Now.New[getNumber(Operands[0])] = Result;
  if (Result.Constant)
    Now.matchConstants();
  return true;
}

bool Interpreter::readsTheSame(const Snapshot &Old, const MachineInstr &MI,
                               unsigned OpNo, const State &Now) {
  const MachineOperand &Was = Old.Operands[OpNo], &Is = MI.getOperand(OpNo);
  // A base may have moved, if the displacement has moved the other way.
  std::optional<MemoryForm> Form = getMemoryForm(MI.getOpcode());
  bool IsDisplaced = Form && Form->Mode == Addressing::Displacement;
  if (IsDisplaced && OpNo == 2)
    return true;
  int64_t Moved = IsDisplaced && OpNo == 1
                      ? Old.Operands[2].getImm() - MI.getOperand(2).getImm()
                      : 0;

  if (Was.isFI() && Is.isReg()) {
    const Contents &Held = Now.New[getNumber(Is)];
    return Held.Constant && Held.Constant == Sums.lookup({getConstant(Was),
                                                          Moved - Held.Offset});
  }
  if (!Was.isReg() || !Is.isReg())
    return !Moved && Was.isIdenticalTo(Is);
  if (!getRegs(Was))
    return Was.getReg() == Is.getReg() &&
           (Was.isDef() || Was.getReg() != FLAGS || Now.FlagsAgree);
  // What the convention or the assembly's text fixes cannot move at all.
  if ((Was.isImplicit() || MI.isInlineAsm()) && Was.getReg() != Is.getReg())
    return false;
  if (Is.isTied() &&
      Is.getReg() != MI.getOperand(MI.findTiedOperandIdx(OpNo)).getReg())
    return false;
  if (Was.isDef() || Was.isUndef())
    return true;
  return all_of(zip_equal(members(getRegs(Was)), members(getRegs(Is))),
                [&](auto Numbers) {
                  auto [From, To] = Numbers;
                  const Contents &Held = Now.New[To];
                  RegSet Equals = Held.Offset == Moved ? Held.Equals : 0;
                  return (Equals | Now.Undefined) >> From & 1;
                });
}

static void stepAnchor(const Snapshot &Old, const MachineInstr &MI,
                       State &Now) {
  // Adding zero sets the flags, and otherwise copies.
  if (getAddedImmediate(MI) == 0 && !MI.getOperand(1).isUndef()) {
    Now.New[getNumber(MI.getOperand(0))] = Now.New[getNumber(MI.getOperand(1))];
    Now.copyOld(getNumber(Old.Operands[0]), getNumber(Old.Operands[1]));
    Now.FlagsAgree = true;
    return;
  }
  for (const MachineOperand &MO : MI.operands())
    if (MO.isRegMask()) {
      Now.forgetOld(getRegs(MO));
      Now.Undefined |= getRegs(MO);
      for (unsigned Number : members(getRegs(MO)))
        Now.New[Number] = {};
    }
  for (auto [Was, Is] : zip_equal(Old.Operands, MI.operands())) {
    if (!Was.isReg() || !Was.isDef())
      continue;
    Now.FlagsAgree |= Was.getReg() == FLAGS;
    Now.forgetOld(getRegs(Was));
    for (auto [From, To] :
         zip_equal(members(getRegs(Was)), members(getRegs(Is))))
      Now.New[To] = {RegSet(1) << From};
  }
}

std::string Interpreter::run(ArrayRef<Snapshot> Old,
                             const MachineBasicBlock &New, State &Now) {
  auto StepOldToAnchor = [&] {
    for (; !Old.empty() && !Old.front().Anchor; Old.consume_front())
      stepOld(Old.front(), Now);
  };
  auto Describe = [](const Twine &Problem, const MachineInstr &MI) {
    std::string Text = Problem.str();
    raw_string_ostream(Text) << ": " << MI;
    return Text;
  };

  std::string Problem;
  StepOldToAnchor();
  for (const MachineInstr &MI :
       instructionsWithoutDebug(New.begin(), New.end(), false)) {
    if (Old.empty() || Old.front().Anchor != &MI) {
      if (!stepNew(MI, Now))
        return Describe("an instruction is new or has moved", MI);
      continue;
    }
    const Snapshot &Anchor = Old.consume_front();
    for (unsigned OpNo = 0; OpNo != MI.getNumOperands(); ++OpNo)
      if (Problem.empty() && !readsTheSame(Anchor, MI, OpNo, Now))
        Problem =
            Describe("operand " + Twine(OpNo) + " reads another value", MI);
    stepAnchor(Anchor, MI, Now);
    StepOldToAnchor();
  }
  return Old.empty() ? Problem : "an instruction is gone";
}

RecolouringChecker::RecolouringChecker(const MachineFunction &MF)
    : MF(MF), Before(MF.getNumBlockIDs()) {
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI :
         instructionsWithoutDebug(MBB.begin(), MBB.end(), false)) {
      Snapshot Old{&MI, MI.getOpcode(), to_vector<4>(MI.operands())};
      if (isCopy(Old.Opcode, Old.Operands) ||
          isLoadOfConstant(Old.Opcode, Old.Operands))
        Old.Anchor = nullptr;
      Before[MBB.getNumber()].push_back(std::move(Old));
    }
}

Error RecolouringChecker::check() const {
  auto Order =
      to_vector(ReversePostOrderTraversal<const MachineFunction *>(&MF));
  std::vector<unsigned> Ranks(MF.getNumBlockIDs());
  for (auto [Rank, MBB] : enumerate(Order))
    Ranks[MBB->getNumber()] = Rank;

  std::vector<std::optional<State>> OnEntry(Order.size());
  for (auto [Number, Held] : enumerate(OnEntry.front().emplace().New))
    Held.Equals = RegSet(1) << Number;

  // A use that is wrong now stays wrong, since less is known on each visit.
  Interpreter Runs;
  for (std::set<unsigned> Pending = {0}; !Pending.empty();) {
    unsigned Rank = Pending.extract(Pending.begin()).value();
    const MachineBasicBlock &MBB = *Order[Rank];
    State Now = *OnEntry[Rank];
    if (std::string Problem = Runs.run(Before[MBB.getNumber()], MBB, Now);
        !Problem.empty())
      return createStringError("low-regs has broken " + MF.getName() + ": bb." +
                               Twine(MBB.getNumber()) + ": " + Problem);
    for (const MachineBasicBlock *Next : MBB.successors()) {
      std::optional<State> &Known = OnEntry[Ranks[Next->getNumber()]];
      if (!Known)
        Known = Now;
      else if (!Known->meet(Now))
        continue;
      Pending.insert(Ranks[Next->getNumber()]);
    }
  }
  return Error::success();
}
