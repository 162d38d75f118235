//===- Lowering.cpp - Steps on a unit's IR --------------------------------===//
//
// These run before any optimisation, on IR from C and on .ll inputs alike, so
// that the bitcode in an object needs none of them again.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Lowering.h"
#include "AsmParser/EpiphanyAsmEffects.h"
#include "EpiphanyIR.h"
#include "EpiphanyInterface.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace eze;

static void insertCompilerBarrier(BasicBlock::iterator Before) {
  auto *Type = FunctionType::get(Type::getVoidTy(Before->getContext()), false);
  auto *Asm = InlineAsm::get(Type, "", "~{memory}", /*hasSideEffects=*/true);
  CallInst::Create(Asm, "", Before)->setDoesNotThrow();
}

/// An aligned access of up to a word is indivisible, and a core issues its
/// accesses in order, so only the compiler has to be held back.
template <class Access> static bool lowerAtomicAccess(Access &I) {
  uint64_t Size = I.getDataLayout().getTypeStoreSize(getLoadStoreType(&I));
  if (Size > 4 || I.getAlign() < Size)
    return false;
  if (isStrongerThanMonotonic(I.getOrdering())) {
    insertCompilerBarrier(I.getIterator());
    insertCompilerBarrier(std::next(I.getIterator()));
  }
  I.setAtomic(AtomicOrdering::NotAtomic);
  I.setVolatile(true);
  return true;
}

/// Returns false if I is an atomic operation that the chip lacks.
static bool lowerAtomic(Instruction &I) {
  if (auto *Call = dyn_cast<CallInst>(&I)) {
    const Function *Callee = Call->getCalledFunction();
    return !Callee || !Callee->isDeclaration() ||
           !Callee->getName().starts_with("__atomic_");
  }
  if (!I.isAtomic())
    return true;
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return lowerAtomicAccess(*Load);
  if (auto *Store = dyn_cast<StoreInst>(&I))
    return lowerAtomicAccess(*Store);
  if (!isa<FenceInst>(I))
    return false;
  insertCompilerBarrier(I.getIterator());
  I.eraseFromParent();
  return true;
}

/// Leaves F only a call of a function that exists nowhere.
static void makeUnlinkable(Function &F) {
  F.dropAllReferences();
  IRBuilder<> Builder(BasicBlock::Create(F.getContext(), "", &F));
  Builder.CreateCall(F.getParent()->getOrInsertFunction(
      "__unsupported_atomic_operation", Builder.getVoidTy()));
  Builder.CreateUnreachable();
}

void eze::lowerAtomics(Module &M, function_ref<void(const Function &)> Refuse) {
  for (Function &F : M) {
    bool Supported = true;
    for (Instruction &I : make_early_inc_range(instructions(F)))
      Supported &= lowerAtomic(I);
    if (!Supported) {
      Refuse(F);
      makeUnlinkable(F);
    }
  }
}

/// A core runs one thread, and has its own copy of every variable.
static void lowerThreadLocals(Module &M) {
  for (GlobalValue &Global : M.global_values())
    Global.setThreadLocal(false);
  for (Function &F : M)
    if (F.getIntrinsicID() == Intrinsic::threadlocal_address)
      for (User *U : make_early_inc_range(F.users())) {
        auto *Call = cast<CallInst>(U);
        Call->replaceAllUsesWith(Call->getArgOperand(0));
        Call->eraseFromParent();
      }
}

/// Clang keeps fmaf a call for the sake of errno, which ours never sets.
static void lowerFusedMultiplyAdd(Module &M) {
  Function *Library = M.getFunction("fmaf");
  if (!Library || !Library->isDeclaration())
    return;
  Function *Fused = Intrinsic::getOrInsertDeclaration(
      &M, Intrinsic::fma, Type::getFloatTy(M.getContext()));
  for (User *U : make_early_inc_range(Library->users())) {
    auto *Call = dyn_cast<CallInst>(U);
    if (Call && Call->getCalledFunction() == Library &&
        Call->getFunctionType() == Fused->getFunctionType()) {
      Call->setCalledFunction(Fused);
      Call->setAttributes({});
    }
  }
}

/// The host and the loader find data in a named section by its address, so all
/// of it stays, and only an explicit constant is known to keep its value.
static void keepSectionData(Module &M) {
  SmallVector<GlobalValue *> Kept;
  for (GlobalVariable &Variable : M.globals()) {
    if (!Variable.hasSection() || Variable.isDeclarationForLinker() ||
        Variable.getName().starts_with("llvm.") ||
        Variable.getSection() == "llvm.metadata")
      continue;
    if (!Variable.isConstant())
      Variable.setExternallyInitialized(true);
    Kept.push_back(&Variable);
  }
  appendToCompilerUsed(M, Kept);
}

static const InlineAsm *getInlineAsm(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call ? dyn_cast<InlineAsm>(Call->getCalledOperand()) : nullptr;
}

/// A second copy of assembly with a label that has neither a number for a name
/// nor %= in it would not assemble, so nothing may inline or unroll it.
static void keepLabelsUnique(Function &F) {
  for (CallBase *Call : Epiphany::findAssembly(F))
    if (Epiphany::readAssembly(*Call).DefinesLabel) {
      Call->setCannotDuplicate();
      // This is what the backend's tail duplication heeds.
      Call->setConvergent();
    }
}

static bool isVolatile(const Instruction &I) {
  const InlineAsm *Asm = getInlineAsm(I);
  return I.isVolatile() || (Asm && Asm->hasSideEffects());
}

/// The functions that do something volatile, or call one of M's that does.
static SetVector<Function *> findVolatileFunctions(Module &M) {
  SetVector<Function *> Found;
  for (Function &F : M)
    if (any_of(instructions(F), isVolatile))
      Found.insert(&F);
  for (size_t Next = 0; Next < Found.size(); ++Next)
    for (User *U : Found[Next]->users())
      if (auto *Call = dyn_cast<CallBase>(U))
        Found.insert(Call->getFunction());
  return Found;
}

/// A compiler that sees one file at a time must take a call into another to
/// change any memory. Routines that signal or wait through a volatile flag
/// count on that to order the plain accesses around them.
static void makeCallsBarriers(Module &M) {
  for (Function *F : findVolatileFunctions(M)) {
    if (!F->hasExternalLinkage() || F->hasFnAttribute(Attribute::Naked) ||
        F->getName() == "main")
      continue;
    insertCompilerBarrier(F->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
    for (BasicBlock &Block : *F)
      if (isa<ReturnInst>(Block.getTerminator()) &&
          !Block.getTerminatingMustTailCall())
        insertCompilerBarrier(Block.getTerminator()->getIterator());
  }
}

static void setFunctionAttributes(Function &F, const CompileOptions &Options) {
  for (const std::string &Pass : Options.PassesOff)
    F.addFnAttr((Epiphany::Attr::PassOffPrefix + Pass).str());
  if (Options.HardwareLoops)
    F.addFnAttr(Epiphany::Attr::HardwareLoops);
  if (F.hasFnAttribute(Attribute::Hot)) {
    F.removeFnAttr(Attribute::MinSize);
    F.removeFnAttr(Attribute::OptimizeForSize);
  }
}

void eze::lowerForEpiphany(Module &M, const CompileOptions &Options) {
  lowerThreadLocals(M);
  lowerFusedMultiplyAdd(M);
  Epiphany::prepareForOptimizer(M);
  keepSectionData(M);
  if (Options.CallBarriers)
    makeCallsBarriers(M);
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    keepLabelsUnique(F);
    setFunctionAttributes(F, Options);
  }
}
