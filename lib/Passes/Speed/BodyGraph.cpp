//===- BodyGraph.cpp - What a loop's body will cost in cycles -------------===//

#include "BodyGraph.h"
#include "MCTargetDesc/EpiphanyMCLayer.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::Epiphany;
using namespace llvm::PatternMatch;

//===----------------------------------------------------------------------===//
// ListSchedule
//===----------------------------------------------------------------------===//

unsigned ListSchedule::add(Slot Where, unsigned Length) {
  Operations.push_back({Where, Length, 0, {}});
  return Operations.size() - 1;
}

void ListSchedule::order(unsigned From, unsigned To, unsigned Latency) {
  EZE_ASSERT(From < To, "operations are added out of order");
  Operations[From].Followers.emplace_back(To, Latency);
  ++Operations[To].Inputs;
}

std::vector<unsigned> ListSchedule::schedule() const {
  size_t Count = Operations.size();
  std::vector<unsigned> Height(Count), Cycle(Count), Waiting(Count), Ready;
  for (size_t Op = Count; Op--;) {
    for (auto [Follower, Latency] : Operations[Op].Followers)
      Height[Op] = std::max(Height[Op], Height[Follower] + Latency);
    Waiting[Op] = Operations[Op].Inputs;
    if (!Waiting[Op])
      Ready.push_back(Op);
  }

  // By Slot, the first cycle in which it is free.
  std::array<unsigned, 3> FreeFrom{};
  auto GetStart = [&](unsigned Op) {
    return std::max(Cycle[Op], FreeFrom[unsigned(Operations[Op].Where)]);
  };
  while (!Ready.empty()) {
    auto Best = min_element(Ready, [&](unsigned A, unsigned B) {
      return std::tuple(GetStart(A), Height[B], A) <
             std::tuple(GetStart(B), Height[A], B);
    });
    unsigned Op = *Best;
    Ready.erase(Best);
    Cycle[Op] = GetStart(Op);
    if (Operations[Op].Where != Slot::Free)
      FreeFrom[unsigned(Operations[Op].Where)] =
          Cycle[Op] + Operations[Op].Length;
    for (auto [Follower, Latency] : Operations[Op].Followers) {
      Cycle[Follower] = std::max(
          Cycle[Follower], Cycle[Op] + Operations[Op].Length - 1 + Latency);
      if (--Waiting[Follower] == 0)
        Ready.push_back(Follower);
    }
  }
  return Cycle;
}

unsigned ListSchedule::getCycles() const {
  unsigned End = 0;
  for (auto [Op, Cycle] : zip(Operations, schedule()))
    if (Op.Where != Slot::Free)
      End = std::max(End, Cycle + Op.Length);
  return End + LoopOverhead;
}

//===----------------------------------------------------------------------===//
// What IR turns into
//===----------------------------------------------------------------------===//

bool Epiphany::isIntegerProduct(const Value *V) {
  return match(V, m_Mul(m_Value(), m_Unless(m_Constant())));
}

bool Epiphany::isChoice(const Instruction &I) {
  return isa<SelectInst, MinMaxIntrinsic>(I) ||
         match(&I, m_Intrinsic<Intrinsic::abs>());
}

bool Epiphany::isNarrowLoad(const Instruction &I) {
  return isa<LoadInst>(I) && isPlainAccess(I) &&
         (I.getType()->isIntegerTy(8) || I.getType()->isIntegerTy(16));
}

/// The multiplication that selection will fuse with this addition.
static Instruction *getFusedProduct(const Instruction &Sum) {
  bool IsFloat = Sum.getOpcode() == Instruction::FAdd ||
                 Sum.getOpcode() == Instruction::FSub;
  if (IsFloat ? !Sum.hasAllowContract() : Sum.getOpcode() != Instruction::Add)
    return nullptr;
  for (Value *Operand : reverse(Sum.operands()))
    if (auto *Product = dyn_cast<Instruction>(Operand);
        Product && Product->hasOneUse() &&
        Product->getParent() == Sum.getParent() &&
        (Product->getOpcode() == Instruction::FMul ||
         isIntegerProduct(Product)))
      return Product;
  return nullptr;
}

static bool isMultiplyAdd(const Instruction &I) {
  return match(&I, m_Intrinsic<Intrinsic::fmuladd>()) ||
         match(&I, m_Intrinsic<Intrinsic::fma>());
}

FpuNeed Epiphany::getFpuNeed(const Instruction &I) {
  auto IsWord = [](const Value *V) { return V->getType()->isFloatTy(); };
  if (isa<FPToSIInst, FPToUIInst>(I))
    return IsWord(I.getOperand(0)) && I.getType()->getScalarSizeInBits() <=
                                          (isa<FPToSIInst>(I) ? 32 : 31)
               ? FpuNeed::Truncation
               : FpuNeed::None;
  if (isIntegerProduct(&I) ||
      (I.getType()->isIntegerTy() && getFusedProduct(I)))
    return FpuNeed::Integers;
  bool Computes = isa<SIToFPInst, UIToFPInst>(I) || isMultiplyAdd(I) ||
                  (I.isBinaryOp() && I.getType()->isFloatingPointTy());
  if (Computes
          ? IsWord(&I)
          : (isa<FCmpInst>(I) || match(&I, m_Intrinsic<Intrinsic::lrint>())) &&
                IsWord(I.getOperand(0)) &&
                !isa<Constant>(I.getOperand(isa<FCmpInst>(I))))
    return FpuNeed::Floats;
  return FpuNeed::None;
}

bool Epiphany::needs(const Loop &L, FpuNeed Mode) {
  return any_of(L.blocks(), [&](const BasicBlock *Block) {
    return any_of(*Block,
                  [&](const Instruction &I) { return getFpuNeed(I) == Mode; });
  });
}

bool Epiphany::switchesModes(const Loop &L) {
  return needs(L, FpuNeed::Integers) &&
         (needs(L, FpuNeed::Floats) || needs(L, FpuNeed::Truncation));
}

bool Epiphany::usesFPU(const Instruction &I) {
  return getFpuNeed(I) != FpuNeed::None;
}

bool Epiphany::needsCall(const Instruction &I) {
  bool Computes = isa<SIToFPInst, UIToFPInst, FCmpInst>(I) ||
                  isMultiplyAdd(I) || I.getOpcode() == Instruction::Mul ||
                  (I.isBinaryOp() && I.getType()->isFloatingPointTy());
  if (Computes && (I.getType()->getScalarSizeInBits() > 32 ||
                   I.getOperand(0)->getType()->getScalarSizeInBits() > 32))
    return true;
  switch (I.getOpcode()) {
  case Instruction::SDiv:
  case Instruction::UDiv:
  case Instruction::SRem:
  case Instruction::URem:
    return !match(I.getOperand(1), m_Power2());
  case Instruction::FDiv:
  case Instruction::FRem:
  case Instruction::FPExt:
  case Instruction::FPTrunc:
    return true;
  case Instruction::FPToSI:
  case Instruction::FPToUI:
    return !usesFPU(I);
  case Instruction::UIToFP:
    return !I.hasNonNeg() && I.getOperand(0)->getType()->isIntegerTy(32);
  case Instruction::FCmp:
    return !I.hasNoNaNs();
  default:
    break;
  }
  const auto *Intrinsic = dyn_cast<IntrinsicInst>(&I);
  if (!Intrinsic)
    return isa<CallBase>(I);
  return !usesFPU(I) && !isa<MinMaxIntrinsic>(I) &&
         !isa<AssumeInst, NoAliasScopeDeclInst>(I) &&
         !is_contained({Intrinsic::abs, Intrinsic::fabs, Intrinsic::fshl,
                        Intrinsic::fshr, Intrinsic::bitreverse},
                       Intrinsic->getIntrinsicID());
}

static Slot getSlot(Instruction &I, const Loop &L, LoopContext &Context) {
  if (isa<PHINode, GetElementPtrInst, BitCastInst, PtrToIntInst, IntToPtrInst,
          TruncInst, FreezeInst, UnaryOperator, AssumeInst,
          NoAliasScopeDeclInst>(I) ||
      &I == L.getLatchCmpInst() || Context.getInduction(I, L) ||
      match(&I, m_ZExt(m_Load(m_Value()))))
    return Slot::Free;
  return usesFPU(I) ? Slot::Float : Slot::Integer;
}

static unsigned getLength(const Instruction &I) {
  if (isNarrowLoad(I))
    return 3;
  if ((isChoice(I) && !isa<SelectInst>(I)) ||
      match(&I, m_SExt(m_Load(m_Value()))))
    return 2;
  // With the carry, or with the bits that cross from word to word.
  if (I.isBinaryOp() && I.getType()->isIntegerTy(64))
    return I.isBitwiseLogicOp() ? 2 : 4;
  return 1;
}

/// The access just before Upper, if the two will be one ldrd or strd.
static Instruction *getLowerWord(Instruction &Upper, LoopContext &Context) {
  Instruction *Lower = Upper.getPrevNode();
  if (!isPlainAccess(Upper) || !Lower ||
      Lower->getOpcode() != Upper.getOpcode() ||
      getLoadStoreAlignment(Lower) < 8 || getAccessBytes(*Lower) != 4 ||
      getAccessBytes(Upper) != 4)
    return nullptr;
  std::optional<APInt> Gap = Context.SE.computeConstantDifference(
      Context.getAddress(Upper), Context.getAddress(*Lower));
  return Gap && *Gap == 4 ? Lower : nullptr;
}

/// From EpiphanySchedule.td.
static unsigned getLatency(unsigned WriterOpcode, unsigned ReaderOpcode) {
  static const MCLayer MC;
  auto GetClass = [](unsigned Opcode) {
    return MC.Subtarget->getSchedModel().getSchedClassDesc(
        MC.Instructions->get(Opcode).getSchedClass());
  };
  const auto &Write =
      *MC.Subtarget->getWriteLatencyEntry(GetClass(WriterOpcode), 0);
  return Write.Cycles - MC.Subtarget->getReadAdvanceCycles(
                            GetClass(ReaderOpcode), 0, Write.WriteResourceID);
}

unsigned Epiphany::getFloatLatency() { return getLatency(FADD, FADD); }

static unsigned getLatency(const BodyGraph::Node &From,
                           const Instruction &User) {
  if (From.Where == Slot::Free)
    return 0;
  unsigned Writer = isa<LoadInst>(From.Parts[0]) ? LDRri : ADDrr;
  unsigned Reader = isa<StoreInst>(User) ? STRri : ADDrr;
  return getLatency(From.Where == Slot::Float ? FADD : Writer,
                    usesFPU(User) ? FADD : Reader);
}

//===----------------------------------------------------------------------===//
// BodyGraph
//===----------------------------------------------------------------------===//

static const char *describeCall(const Instruction &I) {
  if (isa<CallBase>(I) && !isa<IntrinsicInst>(I))
    return "it contains a call";
  if (I.getType()->isDoubleTy() ||
      (I.getNumOperands() && I.getOperand(0)->getType()->isDoubleTy()))
    return "double arithmetic in it needs a library routine";
  if (I.isIntDivRem())
    return "an integer division in it needs a library routine";
  if (isa<FCmpInst>(I) || I.getOpcode() == Instruction::FDiv)
    return "a float comparison or division in it needs a library routine; "
           "-ffast-math may help";
  return "an operation in it needs a library routine";
}

const char *BodyGraph::findObstacle(const Loop &L) {
  // Dependences between accesses take quadratic time to find.
  constexpr unsigned MaxInstructions = 600;
  if (L.getNumBlocks() != 1 || !isa<BranchInst>(L.getHeader()->getTerminator()))
    return "its body has a branch";
  if (!L.getExitBlock())
    return "it never ends";
  if (L.getHeader()->front().isTerminator())
    return "its body is empty";
  if (L.getHeader()->size() > MaxInstructions)
    return "its body is too long";
  for (const Instruction &I : drop_end(*L.getHeader())) {
    if (const auto *Call = dyn_cast<CallBase>(&I); Call && Call->isInlineAsm())
      return "it contains inline assembly";
    if (needsCall(I))
      return describeCall(I);
    if (!isa<CallBase>(I) && I.mayReadOrWriteMemory() && !isPlainAccess(I))
      return "it has a volatile or atomic access";
    if (isa<AllocaInst>(I))
      return "it allocates on the stack";
  }
  return nullptr;
}

BodyGraph::BodyGraph(const Loop &L, LoopContext &Context)
    : SwitchesModes(switchesModes(L)) {
  addNodes(L, Context);
  addValueEdges(L);
  addMemoryEdges(L, Context);
}

void BodyGraph::addNodes(const Loop &L, LoopContext &Context) {
  DenseMap<Instruction *, Instruction *> FirstPartOf;
  SmallPtrSet<Instruction *, 32> FirstParts;
  for (Instruction &I : *L.getHeader()) {
    Instruction *First = getFusedProduct(I);
    if (!First)
      First = getLowerWord(I, Context);
    if (First && !FirstPartOf.contains(First)) {
      FirstPartOf[&I] = First;
      FirstParts.insert(First);
    }
  }
  for (Instruction &I : drop_end(*L.getHeader())) {
    if (FirstParts.contains(&I))
      continue;
    Node Next{{&I}, getSlot(I, L, Context), getLength(I), {}};
    if (Instruction *First = FirstPartOf.lookup(&I))
      Next.Parts = {First, &I};
    for (Instruction *Part : Next.Parts)
      NodeOf[Part] = Nodes.size();
    Nodes.push_back(std::move(Next));
  }
}

void BodyGraph::addValueEdges(const Loop &L) {
  for (auto [Number, To] : enumerate(Nodes))
    for (Instruction *Part : To.Parts)
      for (Use &Operand : Part->operands()) {
        auto *Phi = dyn_cast<PHINode>(Part);
        std::optional<unsigned> From = getNode(Operand);
        if (From && (Phi ? L.contains(Phi->getIncomingBlock(Operand))
                         : *From != Number))
          To.Inputs.push_back(
              {*From, getLatency(Nodes[*From], *Part), Phi != nullptr, true});
      }
}

void BodyGraph::addMemoryEdges(const Loop &L, LoopContext &Context) {
  auto Conflict = [&](const Node &From, const Node &To, unsigned Distance) {
    for (Instruction *A : From.Parts)
      for (Instruction *B : To.Parts)
        if (isPlainAccess(*A) && isPlainAccess(*B) &&
            (isa<StoreInst>(A) || isa<StoreInst>(B)) &&
            Context.mayOverlap(*A, *B, L, Distance))
          return true;
    return false;
  };
  for (auto [Later, To] : enumerate(Nodes))
    for (auto [Earlier, From] : enumerate(Nodes)) {
      if (Earlier < Later && Conflict(From, To, 0))
        To.Inputs.push_back({unsigned(Earlier), 1, false, false});
      if (Conflict(From, To, 1))
        To.Inputs.push_back({unsigned(Earlier), 1, true, false});
    }
}

std::optional<unsigned> BodyGraph::getNode(const Value *V) const {
  auto Found = NodeOf.find(V);
  return Found == NodeOf.end() ? std::nullopt : std::optional(Found->second);
}

unsigned BodyGraph::count(Slot Where) const {
  unsigned Cycles = 0;
  for (const Node &N : Nodes)
    Cycles += N.Where == Where ? N.Length : 0;
  return Cycles;
}

void BodyGraph::ignoreRecurrence(const PHINode &Phi) {
  Nodes[*getNode(&Phi)].Inputs.clear();
}

void BodyGraph::assumeWordLoad(const Instruction &Load) {
  Nodes[*getNode(&Load)].Length =
      any_of(Load.users(), IsaPred<SExtInst>) ? 1 : 2;
}

void BodyGraph::assumeShared(const Instruction &Load) {
  Nodes[*getNode(&Load)].Where = Slot::Free;
  for (const User *Reader : Load.users())
    if (std::optional<unsigned> Number = getNode(Reader);
        Number && isa<SExtInst>(Reader))
      Nodes[*Number].Where = Slot::Free;
}

void BodyGraph::assumeOnFpu(const Instruction &Sum, const Instruction *Shift) {
  unsigned Moved = *getNode(&Sum);
  Nodes[Moved].Where = Slot::Float;
  if (Shift)
    Nodes[*getNode(Shift)].Where = Slot::Free;
  for (auto [Number, N] : enumerate(Nodes))
    for (Edge &Input : N.Inputs)
      if (Input.From == Moved)
        Input.Latency = getFloatLatency();
      else if (Number == Moved && Nodes[Input.From].Where != Slot::Float)
        ++Input.Latency;
}

std::vector<unsigned> BodyGraph::schedule() const {
  return repeat(1).schedule();
}

unsigned BodyGraph::getCycles(unsigned Copies) const {
  constexpr unsigned TwoSwitches = 45;
  return repeat(Copies).getCycles() + (SwitchesModes ? TwoSwitches : 0);
}

ListSchedule BodyGraph::repeat(unsigned Copies) const {
  ListSchedule Table;
  for (unsigned Copy = 0; Copy != Copies; ++Copy)
    for (const Node &N : Nodes) {
      unsigned Op = Table.add(N.Where, N.Length);
      for (const Edge &Input : N.Inputs)
        if (Copy || !Input.IsCarried)
          Table.order(((Copy - Input.IsCarried) * Nodes.size()) + Input.From,
                      Op, Input.Latency);
    }
  return Table;
}

double Epiphany::getAllowance(const Loop &L, const BodyGraph &Graph,
                              const LoopContext &Context) {
  bool Walks = any_of(*L.getHeader(), isPlainAccess) && Context.IsAggressive;
  double Allowance = isCold(L)                  ? 25
                     : Graph.count(Slot::Float) ? 200
                     : Walks                    ? 120
                                                : 25;
  return Allowance * L.getLoopDepth() * (Context.IsAggressive ? 2.5 : 1);
}
