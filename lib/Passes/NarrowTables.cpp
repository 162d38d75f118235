//===- NarrowTables.cpp - Keep small constants in bytes and halfwords -----===//
//
// A constant table whose address goes only to loads need not have the type that
// it was declared with. That saves its bytes, and often the index's shift:
//
//   lsl r1,r2,#2 ; ldr r1,[r0,r1]      =>      ldrb r1,[r0,r2]
//
//===----------------------------------------------------------------------===//

#include "EpiphanyChecks.h"
#include "EpiphanyPasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/Local.h"

#define DEBUG_TYPE "eze-narrow-tables"

using namespace llvm;

EZE_COUNTER(NumNarrowed, "tables narrowed");

namespace {

/// A load, and its place in the table as a sum of scaled indices.
struct Lookup {
  LoadInst *Load = nullptr;
  SmallMapVector<Value *, APInt, 4> Strides;
  APInt Offset{32, 0};
};

struct NarrowTables : ModulePass {
  static inline char ID = 0;
  NarrowTables() : ModulePass(ID) {}
  bool runOnModule(Module &M) override;
};

const RegisterPass<NarrowTables> Registered(DEBUG_TYPE,
                                            "Epiphany narrowing of tables");

} // namespace

/// Fails if the address goes anywhere but to loads in functions for size.
static bool findLookups(Value &Address, const Lookup &SoFar,
                        const DataLayout &DL, SmallVectorImpl<Lookup> &Found) {
  return all_of(Address.users(), [&](User *Reader) {
    Lookup Next = SoFar;
    if (auto *Step = dyn_cast<GEPOperator>(Reader))
      return Step->getType()->isPointerTy() &&
             Step->getPointerOperand() == &Address &&
             Step->collectOffset(DL, 32, Next.Strides, Next.Offset) &&
             findLookups(*Step, Next, DL, Found);
    Next.Load = dyn_cast<LoadInst>(Reader);
    if (!Next.Load || !Next.Load->isSimple() ||
        !Next.Load->getFunction()->hasOptSize() ||
        !Epiphany::isPassEnabled(*Next.Load->getFunction(), DEBUG_TYPE))
      return false;
    Found.push_back(std::move(Next));
    return true;
  });
}

static Value *lookUp(const Lookup &Old, GlobalVariable &Table, unsigned Ratio,
                     bool IsSigned) {
  IRBuilder<> Builder(Old.Load);
  Value *Address = &Table;
  for (const auto &[Index, Stride] : Old.Strides)
    Address = Builder.CreateGEP(
        ArrayType::get(Builder.getInt8Ty(), Stride.getZExtValue() / Ratio),
        Address, Index);
  if (!Old.Offset.isZero())
    Address =
        Builder.CreatePtrAdd(Address, Builder.getInt(Old.Offset.sdiv(Ratio)));
  Value *Entry =
      Builder.CreateLoad(Table.getValueType()->getArrayElementType(), Address);
  return Builder.CreateIntCast(Entry, Old.Load->getType(), IsSigned);
}

static bool narrow(GlobalVariable &Table) {
  const DataLayout &DL = Table.getDataLayout();
  SmallVector<Lookup, 4> Lookups;
  if (!Table.isConstant() || !Table.hasLocalLinkage() || Table.hasSection() ||
      Table.hasComdat() || !Table.hasDefinitiveInitializer() ||
      !findLookups(Table, {}, DL, Lookups) || Lookups.empty())
    return false;
  Type *Wide = Lookups[0].Load->getType();
  if (!Wide->isIntegerTy(16) && !Wide->isIntegerTy(32))
    return false;
  unsigned Bytes = DL.getTypeStoreSize(Wide);
  auto IsWhole = [&](const APInt &Distance) { return !Distance.urem(Bytes); };
  if (!all_of(Lookups, [&](const Lookup &Each) {
        return Each.Load->getType() == Wide && IsWhole(Each.Offset) &&
               all_of(make_second_range(Each.Strides),
                      [&](const APInt &Stride) {
                        return IsWhole(Stride) && Stride.isStrictlyPositive();
                      });
      }))
    return false;

  SmallVector<APInt, 0> Entries;
  unsigned Unsigned = 8, Signed = 8;
  for (uint64_t At = 0, End = DL.getTypeAllocSize(Table.getValueType());
       At + Bytes <= End; At += Bytes) {
    auto *Entry = dyn_cast_or_null<ConstantInt>(ConstantFoldLoadFromConst(
        Table.getInitializer(), Wide, APInt(32, At), DL));
    if (!Entry)
      return false;
    Entries.push_back(Entry->getValue());
    Unsigned = std::max(Unsigned, bit_ceil(Entries.back().getActiveBits()));
    Signed = std::max(Signed, bit_ceil(Entries.back().getSignificantBits()));
  }
  // A load does not extend the sign, so that takes two shifts.
  bool IsSigned = Signed < Unsigned;
  unsigned Narrow = std::min(Signed, Unsigned) / 8;
  if ((Bytes - Narrow) * Entries.size() <= (IsSigned ? 8 * Lookups.size() : 0))
    return false;

  auto Contents = map_to_vector(Entries, [&](const APInt &Entry) -> Constant * {
    return ConstantInt::get(Table.getContext(), Entry.trunc(8 * Narrow));
  });
  auto *Shape = ArrayType::get(Contents[0]->getType(), Contents.size());
  // The old type in debug information would mislead.
  Table.eraseMetadata(LLVMContext::MD_dbg);
  Table.replaceInitializer(ConstantArray::get(Shape, Contents));
  Table.setAlignment(Align(Narrow));
  SmallVector<WeakTrackingVH> Dead;
  // One lookup may be another's index, so none is replaced until all are made.
  auto Results = map_to_vector(Lookups, [&](const Lookup &Each) {
    return lookUp(Each, Table, Bytes / Narrow, IsSigned);
  });
  for (auto [Each, Result] : zip_equal(Lookups, Results)) {
    Each.Load->replaceAllUsesWith(Result);
    Dead.emplace_back(Each.Load);
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Dead);
  NumNarrowed.note(Table);
  return true;
}

bool NarrowTables::runOnModule(Module &M) {
  return count_if(M.globals(), narrow);
}
