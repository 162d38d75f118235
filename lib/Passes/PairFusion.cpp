//===- PairFusion.cpp - Join neighbouring words into ldrd and strd --------===//
//
//   ldr r0,[r2,#2]    =>    ldrd r0,[r2,#1]
//   ldr r1,[r2,#3]
//
// That saves 2 to 6 bytes, and reaches twice as far in 16 bits. It needs an
// address proved to be a multiple of 8, and an even pair of registers. The two
// accesses become one LOAD_TWO or STORE_TWO, which allocation steers to a pair;
// where it cannot, they come apart again at no cost. Volatile accesses are left
// alone.
//
// The pass runs again after allocation, when it also lays spill slots that are
// used together side by side. Saved registers are paired by
// EpiphanyFramePlan.cpp.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyInterface.h"
#include "EpiphanyMachinePass.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/IR/Instructions.h"

#define DEBUG_TYPE "eze-pair-fusion"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumFused, "pairs of accesses fused");
EZE_COUNTER(NumSlotsJoined, "pairs of spill slots joined");

namespace {

class PairFusion : public MachinePass<PairFusion> {
public:
  bool run();

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    AU.addRequired<AAResultsWrapperPass>();
    AU.addRequired<MachineLoopInfoWrapperPass>();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  SmallVector<MachineInstr *, 4> getPartners(MachineInstr &First) const;
  bool collectPartners(MachineInstr &First, MachineInstr *From,
                       SmallVectorImpl<const MachineInstr *> &Passed,
                       SmallVectorImpl<MachineInstr *> &Partners) const;
  bool conflicts(const MachineInstr &Moved, const MachineInstr &Other) const;
  bool proveAligned(const MachineInstr &Lower, bool IsCertain);
  bool mayRepeatInDram(const MachineInstr &Store) const;
  bool tryToFuse(MachineInstr &First, MachineInstr &Second);
  void joinSpillSlots();
};

const RegisterPass<PairFusion> Registered(DEBUG_TYPE,
                                          "Epiphany ldrd and strd fusion");

} // namespace

/// How many instructions may lie between the two accesses.
static constexpr unsigned Window = 24;

static bool isPlainWordAccess(const MachineInstr &MI) {
  return (MI.getOpcode() == LDRri || MI.getOpcode() == STRri) &&
         !MI.hasOrderedMemoryRef();
}

static const MachineOperand &getBase(const MachineInstr &MI) {
  return MI.getOperand(1);
}
/// Each word of the arguments on the stack is an object, but at a known place.
static bool isArgument(const MachineInstr &MI) {
  return getBase(MI).isFI() &&
         MI.getMF()->getFrameInfo().isFixedObjectIndex(getBase(MI).getIndex());
}
static bool haveSameBase(const MachineInstr &A, const MachineInstr &B) {
  return getBase(A).isIdenticalTo(getBase(B)) ||
         (isArgument(A) && isArgument(B));
}
static int64_t getOffset(const MachineInstr &MI) {
  int64_t Offset = MI.getOperand(2).getImm();
  if (isArgument(MI))
    Offset +=
        MI.getMF()->getFrameInfo().getObjectOffset(getBase(MI).getIndex());
  return Offset;
}

bool PairFusion::conflicts(const MachineInstr &Moved,
                           const MachineInstr &Other) const {
  for (const MachineOperand &MO : Moved.explicit_operands())
    if (MO.isReg() && (Other.modifiesRegister(MO.getReg(), TRI) ||
                       (MO.isDef() && Other.readsRegister(MO.getReg(), TRI))))
      return true;
  // Nothing else matters to memory that never changes.
  if (Moved.isDereferenceableInvariantLoad())
    return false;
  return Other.hasUnmodeledSideEffects() || Other.hasOrderedMemoryRef() ||
         Moved.mayAlias(&getAnalysis<AAResultsWrapperPass>().getAAResults(),
                        Other, /*UseTBAA=*/true);
}

/// Looks from From to the end of its block, and says whether it got there.
bool PairFusion::collectPartners(
    MachineInstr &First, MachineInstr *From,
    SmallVectorImpl<const MachineInstr *> &Passed,
    SmallVectorImpl<MachineInstr *> &Partners) const {
  for (MachineInstr *MI = From; MI; MI = MI->getNextNode()) {
    if (MI->isDebugInstr())
      continue;
    if (Passed.size() > Window || MI->isCall())
      return false;
    bool MayShareBase =
        MI->getOpcode() == First.getOpcode() && isPlainWordAccess(*MI) &&
        (getBase(First).isFI() ? getBase(*MI).isFI()
                               : getBase(*MI).isIdenticalTo(getBase(First)));
    if (MayShareBase &&
        (First.mayStore() || none_of(Passed, [&](const MachineInstr *Other) {
           return conflicts(*MI, *Other);
         })))
      Partners.push_back(MI);
    if (First.mayStore() && conflicts(First, *MI))
      return false;
    Passed.push_back(MI);
  }
  return true;
}

/// The later accesses that First can be brought next to: a load moves up to
/// First, and a store takes First down to it.
SmallVector<MachineInstr *, 4>
PairFusion::getPartners(MachineInstr &First) const {
  SmallVector<MachineInstr *, 4> Partners;
  SmallVector<const MachineInstr *, Window> Passed = {&First};
  if (!collectPartners(First, First.getNextNode(), Passed, Partners) ||
      First.mayStore() || MF->getProperties().hasNoVRegs())
    return Partners;
  // The other half of an aligned pair is there to be read, even if it is not
  // needed.
  for (MachineBasicBlock *Next : First.getParent()->successors())
    if (auto OnThisWay = Passed;
        Next->pred_size() == 1 && Next != First.getParent() && !Next->empty())
      collectPartners(First, &Next->front(), OnThisWay, Partners);
  return Partners;
}

/// A local can simply be given the alignment.
bool PairFusion::proveAligned(const MachineInstr &Lower, bool IsCertain) {
  if (getOffset(Lower) % 8)
    return false;
  if (!getBase(Lower).isFI()) {
    const MachineOperand *Address = getLoadedValue(getBase(Lower), *MRI);
    if (Address && Address->isImm())
      return Address->getImm() % 8 == 0;
    if (Address && Address->getOffset() % 8 == 0 &&
        Address->getGlobal()->getPointerAlignment(MF->getDataLayout()) >= 8)
      return true;
    // What an access promises holds only where it is sure to happen.
    return IsCertain && (*Lower.memoperands_begin())->getAlign() >= 8;
  }
  MachineFrameInfo &MFI = MF->getFrameInfo();
  int Slot = getBase(Lower).getIndex();
  if (!isArgument(Lower) && MFI.getObjectAlign(Slot) < 8)
    MFI.setObjectAlignment(Slot, Align(8));
  return true;
}

/// The Parallella's link takes doublewords that follow each other closely to
/// one address of the DRAM for a burst, and spreads them over the next
/// addresses.
bool PairFusion::mayRepeatInDram(const MachineInstr &Store) const {
  constexpr unsigned LongLoop = 48;
  const MachineOperand &Base = getBase(Store);
  if (Base.isFI() || Base.getReg() == SP)
    return false;
  const MachineMemOperand &Access = **Store.memoperands_begin();
  const Value *Object =
      Access.getValue() ? getUnderlyingObject(Access.getValue()) : nullptr;
  const auto *Var = dyn_cast_or_null<GlobalVariable>(Object);
  if (isa_and_nonnull<AllocaInst>(Object) ||
      (Var && MF->getSubtarget<EpiphanySubtarget>().hasSmall16() &&
       !Var->hasMetadata(FarMetadata)))
    return false;

  auto StoresThere = [&](const MachineInstr &MI) {
    return &MI != &Store && MI.getOpcode() == STRri &&
           haveSameBase(MI, Store) && getOffset(MI) == getOffset(Store);
  };
  auto MovesBase = [&](const MachineInstr &MI) {
    return MI.modifiesRegister(Base.getReg(), TRI);
  };
  const MachineInstr *Next = Store.getNextNode();
  for (unsigned Seen = 0; Next && Seen < LongLoop && !MovesBase(*Next);
       Next = Next->getNextNode()) {
    if (StoresThere(*Next))
      return true;
    Seen += !Next->isMetaInstruction();
  }

  const MachineLoop *Loop =
      getAnalysis<MachineLoopInfoWrapperPass>().getLI().getLoopFor(
          Store.getParent());
  if (!Loop)
    return false;
  // Neither a constant that is made again nor a value that is loaded again
  // moves.
  unsigned Length = 0;
  for (const MachineBasicBlock *MBB : Loop->blocks())
    for (const MachineInstr &MI : *MBB) {
      Length += !MI.isMetaInstruction();
      if (Length > LongLoop || (MovesBase(MI) && MI.getOpcode() != CONSTANT &&
                                !MI.mayLoad() && !MI.isCall()))
        return false;
    }
  return true;
}

bool PairFusion::tryToFuse(MachineInstr &First, MachineInstr &Second) {
  MachineInstr *Lower = &First, *Upper = &Second;
  if (getOffset(*Lower) > getOffset(*Upper))
    std::swap(Lower, Upper);
  if (!haveSameBase(First, Second) ||
      getOffset(*Upper) != getOffset(*Lower) + 4 ||
      First.getOperand(0).getReg() == Second.getOperand(0).getReg() ||
      (First.mayStore() && mayRepeatInDram(*Lower)) ||
      !proveAligned(*Lower, Lower->getParent() == First.getParent()))
    return false;

  MachineInstr &At = First.mayStore() ? Second : First;
  MachineInstr *Fused =
      BuildMI(*At.getParent(), At, At.getDebugLoc(),
              TII->get(First.mayStore() ? STORE_TWO : LOAD_TWO))
          .add(Lower->getOperand(0))
          .add(Upper->getOperand(0))
          .add(getBase(isArgument(At) ? *Lower : At))
          .add(Lower->getOperand(2))
          .cloneMergedMemRefs({Lower, Upper});
  for (const MachineOperand &MO : Fused->uses())
    if (MO.isReg())
      MRI->clearKillFlags(MO.getReg());
  First.eraseFromParent();
  Second.eraseFromParent();
  NumFused.note(*Fused);
  return true;
}

/// Makes one 8-byte slot of each two that are most often used together.
void PairFusion::joinSpillSlots() {
  MachineFrameInfo &MFI = MF->getFrameInfo();
  auto GetSlot = [&](const MachineInstr &MI) {
    int Slot = isPlainWordAccess(MI) && getBase(MI).isFI()
                   ? getBase(MI).getIndex()
                   : -1;
    return Slot >= 0 && MFI.isSpillSlotObjectIndex(Slot) &&
                   MFI.getObjectSize(Slot) == 4
               ? Slot
               : -1;
  };
  MapVector<std::pair<int, int>, unsigned> Meetings;
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &First : MBB)
      if (int A = GetSlot(First); A >= 0)
        for (const MachineInstr *Second : getPartners(First))
          if (int B = GetSlot(*Second); B >= 0 && B != A)
            ++Meetings[{std::min(A, B), std::max(A, B)}];
  auto Ranked = Meetings.takeVector();
  sort(Ranked, [](const auto &A, const auto &B) {
    return std::tie(B.second, A.first) < std::tie(A.second, B.first);
  });

  DenseMap<int, int> UpperHalfOf;
  for (auto [Lower, Upper] : make_first_range(Ranked)) {
    if (MFI.getObjectSize(Lower) != 4 || MFI.getObjectSize(Upper) != 4)
      continue;
    MFI.setObjectSize(Lower, 8);
    MFI.RemoveStackObject(Upper);
    UpperHalfOf[Upper] = Lower;
    NumSlotsJoined.note(MF->getName(), Twine(Lower) + " and " + Twine(Upper));
  }
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr &MI : MBB)
      for (MachineOperand &MO : MI.operands()) {
        if (!MO.isFI() || !UpperHalfOf.contains(MO.getIndex()))
          continue;
        if (MI.isDebugValue()) {
          MO.ChangeToRegister(Register(), false, false, false, false, false,
                              /*isDebug=*/true);
          continue;
        }
        MO.setIndex(UpperHalfOf[MO.getIndex()]);
        MI.getOperand(MO.getOperandNo() + 1).setImm(4);
        MI.setMemRefs(
            *MF, MF->getMachineMemOperand(
                     MachinePointerInfo::getFixedStack(*MF, MO.getIndex(), 4),
                     (*MI.memoperands_begin())->getFlags(), 4, Align(4)));
      }
}

bool PairFusion::run() {
  bool IsAllocated = MF->getProperties().hasNoVRegs();
  if (IsAllocated)
    joinSpillSlots();
  bool Changed = IsAllocated;
  for (MachineBasicBlock &MBB : *MF)
    for (MachineInstr *MI = MBB.empty() ? nullptr : &MBB.front(); MI;) {
      MachineInstr *Previous = MI->getPrevNode();
      if (isPlainWordAccess(*MI) &&
          any_of(getPartners(*MI), [&](MachineInstr *Second) {
            return tryToFuse(*MI, *Second);
          })) {
        Changed = true;
        MI = Previous ? Previous->getNextNode() : &MBB.front();
      } else {
        MI = MI->getNextNode();
      }
    }
  return Changed;
}
