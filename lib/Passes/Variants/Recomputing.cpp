//===- Recomputing.cpp - Compute a value where it is used -----------------===//
//
// LLVM computes a value once and early, which saves time. The value then takes
// a register on the way, and a high one widens each instruction that names it:
//
//   ldr r17,[r5,#3]
//   ...                  =>      ...
//   mov r1,r17                   ldr r1,[r5,#3]
//
//===----------------------------------------------------------------------===//

#include "Rewrites.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;
using namespace llvm::Epiphany;

static BasicBlock *getUseBlock(const Use &Place) {
  auto *Reader = cast<Instruction>(Place.getUser());
  auto *Phi = dyn_cast<PHINode>(Reader);
  return Phi ? Phi->getIncomingBlock(Place) : Reader->getParent();
}

/// Just before the first instruction of \p Block that needs \p I.
static Instruction *findFirstUse(Instruction &I, BasicBlock &Block) {
  Instruction *First = Block.getTerminator();
  for (User *Reader : I.users())
    if (auto *Next = cast<Instruction>(Reader); Next->getParent() == &Block &&
                                                !isa<PHINode>(Next) &&
                                                Next->comesBefore(First))
      First = Next;
  return First;
}

/// Whether a store may come between \p Load and \p Place, which it dominates.
/// Stores to other variables and to other fields of the same object do not
/// count.
static bool mayChangeBefore(LoadInst &Load, Instruction &Place) {
  const DataLayout &DL = Load.getDataLayout();
  auto MayChange = [&](Instruction &I) {
    auto *Store = dyn_cast<StoreInst>(&I);
    if (!Store || !Store->isSimple())
      return I.mayWriteToMemory();
    std::optional<int64_t> Gap =
        Store->getPointerOperand()->getPointerOffsetFrom(
            Load.getPointerOperand(), DL);
    if (Gap)
      return *Gap < int64_t(DL.getTypeStoreSize(Load.getType())) &&
             -*Gap < int64_t(DL.getTypeStoreSize(
                         Store->getValueOperand()->getType()));
    const Value *Read = getUnderlyingObject(Load.getPointerOperand()),
                *Written = getUnderlyingObject(Store->getPointerOperand());
    return Read == Written || !isa<AllocaInst, GlobalVariable>(Read) ||
           !isa<AllocaInst>(Written);
  };
  constexpr unsigned MaxSeen = 300;
  unsigned Seen = 0;
  SmallPtrSet<BasicBlock *, 8> Entered;
  SmallVector<std::pair<BasicBlock *, Instruction *>> Work = {
      {Place.getParent(), Place.getPrevNode()}};
  while (!Work.empty()) {
    auto [Block, I] = Work.pop_back_val();
    for (; I && I != &Load; I = I->getPrevNode())
      if (++Seen > MaxSeen || MayChange(*I))
        return true;
    if (!I)
      for (BasicBlock *Before : predecessors(Block))
        if (Entered.insert(Before).second)
          Work.emplace_back(Before, Before->getTerminator());
  }
  return false;
}

/// Whether \p I reads only values that must live until \p Block anyway, or that
/// are free to make again.
static bool extendsNoRange(const Instruction &I, const BasicBlock &Block,
                           const DominatorTree &DT) {
  return all_of(I.operands(), [&](const Value *Operand) {
    Operand = Operand->stripInBoundsConstantOffsets();
    return isa<Constant, AllocaInst>(Operand) ||
           any_of(Operand->uses(), [&](const Use &Other) {
             return Other.getUser() != &I &&
                    DT.dominates(&Block, getUseBlock(Other));
           });
  });
}

static bool canMoveTo(Instruction &I, BasicBlock &Block,
                      const DominatorTree &DT) {
  if (&Block == I.getParent() || !DT.isReachableFromEntry(&Block))
    return false;
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return Load->isSimple() && !mayChangeBefore(*Load, *findFirstUse(I, Block));
  return isa<BinaryOperator, CastInst, GetElementPtrInst>(I) &&
         !I.isIntDivRem() && !I.getType()->isFloatingPointTy() &&
         I.getOpcode() != Instruction::Mul;
}

void Epiphany::recomputeAtUses(Function &F, Sites &Chosen) {
  DominatorTree DT(F);
  for (BasicBlock *Block : post_order(&F))
    for (Instruction &I : make_early_inc_range(reverse(*Block))) {
      if (!isa<LoadInst>(I) && !I.isShift() &&
          I.getOpcode() != Instruction::Add)
        continue;
      SmallSetVector<BasicBlock *, 4> Users;
      for (const Use &Place : I.uses())
        Users.insert(getUseBlock(Place));
      Users.remove(Block);
      // The value must then die early, and each copy costs 2 bytes.
      if (Users.size() != 1 || I.getType()->getScalarSizeInBits() > 32 ||
          Users[0]->getSinglePredecessor() == Block ||
          !canMoveTo(I, *Users[0], DT) || !extendsNoRange(I, *Users[0], DT) ||
          !Chosen.take())
        continue;
      Instruction *Copy = I.clone();
      Copy->insertBefore(findFirstUse(I, *Users[0])->getIterator());
      I.replaceUsesWithIf(
          Copy, [&](Use &Place) { return getUseBlock(Place) == Users[0]; });
    }
}
