//===- EpiphanyPrepareIR.cpp - Declare what code really does --------------===//
//
// Code generation trusts the constraints of inline assembly, further than GCC's
// does: a function may be inlined into another file, and its callers keep
// values in every register that it does not say it writes. So this pass reads
// the assembly, and adds what the constraints leave out:
//
//   asm("mov r1,#0" ::: "memory")   =>   asm("mov r1,#0" ::: "memory", "r1")
//
// A statement that can tell the FPU's mode clobbers "config", which makes it
// run in the mode of calls. An access of CONFIG through memory becomes such a
// one.
//
//===----------------------------------------------------------------------===//

#include "AsmParser/EpiphanyAsmEffects.h"
#include "EpiphanyChecks.h"
#include "EpiphanyIR.h"
#include "EpiphanyPasses.h"
#include "EpiphanyRegisterInfo.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Support/KnownBits.h"

#define DEBUG_TYPE "eze-prepare-ir"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumCompleted, "assembly statements given more clobbers");
EZE_COUNTER(NumConfigAccesses, "accesses of CONFIG through memory");

namespace {
struct PrepareIR : ModulePass {
  static inline char ID = 0;
  PrepareIR() : ModulePass(ID) {}
  bool runOnModule(Module &M) override;
};

const RegisterPass<PrepareIR> Registered(DEBUG_TYPE, "Epiphany IR preparation");
} // namespace

static bool accessesConfig(const Instruction &I) {
  const Value *Address = getLoadStorePointerOperand(&I);
  if (!Address || !I.isVolatile() || !getLoadStoreType(&I)->isIntegerTy(32))
    return false;
  KnownBits Offset = computeKnownBits(Address, I.getDataLayout()).trunc(20);
  return Offset.isConstant() &&
         isConfigAddress(Offset.getConstant().getZExtValue());
}

static void turnIntoAssembly(Instruction &Access) {
  NumConfigAccesses.note(Access);
  auto Operands = to_vector(Access.operand_values());
  auto *Type = FunctionType::get(
      Access.getType(),
      map_to_vector(Operands, [](Value *V) { return V->getType(); }), false);
  bool IsLoad = isa<LoadInst>(Access);
  Access.replaceAllUsesWith(IRBuilder<>(&Access).CreateCall(
      InlineAsm::get(Type, IsLoad ? "ldr $0,[$1]" : "str $0,[$1]",
                     IsLoad ? "=r,r,~{config},~{memory}"
                            : "r,r,~{config},~{memory}",
                     /*hasSideEffects=*/true),
      Operands));
  Access.eraseFromParent();
}

/// The registers that are operands or clobbers already. An operand may be a
/// pair.
static RegSet getDeclared(const CallBase &Call, const InlineAsm &Asm) {
  bool HasPairs = any_of(Asm.getFunctionType()->subtypes(), [&](Type *Part) {
    return Part->isSized() && Call.getDataLayout().getTypeSizeInBits(Part) > 32;
  });
  RegSet Declared = 0;
  for (const InlineAsm::ConstraintInfo &Operand : Asm.ParseConstraints())
    for (StringRef Code : Operand.Codes) {
      RegSet Named = getRegSet(findConstraintRegister(Code));
      Declared |= Named;
      if (HasPairs && Operand.Type != InlineAsm::isClobber)
        Declared |= Named << 1;
    }
  return Declared;
}

static void completeClobbers(CallBase &Call) {
  const auto &Asm = *cast<InlineAsm>(Call.getCalledOperand());
  AsmEffects Effects = readAssembly(Call);
  if (Effects.IsOpaque || Effects.Leaves)
    Call.getFunction()->addFnAttr(OpaqueBodyAttr);

  // With no operand to allocate, any number of registers can be spared.
  bool HasOperands = !Call.arg_empty() || !Call.getType()->isVoidTy();
  RegSet Written =
      Effects.IsOpaque && !HasOperands ? ~RegSet(0) : Effects.Written;
  // Code that sets a callee-saved register means it to outlive the function.
  SmallVector<std::string> Clobbers;
  for (unsigned Number :
       members(Written & eze::CallerSaved & ~getDeclared(Call, Asm)))
    Clobbers.push_back("~{r" + utostr(Number) + "}");
  if ((Effects.SeesFpuMode || Effects.Leaves) &&
      !Asm.getConstraintString().contains("~{config}"))
    Clobbers.emplace_back("~{config}");
  if (Clobbers.empty())
    return;

  if (!Asm.getConstraintString().empty())
    Clobbers.insert(Clobbers.begin(), Asm.getConstraintString().str());
  Call.setCalledOperand(InlineAsm::get(
      Asm.getFunctionType(), Asm.getAsmString(), join(Clobbers, ","),
      Asm.hasSideEffects(), Asm.isAlignStack(), Asm.getDialect()));
  NumCompleted.note(Call);
}

bool PrepareIR::runOnModule(Module &M) {
  for (Function &F : M) {
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (accessesConfig(I))
        turnIntoAssembly(I);
    if (!F.hasFnAttribute(Attribute::Naked))
      for (CallBase *Call : findAssembly(F))
        completeClobbers(*Call);
  }
  // By now it is known which bodies can be seen.
  for (Function &F : M) {
    holdInterruptsInBody(F);
    holdInterruptsInCalls(F);
  }
  return true;
}
