//===- HeldConstants.cpp - Keep a constant or load it again ---------------===//

#include "HeldConstants.h"
#include "llvm/CodeGen/MachineDominators.h"

using namespace llvm;
using namespace llvm::Epiphany;

/// No constant is held across more instructions than this.
static constexpr unsigned MaxStretch = 400;

/// The last place in MBB where the flags are free, since that makes loads
/// shorter.
static MachineBasicBlock::iterator getHoistingPoint(MachineBasicBlock &MBB) {
  MachineBasicBlock::iterator At = MBB.getFirstTerminator();
  while (At != MBB.begin() && areFlagsLive(MBB, At))
    --At;
  return At;
}

HeldConstants::HeldConstants(MachineFunction &MF,
                             MachineDominatorTree &Dominators)
    : MF(MF) {
  std::vector<SmallVector<MachineInstr *, 2>> Groups;
  // By opcode-independent value: the operands after the destination.
  DenseMap<std::pair<MachineOperand, int64_t>, unsigned> GroupOf;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (!loadsConstant(MI) || !Dominators.getNode(&MBB) ||
          MF.getRegInfo().isReserved(MI.getOperand(0).getReg()) ||
          MI.getNumOperands() != MI.getNumExplicitOperands())
        continue;
      int64_t Offset =
          MI.getOpcode() == FRAMEADDR ? MI.getOperand(2).getImm() : 0;
      auto [Group, IsNew] =
          GroupOf.try_emplace({MI.getOperand(1), Offset}, Groups.size());
      if (IsNew)
        Groups.emplace_back();
      Groups[Group->second].push_back(&MI);
    }
  Dominators.updateDFSNumbers();
  for (auto [Constant, Loads] : enumerate(Groups))
    addSites(Loads, Constant, Dominators);
}

void HeldConstants::addSites(SmallVectorImpl<MachineInstr *> &Loads,
                             unsigned Constant,
                             MachineDominatorTree &Dominators) {
  // Within a block, the loads are in order already.
  DenseMap<const MachineInstr *, size_t> Positions;
  for (auto [Position, Load] : enumerate(Loads))
    Positions[Load] = Position;
  auto SortByDominance = [&] {
    auto Rank = [&](const MachineInstr *MI) {
      return std::pair(Dominators.getNode(MI->getParent())->getDFSNumIn(),
                       Positions.lookup(MI));
    };
    sort(Loads, [&](const MachineInstr *A, const MachineInstr *B) {
      return Rank(A) < Rank(B);
    });
  };
  SortByDominance();
  SmallPtrSet<const MachineBasicBlock *, 8> Blocks;
  for (const MachineInstr *Load : Loads)
    Blocks.insert(Load->getParent());
  for (size_t I = 1, End = Loads.size(); I != End; ++I) {
    MachineBasicBlock *Fork = Dominators.findNearestCommonDominator(
        Loads[I - 1]->getParent(), Loads[I]->getParent());
    if (!Blocks.insert(Fork).second)
      continue;
    MachineInstr *Placeholder = MF.CloneMachineInstr(Loads[I]);
    Fork->insert(getHoistingPoint(*Fork), Placeholder);
    Placeholder->getOperand(0).setReg(Scratch);
    Placeholder->setDebugLoc(DebugLoc());
    Loads.push_back(Placeholder);
  }
  SortByDominance();

  SmallVector<unsigned, 8> Path;
  for (MachineInstr *Load : Loads) {
    while (!Path.empty() &&
           !Dominators.dominates(Sites[Path.back()].MI->getParent(),
                                 Load->getParent()))
      Path.pop_back();
    SiteOf[Load] = Sites.size();
    Sites.push_back({Load,
                     Constant,
                     Path.empty() ? std::nullopt : std::optional(Path.back()),
                     {}});
    Path.push_back(Sites.size() - 1);
  }
}

/// Every instruction on a path from To's parent to To, unless there are too
/// many.
std::optional<SmallVector<const MachineInstr *, 32>>
HeldConstants::getStretch(const Site &To) const {
  if (!To.Parent)
    return std::nullopt;
  const MachineInstr *From = Sites[*To.Parent].MI;
  SmallVector<const MachineInstr *, 32> Stretch;
  SmallPtrSet<const MachineBasicBlock *, 8> Seen;
  SmallVector<std::pair<const MachineBasicBlock *, const MachineInstr *>, 8>
      Work = {{To.MI->getParent(), To.MI->getPrevNode()}};
  while (!Work.empty()) {
    auto [MBB, MI] = Work.pop_back_val();
    for (; MI && MI != From; MI = MI->getPrevNode()) {
      if (!MI->isDebugInstr())
        Stretch.push_back(MI);
      if (Stretch.size() + Seen.size() > MaxStretch)
        return std::nullopt;
    }
    if (MI)
      continue;
    for (const MachineBasicBlock *Before : MBB->predecessors())
      if (Seen.insert(Before).second)
        Work.emplace_back(Before, Before->empty() ? nullptr : &Before->back());
  }
  return Stretch;
}

void HeldConstants::describe(
    const Webs &Ranges, Colouring &Problem,
    function_ref<int(const MachineInstr &)> GetInstrCost) {
  std::vector<Node> &Nodes = Problem.Nodes;
  auto AddNode = [&](ColourSet Allowed) {
    Nodes.push_back({NoColour, true, Allowed, {}, {}});
    return NodeId(Nodes.size() - 1);
  };
  NodeId Unused = AddNode(0);
  // Parents come first, so their lists are begun before a child adds to them.
  std::vector<SmallVector<const MachineInstr *, 32>> Stretches;
  for (Site &Here : Sites) {
    auto Stretch = getStretch(Here);
    ArrayRef<NodeId> Loaded = Ranges.getDefined(*Here.MI);
    Here.Nodes = {Stretch ? AddNode(Ranges.getAllocatable()) : Unused,
                  Loaded.empty() ? Unused : Loaded.front()};
    if (Stretch)
      Sites[*Here.Parent].Nodes.push_back(Here.Nodes[0]);
    Stretches.push_back(
        std::move(Stretch).value_or(SmallVector<const MachineInstr *, 32>()));
  }

  for (auto [Here, Stretch] : zip_equal(Sites, Stretches)) {
    NodeId Edge = Here.Nodes[0];
    if (Edge == Unused)
      continue;
    auto Separate = [&](ArrayRef<NodeId> Others) {
      for (NodeId Other : Others) {
        Nodes[Edge].Neighbours.push_back(Other);
        Nodes[Other].Neighbours.push_back(Edge);
      }
    };
    Separate(Ranges.getLiveAfter(*Sites[*Here.Parent].MI));
    for (const MachineInstr *MI : Stretch) {
      auto Passed = SiteOf.find(MI);
      if (Passed == SiteOf.end())
        Separate(Ranges.getDefined(*MI));
      else if (Sites[Passed->second].Constant != Here.Constant)
        Separate(ArrayRef(Sites[Passed->second].Nodes).drop_front());
      for (const MachineOperand &MO : MI->operands())
        if (MO.isRegMask())
          Nodes[Edge].Allowed &= ~getClobbered(MO.getRegMask());
    }
  }

  for (const Site &Here : Sites) {
    const MachineInstr &MI = *Here.MI;
    Term Cost{Term::Site, Here.Nodes, GetInstrCost(MI)};
    Cost.HighBytes = getBytesIf(MI, false);
    Cost.LowBytes = getBytesIf(MI, true);
    if (MI.getOpcode() == CONSTANT && MI.getOperand(1).isImm() &&
        Cost.HighBytes == 8 && areFlagsLive(*MI.getParent(), MI))
      Cost.LowBytes = isUInt<8>(MI.getOperand(1).getImm() & 0xffff) ? 6 : 8;
    Problem.addTerm(std::move(Cost));
  }
}

void HeldConstants::rewrite(const Colouring &Problem) {
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  for (const Site &Here : Sites) {
    MachineInstr &MI = *Here.MI;
    auto GetRegs = [&](ArrayRef<NodeId> Nodes) {
      RegSet Regs = 0;
      for (NodeId N : Nodes)
        if (Colour C = Problem.Nodes[N].Current; C != NoColour)
          Regs |= RegSet(1) << C;
      return Regs;
    };
    RegSet Have = GetRegs(Here.Nodes.front());
    for (unsigned Number : members(GetRegs(Here.Nodes) & ~Have)) {
      unsigned CopyBytes = isLow(Number) && isLow(countr_zero(Have)) ? 2 : 4;
      if (Have && CopyBytes < getBytesIf(MI, isLow(Number))) {
        TII.copyPhysReg(*MI.getParent(), MI, MI.getDebugLoc(), getGPR(Number),
                        getGPR(countr_zero(Have)), false);
      } else {
        MachineOperand &Dest =
            TII.duplicate(*MI.getParent(), MI, MI).getOperand(0);
        Dest.setReg(getGPR(Number));
        Dest.setIsDead(false);
      }
      Have |= RegSet(1) << Number;
    }
    MI.eraseFromParent();
  }
}
