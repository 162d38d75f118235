//===- UnalignedCalls.cpp - Share the code of unaligned accesses ----------===//
//
// A word at an odd address takes ten instructions to load and seven to store.
// The outliner seldom finds them, since their offsets differ and scheduling
// mixes them. So where a module has enough, each becomes a call:
//
//   add r0,r4,#12 ; bl load32.unaligned
//
//===----------------------------------------------------------------------===//

#include "EpiphanyChecks.h"
#include "EpiphanyPasses.h"
#include "Routines.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"

#define DEBUG_TYPE "eze-unaligned-calls"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumCalls, "unaligned accesses made calls");

namespace {

struct Sites {
  SmallVector<Instruction *> Accesses;
  int Gain = 0;
};

struct UnalignedCalls : ModulePass {
  static inline char ID = 0;
  UnalignedCalls() : ModulePass(ID) {}
  bool runOnModule(Module &M) override;
};

const RegisterPass<UnalignedCalls>
    Registered(DEBUG_TYPE, "Epiphany calls for unaligned accesses");

} // namespace

/// A call counts with the copies of its operands. A leaf must also keep lr.
static constexpr int CallBytes = 8, ReturnBytes = 4, ParkingBytes = 6;

/// How many bits \p I moves byte by byte. The bytes of a constant need no
/// shifts, so they do not count.
static unsigned countBits(const Instruction &I) {
  if (I.isVolatile() || I.isAtomic() || getLoadStoreAlignment(&I) != 1 ||
      (isa<StoreInst>(I) && isa<Constant>(I.getOperand(0))))
    return 0;
  Type *Moved = getLoadStoreType(&I);
  if (!Moved->isIntOrPtrTy() && !Moved->isFloatingPointTy())
    return 0;
  uint64_t Bits = I.getDataLayout().getTypeSizeInBits(Moved);
  return Bits == 32 || Bits == 64 ? Bits : 0;
}

static Function &defineRoutine(Function &Caller, bool IsLoad, unsigned Bits) {
  IRBuilder<> Builder(Caller.getContext());
  Type *Word = Builder.getIntNTy(Bits), *Address = Builder.getPtrTy();
  Function &Routine = declareRoutine(
      Caller,
      IsLoad ? FunctionType::get(Word, Address, false)
             : FunctionType::get(Builder.getVoidTy(), {Address, Word}, false),
      (IsLoad ? "load" : "store") + Twine(Bits) + ".unaligned");
  Routine.addFnAttr(AnyFpuModeAttr);
  Builder.SetInsertPoint(BasicBlock::Create(Caller.getContext(), "", &Routine));
  if (IsLoad) {
    Builder.CreateRet(
        Builder.CreateAlignedLoad(Word, Routine.getArg(0), Align(1)));
  } else {
    Builder.CreateAlignedStore(Routine.getArg(1), Routine.getArg(0), Align(1));
    Builder.CreateRetVoid();
  }
  return Routine;
}

static void replaceByCalls(Instruction &Access, Function &Routine,
                           unsigned Width) {
  NumCalls.note(Access);
  IRBuilder<> Builder(&Access);
  // The verifier wants a place for each call.
  if (DISubprogram *Scope = Access.getFunction()->getSubprogram();
      Scope && !Access.getDebugLoc())
    Builder.SetCurrentDebugLocation(
        DILocation::get(Access.getContext(), 0, 0, Scope));
  IntegerType *Whole = Builder.getIntNTy(countBits(Access));
  auto *Store = dyn_cast<StoreInst>(&Access);
  Value *Bits =
      Store ? Builder.CreateBitOrPointerCast(Store->getValueOperand(), Whole)
            : Constant::getNullValue(Whole);
  for (unsigned At = 0; At != Whole->getBitWidth(); At += Width) {
    Value *Address = Builder.CreatePtrAdd(getLoadStorePointerOperand(&Access),
                                          Builder.getInt32(At / 8));
    if (Store) {
      Value *Part = Builder.CreateTrunc(Builder.CreateLShr(Bits, At),
                                        Builder.getIntNTy(Width));
      Builder.CreateCall(&Routine, {Address, Part});
    } else {
      Value *Part =
          Builder.CreateZExt(Builder.CreateCall(&Routine, Address), Whole);
      Bits = Builder.CreateOr(Builder.CreateShl(Part, At), Bits);
    }
  }
  if (!Store)
    Access.replaceAllUsesWith(
        Builder.CreateBitOrPointerCast(Bits, Access.getType()));
  Access.eraseFromParent();
}

/// Gives accesses of \p Width bits or more to a routine for that many, where
/// each now takes \p InlineBytes.
static bool share(Module &M, unsigned Opcode, unsigned Width, int InlineBytes) {
  // Files that were compiled for other registers cannot share a routine.
  MapVector<StringRef, Sites> ByFeatures;
  for (Function &F : M) {
    if (!mayOutlineFrom(F) || !isPassEnabled(F, DEBUG_TYPE))
      continue;
    Sites Own;
    for (Instruction &I : instructions(F))
      if (unsigned Parts = I.getOpcode() == Opcode ? countBits(I) / Width : 0) {
        Own.Accesses.push_back(&I);
        Own.Gain += int(Parts) * (InlineBytes - CallBytes);
      }
    if (none_of(instructions(F), isFunctionCall))
      Own.Gain -= ParkingBytes;
    if (Own.Gain <= 0)
      continue;
    Sites &All =
        ByFeatures[F.getFnAttribute("target-features").getValueAsString()];
    All.Accesses.append(Own.Accesses);
    All.Gain += Own.Gain;
  }

  bool Changed = false;
  for (const Sites &All : make_second_range(ByFeatures)) {
    if (All.Gain <= InlineBytes + ReturnBytes)
      continue;
    Function &Routine = defineRoutine(*All.Accesses[0]->getFunction(),
                                      Opcode == Instruction::Load, Width);
    for (Instruction *Access : All.Accesses)
      replaceByCalls(*Access, Routine, Width);
    Changed = true;
  }
  return Changed;
}

bool UnalignedCalls::runOnModule(Module &M) {
  // A double word would be two calls, and its routine may come to make them.
  bool Changed = false;
  for (unsigned Opcode : {Instruction::Load, Instruction::Store}) {
    Changed |= share(M, Opcode, 64, 2 * CallBytes);
    Changed |= share(M, Opcode, 32, Opcode == Instruction::Load ? 20 : 14);
  }
  return Changed;
}
