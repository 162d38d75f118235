//===- ConstantTables.cpp - Load long constants from tables ---------------===//
//
// A word takes 8 bytes to make, and 6 to keep and load, once a base
// is at hand:
//
//                                              mov r0,#table
//   mov r1,#0x56b1 ; movt r1,#0xb7c7    =>     ldr r1,[r0]
//   mov r2,#0x1489 ; movt r2,#0xbbbd           ldr r2,[r0,#1]
//
// What remains of two polynomials is then the same code, for the outliner.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyChecks.h"
#include "EpiphanyConstants.h"
#include "EpiphanyInterface.h"
#include "EpiphanyPasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"

#define DEBUG_TYPE "eze-constant-tables"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumTables, "tables of constants");

namespace {

/// The long constants that one block uses, in order, and their uses.
using BlockConstants = MapVector<Constant *, SmallVector<Use *, 2>>;

struct Entry {
  GlobalVariable *Table;
  unsigned Offset;
};

class Tables {
public:
  void addTable(Function &F, const BlockConstants &Numbers);
  void useTables(const BlockConstants &Numbers);

private:
  DenseMap<const Constant *, Entry> Entries;
};

struct ConstantTables : ModulePass {
  static inline char ID = 0;
  ConstantTables() : ModulePass(ID) {}
  bool runOnModule(Module &M) override;
};

const RegisterPass<ConstantTables> Registered(DEBUG_TYPE,
                                              "Epiphany tables of constants");

} // namespace

/// The table goes in .rodata. A function that the user places, or that another
/// core may run through a pointer, cannot count on reaching it.
static bool mayUseTables(const Function &F) {
  return F.hasMinSize() && isPassEnabled(F, DEBUG_TYPE) &&
         F.getFnAttribute("target-features")
             .getValueAsString()
             .contains(Feature::Small16) &&
         !F.hasSection() && !F.hasComdat() && !F.hasAddressTaken() &&
         !F.hasMetadata(FarMetadata) && !F.hasFnAttribute(Attr::CacheEntry);
}

static unsigned getDataBytes(const Constant *Number) {
  return Number->getType()->getScalarSizeInBits() / 8;
}

/// The code that loading \p Operand saves over making it or its negative, or 0
/// if it is no number.
static int getGain(const Value *Operand) {
  APInt Bits;
  if (const auto *Integer = dyn_cast<ConstantInt>(Operand))
    Bits = Integer->getValue();
  else if (const auto *Real = dyn_cast<ConstantFP>(Operand))
    Bits = Real->getValue().bitcastToAPInt();
  if (Operand->getType()->isVectorTy() ||
      !is_contained({32U, 64U}, Bits.getBitWidth()))
    return 0;
  constexpr int LoadBytes = 2;
  int Gain = -LoadBytes;
  for (unsigned At = 0; At != Bits.getBitWidth(); At += 32) {
    uint32_t Word = Bits.extractBitsAsZExtValue(32, At);
    Gain += int(std::min(getConstantBytes(Word), getConstantBytes(-Word) + 2));
  }
  return Gain;
}

/// Selection has shorter ways with the constants of masks, compares, divisions
/// and unaligned stores.
static bool needsRegister(const Use &Place) {
  const auto *I = cast<Instruction>(Place.getUser());
  switch (I->getOpcode()) {
  case Instruction::Add:
  case Instruction::Sub:
  case Instruction::Mul:
  case Instruction::Xor:
  case Instruction::FAdd:
  case Instruction::FSub:
  case Instruction::FMul:
  case Instruction::FDiv:
  case Instruction::Select:
    return true;
  case Instruction::Store:
    return getLoadStoreAlignment(I) >= 4;
  case Instruction::FCmp:
    return Place->getType()->isDoubleTy();
  case Instruction::Call:
    if (const auto *Builtin = dyn_cast<IntrinsicInst>(I))
      return is_contained({Intrinsic::fma, Intrinsic::fmuladd},
                          Builtin->getIntrinsicID());
    return isFunctionCall(*I);
  default:
    return false;
  }
}

static BlockConstants findConstants(BasicBlock &Block) {
  BlockConstants Found;
  for (Instruction &I : Block)
    for (Use &Place : I.operands())
      if (getGain(Place) > 0 &&
          getGain(Place) > int(getDataBytes(cast<Constant>(Place))) &&
          needsRegister(Place))
        Found[cast<Constant>(Place)].push_back(&Place);
  return Found;
}

/// Each base reaches a few entries with 2-byte loads.
static int getBaseBytes(unsigned Span) {
  constexpr unsigned BaseBytes = 4, NarrowReach = 32;
  return int(BaseBytes * divideCeil(Span, NarrowReach));
}

static void load(const Entry &From, Constant *Number, ArrayRef<Use *> Uses) {
  IRBuilder<> Builder(cast<Instruction>(Uses[0]->getUser()));
  LoadInst *Load = Builder.CreateAlignedLoad(
      Number->getType(),
      Builder.CreateInBoundsPtrAdd(From.Table, Builder.getInt32(From.Offset)),
      commonAlignment(*From.Table->getAlign(), From.Offset));
  Load->setMetadata(LLVMContext::MD_invariant_load,
                    MDNode::get(Load->getContext(), {}));
  for (Use *Place : Uses)
    Place->set(Load);
}

/// Makes a table of those constants that none has yet, if that pays.
void Tables::addTable(Function &F, const BlockConstants &Numbers) {
  SmallVector<Constant *> New;
  int Gain = 0;
  unsigned Bytes = 0;
  for (Constant *Number : make_first_range(Numbers))
    if (!Entries.contains(Number)) {
      New.push_back(Number);
      Gain += getGain(Number);
      Bytes += getDataBytes(Number);
    }
  if (Gain <= int(Bytes) + getBaseBytes(Bytes))
    return;
  // Doubles come first, so that nothing is padded.
  stable_sort(New, [](const Constant *A, const Constant *B) {
    return getDataBytes(A) > getDataBytes(B);
  });
  Constant *Contents = ConstantStruct::getAnon(New, /*Packed=*/true);
  auto *Table = new GlobalVariable(
      *F.getParent(), Contents->getType(), /*isConstant=*/true,
      GlobalValue::InternalLinkage, Contents, "constants." + F.getName());
  Table->setAlignment(Align(getDataBytes(New.front())));
  NumTables.note(*Table);
  unsigned Offset = 0;
  for (Constant *Number : New) {
    Entries[Number] = {Table, Offset};
    Offset += getDataBytes(Number);
  }
}

/// Loads those constants that lie together in some table.
void Tables::useTables(const BlockConstants &Numbers) {
  MapVector<GlobalVariable *, SmallVector<Constant *>> ByTable;
  for (Constant *Number : make_first_range(Numbers))
    if (auto Known = Entries.find(Number); Known != Entries.end())
      ByTable[Known->second.Table].push_back(Number);
  for (ArrayRef<Constant *> Group : make_second_range(ByTable)) {
    int Gain = 0;
    for (const Constant *Number : Group)
      Gain += getGain(Number);
    if (Gain <= getBaseBytes(1))
      continue;
    for (Constant *Number : Group)
      load(Entries.at(Number), Number, Numbers.find(Number)->second);
  }
}

bool ConstantTables::runOnModule(Module &M) {
  SmallVector<std::pair<Function *, BlockConstants>, 0> Blocks;
  for (Function &F : make_filter_range(M, mayUseTables))
    for (BasicBlock &Block : F)
      if (BlockConstants Numbers = findConstants(Block); !Numbers.empty())
        Blocks.emplace_back(&F, std::move(Numbers));
  // Shorter runs can then share the tables of longer ones.
  stable_sort(Blocks, [](const auto &A, const auto &B) {
    return A.second.size() > B.second.size();
  });
  Tables Made;
  for (const auto &[F, Numbers] : Blocks)
    Made.addTable(*F, Numbers);
  for (const BlockConstants &Numbers : make_second_range(Blocks))
    Made.useTables(Numbers);
  return !Blocks.empty();
}
