//===- BareMain.cpp - A main that saves no registers ----------------------===//
//
// Our start-up needs no register after main, which thus has none to save. That
// holds only if nothing else can call it: by its name, or through the entry
// word of ez_state.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyChecks.h"
#include "EpiphanyInterface.h"
#include "Link/SectionNames.h"
#include "Link/WholeProgram/LTOUnit.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

#define DEBUG_TYPE "eze-bare-main"

using namespace llvm;

namespace eze::ld {

EZE_COUNTER(NumBare, "functions that save no registers");

static bool mayReadEntryWord(const LTOUnit &U, const Symbol &State) {
  const GlobalValue *Named = U.M.getNamedValue("ez_state");
  return (Named && !Named->use_empty()) ||
         anyConstant(U.M, [&](const Constant &C) {
           const auto *Address = dyn_cast<ConstantExpr>(&C);
           const auto *Number =
               Address && Address->getOpcode() == Instruction::IntToPtr
                   ? dyn_cast<ConstantInt>(Address->getOperand(0))
                   : nullptr;
           return Number &&
                  Number->getZExtValue() - State.address() < State.Size;
         });
}

void markBareMain(LTOUnit &U) {
  // `used` counts as taking the address, since it is there for the host.
  Function *Main = U.M.getFunction("main");
  if (!Main || Main->isDeclaration() || Main->hasLocalLinkage() ||
      Main->hasOptNone() || U.isOff(Switch::BareMain) ||
      any_of(Main->users(), IsaPred<Instruction>) || Main->hasAddressTaken())
    return;
  const Symbol *Entry = U.findSymbol(*Main),
               *State = U.First.find(U.Opts.mangle("ez_state"));
  if (State && mayReadEntryWord(U, *State))
    return;

  bool HasOtherCaller = false;
  DenseSet<const Input *> Known = U.Replaced;
  U.First.forEachSection([&](InputSection &Section) {
    // The program's own step of start-up may count on its registers.
    if (isStartStep(Section.Name) && Section.Origin->IsRuntime)
      Known.insert(Section.Origin);
    else if (isStartStep(Section.Name))
      HasOtherCaller = true;
  });
  U.First.forEachReference(Known, [&](const Symbol &Sym) {
    HasOtherCaller |= &Sym == Entry || &Sym == State;
  });
  if (HasOtherCaller)
    return;
  Main->addFnAttr(Epiphany::Attr::Outermost);
  NumBare.note(*Main);
}

} // namespace eze::ld

#undef DEBUG_TYPE
