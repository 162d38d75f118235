//===- BranchRelays.cpp - Reach far targets through near branches ---------===//
//
// A branch or call is 2 bytes only if its target is within 256 bytes, and a
// return is always 4. But another branch to the same place may well be near:
//
//   beq far   ; 4          beq 1f   ; 2
//   ...            =>      ...
//   b   far   ; 4       1: b   far  ; 4
//
// Where no such branch exists, three users pay for a new one. It costs one
// taken branch in time, so only -Oz functions are changed. The pass runs last,
// over whole sections, and only chooses targets: the assembler still decides
// each width. At the end, a conditional branch to or around a relayed return
// becomes a conditional return.
//
//===----------------------------------------------------------------------===//

#include "CodeLayout.h"
#include "EpiphanyMachinePass.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCContext.h"
#include "llvm/Target/TargetLoweringObjectFile.h"
#include "llvm/Target/TargetMachine.h"

#define DEBUG_TYPE "eze-branch-relays"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumRedirected, "branches sent through a nearer one");
EZE_COUNTER(NumAdded, "relays added");
EZE_COUNTER(NumBypassed, "returns made conditional");

namespace {

/// A transfer that may go through a relay, or be one.
struct Hop : Transfer {
  /// How many relays it goes through.
  unsigned Hops = 0;
  /// Its target is settled, so others may go through it.
  bool IsSettled = false;
};

/// The functions of one section, in order.
class Section {
public:
  void add(MachineFunction &MF) { Functions.push_back(&MF); }
  void shorten();

private:
  void serve(std::vector<Hop> &Users);
  Hop *findRelay(const Hop &User, MutableArrayRef<Hop> Near) const;
  std::optional<Hop> addRelay(const Hop &User, ArrayRef<Hop> Later);

  std::vector<MachineFunction *> Functions;
  CodeLayout Layout{ArrayRef<MachineFunction *>()};
};

} // namespace

static constexpr unsigned MaxHops = 3;

/// A little is kept back for the relays that may yet come between.
static constexpr int Reach = NearReach - 6;
static bool isInReach(int From, int To) { return std::abs(To - From) <= Reach; }

static bool mayChange(const MachineInstr &MI) {
  const Function &F = MI.getMF()->getFunction();
  return F.hasMinSize() && isPassEnabled(F, "branch-relays");
}

static bool canRelay(const MachineInstr &Relay, const MachineInstr &User) {
  if (Relay.getOpcode() == Bcc)
    return User.getOpcode() == Bcc &&
           User.getOperand(1).isIdenticalTo(Relay.getOperand(1));
  return Relay.getOpcode() != BL && &Relay != &User;
}

/// Prefers a settled relay. Failing that, the last in reach serves the most
/// others.
Hop *Section::findRelay(const Hop &User, MutableArrayRef<Hop> Near) const {
  Hop *Best = nullptr;
  for (Hop &Other : Near) {
    if (&Other == &User || Other.Hops == MaxHops ||
        !canRelay(*Other.MI, *User.MI) ||
        !isInReach(User.Address, Other.Address))
      continue;
    auto Rank = [](const Hop &T) {
      return std::tuple(T.IsSettled, -int(T.Hops), T.MI->getOpcode() != Bcc,
                        T.Address);
    };
    if (!Best || Rank(Other) > Rank(*Best))
      Best = &Other;
  }
  return Best;
}

std::optional<Hop> Section::addRelay(const Hop &User, ArrayRef<Hop> Later) {
  const MachineOperand &Target = User.MI->getOperand(0);
  // Two users save only what the relay costs.
  size_t Most = 2;
  std::pair<int, MachineBasicBlock *> Best;
  for (auto Gap = partition_point(
           Layout.Gaps, [&](auto G) { return G.first < User.Address - Reach; });
       Gap != Layout.Gaps.end() && isInReach(User.Address, Gap->first); ++Gap) {
    if (!mayChange(Gap->second->back()) ||
        (Target.isMBB() && Gap->second->getParent() != User.MI->getMF()))
      continue;
    size_t Served = count_if(Later.take_while([&](const Hop &T) {
      return isInReach(T.Address, Gap->first);
    }),
                             [](const Hop &T) { return !T.IsSettled; });
    if (Served > Most)
      std::tie(Most, Best) = std::pair(Served, *Gap);
  }
  if (!Best.second)
    return std::nullopt;

  MachineFunction &MF = *Best.second->getParent();
  MachineBasicBlock *Block = MF.CreateMachineBasicBlock();
  MF.insert(std::next(Best.second->getIterator()), Block);
  MachineInstr *Relay = BuildMI(Block, DebugLoc(),
                                MF.getSubtarget().getInstrInfo()->get(
                                    Target.isMBB() ? B : TAIL_B))
                            .add(Target);
  if (Target.isMBB())
    Block->addSuccessor(Target.getMBB());
  MF.getProperties().resetTracksLiveness();
  NumAdded.note(*Relay);
  return Hop{{Relay, Best.first, true}, 0, true};
}

static void redirect(Hop &User, Hop &Relay) {
  MachineFunction &RelayMF = *Relay.MI->getMF();
  if (!Relay.MI->getPreInstrSymbol())
    Relay.MI->setPreInstrSymbol(RelayMF,
                                RelayMF.getContext().createTempSymbol("relay"));
  MachineInstr &MI = *User.MI;
  if (isLongReturn(MI)) {
    while (MI.getNumOperands())
      MI.removeOperand(0);
    MI.setDesc(MI.getMF()->getSubtarget().getInstrInfo()->get(RETURN_SHARED));
    MachineInstrBuilder(*MI.getMF(), MI)
        .addSym(Relay.MI->getPreInstrSymbol())
        .addReg(SP, RegState::Implicit);
  } else {
    MI.getOperand(0).ChangeToMCSymbol(Relay.MI->getPreInstrSymbol());
  }
  User.Hops = Relay.Hops + 1;
  Relay.IsSettled = true;
  NumRedirected.note(MI);
}

/// Users all have one target, and are in order of address.
void Section::serve(std::vector<Hop> &Users) {
  SmallVector<Hop, 2> Added;
  size_t First = 0, End = 0;
  for (auto [Index, User] : enumerate(Users)) {
    while (!isInReach(User.Address, Users[First].Address))
      ++First;
    while (End != Users.size() && Users[End].Address <= User.Address + Reach)
      ++End;
    if (User.IsSettled)
      continue;
    Hop *Relay = findRelay(User, Added);
    if (!Relay)
      Relay = findRelay(User, MutableArrayRef(Users).slice(First, End - First));
    if (!Relay && !isLongReturn(*User.MI))
      if (std::optional<Hop> New =
              addRelay(User, ArrayRef(Users).drop_front(Index))) {
        Added = {*New};
        Relay = &Added.front();
      }
    if (Relay)
      redirect(User, *Relay);
    User.IsSettled = true;
  }
}

/// Where one conditional branch is all that leads to a shared return, it can go
/// there itself.
static void bypassIfLoneReturn(MachineBasicBlock &MBB) {
  MachineBasicBlock::iterator Return = MBB.getFirstNonDebugInstr();
  MachineBasicBlock *Before = MBB.getSinglePredecessor();
  if (!Before || Return == MBB.end() || Return->getOpcode() != RETURN_SHARED ||
      Return->getPreInstrSymbol() || MBB.hasAddressTaken() ||
      !mayChange(*Return))
    return;
  const TargetInstrInfo &TII = *MBB.getParent()->getSubtarget().getInstrInfo();
  MachineBasicBlock *Taken = nullptr, *NotTaken = nullptr;
  SmallVector<MachineOperand, 1> Cond;
  if (TII.analyzeBranch(*Before, Taken, NotTaken, Cond) || Cond.empty() ||
      NotTaken || Before->succ_size() != 2)
    return;
  MachineInstr &Branch = *Before->getFirstTerminator();
  if (Branch.getPreInstrSymbol() ||
      (Taken != &MBB &&
       (Taken != MBB.getNextNode() || TII.reverseBranchCondition(Cond))))
    return;

  const MachineOperand &Target = Return->getOperand(0);
  if (Target.isMCSymbol())
    Branch.getOperand(0).ChangeToMCSymbol(Target.getMCSymbol());
  else
    Branch.getOperand(0).ChangeToES(Target.getSymbolName());
  Branch.getOperand(1).setImm(Cond[0].getImm());
  Before->removeSuccessor(&MBB);
  MBB.eraseFromParent();
  NumBypassed.note(Branch);
}

void Section::shorten() {
  // What the first round saves brings more within reach.
  for (unsigned Round = 0; Round != 2; ++Round) {
    Layout = CodeLayout(Functions);
    MapVector<const void *, std::vector<Hop>> ByTarget;
    for (const Transfer &T : Layout.Transfers) {
      bool IsSettled =
          !T.IsFar || !mayChange(*T.MI) || T.MI->getPreInstrSymbol();
      if (isLongReturn(*T.MI) || !T.MI->getOperand(0).isMCSymbol())
        ByTarget[getTransferTarget(*T.MI)].push_back({T, 0, IsSettled});
    }
    for (std::vector<Hop> &Users : make_second_range(ByTarget))
      serve(Users);
  }
  for (MachineFunction *MF : Functions)
    for (MachineBasicBlock &MBB : make_early_inc_range(*MF))
      bypassIfLoneReturn(MBB);
}

static bool relayBranches(Module &M, MachineModuleInfo &MMI) {
  const TargetMachine &TM = MMI.getTarget();
  MapVector<const MCSection *, Section> Sections;
  for (Function &F : M)
    if (MachineFunction *MF = MMI.getMachineFunction(F))
      Sections[TM.getObjFileLowering()->SectionForGlobal(&F, TM)].add(*MF);
  for (Section &Code : make_second_range(Sections))
    Code.shorten();
  return true;
}

static const RegisterPass<MachineModulePass<relayBranches>>
    Registered(DEBUG_TYPE, "Epiphany branch relays");
