//===- Usage.cpp - How often things are used ------------------------------===//

#include "Link/Fit/Frequencies.h"
#include "Link/Fit/Steps.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include <cmath>

using namespace llvm;

namespace eze::ld {

/// LLVM takes every loop to run 32 times, which down a chain of calls would
/// make a leaf of the coldest code look hot.
static double damp(double Runs) { return Runs > 1 ? std::sqrt(Runs) : Runs; }

/// Recursion counts as a loop, and so does being called through a pointer.
static constexpr double LoopRuns = 8;
/// A callee is taken to load this much of what it is given a pointer to.
static constexpr double MaxLoadsByPointer = 32;

static uint64_t getSize(const GlobalVariable &Var) {
  return Var.getDataLayout().getTypeAllocSize(Var.getValueType());
}

static void countUses(const Instruction &I, double Runs, Usages &Found) {
  for (const Value *Operand : I.operand_values()) {
    if (!isa<Constant>(Operand) || !Operand->getType()->isPointerTy())
      continue;
    const Value *Named = getUnderlyingObject(Operand);
    if (const auto *F = dyn_cast<Function>(Named))
      Found[F].Count += Runs;
    else if (const auto *Var = dyn_cast<GlobalVariable>(Named))
      Found[Var].Count +=
          Runs * (isa<LoadInst, StoreInst, GetElementPtrInst>(I)
                      ? 1
                      : std::min<double>(getSize(*Var), MaxLoadsByPointer));
  }
}

/// What a table points to is used about as often, byte for byte.
static void countPointees(const Constant &C, double Density, Usages &Found) {
  if (const auto *Var = dyn_cast<GlobalVariable>(&C))
    Found[Var].Count +=
        Density * std::min<double>(getSize(*Var), MaxLoadsByPointer);
  else if (!isa<GlobalValue, BlockAddress>(C))
    for (const Value *Part : C.operand_values())
      countPointees(*cast<Constant>(Part), Density, Found);
}

/// Callers come before their callees.
static std::vector<std::vector<Function *>> findComponents(Module &M) {
  CallGraph Graph(M);
  std::vector<std::vector<Function *>> Components;
  for (auto Next = scc_begin(&Graph); !Next.isAtEnd(); ++Next) {
    std::vector<Function *> &Members = Components.emplace_back();
    for (CallGraphNode *Node : *Next)
      if (Function *F = Node->getFunction(); F && !F->isDeclaration())
        Members.push_back(F);
  }
  std::reverse(Components.begin(), Components.end());
  return Components;
}

static void estimateCalls(LTOUnit &U, ArrayRef<Function *> Members,
                          const Profile *Measured, Usages &Found) {
  double Entries = 0;
  for (Function *F : Members)
    Entries += Found[F].Count + (F->hasAddressTaken()   ? LoopRuns
                                 : F->hasLocalLinkage() ? 0
                                                        : 1);
  for (Function *F : Members) {
    Usage Own = {Members.size() > 1 ? Entries * LoopRuns / Members.size()
                                    : Entries};
    if (Measured)
      if (auto Counts = Measured->Functions.find(U.getLinkedName(*F));
          Counts != Measured->Functions.end())
        Own = {double(Counts->second.Calls), true};
    Found[F] = Own;
  }
}

Usages estimateUsage(LTOUnit &U, const Profile *Measured) {
  Usages Found;
  for (const std::vector<Function *> &Members : findComponents(U.M)) {
    estimateCalls(U, Members, Measured, Found);
    auto Settled =
        map_to_vector(Members, [&](Function *F) { return Found[F]; });
    for (auto [F, Own] : zip(Members, Settled)) {
      Frequencies Runs(*F);
      for (const Instruction &I : instructions(F))
        countUses(I, Own.Count * damp(Runs.get(*I.getParent())), Found);
    }
    for (auto [F, Own] : zip(Members, Settled))
      Found[F] = Own;
  }
  for (const GlobalVariable &Var : U.M.globals())
    if (isDefinition(Var) && getSize(Var) != 0)
      countPointees(*Var.getInitializer(),
                    Found[&Var].Count / double(getSize(Var)), Found);
  if (Measured)
    for (const GlobalVariable &Var : U.M.globals())
      if (auto Loads = Measured->Variables.find(U.getLinkedName(Var));
          Loads != Measured->Variables.end())
        Found[&Var] = {double(Loads->second), true};
  return Found;
}

} // namespace eze::ld
