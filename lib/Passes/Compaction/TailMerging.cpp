//===- TailMerging.cpp - Share the ends of blocks that nearly agree -------===//
//
// LLVM merges tails that are identical and three instructions long. Here one
// instruction may be enough, their order may differ, and so may registers:
//
//   ldr r1,[r7,#2] ; lsl r0,r3,r1 ; str r0,[r5] ; b 2f
//   ldr r2,[r7,#3] ; lsl r4,r3,r2 ; str r4,[r5]
// =>
//   ldr r2,[r7,#2] ; b 1f
//   ldr r2,[r7,#3] ; 1: lsl r4,r3,r2 ; str r4,[r5]
//
// Where a value is in another register than the tail expects, its definition is
// renamed, or a copy is paid for.
//
//===----------------------------------------------------------------------===//

#include "Effects.h"
#include "EpiphanyMachinePass.h"
#include "Exits.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "Passes/CodeLayout.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/CodeGen/LivePhysRegs.h"
#include "llvm/CodeGen/MachineFrameInfo.h"

#define DEBUG_TYPE "eze-tail-merging"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumMerged, "tails merged");
EZE_COUNTER(NumShared, "moves shared on the ways into a block");

/// These keep the pass linear: the longest tail, how far an instruction may
/// move, and how many other blocks each is compared with.
static constexpr size_t MaxTail = 48, MaxCrossed = 8, MaxPartners = 12;

namespace {

/// The instructions of one block that have not joined the tail yet.
using Remainder = SmallVector<Effects, 8>;

/// Grows a common tail backwards from the ends of two blocks. The tail keeps
/// the first block's registers.
class Match {
public:
  Match(MachineBasicBlock &Kept, MachineBasicBlock &Dropped);
  /// Returns the bytes that the best tail saves.
  int findBest();
  void merge();

private:
  static constexpr Unit Dead = NumUnits;
  /// For each unit that the tail reads, where the second block has that value.
  using Sources = std::array<Unit, NumUnits>;

  struct Bridge {
    /// Definitions that can name the tail's register, and so spare a copy.
    SmallVector<std::pair<MachineInstr *, Unit>, 2> Renamed;
    ParallelCopy Copies;
    int Bytes = 0;
  };

  static std::optional<Sources> extend(Sources Map, const Effects &A,
                                       const Effects &B, bool IsCommuted);
  bool grow();
  MachineInstr *findRenamable(Unit Dest) const;
  std::optional<Bridge> buildBridge() const;

  MachineBasicBlock &Kept, &Dropped;
  const TargetInstrInfo &TII;
  Remainder InKept, InDropped;
  Sources SourceOf{};
  /// From the last.
  SmallVector<std::pair<MachineInstr *, MachineInstr *>, 8> Pairs;
  Bridge Best;
};

class TailMerging : public MachinePass<TailMerging> {
public:
  bool run();

private:
  bool mergeAmong(ArrayRef<MachineBasicBlock *> Blocks);
  bool mergeTails();
  bool shareMovesInto(MachineBasicBlock &Join);

  DenseMap<const MachineBasicBlock *, int> Addresses;
};

const RegisterPass<TailMerging> Registered(DEBUG_TYPE, "Epiphany tail merging");

} // namespace

/// Before low-regs, most registers will yet be low and many copies will go.
static bool areRegistersFinal(const MachineFunction &MF) {
  return MF.getFrameInfo().isCalleeSavedInfoValid();
}

static int getBytes(const MachineInstr &MI) {
  const MachineFunction &MF = *MI.getMF();
  if (areRegistersFinal(MF))
    return int(MF.getSubtarget().getInstrInfo()->getInstSizeInBytes(MI));
  if (MI.getOpcode() == MOVr)
    return MI.getOperand(0).getReg() != MI.getOperand(1).getReg();
  return int(getBytesIf(MI, /*LowRegs=*/true));
}

/// The places of the instructions that can be moved to the end.
static SmallVector<size_t, MaxCrossed> findLast(ArrayRef<Effects> Code,
                                                const UnitSet &LiveAfter) {
  SmallVector<size_t, MaxCrossed> Found;
  size_t First = Code.size() - std::min<size_t>(Code.size(), MaxCrossed);
  for (size_t At : reverse(seq(First, Code.size())))
    if (isShareable(*Code[At].MI) &&
        all_of(Code.drop_front(At + 1), [&](const Effects &Later) {
          return areIndependent(Code[At], Later, LiveAfter);
        }))
      Found.push_back(At);
  return Found;
}

Match::Match(MachineBasicBlock &Kept, MachineBasicBlock &Dropped)
    : Kept(Kept), Dropped(Dropped),
      TII(*Kept.getParent()->getSubtarget().getInstrInfo()),
      InKept(getEffects(Kept, Kept.getFirstTerminator(), MaxTail)),
      InDropped(getEffects(Dropped, Dropped.getFirstTerminator(), MaxTail)) {
  UnitSet Live = getLiveBefore(Kept, Kept.getFirstTerminator());
  for (Unit U = 0; U != NumUnits; ++U)
    SourceOf[U] = Live[U] ? U : Dead;
}

/// The sources before \p A and \p B, if the one can stand for the other.
std::optional<Match::Sources> Match::extend(Sources Map, const Effects &A,
                                            const Effects &B, bool IsCommuted) {
  for (auto [Mine, Theirs] : zip_equal(A.Defs, B.Defs)) {
    if (Map[Mine] != Dead && Map[Mine] != Theirs)
      return std::nullopt;
    Map[Mine] = Dead;
  }
  // What a call clobbers without defining is the same in both.
  for (Unit U = 0; U != NumUnits; ++U)
    if (Map[U] != Dead && (A.Written[U] || B.Written[Map[U]]) &&
        (Map[U] != U || !A.MI->isCall() || is_contained(B.Defs, U)))
      return std::nullopt;
  for (auto [Index, Mine] : enumerate(A.Uses)) {
    Unit Theirs = B.Uses[Index ^ IsCommuted];
    if (Map[Mine] != Dead && Map[Mine] != Theirs)
      return std::nullopt;
    Map[Mine] = Theirs;
  }
  return Map;
}

/// Adds the pair of instructions that needs the fewest copies.
bool Match::grow() {
  UnitSet LiveInKept, LiveInDropped;
  for (Unit U = 0; U != NumUnits; ++U)
    if (SourceOf[U] != Dead) {
      LiveInKept.set(U);
      LiveInDropped.set(SourceOf[U]);
    }
  size_t BestA = 0, BestB = 0;
  std::optional<Sources> BestMap;
  auto CountCopies = [](const Sources &Map) {
    return count_if(enumerate(Map), [](auto Entry) {
      return Entry.value() != Dead && Entry.value() != Entry.index();
    });
  };
  auto LastInDropped = findLast(InDropped, LiveInDropped);
  for (size_t A : findLast(InKept, LiveInKept))
    for (size_t B : LastInDropped) {
      if (!haveSameShape(*InKept[A].MI, *InDropped[B].MI))
        continue;
      for (int IsCommuted = 0; IsCommuted <= InKept[A].commutes(); ++IsCommuted)
        if (auto Map = extend(SourceOf, InKept[A], InDropped[B], IsCommuted);
            Map && (!BestMap || CountCopies(*Map) < CountCopies(*BestMap)))
          std::tie(BestMap, BestA, BestB) = std::tie(Map, A, B);
    }
  if (!BestMap)
    return false;
  SourceOf = *BestMap;
  Pairs.emplace_back(InKept[BestA].MI, InDropped[BestB].MI);
  InKept.erase(&InKept[BestA]);
  InDropped.erase(&InDropped[BestB]);
  return true;
}

/// The instruction that makes the value for \p Dest, if it can put it there.
MachineInstr *Match::findRenamable(Unit Dest) const {
  Unit Source = SourceOf[Dest];
  if (count(SourceOf, Source) != 1 || is_contained(SourceOf, Dest))
    return nullptr;
  for (const Effects &E : reverse(InDropped)) {
    if (E.Written[Source]) {
      const MachineOperand &Def = E.MI->getOperand(0);
      bool IsFree = isShareable(*E.MI) && !E.Written[Dest] && Def.isReg() &&
                    Def.isDef() && !Def.isImplicit() && !Def.isTied() &&
                    Def.getReg() == getGPR(Source);
      return IsFree ? E.MI : nullptr;
    }
    if (E.Read[Source] || E.Read[Dest] || E.Written[Dest])
      break;
  }
  return nullptr;
}

/// What brings the second block's values to where the tail expects them.
std::optional<Match::Bridge> Match::buildBridge() const {
  Bridge Built;
  for (Unit Dest = 0; Dest != NumGPRs; ++Dest) {
    if (SourceOf[Dest] == Dead || SourceOf[Dest] == Dest)
      continue;
    if (MachineInstr *Def = findRenamable(Dest)) {
      Built.Renamed.emplace_back(Def, Dest);
      if (!isLowRegister(getGPR(Dest)))
        Built.Bytes +=
            int(getBytesIf(*Def, false)) - int(TII.getInstSizeInBytes(*Def));
    } else {
      Built.Copies.add(Dest, SourceOf[Dest]);
    }
  }
  Built.Bytes += Built.Copies.getBytes();
  if (!areRegistersFinal(*Kept.getParent()))
    Built.Bytes = int(Built.Copies.getWritten().count());
  return Built.Copies.schedule() ? std::optional(Built) : std::nullopt;
}

/// The second block needs a branch in place of its own, so branches cancel out.
int Match::findBest() {
  int Saved = 0, BestGain = 0;
  size_t BestLength = 0;
  while (grow()) {
    Saved += getBytes(*Pairs.back().second);
    std::optional<Bridge> Way = buildBridge();
    if (!Way)
      continue;
    bool Vanishes = InDropped.empty() && !Way->Bytes;
    if (int Gain = Saved - Way->Bytes + Vanishes; Gain > BestGain) {
      BestGain = Gain;
      BestLength = Pairs.size();
      Best = std::move(*Way);
    }
  }
  Pairs.resize(BestLength);
  return BestGain;
}

static void absorb(MachineInstr &Survivor, MachineInstr &Twin) {
  Survivor.cloneMergedMemRefs(*Survivor.getMF(), {&Survivor, &Twin});
  Survivor.setFlags(Survivor.getFlags() & Twin.getFlags());
  Survivor.setDebugLoc(
      DebugLoc::getMergedLocation(Survivor.getDebugLoc(), Twin.getDebugLoc()));
  forgetDebugValues(Twin, Twin.getParent()->end());
  Twin.eraseFromParent();
}

static void updateLiveIns(MachineBasicBlock &MBB) {
  LivePhysRegs Live;
  MBB.clearLiveIns();
  computeAndAddLiveIns(Live, MBB);
}

static unsigned getCallFrameSizeAtEnd(MachineBasicBlock &MBB) {
  const TargetInstrInfo &TII = *MBB.getParent()->getSubtarget().getInstrInfo();
  for (const MachineInstr &MI : reverse(MBB))
    if (TII.isFrameInstr(MI))
      return TII.isFrameSetup(MI) ? TII.getFrameTotalSize(MI) : 0;
  return MBB.getCallFrameSize();
}

void Match::merge() {
  MachineFunction &MF = *Kept.getParent();
  MachineBasicBlock &Tail = *MF.CreateMachineBasicBlock();
  MF.insert(std::next(Kept.getIterator()), &Tail);
  Tail.splice(Tail.end(), &Kept, Kept.getFirstTerminator(), Kept.end());
  Tail.transferSuccessors(&Kept);
  Kept.addSuccessor(&Tail);
  for (auto [Survivor, Twin] : Pairs) {
    forgetDebugValues(*Survivor, Kept.end());
    Tail.splice(Tail.begin(), &Kept, Survivor);
    absorb(*Survivor, *Twin);
  }
  Dropped.erase(Dropped.getFirstTerminator(), Dropped.end());
  for (auto [Def, Dest] : Best.Renamed) {
    Def->getOperand(0).setReg(getGPR(Dest));
    forgetDebugValues(*Def, Dropped.end());
  }
  Best.Copies.emit(Dropped, Dropped.end());
  Exits{&Tail}.applyTo(Dropped);
  Tail.setCallFrameSize(getCallFrameSizeAtEnd(Kept));
  updateLiveIns(Tail);
  NumMerged.note(Tail.front());
}

static bool endAlike(MachineBasicBlock &A, MachineBasicBlock &B) {
  if (!A.succ_empty()) {
    std::optional<Exits> Way = Exits::of(A);
    return Way && Way == Exits::of(B);
  }
  auto EndOfA = instructionsWithoutDebug(A.getFirstTerminator(), A.end()),
       EndOfB = instructionsWithoutDebug(B.getFirstTerminator(), B.end());
  return B.succ_empty() &&
         std::equal(EndOfA.begin(), EndOfA.end(), EndOfB.begin(), EndOfB.end(),
                    [](const MachineInstr &X, const MachineInstr &Y) {
                      return isShareable(X) && X.isIdenticalTo(Y);
                    });
}

/// Merges the pairs that gain most first. A block takes part once in a round.
bool TailMerging::mergeAmong(ArrayRef<MachineBasicBlock *> Blocks) {
  struct Candidate {
    int Gain;
    MachineBasicBlock *Kept, *Dropped;
  };
  std::vector<Candidate> Candidates;
  for (auto [Index, A] : enumerate(Blocks))
    for (MachineBasicBlock *B :
         Blocks.drop_front(Index + 1).take_front(MaxPartners)) {
      if (!endAlike(*A, *B))
        continue;
      int Far = isNear(Addresses.lookup(A) - Addresses.lookup(B)) ? 0 : 2;
      for (auto [Kept, Dropped] : {std::pair(B, A), std::pair(A, B)}) {
        int Gain = Match(*Kept, *Dropped).findBest();
        if (Gain > Far)
          Candidates.push_back({Gain - Far, Kept, Dropped});
      }
    }
  stable_sort(Candidates, [](const Candidate &A, const Candidate &B) {
    return A.Gain > B.Gain;
  });
  SmallPtrSet<MachineBasicBlock *, 8> Done;
  for (auto [Gain, Kept, Dropped] : Candidates) {
    if (Done.contains(Kept) || Done.contains(Dropped))
      continue;
    Match Found(*Kept, *Dropped);
    if (Found.findBest() <= 0)
      continue;
    Found.merge();
    Done.insert_range(std::array{Kept, Dropped});
  }
  return !Done.empty();
}

bool TailMerging::mergeTails() {
  MapVector<std::pair<const void *, const void *>,
            SmallVector<MachineBasicBlock *, 4>>
      BySuccessors;
  int Address = 0;
  for (MachineBasicBlock &MBB : *MF) {
    for (const MachineInstr &MI : MBB)
      Address += getBytes(MI);
    Addresses[&MBB] = Address;
    if (MBB.succ_empty())
      BySuccessors[{}].push_back(&MBB);
    else if (MBB.succ_size() <= 2)
      BySuccessors[std::minmax<const void *>(
                       {*MBB.succ_begin(), *MBB.succ_rbegin()})]
          .push_back(&MBB);
  }
  bool Changed = false;
  for (auto &Blocks : make_second_range(BySuccessors))
    Changed |= mergeAmong(Blocks);
  return Changed;
}

/// A move that several blocks make only for \p Join's sake is made once, in a
/// new block on their way there.
bool TailMerging::shareMovesInto(MachineBasicBlock &Join) {
  if (Join.pred_size() < 2)
    return false;
  SmallVector<SmallVector<MachineInstr *, 4>, 4> Groups;
  bool IsRunInto = false;
  for (MachineBasicBlock *From : Join.predecessors()) {
    std::optional<Exits> Way = Exits::of(*From);
    if (!Way)
      continue;
    IsRunInto |= !Way->Taken;
    Remainder Code = getEffects(*From, From->getFirstTerminator(), MaxCrossed);
    UnitSet Elsewhere = Way->Taken ? getLiveIns(*Way->getOther(Join)) : 0;
    for (size_t At :
         findLast(Code, getLiveBefore(*From, From->getFirstTerminator()))) {
      const Effects &E = Code[At];
      if (!isPure(*E.MI) || E.Written[FlagsUnit] ||
          (E.Written & Elsewhere).any() ||
          (E.Written & getLiveIns(Join)).none())
        continue;
      auto *Group = find_if(Groups, [&](const auto &Members) {
        return Members[0]->isIdenticalTo(*E.MI);
      });
      if (Group != Groups.end())
        Group->push_back(E.MI);
      else if (Groups.size() != MaxTail)
        Groups.push_back({E.MI});
    }
  }

  // The new block needs a branch if another has the place before Join.
  auto GetGain = [&](ArrayRef<MachineInstr *> Group) {
    bool NeedsBranch = IsRunInto && all_of(Group, [](const MachineInstr *MI) {
                         return MI->getParent()->succ_size() == 2;
                       });
    return (int(Group.size() - 1) * getBytes(*Group[0])) - (2 * NeedsBranch);
  };
  auto *Best = max_element(Groups, [&](const auto &A, const auto &B) {
    return GetGain(A) < GetGain(B);
  });
  if (Best == Groups.end() || GetGain(*Best) <= 0)
    return false;

  MachineBasicBlock &Shared = *MF->CreateMachineBasicBlock();
  MachineBasicBlock &Last = *Best->back()->getParent();
  Exits OfLast = Exits::of(Last).value_or(Exits());
  MF->insert(std::next(Last.getIterator()), &Shared);
  OfLast.applyTo(Last);
  MachineInstr &Survivor = TII->duplicate(Shared, Shared.end(), *Best->front());
  Exits{&Join}.applyTo(Shared);
  Shared.setCallFrameSize(Join.getCallFrameSize());
  updateLiveIns(Shared);
  for (MachineInstr *Twin : *Best) {
    redirect(*Twin->getParent(), Join, Shared);
    absorb(Survivor, *Twin);
  }
  NumShared.note(Survivor);
  return true;
}

bool TailMerging::run() {
  if (!MF->getFunction().hasMinSize() || isHuge(MF->getFunction()))
    return false;
  constexpr unsigned MaxRounds = 10;
  recomputeLiveness(*MF);
  unsigned Round = 0;
  for (; Round != MaxRounds; ++Round) {
    bool Changed = mergeTails();
    if (!Changed)
      for (MachineBasicBlock &MBB : *MF)
        Changed |= shareMovesInto(MBB);
    if (!Changed)
      break;
    for (MachineBasicBlock &MBB : make_early_inc_range(*MF))
      removeIfEmpty(MBB);
  }
  if (Round)
    recomputeLiveness(*MF);
  return true;
}
