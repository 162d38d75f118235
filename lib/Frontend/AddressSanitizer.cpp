//===- AddressSanitizer.cpp - The compiler's half of ASan -----------------===//
//
// Gives variables red zones, and has the program tell the simulator where they
// are. It checks the accesses. This comes before the optimiser, which must find
// that each address has escaped, and that a slight overrun is no undefined
// behaviour for it to make use of.
//
//===----------------------------------------------------------------------===//

#include "ABI/Sanitizers.h"
#include "Frontend/Lowering.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace eze::sanitizer;

static void tell(IRBuilder<> &Builder, Event What, Value *Address,
                 Value *Size) {
  Module &M = *Builder.GetInsertBlock()->getModule();
  Builder
      .CreateCall(
          M.getOrInsertFunction(Hook, Builder.getVoidTy(), Builder.getInt32Ty(),
                                Builder.getPtrTy(), Builder.getInt32Ty()),
          {Builder.getInt32(What), Address, Size})
      ->setDoesNotThrow();
}

/// Others may count on where a variable with a section lies, or replace a weak
/// one.
static bool mayPad(const GlobalVariable &Var) {
  return Var.hasExactDefinition() && !Var.hasSection() && !Var.hasComdat() &&
         !Var.hasAppendingLinkage() && !Var.hasPrivateLinkage() &&
         !Var.isInterposable();
}

static void guardGlobals(Module &M) {
  SmallVector<GlobalVariable *> Variables =
      to_vector(make_pointer_range(make_filter_range(M.globals(), mayPad)));
  if (Variables.empty())
    return;
  Function *Constructor = createSanitizerCtor(M, "eze.sanitize_globals");
  IRBuilder<> Builder(Constructor->getEntryBlock().getTerminator());
  for (GlobalVariable *Var : Variables) {
    uint64_t Size = M.getDataLayout().getTypeAllocSize(Var->getValueType());
    Var->setAlignment(M.getDataLayout().getPreferredAlign(Var));
    Var->setUnnamedAddr(GlobalValue::UnnamedAddr::None);
    Constant *Zone = Constant::getNullValue(
        ArrayType::get(Builder.getInt8Ty(), RightRedZone));
    Var->replaceInitializer(ConstantStruct::getAnon(
        {Var->getInitializer(), Zone}, /*Packed=*/true));
    tell(Builder, Global, Var, Builder.getInt32(Size));
  }
  appendToGlobalCtors(M, Constructor, /*Priority=*/1);
}

static void guardLocal(AllocaInst &Old, ArrayRef<ReturnInst *> Returns) {
  const DataLayout &Layout = Old.getDataLayout();
  IRBuilder<> Builder(&Old);
  uint64_t Left = alignTo(LeftRedZone, Old.getAlign());
  Value *Size = Builder.CreateMul(
      Builder.CreateZExtOrTrunc(Old.getArraySize(), Builder.getInt32Ty()),
      Builder.getInt32(Layout.getTypeAllocSize(Old.getAllocatedType())));
  AllocaInst *New = Builder.CreateAlloca(
      Builder.getInt8Ty(),
      Builder.CreateAdd(Size, Builder.getInt32(Left + RightRedZone)));
  New->setAlignment(Old.getAlign());
  for (User *Marker : make_early_inc_range(Old.users()))
    if (isa<LifetimeIntrinsic>(Marker))
      cast<Instruction>(Marker)->eraseFromParent();

  bool IsStatic = Old.isStaticAlloca();
  if (IsStatic)
    Builder.SetInsertPointPastAllocas(Old.getFunction());
  if (DISubprogram *Scope = Old.getFunction()->getSubprogram())
    Builder.SetCurrentDebugLocation(
        DILocation::get(Old.getContext(), Scope->getLine(), 0, Scope));
  for (DbgVariableRecord *Assignment : at::getDVRAssignmentMarkers(&Old))
    Builder.SetCurrentDebugLocation(
        DILocation::get(Old.getContext(), Assignment->getVariable()->getLine(),
                        0, Assignment->getVariable()->getScope()));
  for (DbgVariableRecord *Declaration : findDVRDeclares(&Old)) {
    Builder.SetCurrentDebugLocation(Declaration->getDebugLoc());
    Declaration->replaceVariableLocationOp(&Old, New);
    Declaration->setExpression(
        DIExpression::prepend(Declaration->getExpression(),
                              DIExpression::ApplyOffset, int64_t(Left)));
  }
  Value *Object = Builder.CreatePtrAdd(New, Builder.getInt32(Left));
  tell(Builder, Local, Object, Size);
  Old.replaceAllUsesWith(Object);
  Old.eraseFromParent();
  // After inlining, others will have its place in the frame.
  for (ReturnInst *Return : IsStatic ? Returns : ArrayRef<ReturnInst *>()) {
    Builder.SetInsertPoint(Return);
    tell(Builder, EndOfLocal, Object, Size);
  }
}

void eze::sanitizeAddresses(Module &M) {
  for (Function &F : M) {
    if (F.hasFnAttribute(Attribute::Naked) ||
        F.hasFnAttribute(Attribute::DisableSanitizerInstrumentation))
      continue;
    SmallVector<AllocaInst *> Objects;
    SmallVector<ReturnInst *> Returns;
    for (Instruction &I : instructions(F))
      if (auto *Object = dyn_cast<AllocaInst>(&I);
          Object && !isAllocaPromotable(Object))
        Objects.push_back(Object);
      else if (auto *Return = dyn_cast<ReturnInst>(&I))
        Returns.push_back(Return);
    for (AllocaInst *Object : Objects)
      guardLocal(*Object, Returns);
  }
  guardGlobals(M);
}
