//===- BlockLayout.cpp - Order blocks for the fewest bytes of branches ----===//
//
// A block that runs into one of its successors saves a branch. LLVM links
// blocks by frequency, and so leaves some of those savings. This pass starts
// from its order, and changes links along paths that gain, as in a
// matching:
//
// 1: sub r4,r6,r2 ; bgte 3f          1: sub r4,r6,r2 ; blt 2b
//    b 2b                     =>     3: ...
//
// It then moves whole chains, so that more branches reach in 2 bytes.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"
#include "Exits.h"
#include "Passes/CodeLayout.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/CodeGen/MachineBranchProbabilityInfo.h"
#include <random>

#define DEBUG_TYPE "eze-block-layout"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumReordered, "functions whose blocks were reordered");

namespace {

struct Block {
  MachineBasicBlock *MBB = nullptr;
  std::optional<Exits> Way;
  /// Without its branches.
  int Bytes = 0;
  SmallVector<Block *, 2> Targets;
  /// The targets that it could run into, and what that would be worth.
  SmallMapVector<Block *, int64_t, 2> Followers;
  Block *Next = nullptr, *Previous = nullptr;
  int Address = 0;
};

// The same input must give the same code, so the seed is fixed.
// NOLINTNEXTLINE(bugprone-random-generator-seed)
class BlockLayout : public MachinePass<BlockLayout> {
public:
  bool run();

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineBlockFrequencyInfoWrapperPass>();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  bool describe();
  void link(Block &From, Block *To);
  void fill(Block &Freed);
  void walk(Block *From);
  int getFarBytes();
  void orderChains();

  std::vector<Block> Blocks;
  /// The first block of each chain, in order.
  std::vector<Block *> Chains;
  /// The links that the present walk has replaced.
  SmallVector<std::pair<Block *, Block *>, 16> OldLinks;
  int64_t Gain = 0, MinGain = 0;
  std::minstd_rand Random;
};

const RegisterPass<BlockLayout> Registered(DEBUG_TYPE, "Epiphany block layout");

} // namespace

/// Fails if a block must stay before the next for a reason that is not known.
bool BlockLayout::describe() {
  // Time only breaks ties.
  const auto &MBFI =
      getAnalysis<MachineBlockFrequencyInfoWrapperPass>().getMBFI();
  DenseMap<const MachineBasicBlock *, uint64_t> Frequencies;
  constexpr int64_t WorthOfBranch = 1 << 24;
  for (const MachineBasicBlock &MBB : *MF)
    Frequencies[&MBB] = uint64_t(
        4 * std::min(MBFI.getBlockFreqRelativeToEntryBlock(&MBB), 65536.0));
  MF->RenumberBlocks();
  Blocks.assign(MF->size(), {});
  for (auto [MBB, B] : zip_equal(*MF, Blocks)) {
    B.MBB = &MBB;
    B.Way = Exits::of(MBB);
    if (!B.Way && MBB.canFallThrough())
      return false;
    for (const MachineInstr &MI : MBB)
      if (!B.Way || !MI.isBranch())
        B.Bytes += int(TII->getInstSizeInBytes(MI));
    if (!B.Way)
      continue;
    for (MachineBasicBlock *Target : {B.Way->Otherwise, B.Way->Taken}) {
      if (!Target)
        continue;
      Block &To = Blocks[Target->getNumber()];
      B.Targets.push_back(&To);
      if (Target == &MBB || Target->isEntryBlock() ||
          (Target == B.Way->Taken && !getInverse(B.Way->Condition)))
        continue;
      B.Followers[&To] =
          WorthOfBranch + int64_t(MBFI.getMBPI()
                                      ->getEdgeProbability(&MBB, Target)
                                      .scale(Frequencies[&MBB]));
      if (MBB.isLayoutSuccessor(Target))
        link(B, &To);
    }
  }
  return true;
}

void BlockLayout::link(Block &From, Block *To) {
  OldLinks.emplace_back(&From, From.Next);
  if (From.Next) {
    From.Next->Previous = nullptr;
    Gain -= From.Followers.lookup(From.Next);
  }
  From.Next = To;
  if (To) {
    To->Previous = &From;
    Gain += From.Followers.lookup(To);
  }
}

static Block *getLastOfChain(Block *B) {
  while (B->Next)
    B = B->Next;
  return B;
}

/// Lets a block that runs into nothing run into \p Freed.
void BlockLayout::fill(Block &Freed) {
  const Block *Last = getLastOfChain(&Freed);
  constexpr size_t MaxWays = 16;
  for (auto [Index, Way] : enumerate(Freed.MBB->predecessors())) {
    Block &In = Blocks[Way->getNumber()];
    if (Freed.Previous || Index == MaxWays)
      return;
    if (!In.Next && &In != Last && In.Followers.contains(&Freed))
      link(In, &Freed);
  }
}

/// Lets \p From run into another target. The block that has to give way tries
/// one in its turn, and so on. All is undone unless that gains.
void BlockLayout::walk(Block *From) {
  constexpr unsigned MaxSteps = 6;
  OldLinks.clear();
  Gain = 0;
  for (unsigned Step = 0; Step != MaxSteps && From && Gain <= MinGain; ++Step) {
    Block *To =
        From->Followers.begin()[Random() % From->Followers.size()].first;
    if (To == From->Next)
      break;
    SmallVector<Block *, 3> Loose, Freed;
    auto Cut = [&](Block *B) {
      if (B && B->Next) {
        Freed.push_back(B->Next);
        link(*B, nullptr);
        Loose.push_back(B);
      }
    };
    Cut(From);
    Cut(To->Previous);
    // A loop must be opened somewhere.
    if (getLastOfChain(To) == From) {
      SmallVector<Block *, 16> Loop;
      for (Block *B = To; B != From; B = B->Next)
        Loop.push_back(B);
      Cut(Loop[Random() % Loop.size()]);
    }
    link(*From, To);
    for (Block *Vacant : Freed)
      fill(*Vacant);
    erase_if(Loose, [](const Block *B) { return B->Next; });
    From = Loose.empty() ? nullptr : Loose[Random() % Loose.size()];
  }
  for (size_t Left = Gain > MinGain ? 0 : OldLinks.size(); Left--;)
    link(*OldLinks[Left].first, OldLinks[Left].second);
}

/// Of the branches that are far, as if none widened another.
int BlockLayout::getFarBytes() {
  int Address = 0, Far = 0;
  for (Block *B : Chains)
    for (; B; B = B->Next) {
      B->Address = Address;
      Address += B->Bytes + (2 * int(B->Targets.size() - bool(B->Next)));
    }
  // A little is kept back for those that do widen.
  constexpr int Reach = NearReach - 8;
  for (const Block &B : Blocks)
    for (const Block *Target : B.Targets)
      Far += Target != B.Next &&
             std::abs(Target->Address - B.Address - B.Bytes) > Reach;
  return 2 * Far;
}

/// Moves chains beside those that they branch to, or that branch to them.
void BlockLayout::orderChains() {
  auto FindChain = [&](Block *B) {
    while (B->Previous)
      B = B->Previous;
    return find(Chains, B);
  };
  constexpr size_t MovesPerChain = 30, MaxWork = 400000;
  size_t Moves =
      std::min(MovesPerChain * Chains.size(), MaxWork / Blocks.size());
  for (int Bytes = getFarBytes(); Bytes && Moves; --Moves) {
    Block *Moved = &Blocks[Random() % Blocks.size()];
    if (Moved->Targets.empty())
      continue;
    Block *Partner = Moved->Targets[Random() % Moved->Targets.size()];
    if (Random() % 2)
      std::swap(Moved, Partner);
    auto From = FindChain(Moved), To = FindChain(Partner);
    To += Random() % 2 || To == Chains.begin();
    if (From == Chains.begin())
      continue;
    std::vector<Block *> Old = Chains;
    if (From < To)
      std::rotate(From, From + 1, To);
    else
      std::rotate(To, From, From + 1);
    if (int New = getFarBytes(); New <= Bytes)
      Bytes = New;
    else
      Chains = std::move(Old);
  }
}

bool BlockLayout::run() {
  if (!MF->getFunction().hasMinSize() || isHuge(MF->getFunction()) ||
      MF->size() < 3 || !describe())
    return false;
  constexpr unsigned Tries = 24;
  Random.seed();
  // In a long function, a change may make a branch far. Only a hot one is worth
  // that.
  constexpr int64_t HotGain = 400;
  MinGain = CodeLayout(MF).Bytes < NearReach ? 0 : HotGain;
  for (unsigned Try = 0; Try != Tries; ++Try)
    for (Block &B : Blocks)
      if (B.Followers.size() > bool(B.Next) && (!B.Next || Try % 4 == 0))
        walk(&B);
  Chains.clear();
  for (Block &B : Blocks)
    if (!B.Previous)
      Chains.push_back(&B);
  orderChains();

  MachineBasicBlock *Last = nullptr;
  bool HasMoved = false;
  for (Block *B : Chains)
    for (; B; Last = B->MBB, B = B->Next)
      if (Last && !Last->isLayoutSuccessor(B->MBB)) {
        B->MBB->moveAfter(Last);
        HasMoved = true;
      }
  for (const Block &B : Blocks)
    if (B.Way)
      B.Way->applyTo(*B.MBB);
  if (HasMoved)
    NumReordered.note(MF->getFunction());
  return true;
}
