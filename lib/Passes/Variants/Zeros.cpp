//===- Zeros.cpp - Use a value that a test has found to be zero -----------===//
//
// No register is wired to zero, so a store of one needs a `mov` too. But beyond
// a test for zero, the tested value will do:
//
//   sub r1,r5,#0 ; bne 1f
//   strb r5,[r3]
//
//===----------------------------------------------------------------------===//

#include "Rewrites.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::PatternMatch;

/// The integer zeros that are stored beyond an edge.
static SmallVector<StoreInst *> findStores(BasicBlock *From, BasicBlock *To,
                                           const DominatorTree &DT) {
  SmallVector<StoreInst *> Stores;
  SmallVector<BasicBlock *> Beyond;
  if (DT.dominates(BasicBlockEdge(From, To), To))
    DT.getDescendants(To, Beyond);
  for (BasicBlock *Block : Beyond)
    for (Instruction &I : *Block)
      if (match(&I, m_Store(m_ZeroInt(), m_Value())) &&
          I.getOperand(0)->getType()->isIntegerTy() &&
          I.getOperand(0)->getType()->getIntegerBitWidth() <= 32)
        Stores.push_back(cast<StoreInst>(&I));
  return Stores;
}

void Epiphany::reuseZeros(Function &F, Sites &Chosen) {
  DominatorTree DT(F);
  // Outer tests first, since they serve more stores.
  for (const DomTreeNode *Node : depth_first(DT.getRootNode())) {
    CmpPredicate Order;
    Value *Tested = nullptr;
    BasicBlock *Yes = nullptr, *No = nullptr;
    if (!match(Node->getBlock()->getTerminator(),
               m_Br(m_ICmp(Order, m_Value(Tested), m_ZeroInt()), Yes, No)) ||
        !ICmpInst::isEquality(Order) || !Tested->getType()->isIntegerTy(32) ||
        Yes == No)
      continue;
    auto Stores =
        findStores(Node->getBlock(), Order == ICmpInst::ICMP_EQ ? Yes : No, DT);
    if (Stores.size() > 1 && Chosen.take())
      for (StoreInst *Store : Stores)
        Store->setOperand(0, IRBuilder<>(Store).CreateTrunc(
                                 Tested, Store->getOperand(0)->getType()));
  }
}
