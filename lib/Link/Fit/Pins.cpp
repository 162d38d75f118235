//===- Pins.cpp - What must stay in the core ------------------------------===//

#include "ABI/Fit.h"
#include "AsmParser/EpiphanyAsmEffects.h"
#include "EpiphanyIR.h"
#include "Link/Fit/Calls.h"
#include "Link/Fit/Steps.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace eze::ld {

/// Whether code generation may add a call of \p F to any function: it is named
/// as libgcc's are, by an operation and its modes, or it moves memory.
static bool isHelper(const Function &F) {
  StringRef Name = F.getName();
  if (F.hasLocalLinkage())
    return false;
  if (!Name.starts_with("__"))
    return is_contained({"memcpy", "memmove", "memset"}, Name);
  return Name.starts_with("__atomic_") || Name.starts_with("__sync_") ||
         is_contained({"si", "di", "ti", "hf", "bf", "sf", "df"},
                      Name.rtrim("234").take_back(2));
}

static bool isPlacedByUser(const LTOUnit &U, const GlobalObject &GO) {
  StringRef Moved = getMovedSection(GO);
  std::optional<unsigned> Origin = takeOrigin(Moved);
  return GO.hasSection() ||
         (Origin && !U.First.Task.Inputs.all()[*Origin].IsRuntime);
}

static constexpr uint64_t StackAlignment = 8;

/// Why the code of \p F could not run from the cache; empty if it could.
static StringRef checkCode(Function &F) {
  if (!Epiphany::getKnownBody(F) || F.hasPrefixData() || F.hasPrologueData() ||
      any_of(F.users(), IsaPred<GlobalAlias>))
    return "its address cannot be a stub's";
  if (isa<UnreachableInst>(F.front().front()))
    return "it is empty";
  if (F.getAlign().valueOrOne() > fit::SlotSize)
    return "it asks for an alignment";
  for (const Instruction &I : instructions(F)) {
    const auto *Slot = dyn_cast<AllocaInst>(&I);
    const auto *Call = dyn_cast<CallBase>(&I);
    if (I.getParent()->hasAddressTaken())
      return "it takes the address of a label";
    if ((Slot &&
         (!Slot->isStaticAlloca() || Slot->getAlign() > StackAlignment)) ||
        (Call && Call->getIntrinsicID() == Intrinsic::frameaddress))
      return "it needs a frame pointer";
    if (!Call || !Call->isInlineAsm())
      continue;
    Epiphany::AsmEffects Effects = Epiphany::readAssembly(*Call);
    StringRef Constraints =
        cast<InlineAsm>(Call->getCalledOperand())->getConstraintString();
    if (Effects.Leaves || Effects.UsesNames || Effects.IsOpaque ||
        Effects.Written >> 15 & 1 || Constraints.contains("{r15}") ||
        Constraints.contains("{fp}") || any_of(Call->args(), IsaPred<Function>))
      return "its assembly may depend on where it runs";
  }
  return "";
}

/// Whether \p Var may be reached by another core, an interrupt or the DMA
/// engine. Those that are say so by how they are used.
static bool isSharedOnChip(const GlobalVariable &Var) {
  SmallSetVector<const Value *, 16> Pointers;
  Pointers.insert(&Var);
  for (size_t Next = 0; Next != Pointers.size(); ++Next)
    for (const Use &Place : Pointers[Next]->uses()) {
      const User *Taker = Place.getUser();
      const auto *I = dyn_cast<Instruction>(Taker);
      const auto *Call = dyn_cast<CallBase>(Taker);
      unsigned Opcode = Operator::getOpcode(Taker);
      bool IsInteger = Place->getType()->isIntegerTy();
      if ((I && (I->isVolatile() || I->isAtomic())) ||
          (Call && Call->isInlineAsm()) ||
          // These make a global address, or a descriptor's short one.
          (IsInteger &&
           is_contained<unsigned>({Instruction::Or, Instruction::Shl}, Opcode)))
        return true;
      if (is_contained<unsigned>(
              {Instruction::GetElementPtr, Instruction::PtrToInt}, Opcode) ||
          isa<PHINode, SelectInst>(Taker))
        Pointers.insert(Taker);
      else if (const Function *Callee =
                   Call ? Call->getCalledFunction() : nullptr;
               Callee && Place.getOperandNo() < Callee->arg_size())
        Pointers.insert(Callee->getArg(Place.getOperandNo()));
    }
  return false;
}

/// Start-up can point only local words and private ones at a private copy.
static bool isNamedBySharedData(const Value &V) {
  return any_of(V.users(), [](const User *Holder) {
    if (const auto *Var = dyn_cast<GlobalVariable>(Holder))
      return !Var->hasAppendingLinkage() &&
             (Var->hasSection() || !getMovedSection(*Var).empty());
    return isa<GlobalAlias>(Holder) ||
           (isa<Constant>(Holder) && isNamedBySharedData(*Holder));
  });
}

static StringRef checkVariable(const LTOUnit &U, const GlobalVariable &Var,
                               const StringSet<> &Exports) {
  if (Var.isInterposable() || Exports.contains(U.getSymbolName(Var)))
    return "native code names it";
  if (!needsPrivateCopy(Var))
    return "";
  if (isNamedBySharedData(Var))
    return "data with a place of its own points to it";
  return !Var.isConstant() && isSharedOnChip(Var)
             ? "it is volatile, or other cores may use it"
             : "";
}

Pins findPins(LTOUnit &U, const StringSet<> &Exports) {
  Pins Pinned;
  SmallVector<Function *> Handlers = findHandlers(U), Helpers;
  for (Function &F : U.M)
    if (isHelper(F))
      Helpers.push_back(&F);
  auto PinWithCallees = [&](ArrayRef<Function *> Roots, StringRef Reason) {
    SetVector<Function *> Reached = findCallees(U.M, Roots);
    Reached.insert_range(Roots);
    for (Function *F : Reached)
      Pinned.try_emplace(F, Reason);
  };
  PinWithCallees(Handlers, "an interrupt handler may run it");
  PinWithCallees(Helpers, "any compiled code may call it");

  for (GlobalObject &GO : U.M.global_objects()) {
    if (!isDefinition(GO))
      continue;
    auto *Var = dyn_cast<GlobalVariable>(&GO);
    StringRef Reason = isPlacedByUser(U, GO) ? "it has a section of its own"
                       : Var                 ? checkVariable(U, *Var, Exports)
                                             : checkCode(cast<Function>(GO));
    if (!Reason.empty())
      Pinned.try_emplace(&GO, Reason);
  }
  SmallVector<GlobalValue *> Used;
  collectUsedGlobalVariables(U.M, Used, /*CompilerUsed=*/false);
  for (GlobalValue *GV : Used)
    if (auto *Var = dyn_cast<GlobalVariable>(GV))
      Pinned.try_emplace(Var, "it is marked as used");
  return Pinned;
}

} // namespace eze::ld
