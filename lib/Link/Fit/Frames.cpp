//===- Frames.cpp - Take large locals off the stack -----------------------===//
//
// The stack is always in the core. As a variable, a local is placed like any
// other.
//
//===----------------------------------------------------------------------===//

#include "Link/Fit/Calls.h"
#include "Link/Fit/Steps.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace eze::ld {

/// Smaller locals do better on the stack, where they share their memory.
static constexpr uint64_t MaxLocalSize = 2048;

static bool mayRunTwice(LTOUnit &U, Function &F) {
  SmallVector<Function *> Handlers = findHandlers(U);
  SetVector<Function *> Callees = findCallees(U.M, {&F});
  if (is_contained(Handlers, &F) || findCallees(U.M, Handlers).contains(&F) ||
      Callees.contains(&F))
    return true;
  // The program's native code may call back, or switch to another thread.
  return any_of(Callees, [&](const Function *Callee) {
    const Symbol *Sym =
        Callee->isDeclaration() ? U.findSymbol(*Callee) : nullptr;
    return Sym && Sym->Origin && !Sym->Origin->IsRuntime;
  });
}

static void makeVariable(AllocaInst &Local, const Twine &Name, uint64_t Size) {
  Type *Bytes = ArrayType::get(Type::getInt8Ty(Local.getContext()), Size);
  auto *Var = new GlobalVariable(*Local.getModule(), Bytes, false,
                                 GlobalValue::InternalLinkage,
                                 Constant::getNullValue(Bytes), Name);
  Var->setAlignment(Local.getAlign());
  for (User *Taker : make_early_inc_range(Local.users()))
    if (auto *Marker = dyn_cast<LifetimeIntrinsic>(Taker))
      Marker->eraseFromParent();
  Local.replaceAllUsesWith(Var);
  Local.eraseFromParent();
}

void moveLargeLocals(LTOUnit &U) {
  for (Function &F : U.M) {
    if (F.isDeclaration())
      continue;
    SmallVector<std::pair<AllocaInst *, uint64_t>> Large;
    for (Instruction &I : F.getEntryBlock())
      if (auto *Local = dyn_cast<AllocaInst>(&I);
          Local && Local->isStaticAlloca())
        if (uint64_t Size = *Local->getAllocationSize(U.M.getDataLayout());
            Size > MaxLocalSize)
          Large.emplace_back(Local, Size);
    if (Large.empty() || mayRunTwice(U, F))
      continue;
    StringRef Stem = F.getName();
    takeOrigin(Stem);
    for (auto [Number, Local] : enumerate(Large))
      makeVariable(*Local.first, Stem + ".local" + Twine(Number + 1),
                   Local.second);
  }
}

} // namespace eze::ld
