//===- LiveRanges.cpp - Live ranges of allocated code ---------------------===//

#include "LiveRanges.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;
using namespace llvm::Epiphany;

/// Walks each block backwards, cutting registers into pieces at their
/// definitions, then joins the pieces that meet at an edge.
class LiveRanges::Builder {
public:
  Builder(LiveRanges &Result,
          function_ref<bool(const MachineInstr &)> IsOfInterest)
      : Result(Result), MF(Result.MF), IsOfInterest(IsOfInterest) {}
  void build();

private:
  RegSet getRegs(const MachineOperand &MO) const;
  void computeLiveIns();
  NodeId createPiece(unsigned Number);
  void bind(const MachineOperand &MO, NodeId Piece);
  void visitDefs(const MachineInstr &MI);
  void visitUses(const MachineInstr &MI);
  void visitBlock(const MachineBasicBlock &MBB);
  void joinPieces();

  LiveRanges &Result;
  MachineFunction &MF;
  function_ref<bool(const MachineInstr &)> IsOfInterest;

  std::vector<RegSet> LiveIns;
  /// By block number and register number.
  DenseMap<std::pair<int, unsigned>, NodeId> EntryPieces;
  struct Piece {
    Colour Current;
    ColourSet Allowed;
  };
  std::vector<Piece> Pieces;
  IntEqClasses Joined;
  std::vector<std::pair<NodeId, NodeId>> Conflicts;

  RegSet Live = 0;
  std::array<NodeId, NumGPRs> PieceIn{};
};

/// The allocatable registers that an operand names.
RegSet LiveRanges::Builder::getRegs(const MachineOperand &MO) const {
  return MO.isReg() ? getRegSet(MO.getReg()) & Result.Allocatable : 0;
}

void LiveRanges::Builder::computeLiveIns() {
  std::vector<RegSet> Written(MF.getNumBlockIDs());
  LiveIns.resize(MF.getNumBlockIDs());
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI :
         instructionsWithoutDebug(MBB.begin(), MBB.end())) {
      for (const MachineOperand &MO : MI.all_uses())
        if (!MO.isUndef())
          LiveIns[MBB.getNumber()] |= getRegs(MO) & ~Written[MBB.getNumber()];
      for (const MachineOperand &MO : MI.all_defs())
        Written[MBB.getNumber()] |= getRegs(MO);
    }
  for (bool Changed = true; std::exchange(Changed, false);)
    for (const MachineBasicBlock &MBB : reverse(MF))
      for (const MachineBasicBlock *Successor : MBB.successors()) {
        RegSet &In = LiveIns[MBB.getNumber()];
        RegSet Through =
            LiveIns[Successor->getNumber()] & ~Written[MBB.getNumber()];
        Changed |= (Through & ~In) != 0;
        In |= Through;
      }
}

NodeId LiveRanges::Builder::createPiece(unsigned Number) {
  Pieces.push_back({Colour(Number), Result.Allocatable});
  Joined.grow(Pieces.size());
  return Pieces.size() - 1;
}

void LiveRanges::Builder::bind(const MachineOperand &MO, NodeId Piece) {
  const MachineInstr &MI = *MO.getParent();
  ColourSet &Allowed = Pieces[Piece].Allowed;
  if (isGPR(MO.getReg()))
    Result.OfOperand[&MO] = Piece;
  if (!isGPR(MO.getReg()) || MO.isImplicit() || MI.isInlineAsm() || MI.isKill())
    Allowed = 0;
  if (MI.getOpcode() == JALR || MI.getOpcode() == TAIL_JR) {
    const TargetRegisterClass &Class =
        MI.getOpcode() == JALR ? CallGPRRegClass : TailGPRRegClass;
    RegSet Members = 0;
    for (MCPhysReg Reg : Class)
      Members |= toRegSet(Reg);
    Allowed &= Members;
  }
}

/// The register whose value MI's result equals, so that the two may share one.
static RegSet getCopied(const MachineInstr &MI) {
  bool Copies = MI.getOpcode() == MOVr || getAddedImmediate(MI) == 0;
  return Copies && !MI.getOperand(1).isUndef()
             ? getRegSet(MI.getOperand(1).getReg())
             : 0;
}

void LiveRanges::Builder::visitDefs(const MachineInstr &MI) {
  RegSet Written = 0;
  for (const MachineOperand &MO : MI.all_defs())
    for (unsigned Number : members(getRegs(MO))) {
      if (!((Live | Written) >> Number & 1))
        PieceIn[Number] = createPiece(Number);
      bind(MO, PieceIn[Number]);
      Written |= RegSet(1) << Number;
    }
  if (IsOfInterest(MI))
    for (unsigned Number : members(Live & ~Written))
      Result.LiveAfter[&MI].push_back(PieceIn[Number]);

  for (unsigned Number : members(Written)) {
    Result.Defined[&MI].push_back(PieceIn[Number]);
    for (unsigned Other :
         members((Live | Written) & ~getCopied(MI) & ~(RegSet(1) << Number)))
      Conflicts.emplace_back(PieceIn[Number], PieceIn[Other]);
  }
  Live &= ~Written;
  for (const MachineOperand &MO : MI.operands())
    if (MO.isRegMask())
      for (unsigned Number : members(Live))
        Pieces[PieceIn[Number]].Allowed &= ~getClobbered(MO.getRegMask());
}

void LiveRanges::Builder::visitUses(const MachineInstr &MI) {
  const std::array<NodeId, NumGPRs> Defs = PieceIn;
  for (const MachineOperand &MO : MI.all_uses())
    for (unsigned Number : members(getRegs(MO))) {
      bool Starts = MO.isUndef() || !(Live >> Number & 1);
      NodeId Piece = Starts ? createPiece(Number) : PieceIn[Number];
      bind(MO, Piece);
      if (MO.isTied())
        Joined.join(Piece, Defs[Number]);
      if (!MO.isUndef()) {
        PieceIn[Number] = Piece;
        Live |= RegSet(1) << Number;
      }
    }
}

void LiveRanges::Builder::visitBlock(const MachineBasicBlock &MBB) {
  auto JoinEntry = [&](const MachineBasicBlock &Block, unsigned Number) {
    auto [Known, IsNew] =
        EntryPieces.try_emplace({Block.getNumber(), Number}, PieceIn[Number]);
    Joined.join(Known->second, PieceIn[Number]);
  };
  Live = 0;
  for (const MachineBasicBlock *Successor : MBB.successors())
    for (unsigned Number : members(LiveIns[Successor->getNumber()])) {
      if (!(Live >> Number & 1))
        PieceIn[Number] = createPiece(Number);
      Live |= RegSet(1) << Number;
      JoinEntry(*Successor, Number);
    }

  for (const MachineInstr &MI : reverse(MBB)) {
    if (!MI.isDebugInstr()) {
      visitDefs(MI);
      visitUses(MI);
      continue;
    }
    for (const MachineOperand &MO : MI.all_uses())
      if (isGPR(MO.getReg()) && getRegs(MO) & Live)
        Result.OfOperand[&MO] = PieceIn[getGPRNumber(MO.getReg())];
  }

  for (unsigned Number : members(Live)) {
    JoinEntry(MBB, Number);
    if (MBB.pred_empty() || MBB.isEntryBlock())
      Pieces[PieceIn[Number]].Allowed = 0;
  }
}

void LiveRanges::Builder::joinPieces() {
  Joined.compress();
  std::vector<Node> &Nodes = Result.Problem.Nodes;
  Nodes.assign(Joined.getNumClasses(), {false, Result.Allocatable, {}, {}});
  Result.Problem.Colours.resize(Nodes.size());
  for (auto [Id, Piece] : enumerate(Pieces)) {
    Result.Problem.Colours[Joined[Id]] = Piece.Current;
    Nodes[Joined[Id]].Allowed &= Piece.Allowed;
  }
  for (auto [A, B] : Conflicts)
    Result.Problem.separate(Joined[A], Joined[B]);
  for (NodeId &Id : make_second_range(Result.OfOperand))
    Id = Joined[Id];
  for (NodeLists *Lists : {&Result.Defined, &Result.LiveAfter})
    for (auto &List : make_second_range(*Lists))
      for (NodeId &Id : List)
        Id = Joined[Id];
}

void LiveRanges::Builder::build() {
  Pieces[createPiece(getGPRNumber(SP))].Allowed = 0;
  computeLiveIns();
  for (const MachineBasicBlock &MBB : MF)
    visitBlock(MBB);
  joinPieces();
}

LiveRanges::LiveRanges(MachineFunction &MF, Colouring &Problem,
                       function_ref<bool(const MachineInstr &)> IsOfInterest)
    : MF(MF), Problem(Problem) {
  for (unsigned Number = 0; Number != NumGPRs; ++Number)
    if (!MF.getRegInfo().isReserved(getGPR(Number)) && getGPR(Number) != LR)
      Allocatable |= RegSet(1) << Number;
  Builder(*this, IsOfInterest).build();
}

void LiveRanges::rewrite() {
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      for (MachineOperand &MO : MI.operands()) {
        if (!MO.isReg() || !(getRegSet(MO.getReg()) & Allocatable))
          continue;
        if (NodeId N = getNode(MO); N != Immovable)
          MO.setReg(getGPR(Problem.Colours[N]));
        else if (MI.isDebugInstr())
          MO.setReg(Register());
      }
}
