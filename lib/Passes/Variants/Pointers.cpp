//===- Pointers.cpp - Point in place of an index --------------------------===//
//
// LoopCounters serves an index that steps in every iteration of one loop. This
// serves one that steps on some paths only, or lives through several loops:
//
//   lsl r3,r2,#2
//   str r4,[r0,r3]      =>      str r4,[r0],#1
//   add r2,r2,#1
//
//===----------------------------------------------------------------------===//

#include "EpiphanyPasses.h"
#include "Rewrites.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::PatternMatch;

namespace {

/// An index in all its versions: phis, selects and steps by a constant.
class IndexWeb {
public:
  explicit IndexWeb(PHINode &Phi);
  /// Whether it indexes one array, and can be a pointer into that.
  bool isConvertible(const DominatorTree &DT);
  void convert();

  SetVector<Instruction *> Members;

private:
  Value *getPointer(Value *Index, Instruction *Before);

  SmallVector<GetElementPtrInst *> Addresses;
  bool HasOtherUses = false;
  DenseMap<Value *, Value *> Pointers;
};

} // namespace

static bool isStep(const Value *V) {
  return match(V, m_AddLike(m_Value(), m_ConstantInt()));
}
static bool isVersion(const Value *V) {
  return isa<PHINode, SelectInst>(V) || isStep(V);
}

IndexWeb::IndexWeb(PHINode &Phi) {
  Members.insert(&Phi);
  for (size_t Next = 0; Next != Members.size(); ++Next) {
    Instruction *Member = Members[Next];
    if (!isStep(Member))
      for (Value *Source :
           drop_begin(Member->operands(), isa<SelectInst>(Member)))
        if (isa<PHINode>(Source))
          Members.insert(cast<Instruction>(Source));
    for (User *Reader : Member->users())
      if (isVersion(Reader))
        Members.insert(cast<Instruction>(Reader));
      else if (auto *Address = dyn_cast<GetElementPtrInst>(Reader);
               Address && Address->getNumIndices() == 1)
        Addresses.push_back(Address);
      else
        HasOtherUses = true;
  }
}

bool IndexWeb::isConvertible(const DominatorTree &DT) {
  if (Addresses.empty() || !Addresses[0]->getType()->isPointerTy())
    return false;
  const GetElementPtrInst &First = *Addresses[0];
  const Value *Base = First.getPointerOperand();
  // Only a difference in bytes gives back every bit of the index.
  if (HasOtherUses && !First.getSourceElementType()->isIntegerTy(8))
    return false;
  return all_of(Addresses,
                [&](const GetElementPtrInst *Address) {
                  return Address->getPointerOperand() == Base &&
                         Address->getSourceElementType() ==
                             First.getSourceElementType();
                }) &&
         all_of(Members, [&](const Instruction *Member) {
           const auto *Made = dyn_cast<Instruction>(Base);
           return !Made || (!Made->isTerminator() &&
                            DT.properlyDominates(Made->getParent(),
                                                 Member->getParent()));
         });
}

/// A value from outside the web is made a pointer before \p Before.
Value *IndexWeb::getPointer(Value *Index, Instruction *Before) {
  if (Value *Known = Pointers.lookup(Index))
    return Known;
  Type *Element = Addresses[0]->getSourceElementType();
  Value *Base = Addresses[0]->getPointerOperand();
  auto *Member = dyn_cast<Instruction>(Index);
  if (!Members.contains(Member))
    return match(Index, m_Zero())
               ? Base
               : IRBuilder<>(Before).CreateGEP(Element, Base, Index);
  IRBuilder<> Builder(Member);
  if (isStep(Member))
    return Pointers[Index] = Builder.CreateGEP(
               Element, getPointer(Member->getOperand(0), Member),
               Member->getOperand(1));
  Value *Yes = getPointer(Member->getOperand(1), Member),
        *No = getPointer(Member->getOperand(2), Member);
  return Pointers[Index] = Builder.CreateSelect(Member->getOperand(0), Yes, No);
}

void IndexWeb::convert() {
  Value *Base = Addresses[0]->getPointerOperand();
  auto Phis = make_filter_range(Members, IsaPred<PHINode>);
  for (Instruction *Phi : Phis)
    Pointers[Phi] = PHINode::Create(Base->getType(), 2, "", Phi->getIterator());
  for (Instruction *Phi : Phis) {
    auto &New = *cast<PHINode>(Pointers[Phi]);
    for (auto [From, Index] :
         zip(cast<PHINode>(Phi)->blocks(), Phi->operands()))
      New.addIncoming(New.getBasicBlockIndex(From) < 0
                          ? getPointer(Index, From->getTerminator())
                          : New.getIncomingValueForBlock(From),
                      From);
  }
  for (Instruction *Member : Members)
    getPointer(Member, Member);
  for (GetElementPtrInst *Address : Addresses)
    Address->replaceAllUsesWith(Pointers[Address->getOperand(1)]);
  for (GetElementPtrInst *Address : Addresses)
    Address->eraseFromParent();

  for (Instruction *Member : Members)
    for (Use &Place : make_early_inc_range(Member->uses()))
      if (auto *Reader = cast<Instruction>(Place.getUser());
          !Members.contains(Reader)) {
        IRBuilder<> Builder(Reader);
        Value *Here =
            Builder.CreatePtrToInt(Pointers[Member], Member->getType());
        Place = Builder.CreateSub(
            Here, Builder.CreatePtrToInt(Base, Member->getType()));
      }
  for (Instruction *Member : Members)
    Member->replaceAllUsesWith(PoisonValue::get(Member->getType()));
  for (Instruction *Member : Members)
    Member->eraseFromParent();
}

void Epiphany::pointForIndices(Function &F, Sites &Chosen) {
  DominatorTree DT(F);
  SmallVector<WeakVH> Phis;
  for (BasicBlock &Block : F)
    for (PHINode &Phi : Block.phis())
      if (Phi.getType()->isIntegerTy(32))
        Phis.emplace_back(&Phi);
  DenseSet<Instruction *> Seen;
  for (const WeakVH &Phi : Phis) {
    if (!Phi || Seen.contains(cast<PHINode>(Phi)))
      continue;
    IndexWeb Web(*cast<PHINode>(Phi));
    Seen.insert_range(Web.Members);
    if (Web.isConvertible(DT) && Chosen.take())
      Web.convert();
  }
}

/// LoopCounters only estimates, and misses what registers are worth.
void Epiphany::markLoopsForCounters(Function &F, Sites &Chosen) {
  DominatorTree DT(F);
  LoopInfo Loops(DT);
  for (Loop *L : Loops.getLoopsInPreorder())
    if (!getBooleanLoopAttribute(L, CountersLoop) &&
        any_of(L->getHeader()->phis(),
               [](PHINode &Phi) {
                 return any_of(Phi.operand_values(), isStep);
               }) &&
        Chosen.take())
      addStringMetadataToLoop(L, CountersLoop, 1);
}
