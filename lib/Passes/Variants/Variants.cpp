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
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"

#define DEBUG_TYPE "eze-variants"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumChosen, "variants chosen");
EZE_COUNTER(NumTrials, "trial compilations");

static cl::opt<unsigned>
    Work("eze-variants-work", cl::Hidden, cl::init(1000),
         cl::desc("IR instructions to compile in the trials of one function"));
static cl::list<std::string>
    Forced("eze-variant", cl::CommaSeparated,
           cl::desc("Apply these variants without measuring, and no others"));

namespace {

struct Variant {
  StringRef Name;
  /// In a function of more IR instructions, it has paid too seldom for its
  /// time. Only a search tries it there.
  unsigned MaxLength;
  /// One of our rewrites, and a pipeline of LLVM's to follow it or to run
  /// alone.
  void (*Rewrite)(Function &, Sites &) = nullptr;
  StringRef Pipeline = "";
  /// Without either, it turns off this pass, or else it is a setting that a
  /// later pass asks hasVariant for.
  StringRef PassOff = "";
  bool (*MayMatter)(const Function &) = nullptr;
  /// It makes sure of what a trial may get by luck, and the real thing miss.
  bool WinsTies = false;
};

} // namespace

static bool hasLoop(const Function &F) {
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  return !BackEdges.empty();
}

/// Order matters among many values, and among conditional moves that could
/// share a compare.
static bool hasBusyBlock(const Function &F) {
  constexpr unsigned Many = 20;
  return any_of(F, [](const BasicBlock &Block) {
    return Block.size() >= Many ||
           count_if(Block, IsaPred<SelectInst, MinMaxIntrinsic>) > 2;
  });
}

static bool hasBranch(const Function &F) { return F.size() > 2; }

static constexpr unsigned Never = 0, Short = 70, Medium = 500, Long = 2500;

/// Those that have paid most come first, since a long function tries only a
/// few.
static const Variant AllVariants[] = {
    {"bit-counts", Long, findBitCounts, "adce,simplifycfg,instsimplify"},
    {"ladders", Medium, rollLadders},
    {"inline-helpers", Medium, inlineHelpers},
    // Not gvn-sink, whose result depends on addresses in the heap.
    {"merge", Medium, nullptr, "simplifycfg<sink-common-insts>"},
    {"compares", Long, compareForSwitches},
    {"branches", Medium, branchForSelects},
    {"conditions", Medium, branchForConditions},
    {"source-order", Long, nullptr, "", "", hasBusyBlock},
    {"pointers", Medium, pointForIndices},
    {"zeros", Short, reuseZeros, "", "", nullptr, /*WinsTies=*/true},
    {"nest-shifts", Medium, nestShifts},
    {"offsets", Medium, nullptr, "separate-const-offset-from-gep;early-cse"},
    {"reassociate", Medium, nullptr, "nary-reassociate"},
    {"recompute", Medium, recomputeAtUses},
    {"no-machine-sink", Short, nullptr, "", "machine-sink", hasBranch},
    {"machine-licm", Short, nullptr, "", "", hasLoop},
    {"more-counters", Short, markLoopsForCounters},
    {"strength-reduction", Short, nullptr, "", "", hasLoop},
    {"thread", Medium, nullptr, "dfa-jump-threading;jump-threading,simplifycfg",
     "", hasLoop},
    {"rotate", Short, nullptr,
     "loop(loop-rotate),simplifycfg;instcombine<no-verify-fixpoint>,"
     "simplifycfg",
     "", hasLoop},
    {"no-counters", Never, nullptr, "", "loop-counters", hasLoop},
    {"no-machine-cse", Never, nullptr, "", "machine-cse"},
    {"no-pairs", Never, nullptr, "", "pair-fusion"},
    {"no-tail-merging", Never, nullptr, "", "tail-merging", hasBranch},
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
  auto Dividers =
      to_vector(make_pointer_range(make_filter_range(M, [](Function &F) {
        return any_of(instructions(F),
                      [](Instruction &I) { return I.isIntDivRem(); });
      })));
  if (Dividers.size() == 1)
    Dividers[0]->addFnAttr(DividesAloneAttr);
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
  TrialCompiler::Result Found = measure(Copy);
  // A trial chooses registers in haste, so a long function varies by luck.
  constexpr int BytesPerDoubt = 150;
  if (Found.Bytes - V.WinsTies >= Best.Bytes - (Best.Bytes / BytesPerDoubt))
    return false;
  NumChosen.note(F, V.Name + " saves " + Twine(Best.Bytes - Found.Bytes) +
                        " bytes");
  apply(V, F, InOriginal);
  Best = std::move(Found);
  return true;
}

void Chooser::chooseFor(Function &F) {
  if (!Forced.empty()) {
    for (const Variant &V : AllVariants)
      if (Sites All; is_contained(Forced, V.Name))
        apply(V, F, All);
    return;
  }
  // A trial's fixed cost is that of about this many instructions.
  constexpr unsigned Overhead = 10, MinTrials = 3, Thoroughness = 40;
  bool IsThorough = F.hasFnAttribute(Attr::Thorough);
  unsigned Length = F.getInstructionCount();
  TrialsLeft = int(std::max(
      (IsThorough ? Thoroughness : 1) * Work / (Length + Overhead), MinTrials));
  // Hoisting what both ways compute all but always pays.
  LLVMPasses.run(F, "gvn-hoist");
  Best = {};
  IsMeasured = false;

  SmallVector<const Variant *> WithSites;
  unsigned Count = 0;
  for (const Variant &V : AllVariants)
    if (TrialsLeft > 0 && (IsThorough || Length <= V.MaxLength) &&
        (!V.MayMatter || V.MayMatter(F)) && isPassEnabled(F, V.Name) &&
        !tryVariant(V, F, std::nullopt, Count) && Count > 1)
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
  return F.hasMinSize() && !F.isDeclarationForLinker() && !F.hasOptNone() &&
         !F.hasFnAttribute(Attribute::Naked) &&
         !F.hasFnAttribute(OpaqueBodyAttr) && isPassEnabled(F, "variants") &&
         !isHuge(F) && none_of(F, [](const BasicBlock &Block) {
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
