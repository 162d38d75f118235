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

unsigned ListSchedule::add(Slot Where) {
  Operations.push_back({Where, 0, {}});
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
      FreeFrom[unsigned(Operations[Op].Where)] = Cycle[Op] + 1;
    for (auto [Follower, Latency] : Operations[Op].Followers) {
      Cycle[Follower] = std::max(Cycle[Follower], Cycle[Op] + Latency);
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
      End = std::max(End, Cycle + 1);
  return End + LoopOverhead;
}

//===----------------------------------------------------------------------===//
// What IR turns into
//===----------------------------------------------------------------------===//

static bool isIntegerProduct(const Value *V) {
  return match(V, m_Mul(m_Value(), m_Unless(m_Constant())));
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

bool Epiphany::usesFPU(const Instruction &I) {
  return isa<SIToFPInst, UIToFPInst, FPToSIInst, FCmpInst>(I) ||
         (I.isBinaryOp() && I.getType()->isFloatingPointTy()) ||
         isMultiplyAdd(I) || isIntegerProduct(&I) || getFusedProduct(I);
}

bool Epiphany::needsCall(const Instruction &I) {
  if (usesFPU(I) && (I.getType()->getScalarSizeInBits() > 32 ||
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
  case Instruction::FPToSI:
  case Instruction::FPToUI:
  case Instruction::FPExt:
  case Instruction::FPTrunc:
    return true;
  case Instruction::FCmp:
    return !I.hasNoNaNs();
  default:
    break;
  }
  const auto *Intrinsic = dyn_cast<IntrinsicInst>(&I);
  if (!Intrinsic)
    return isa<CallBase>(I);
  return !isMultiplyAdd(I) && !isa<MinMaxIntrinsic>(I) &&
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
      return isa<CallBase>(I) ? "it contains a call"
                              : "an operation in it needs a library routine";
    if (!isa<CallBase>(I) && I.mayReadOrWriteMemory() && !isPlainAccess(I))
      return "it has a volatile or atomic access";
    if (isa<AllocaInst>(I))
      return "it allocates on the stack";
  }
  return nullptr;
}

BodyGraph::BodyGraph(const Loop &L, LoopContext &Context) {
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
    Node Next{{&I}, getSlot(I, L, Context), {}};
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
  return count_if(Nodes, [&](const Node &N) { return N.Where == Where; });
}

void BodyGraph::ignoreRecurrence(const PHINode &Phi) {
  Nodes[*getNode(&Phi)].Inputs.clear();
}

unsigned BodyGraph::getCycles(unsigned Copies) const {
  ListSchedule Table;
  for (unsigned Copy = 0; Copy != Copies; ++Copy)
    for (const Node &N : Nodes) {
      unsigned Op = Table.add(N.Where);
      for (const Edge &Input : N.Inputs)
        if (Copy || !Input.IsCarried)
          Table.order(((Copy - Input.IsCarried) * Nodes.size()) + Input.From,
                      Op, Input.Latency);
    }
  return Table.getCycles();
}

double Epiphany::getAllowance(const Loop &L, const BodyGraph &Graph,
                              const LoopContext &Context) {
  double Allowance = Graph.count(Slot::Float) && !isCold(L) ? 200 : 25;
  return Allowance * L.getLoopDepth() * (Context.IsAggressive ? 2.5 : 1);
}
