//===- Variants.cpp - Compile several ways, and keep the smallest ---------===//
//
// Whether a branch is smaller than a conditional move, or a pointer than an
// index, depends on the registers that are free there. No estimate on IR knows
// that. So each function for -Oz is compiled as it is, and then with one
// variant after another. A variant stays if the encoded bytes are fewer.
//
// The number of trials falls with the function's length, and never depends on
// the clock.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyChecks.h"
#include "EpiphanyIR.h"
#include "EpiphanyInterface.h"
#include "EpiphanyPasses.h"
#include "Rewrites.h"
#include "Trial.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"

#define DEBUG_TYPE "eze-variants"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumChosen, "variants chosen");
EZE_COUNTER(NumTrials, "trial compilations");

static cl::opt<unsigned>
    Work("eze-variants-work", cl::Hidden, cl::init(1500),
         cl::desc("IR instructions to compile in the trials of one function"));
static cl::opt<unsigned> MinTrials("eze-variants-min", cl::Hidden, cl::init(3));
static cl::list<std::string>
    Forced("eze-variant", cl::CommaSeparated,
           cl::desc("Apply these variants without measuring, and no others"));
static cl::list<std::string> Extra("eze-extra");

namespace {

struct Variant {
  StringRef Name;
  /// It is one of our rewrites, a pipeline of LLVM's, or a pass to turn off.
  /// With none of them, it is a setting that a later pass asks hasVariant for.
  void (*Rewrite)(Function &, Sites &) = nullptr;
  StringRef Pipeline = "";
  StringRef PassOff = "";
  bool NeedsLoop = false;
};

} // namespace

/// Those that have paid most come first, since a long function tries only a
/// few.
static const Variant AllVariants[] = {
    {"bit-counts", findBitCounts, "adce,simplifycfg,instsimplify"},
    {"inline-helpers", inlineHelpers},
    {"merge", nullptr, "gvn-sink;simplifycfg"},
    {"compares", compareForSwitches},
    {"branches", branchForSelects},
    {"source-order"},
    {"pointers", pointForIndices},
    {"nest-shifts", nestShifts},
    {"no-machine-sink", nullptr, "", "machine-sink"},
    {"offsets", nullptr, "separate-const-offset-from-gep;early-cse"},
    {"reassociate", nullptr, "nary-reassociate"},
    {"recompute", recomputeAtUses},
    {"more-counters", markLoopsForCounters},
    {"strength-reduction", nullptr, "", "", true},
    {"thread", nullptr, "dfa-jump-threading;jump-threading,simplifycfg", "",
     true},
    {"no-machine-licm", nullptr, "", "early-machinelicm", true},
    {"rotate", nullptr,
     "loop(loop-rotate),simplifycfg;instcombine<no-verify-fixpoint>,"
     "simplifycfg",
     "", true},
    {"no-machine-cse", nullptr, "", "machine-cse", true},
    {"no-pairs", nullptr, "", "pair-fusion", true},
};

static std::string getAttribute(StringRef Name) {
  return ("eze-variant-" + Name).str();
}

bool Epiphany::hasVariant(const Function &F, StringRef Name) {
  return F.hasFnAttribute(getAttribute(Name));
}

namespace {

class Chooser {
public:
  Chooser(Module &M, TargetMachine &TM);
  void chooseFor(Function &F);

private:
  bool apply(const Variant &V, Function &F, Sites &Chosen);
  TrialCompiler::Result measure(Function &Copy);
  bool tryVariant(const Variant &V, Function &F, std::optional<unsigned> Site,
                  unsigned &SiteCount);

  TrialCompiler Compiler;
  PipelineRunner LLVMPasses;
  /// How many functions need each routine that could be inlined.
  SmallDenseMap<unsigned, unsigned> HelperUsers;
  TrialCompiler::Result Best;
  bool IsMeasured = false;
  int TrialsLeft = 0;
};

struct Variants : ModulePass {
  static inline char ID = 0;
  Variants() : ModulePass(ID) {}
  bool runOnModule(Module &M) override;

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }
};

const RegisterPass<Variants> Registered(DEBUG_TYPE,
                                        "Epiphany choice of variants");

} // namespace

static SmallDenseSet<unsigned> findHelpers(const Function &F) {
  SmallDenseSet<unsigned> Helpers;
  for (const Instruction &I : instructions(F))
    if (unsigned Helper = getInlinableHelper(I))
      Helpers.insert(Helper);
  return Helpers;
}

Chooser::Chooser(Module &M, TargetMachine &TM)
    : Compiler(M, TM), LLVMPasses(TM) {
  for (const Function &F : M)
    for (unsigned Helper : findHelpers(F))
      ++HelperUsers[Helper];
}

/// Returns whether there is any change to measure.
bool Chooser::apply(const Variant &V, Function &F, Sites &Chosen) {
  if (V.Rewrite) {
    V.Rewrite(F, Chosen);
    EZE_ASSERT(!isChecked() || !verifyFunction(F, &errs()),
               V.Name + " has broken " + F.getName());
    if (Chosen.HasTaken && !V.Pipeline.empty())
      LLVMPasses.run(F, V.Pipeline);
    return Chosen.HasTaken;
  }
  if (!V.Pipeline.empty())
    return LLVMPasses.run(F, V.Pipeline);
  if (hasVariant(F, V.Name))
    return false;
  F.addFnAttr(getAttribute(V.Name));
  if (!V.PassOff.empty())
    turnPassOff(F, V.PassOff);
  return true;
}

TrialCompiler::Result Chooser::measure(Function &Copy) {
  // The only function to call a routine pays for it.
  constexpr int HelperBytes = 48;
  int Extra = 0;
  for (unsigned Helper : findHelpers(Copy))
    Extra += HelperUsers.lookup(Helper) <= 1 ? HelperBytes : 0;
  std::string Name = Copy.getName().str();
  TrialCompiler::Result Found = Compiler.measure(Copy);
  Found.Bytes = std::min(Found.Bytes, INT_MAX - Extra) + Extra;
  NumTrials.note(Name, Twine(Found.Bytes) + " bytes");
  return Found;
}

/// Applies \p V to \p F if that makes it smaller.
bool Chooser::tryVariant(const Variant &V, Function &F,
                         std::optional<unsigned> Site, unsigned &SiteCount) {
  Function &Copy = TrialCompiler::copy(F);
  Sites InCopy(Site), InOriginal(Site);
  bool HasChanged = apply(V, Copy, InCopy);
  SiteCount = InCopy.Count;
  if (!HasChanged) {
    Copy.eraseFromParent();
    return false;
  }
  --TrialsLeft;
  if (!std::exchange(IsMeasured, true))
    Best = measure(TrialCompiler::copy(F));
  unsigned Size = F.getInstructionCount();
  TrialCompiler::Result Found = measure(Copy);
  if (getenv("VLOG"))
    errs() << "V " << V.Name << (Site ? "@" : "") << " " << Size << " "
           << Best.Bytes << " " << Found.Bytes << "\n";
  if (Found.Bytes >= Best.Bytes)
    return false;
  NumChosen.note(F, V.Name + " saves " + Twine(Best.Bytes - Found.Bytes) +
                        " bytes");
  apply(V, F, InOriginal);
  Best = std::move(Found);
  return true;
}

static bool hasLoop(const Function &F) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  return !BackEdges.empty();
}

void Chooser::chooseFor(Function &F) {
  if (!Forced.empty()) {
    for (const Variant &V : AllVariants)
      if (Sites All; is_contained(Forced, V.Name))
        apply(V, F, All);
    return;
  }
  // A trial's fixed cost is that of about this many instructions.
  constexpr unsigned Overhead = 10, Thoroughness = 40;
  unsigned Scale = F.hasFnAttribute(Attr::Thorough) ? Thoroughness : 1;
  TrialsLeft = int(std::max<unsigned>(
      Scale * Work / (F.getInstructionCount() + Overhead), MinTrials));
  // Hoisting what both ways compute all but always pays.
  LLVMPasses.run(F, "gvn-hoist");
  Best = {};
  IsMeasured = false;
  bool HasLoop = hasLoop(F);

  std::vector<Variant> All(std::begin(AllVariants), std::end(AllVariants));
  for (const std::string &Text : Extra)
    All.push_back({Text, nullptr, Text});
  SmallVector<const Variant *> WithSites;
  unsigned Count = 0;
  for (const Variant &V : All)
    if (TrialsLeft > 0 && (HasLoop || !V.NeedsLoop) &&
        isPassEnabled(F, V.Name) && !tryVariant(V, F, std::nullopt, Count) &&
        Count > 1)
      WithSites.push_back(&V);
  // What does not pay everywhere may still pay in one place.
  for (const Variant *V : WithSites) {
    Count = 1;
    for (unsigned Site = 0; Site < Count && TrialsLeft > 0;)
      Site += !tryVariant(*V, F, Site, Count);
  }
  Compiler.settle(F, Best);
}

static bool isCandidate(const Function &F) {
  constexpr unsigned MinInstructions = 5;
  return F.hasMinSize() && !F.isDeclarationForLinker() && !F.hasOptNone() &&
         !F.hasFnAttribute(Attribute::Naked) &&
         !F.hasFnAttribute(OpaqueBodyAttr) && isPassEnabled(F, "variants") &&
         !isHuge(F) && F.getInstructionCount() >= MinInstructions &&
         none_of(F, [](const BasicBlock &Block) {
           return Block.hasAddressTaken();
         });
}

bool Variants::runOnModule(Module &M) {
  // Callees first, as in the real compilation.
  SmallVector<Function *> Order;
  {
    CallGraph Calls(M);
    for (auto Cycle = scc_begin(&Calls); !Cycle.isAtEnd(); ++Cycle)
      for (const CallGraphNode *Node : *Cycle)
        if (Function *F = Node->getFunction(); F && isCandidate(*F))
          Order.push_back(F);
  }
  // A pipeline that llc cuts short makes no code to measure.
  if (Order.empty() ||
      (Forced.empty() && TargetPassConfig::hasLimitedCodeGenPipeline()))
    return false;
  Chooser Choices(M, getAnalysis<TargetPassConfig>().getTM<TargetMachine>());
  for (Function *F : Order)
    Choices.chooseFor(*F);
  return true;
}
