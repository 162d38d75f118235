//===- TinyData.cpp - Put busy variables below address 256 ----------------===//
//
// An address below 256 loads in 2 bytes, not 4. The default map has about 136
// bytes free there, between the barrier and the code. They go to the variables
// that have the most loads of their address for their size.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyChecks.h"
#include "EpiphanyInterface.h"
#include "Link/Placement.h"
#include "Link/SectionNames.h"
#include "Link/WholeProgram/LTOUnit.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instruction.h"

using namespace llvm;

#define DEBUG_TYPE "eze-tiny-data"

namespace eze::ld {

EZE_COUNTER(NumMoved, "variables put below address 256");
namespace {

/// One less than the limit, so that the address after a variable fits too.
constexpr uint64_t TinyEnd = 255;

struct Candidate {
  GlobalVariable *Var;
  Align Alignment;
  /// With its padding, so that any order of falling alignment needs no more.
  uint64_t Size;
  uint64_t Loads;
};

} // namespace

static void collectUsingBlocks(const Value &V,
                               DenseSet<const BasicBlock *> &Blocks) {
  for (const User *Next : V.users())
    if (const auto *I = dyn_cast<Instruction>(Next))
      Blocks.insert(I->getParent());
    else if (isa<ConstantExpr>(Next))
      collectUsingBlocks(*Next, Blocks);
}

static std::vector<Candidate> findCandidates(Module &M) {
  const DataLayout &Layout = M.getDataLayout();
  std::vector<Candidate> Candidates;
  for (GlobalVariable &Var : M.globals()) {
    if (!Var.hasExactDefinition() || Var.hasSection() ||
        Var.hasAppendingLinkage())
      continue;
    // An address is loaded about once in each block that uses it.
    DenseSet<const BasicBlock *> Blocks;
    collectUsingBlocks(Var, Blocks);
    Align Alignment = Layout.getPreferredAlign(&Var);
    uint64_t Size = Layout.getTypeAllocSize(Var.getValueType());
    if (!Blocks.empty() && Size != 0 && Alignment <= 8)
      Candidates.push_back(
          {&Var, Alignment, alignTo(Size, Alignment), Blocks.size()});
  }
  stable_sort(Candidates, [](const Candidate &A, const Candidate &B) {
    return A.Loads * B.Size > B.Loads * A.Size;
  });
  return Candidates;
}

static void markTiny(GlobalVariable &Var) {
  Var.setMetadata(Epiphany::FarMetadata, nullptr);
  Var.setMetadata(Epiphany::TinyMetadata, MDNode::get(Var.getContext(), {}));
}

/// What the loader fills has an address that no compilation moves.
static void markConfiguration(LTOUnit &U) {
  for (GlobalVariable &Var : U.M.globals()) {
    const Symbol *Sym = Var.isDeclaration() ? U.findSymbol(Var) : nullptr;
    const OutputSection *Output = Sym ? Sym->getOutput() : nullptr;
    if (Output && Output->end() <= TinyEnd &&
        is_contained(
            {+ConfigSection, ".eze.barrier", +EsdkGroupSection, "ext_mem_cfg"},
            Output->name()))
      markTiny(Var);
  }
}

/// Code that clears or copies all variables finds them by these, and would miss
/// the tiny ones.
static bool namesDataBounds(const LTOUnit &U) {
  return any_of(std::array{"__bss_start", "_edata"}, [&](StringRef Name) {
    const Symbol *Bound = U.First.find(U.Opts.mangle(Name));
    return Bound && Bound->IsReferenced;
  });
}

void placeTinyData(LTOUnit &U) {
  markConfiguration(U);
  // Only in the default map, as it stands, is the space known to be free.
  if (!U.Opts.Scripts.empty() || !U.Opts.SectionStarts.empty() ||
      namesDataBounds(U))
    return;
  const OutputSection &Area =
      *findDestination(U.First, U.Self, TinySection, ELF::SHF_WRITE).Output;
  uint64_t End = alignTo(Area.end(), 8);

  for (const Candidate &C : findCandidates(U.M)) {
    if (End + C.Size > TinyEnd)
      continue;
    End += C.Size;
    // Constants share the section, and so its flags.
    C.Var->setConstant(false);
    C.Var->setAlignment(C.Alignment);
    C.Var->setSection(TinySection);
    markTiny(*C.Var);
    NumMoved.note(*C.Var);
  }
}

} // namespace eze::ld

#undef DEBUG_TYPE
