//===- Rematerialization.cpp - Keep a value or make it again --------------===//

#include "Rematerialization.h"
#include "EpiphanySubtarget.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;
using namespace llvm::Epiphany;

/// No value is held across more instructions than this.
static constexpr unsigned MaxStretch = 400;
/// Edges that leave one block all conflict with each other, so a long switch
/// needs limits: on the values made for its cases, and on the edges of each.
static constexpr unsigned MaxForksInBlock = 12, MaxEdgesOnward = 12;

//===----------------------------------------------------------------------===//
// Finding the sites
//===----------------------------------------------------------------------===//

Rematerialization::Rematerialization(MachineFunction &MF,
                                     MachineDominatorTree &Dominators)
    : MF(MF), Dominators(Dominators) {
  MapVector<std::pair<MachineOperand, int64_t>, SmallVector<MachineInstr *, 2>>
      Loads;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (loadsConstant(MI) && Dominators.getNode(&MBB) &&
          !MF.getRegInfo().isReserved(MI.getOperand(0).getReg()) &&
          MI.getNumOperands() == MI.getNumExplicitOperands())
        Loads[{MI.getOperand(1),
               MI.getOpcode() == FRAMEADDR ? MI.getOperand(2).getImm() : 0}]
            .push_back(&MI);
  Dominators.updateDFSNumbers();
  auto Groups = to_vector(make_pointer_range(make_second_range(Loads)));
  sort(Groups, [](auto *A, auto *B) {
    return std::pair(B->size(), A) < std::pair(A->size(), B);
  });
  for (auto *Group : Groups) {
    addForks(*Group);
    addTree(*Group, std::nullopt);
  }
}

/// Orders places so that each comes after those that dominate it. Those of one
/// block must be in order already.
static SmallVector<MachineInstr *, 8>
sortByDominance(ArrayRef<MachineInstr *> Places,
                const MachineDominatorTree &Dominators) {
  SmallVector<std::pair<unsigned, size_t>, 8> Ranks;
  for (auto [Index, MI] : enumerate(Places))
    Ranks.emplace_back(Dominators.getNode(MI->getParent())->getDFSNumIn(),
                       Index);
  sort(Ranks);
  SmallVector<MachineInstr *, 8> Sorted;
  for (size_t Index : make_second_range(Ranks))
    Sorted.push_back(Places[Index]);
  return Sorted;
}

void Rematerialization::addForks(SmallVectorImpl<MachineInstr *> &Loads) {
  SmallPtrSet<const MachineBasicBlock *, 8> Blocks;
  for (const MachineInstr *Load : Loads)
    Blocks.insert(Load->getParent());
  auto Sorted = sortByDominance(Loads, Dominators);
  for (auto [A, B] : zip(Sorted, drop_begin(Sorted))) {
    MachineBasicBlock *Fork =
        Dominators.findNearestCommonDominator(A->getParent(), B->getParent());
    if (!Blocks.insert(Fork).second || ++ForksIn[Fork] > MaxForksInBlock)
      continue;
    // Loads are shorter where the flags are free.
    MachineBasicBlock::iterator At = Fork->getFirstTerminator();
    while (At != Fork->begin() && areFlagsLive(*Fork, At))
      --At;
    MachineInstr *Placeholder = MF.CloneMachineInstr(A);
    Fork->insert(At, Placeholder);
    Placeholder->getOperand(0).setReg(Scratch);
    Placeholder->setDebugLoc(DebugLoc());
    Loads.push_back(Placeholder);
  }
}

void Rematerialization::addTree(ArrayRef<MachineInstr *> Places,
                                std::optional<int64_t> Delta) {
  unsigned Value = Sites.size();
  SmallVector<unsigned, 8> Path;
  for (MachineInstr *MI : sortByDominance(Places, Dominators)) {
    while (!Path.empty() &&
           !Dominators.dominates(Sites[Path.back()].MI->getParent(),
                                 MI->getParent()))
      Path.pop_back();
    SiteOf[MI] = Sites.size();
    Sites.push_back({MI,
                     Value,
                     Delta,
                     Path.empty() ? std::nullopt : std::optional(Path.back()),
                     {}});
    Path.push_back(Sites.size() - 1);
  }
}

static bool isDisplacedAccess(const MachineInstr &MI) {
  std::optional<MemoryForm> Form = getMemoryForm(MI.getOpcode());
  return Form && Form->Mode == Addressing::Displacement && Form->Bytes <= 4 &&
         MI.getNumOperands() == MI.getNumExplicitOperands();
}

bool Rematerialization::mayBeSite(const MachineInstr &MI) const {
  return isSite(MI) || isDisplacedAccess(MI);
}

void Rematerialization::addAccessSites(const LiveRanges &Ranges) {
  // By stack slot, or else by the base's node.
  MapVector<std::pair<int, NodeId>, SmallVector<MachineInstr *, 4>> ByBase;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (!isDisplacedAccess(MI) || !Dominators.getNode(&MBB))
        continue;
      const MachineOperand &Base = MI.getOperand(1);
      if (Base.isFI() || Ranges.getNode(Base) != LiveRanges::Immovable)
        ByBase[{Base.isFI() ? Base.getIndex() : 0, Ranges.getNode(Base)}]
            .push_back(&MI);
    }

  for (auto &Accesses : make_second_range(ByBase)) {
    auto GetServed = [&](int64_t Delta) {
      return to_vector(make_filter_range(Accesses, [=](const MachineInstr *MI) {
        return fitsNarrowImmediate(MI->getOpcode(),
                                   MI->getOperand(2).getImm() - Delta);
      }));
    };
    // The base itself first, since in a low register it serves for nothing.
    for (int64_t Delta = 0; Accesses.size() >= 3;) {
      auto Served = GetServed(Delta);
      if (Served.size() >= 3)
        addTree(Served, Delta);
      else if (Delta)
        break;
      erase_if(Accesses, [&](const MachineInstr *MI) {
        return Served.size() >= 3 ? isSite(*MI) : is_contained(Served, MI);
      });

      size_t Most = 0;
      for (const MachineInstr *MI : ArrayRef(Accesses).take_front(64))
        if (int64_t Start = MI->getOperand(2).getImm() & -4;
            Start && getAddStep(Start))
          if (size_t Count = GetServed(Start).size(); Count > Most)
            std::tie(Most, Delta) = std::pair(Count, Start);
      if (Most < 3)
        break;
    }
  }
}

//===----------------------------------------------------------------------===//
// Nodes and terms
//===----------------------------------------------------------------------===//

/// The instructions that a value passes on the way from To's parent, if it can.
std::optional<Rematerialization::Stretch>
Rematerialization::getStretch(const Site &To) const {
  if (!To.Parent)
    return std::nullopt;
  const MachineInstr *From = Sites[*To.Parent].MI;
  Stretch Passed;
  if (To.Delta) // An address is made before its access.
    Passed.push_back(From);
  SmallPtrSet<const MachineBasicBlock *, 8> Seen;
  SmallVector<std::pair<const MachineBasicBlock *, const MachineInstr *>, 8>
      Work = {{To.MI->getParent(), To.MI->getPrevNode()}};
  while (!Work.empty()) {
    auto [MBB, MI] = Work.pop_back_val();
    for (; MI && MI != From; MI = MI->getPrevNode()) {
      if (!MI->isDebugInstr())
        Passed.push_back(MI);
      if (Passed.size() + Seen.size() > MaxStretch)
        return std::nullopt;
    }
    if (MI)
      continue;
    if (Seen.size() + MBB->pred_size() > MaxStretch)
      return std::nullopt;
    for (const MachineBasicBlock *Before : MBB->predecessors())
      if (Seen.insert(Before).second)
        Work.emplace_back(Before, Before->empty() ? nullptr : &Before->back());
  }

  const MachineOperand &Base = To.MI->getOperand(1);
  if (To.Delta && Base.isReg() && any_of(Passed, [&](const MachineInstr *MI) {
        return MI->modifiesRegister(Base.getReg(),
                                    MF.getSubtarget().getRegisterInfo());
      }))
    return std::nullopt;
  return Passed;
}

/// What a register written at a site must not overwrite.
static void separateFromLive(NodeId N, const MachineInstr &Site,
                             const LiveRanges &Ranges, Colouring &Problem) {
  Problem.separate(N, Ranges.getLiveAfter(Site));
  for (const MachineOperand &MO : Site.all_uses())
    Problem.separate(N, Ranges.getNode(MO));
}

void Rematerialization::separateEdge(const Site &To, const Stretch &Passed,
                                     const LiveRanges &Ranges,
                                     Colouring &Problem) const {
  NodeId Edge = To.Nodes[0];
  separateFromLive(Edge, *Sites[*To.Parent].MI, Ranges, Problem);
  for (const MachineInstr *MI : Passed) {
    auto Found = SiteOf.find(MI);
    const Site *Other = Found == SiteOf.end() ? nullptr : &Sites[Found->second];
    if (!Other || Other->Delta)
      Problem.separate(Edge, Ranges.getDefined(*MI));
    if (Other && Other->Value != To.Value)
      Problem.separate(Edge, ArrayRef(Other->Nodes).drop_front());
    for (const MachineOperand &MO : MI->operands())
      if (MO.isRegMask())
        Problem.Nodes[Edge].Allowed &= ~getClobbered(MO.getRegMask());
  }
}

/// The price of making a site's value there.
static Term getSiteTerm(const MachineInstr &MI, std::optional<int64_t> Delta) {
  Term Cost{Term::Site, {}};
  Cost.LowBytes = Delta ? 4 : getBytesIf(MI, true);
  Cost.HighBytes = Delta ? 4 : getBytesIf(MI, false);
  bool Adds = MI.getOperand(1).isFI() || Delta.value_or(0);
  bool MayShift = !Delta && MI.getOperand(1).isImm() && Cost.HighBytes == 8;
  if ((!Adds && !MayShift) || !areFlagsLive(*MI.getParent(), MI))
    return Cost;
  if (Delta)
    Cost.LowBytes = Cost.HighBytes = UINT8_MAX;
  else if (Adds)
    Cost.LowBytes = Cost.HighBytes = 12;
  else
    Cost.LowBytes = isUInt<8>(MI.getOperand(1).getImm() & 0xffff) ? 6 : 8;
  return Cost;
}

void Rematerialization::describe(
    const LiveRanges &Ranges, Colouring &Problem,
    function_ref<int(const MachineInstr &)> GetInstrCost) {
  auto AddNode = [&](ColourSet Allowed) {
    return Problem.addNode(NoColour, {true, Allowed, {}, {}});
  };
  NodeId Unused = AddNode(0);
  // Parents come first, so their lists are begun before a child adds to them.
  std::vector<std::optional<Stretch>> Stretches;
  for (Site &Here : Sites) {
    Stretches.push_back(getStretch(Here));
    NodeId Edge = Unused, Used = Unused;
    if (Stretches.back()) {
      SmallVectorImpl<NodeId> &Siblings = Sites[*Here.Parent].Nodes;
      if (Siblings.size() < 2 + MaxEdgesOnward)
        Siblings.push_back(
            Edge = AddNode(Here.Delta ? LowColours : Ranges.getAllocatable()));
      else
        Edge = Siblings[2 + (Stretches.size() % MaxEdgesOnward)];
    }
    if (Here.Delta)
      separateFromLive(Used = AddNode(LowColours), *Here.MI, Ranges, Problem);
    else if (!Ranges.getDefined(*Here.MI).empty())
      Used = Ranges.getDefined(*Here.MI).front();
    Here.Nodes = {Edge, Used};
  }

  for (auto [Here, Passed] : zip_equal(Sites, Stretches)) {
    if (Passed)
      separateEdge(Here, *Passed, Ranges, Problem);
    const MachineInstr &MI = *Here.MI;
    Term Making = getSiteTerm(MI, Here.Delta);
    Making.Nodes = Here.Nodes;
    Making.InstrCost = GetInstrCost(MI);
    Problem.addTerm(std::move(Making));
    if (!Here.Delta)
      continue;
    Term Access{Term::Access,
                {Ranges.getNode(MI.getOperand(0)),
                 Ranges.getNode(MI.getOperand(1)), Here.Nodes[1]}};
    Access.LowBytes = getBytesIf(MI, true);
    Problem.addTerm(std::move(Access));
  }
}

//===----------------------------------------------------------------------===//
// Rewriting
//===----------------------------------------------------------------------===//

void Rematerialization::makeValue(const Site &Here, MCRegister Dest) const {
  const auto &TII = *MF.getSubtarget<EpiphanySubtarget>().getInstrInfo();
  MachineInstr &MI = *Here.MI;
  MachineBasicBlock &MBB = *MI.getParent();
  if (!Here.Delta)
    TII.duplicate(MBB, MI, MI).getOperand(0).setReg(Dest);
  else if (MI.getOperand(1).isFI())
    BuildMI(MBB, MI, MI.getDebugLoc(), TII.get(FRAMEADDR), Dest)
        .add(MI.getOperand(1))
        .addImm(*Here.Delta);
  else
    TII.addImmediate(MBB, MI, MI.getDebugLoc(), Dest, MI.getOperand(1).getReg(),
                     *Here.Delta);
}

void Rematerialization::rewrite(const Colouring &Problem) {
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  auto GetRegs = [&](ArrayRef<NodeId> Nodes) {
    RegSet Regs = 0;
    for (NodeId N : Nodes)
      if (Colour C = Problem.Colours[N]; C != NoColour)
        Regs |= RegSet(1) << C;
    return Regs;
  };
  for (const Site &Here : Sites) {
    MachineInstr &MI = *Here.MI;
    RegSet Have = GetRegs(Here.Nodes.front());
    for (unsigned Number : members(GetRegs(Here.Nodes) & ~Have)) {
      unsigned CopyBytes = isLow(Number) && isLow(countr_zero(Have)) ? 2 : 4;
      if (Have && (Here.Delta || CopyBytes < getBytesIf(MI, isLow(Number))))
        TII.copyPhysReg(*MI.getParent(), MI, MI.getDebugLoc(), getGPR(Number),
                        getGPR(countr_zero(Have)), false);
      else
        makeValue(Here, getGPR(Number));
      Have |= RegSet(1) << Number;
    }
    if (!Here.Delta) {
      MI.eraseFromParent();
    } else if (RegSet Used = GetRegs(Here.Nodes[1])) {
      MI.getOperand(1).ChangeToRegister(getGPR(countr_zero(Used)), false);
      MI.getOperand(2).setImm(MI.getOperand(2).getImm() - *Here.Delta);
    }
  }
}
