//===- Split.cpp - Take the cold parts out of long functions --------------===//
//
// The cache holds whole functions, and inlining has welded hot and cold code
// into long ones. A part is a block with all that it dominates.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyIR.h"
#include "EpiphanyInterface.h"
#include "Link/Fit/Frequencies.h"
#include "Link/Fit/Steps.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/CodeExtractor.h"

using namespace llvm;

namespace eze::ld {

/// One sweep over a function. Sizes are in IR instructions, of about 3 bytes
/// each.
struct Sweep {
  /// It goes on while the function is larger than this.
  unsigned Goal;
  unsigned LeastPart;
  bool OnlyCold;
};
static constexpr unsigned MostInlined = 100, LongFunction = 300;
/// The last is for interpreters, whose many short cases are all equally likely.
static constexpr Sweep Sweeps[] = {
    {0, 60, true}, {700, 250, false}, {1200, 20, false}};
/// A part is cold if the hottest block runs this many times as often.
static constexpr double ColdRatio = 8;
/// More would travel on the stack.
static constexpr unsigned MaxArguments = 20;

static bool maySplit(const Function &F) {
  return Epiphany::getKnownBody(F) && !F.hasSection() && !F.hasOptNone() &&
         !F.hasFnAttribute(Epiphany::Attr::Interrupt) &&
         !F.hasFnAttribute(Epiphany::Attr::DisInterrupt) &&
         !F.callsFunctionThatReturnsTwice() &&
         none_of(F, [](const BasicBlock &Block) {
           return Block.hasAddressTaken() || Block.getTerminatingMustTailCall();
         });
}

/// The blocks that \p Head dominates, but for those that return.
static SmallVector<BasicBlock *> getRegion(DomTreeNode *Head) {
  SmallVector<BasicBlock *> Blocks;
  for (DomTreeNode *Node : depth_first(Head))
    if (!isa<ReturnInst>(Node->getBlock()->getTerminator()))
      Blocks.push_back(Node->getBlock());
  return Blocks;
}

/// Such a call means something else in another frame.
static bool dependsOnFrame(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call &&
         (Call->isInlineAsm() ||
          is_contained({Intrinsic::returnaddress, Intrinsic::frameaddress,
                        Intrinsic::stacksave, Intrinsic::stackrestore},
                       Call->getIntrinsicID()));
}

static Function *extract(Function &F, DominatorTree &Tree, BasicBlock *Head) {
  SmallVector<BasicBlock *> Blocks = getRegion(Tree.getNode(Head));
  if (any_of(Blocks, [](const BasicBlock *Block) {
        return any_of(*Block, dependsOnFrame);
      }))
    return nullptr;
  CodeExtractor Extractor(Blocks, &Tree);
  if (!Extractor.isEligible())
    return nullptr;
  SetVector<Value *> Inputs, Outputs;
  Extractor.findInputsOutputs(Inputs, Outputs, {});
  if (Inputs.size() + Outputs.size() > MaxArguments)
    return nullptr;
  Function *Part = Extractor.extractCodeRegion(CodeExtractorAnalysisCache(F));
  if (!Part)
    return nullptr;
  Part->setCallingConv(CallingConv::Fast);
  cast<CallBase>(Part->user_back())->setCallingConv(CallingConv::Fast);
  Part->removeFnAttr(Epiphany::Attr::Outermost);
  return Part;
}

/// Inner parts come first, and count for nothing in those around them.
static std::vector<BasicBlock *> findHeads(Function &F, Sweep How) {
  Frequencies Runs(F);
  double Hottest = 0;
  for (const BasicBlock &Block : F)
    Hottest = std::max(Hottest, Runs.get(Block));

  std::vector<BasicBlock *> Heads;
  DenseMap<const DomTreeNode *, unsigned> Sizes;
  unsigned Left = F.getInstructionCount();
  for (DomTreeNode *Node : post_order(&Runs.Tree)) {
    BasicBlock *Block = Node->getBlock();
    unsigned Size = Block->size();
    for (const DomTreeNode *Child : Node->children())
      Size += Sizes[Child];
    bool IsWanted = Left > How.Goal &&
                    (!How.OnlyCold || Runs.get(*Block) * ColdRatio <= Hottest);
    if (IsWanted && Size >= How.LeastPart && Left >= Size + How.LeastPart &&
        !Block->isEntryBlock() && !isa<ReturnInst>(Block->getTerminator())) {
      Heads.push_back(Block);
      Left -= std::exchange(Size, 0);
    }
    Sizes[Node] = Size;
  }
  return Heads;
}

static void split(Function &F) {
  StringRef Stem = F.getName();
  takeOrigin(Stem);
  StringRef Ending = F.getName().drop_front(Stem.size());
  unsigned Count = 0;
  for (Sweep How : Sweeps)
    for (BasicBlock *Head : findHeads(F, How)) {
      DominatorTree Tree(F);
      if (Function *Part = extract(F, Tree, Head))
        Part->setName(Stem + ".part" + Twine(++Count) + Ending);
    }
}

void keepFunctionsApart(LTOUnit &U) {
  for (Function &F : U.M)
    if (F.getInstructionCount() > MostInlined &&
        !F.hasFnAttribute(Attribute::AlwaysInline))
      F.addFnAttr(Attribute::NoInline);
}

void splitFunctions(Module &M) {
  for (Function *F : to_vector(make_pointer_range(M)))
    if (F->getInstructionCount() > LongFunction && maySplit(*F))
      split(*F);
}

} // namespace eze::ld
