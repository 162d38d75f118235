//===- RegisterVariables.cpp - Assembly that names registers --------------===//
//
// To Clang, a register variable is in its register only as an operand, and an
// asm statement changes only what it declares. Programs written for GCC assume
// more, as in:
//
// asm("movfs r0, ipend");  register int pending asm("r0");  return pending;
//
// So an asm with no operands here reads and writes every register variable in
// scope. A variable with no initialiser starts as whatever its register holds.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Lowering.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace eze;

namespace {
struct RegisterVariable {
  /// The annotation, which stands where the variable is declared.
  IntrinsicInst *Declaration;
  StringRef Register;
  bool Initialized;

  Value *getAddress() const { return Declaration->getArgOperand(0); }
  std::string getConstraint() const { return ("{" + Register + "}").str(); }
};
using VariablesInScope = SmallMapVector<StringRef, RegisterVariable, 4>;
} // namespace

static std::optional<RegisterVariable> getRegisterVariable(Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  StringRef Text;
  if (!Call || Call->getIntrinsicID() != Intrinsic::var_annotation ||
      !getConstantStringInfo(Call->getArgOperand(1), Text) ||
      !Text.consume_front(RegisterAnnotation))
    return std::nullopt;
  bool Initialized = Text.consume_back("=");
  return RegisterVariable{Call, Text, Initialized};
}

static const InlineAsm &getAsm(const CallInst &Call) {
  return *cast<InlineAsm>(Call.getCalledOperand());
}

/// Sets Variable to what its register holds just after Point.
static void readRegister(const RegisterVariable &Variable, Instruction &Point) {
  IRBuilder<> Builder(Point.getNextNode());
  auto *Read = InlineAsm::get(FunctionType::get(Builder.getInt32Ty(), false),
                              "", "=" + Variable.getConstraint(),
                              /*hasSideEffects=*/true);
  Builder.CreateStore(Builder.CreateCall(Read), Variable.getAddress());
}

static std::string getBasicConstraints(const InlineAsm &Asm,
                                       const VariablesInScope &Variables) {
  SmallVector<std::string> Constraints;
  for (StringRef Direction : {"=", ""})
    for (const RegisterVariable &Variable : make_second_range(Variables))
      Constraints.push_back(Direction.str() + Variable.getConstraint());
  Constraints.emplace_back(Asm.getConstraintString());
  return join(Constraints, ",");
}

static void rewriteBasicAsm(CallInst &Call, const VariablesInScope &Variables) {
  IRBuilder<> Builder(&Call);
  Type *Word = Builder.getInt32Ty();
  SmallVector<Value *> Inputs;
  for (const RegisterVariable &Variable : make_second_range(Variables))
    Inputs.push_back(Builder.CreateLoad(Word, Variable.getAddress()));
  SmallVector<Type *> Words(Inputs.size(), Word);
  Type *Result = Words.empty() ? Builder.getVoidTy() : Word;
  if (Words.size() > 1)
    Result = StructType::get(Call.getContext(), Words);

  CallInst *Bound = Builder.CreateCall(
      InlineAsm::get(FunctionType::get(Result, Words, false),
                     getAsm(Call).getAsmString(),
                     getBasicConstraints(getAsm(Call), Variables),
                     /*hasSideEffects=*/true),
      Inputs);
  Bound->setAttributes(Call.getAttributes());
  Bound->copyMetadata(Call);
  for (auto [Index, Entry] : enumerate(Variables))
    Builder.CreateStore(
        Words.size() > 1 ? Builder.CreateExtractValue(Bound, Index) : Bound,
        Entry.second.getAddress());
  Call.eraseFromParent();
}

static void bindVariables(CallInst &Call, const VariablesInScope &Variables) {
  StringRef Constraints = getAsm(Call).getConstraintString();
  if (Constraints == "~{cc}" && !Variables.empty())
    return rewriteBasicAsm(Call, Variables);
  // An input that was given no value may really be the result.
  for (const RegisterVariable &Variable : make_second_range(Variables))
    if (!Variable.Initialized && Constraints.contains(Variable.getConstraint()))
      readRegister(Variable, Call);
}

static void bindInFunction(Function &F) {
  SmallVector<RegisterVariable> Variables;
  SmallVector<CallInst *> WithoutOutputs;
  for (Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (std::optional<RegisterVariable> Variable = getRegisterVariable(I))
      Variables.push_back(*Variable);
    else if (Call && Call->isInlineAsm() && Call->getType()->isVoidTy())
      WithoutOutputs.push_back(Call);
  }

  if (!WithoutOutputs.empty() && !F.hasFnAttribute(Attribute::Naked)) {
    DominatorTree Dominators(F);
    for (CallInst *Call : WithoutOutputs) {
      VariablesInScope InScope;
      for (const RegisterVariable &Variable : Variables)
        if (Dominators.dominates(Variable.Declaration, Call))
          InScope[Variable.Register] = Variable;
      bindVariables(*Call, InScope);
    }
    for (const RegisterVariable &Variable : Variables)
      if (!Variable.Initialized)
        readRegister(Variable, *Variable.Declaration);
  }
  for (const RegisterVariable &Variable : Variables)
    Variable.Declaration->eraseFromParent();
}

void eze::bindRegisterVariables(Module &M) {
  for (Function &F : M)
    bindInFunction(F);
}
