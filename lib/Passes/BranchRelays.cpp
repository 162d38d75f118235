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

#include "EpiphanyChecks.h"
#include "EpiphanyIR.h"
#include "EpiphanyInterface.h"
#include "EpiphanyPasses.h"
#include "EpiphanySubtarget.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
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

/// A branch, a call or a return.
struct Transfer {
  MachineInstr *MI;
  int Address = 0;
  bool IsFar = false;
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
  void layOut();
  const void *getTarget(const MachineInstr &MI) const;
  void serve(std::vector<Transfer> &Users);
  Transfer *findRelay(const Transfer &User,
                      MutableArrayRef<Transfer> Near) const;
  std::optional<Transfer> addRelay(const Transfer &User,
                                   ArrayRef<Transfer> Later);

  std::vector<MachineFunction *> Functions;
  std::vector<Transfer> Transfers;
  /// Of blocks, functions and relays.
  DenseMap<const void *, int> Addresses;
  /// The end of each block that nothing falls out of.
  std::vector<std::pair<int, MachineBasicBlock *>> Gaps;
};

class BranchRelays : public ModulePass {
public:
  static inline char ID = 0;
  BranchRelays() : ModulePass(ID) {}
  bool runOnModule(Module &M) override;

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineModuleInfoWrapperPass>();
    AU.setPreservesAll();
  }
};

const RegisterPass<BranchRelays> Registered(DEBUG_TYPE,
                                            "Epiphany branch relays");

} // namespace

static constexpr unsigned MaxHops = 3;

/// A little is kept back for the relays that may yet come between.
static bool isInReach(int From, int To) { return std::abs(To - From) <= 250; }

static bool isTransfer(const MachineInstr &MI) {
  return is_contained({B, Bcc, BL, TAIL_B, RETURN_SHARED, RTS}, MI.getOpcode());
}

static bool mayChange(const MachineInstr &MI) {
  const Function &F = MI.getMF()->getFunction();
  return F.hasMinSize() && isPassEnabled(F, "branch-relays");
}

/// Equal for transfers that end in the same place. Null for a return.
const void *Section::getTarget(const MachineInstr &MI) const {
  if (MI.getOpcode() == RTS)
    return nullptr;
  const MachineOperand &Target = MI.getOperand(0);
  if (Target.isMBB())
    return Target.getMBB();
  if (Target.isMCSymbol())
    return Target.getMCSymbol();
  if (Target.isSymbol())
    return MI.getMF()->getContext().getOrCreateSymbol(Twine(".Lrelay.") +
                                                      Target.getSymbolName());
  return Target.getOffset() ? static_cast<const void *>(&MI)
                            : Target.getGlobal();
}

/// Starts with every branch near, and widens until all reach.
void Section::layOut() {
  DenseSet<const MachineInstr *> Far;
  for (bool Grew = true; std::exchange(Grew, false);) {
    Transfers.clear();
    Gaps.clear();
    int Address = 0;
    for (MachineFunction *MF : Functions) {
      const TargetInstrInfo &TII = *MF->getSubtarget().getInstrInfo();
      if (getKnownBody(MF->getFunction()))
        Addresses[&MF->getFunction()] = Address;
      for (MachineBasicBlock &MBB : *MF) {
        Addresses[&MBB] = Address;
        for (MachineInstr &MI : MBB) {
          if (MI.getPreInstrSymbol())
            Addresses[MI.getPreInstrSymbol()] = Address;
          if (isTransfer(MI))
            Transfers.push_back({&MI, Address, Far.contains(&MI)});
          Address += isTransfer(MI) ? 2 + (2 * Transfers.back().IsFar)
                                    : int(TII.getInstSizeInBytes(MI));
        }
        if (auto Last = MBB.getLastNonDebugInstr();
            Last != MBB.end() && Last->isBarrier() &&
            Last->getOpcode() != TAIL_FALL)
          Gaps.emplace_back(Address, &MBB);
      }
    }
    for (const Transfer &T : Transfers) {
      auto Target = Addresses.find(getTarget(*T.MI));
      if (!T.IsFar &&
          (Target == Addresses.end() || !isInt<9>(Target->second - T.Address)))
        Grew |= Far.insert(T.MI).second;
    }
  }
}

static bool canRelay(const MachineInstr &Relay, const MachineInstr &User) {
  if (Relay.getOpcode() == Bcc)
    return User.getOpcode() == Bcc &&
           User.getOperand(1).isIdenticalTo(Relay.getOperand(1));
  return Relay.getOpcode() != BL && &Relay != &User;
}

/// Prefers a settled relay. Failing that, the last in reach serves the most
/// others.
Transfer *Section::findRelay(const Transfer &User,
                             MutableArrayRef<Transfer> Near) const {
  Transfer *Best = nullptr;
  for (Transfer &Other : Near) {
    if (&Other == &User || Other.Hops == MaxHops ||
        !canRelay(*Other.MI, *User.MI) ||
        !isInReach(User.Address, Other.Address))
      continue;
    auto Rank = [](const Transfer &T) {
      return std::tuple(T.IsSettled, -int(T.Hops), T.MI->getOpcode() != Bcc,
                        T.Address);
    };
    if (!Best || Rank(Other) > Rank(*Best))
      Best = &Other;
  }
  return Best;
}

std::optional<Transfer> Section::addRelay(const Transfer &User,
                                          ArrayRef<Transfer> Later) {
  const MachineOperand &Target = User.MI->getOperand(0);
  // Two users save only what the relay costs.
  size_t Most = 2;
  std::pair<int, MachineBasicBlock *> Best;
  for (auto Gap = partition_point(
           Gaps, [&](auto G) { return G.first < User.Address - 250; });
       Gap != Gaps.end() && isInReach(User.Address, Gap->first); ++Gap) {
    if (!mayChange(Gap->second->back()) ||
        (Target.isMBB() && Gap->second->getParent() != User.MI->getMF()))
      continue;
    size_t Served = count_if(Later.take_while([&](const Transfer &T) {
      return isInReach(T.Address, Gap->first);
    }),
                             [](const Transfer &T) { return !T.IsSettled; });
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
  return Transfer{Relay, Best.first, true, 0, true};
}

static void redirect(Transfer &User, Transfer &Relay) {
  MachineFunction &RelayMF = *Relay.MI->getMF();
  if (!Relay.MI->getPreInstrSymbol())
    Relay.MI->setPreInstrSymbol(RelayMF,
                                RelayMF.getContext().createTempSymbol("relay"));
  MachineInstr &MI = *User.MI;
  if (MI.getOpcode() == RTS) {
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
void Section::serve(std::vector<Transfer> &Users) {
  SmallVector<Transfer, 2> Added;
  size_t First = 0, End = 0;
  for (auto [Index, User] : enumerate(Users)) {
    while (!isInReach(User.Address, Users[First].Address))
      ++First;
    while (End != Users.size() && Users[End].Address <= User.Address + 250)
      ++End;
    if (User.IsSettled)
      continue;
    Transfer *Relay = findRelay(User, Added);
    if (!Relay)
      Relay = findRelay(User, MutableArrayRef(Users).slice(First, End - First));
    if (!Relay && User.MI->getOpcode() != RTS)
      if (std::optional<Transfer> New =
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
    layOut();
    MapVector<const void *, std::vector<Transfer>> ByTarget;
    for (Transfer &T : Transfers) {
      T.IsSettled = !T.IsFar || !mayChange(*T.MI) || T.MI->getPreInstrSymbol();
      if (T.MI->getOpcode() == RTS || !T.MI->getOperand(0).isMCSymbol())
        ByTarget[getTarget(*T.MI)].push_back(T);
    }
    for (std::vector<Transfer> &Users : make_second_range(ByTarget))
      serve(Users);
  }
  for (MachineFunction *MF : Functions)
    for (MachineBasicBlock &MBB : make_early_inc_range(*MF))
      bypassIfLoneReturn(MBB);
}

bool BranchRelays::runOnModule(Module &M) {
  MachineModuleInfo &MMI = getAnalysis<MachineModuleInfoWrapperPass>().getMMI();
  const TargetMachine &TM = MMI.getTarget();
  MapVector<const MCSection *, Section> Sections;
  for (Function &F : M)
    if (MachineFunction *MF = MMI.getMachineFunction(F))
      Sections[TM.getObjFileLowering()->SectionForGlobal(&F, TM)].add(*MF);
  for (Section &Code : make_second_range(Sections))
    Code.shorten();
  return true;
}

ModulePass *llvm::createEpiphanyBranchRelaysPass() { return new BranchRelays; }
