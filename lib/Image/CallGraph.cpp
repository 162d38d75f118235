//===- CallGraph.cpp - The stack use of each function ---------------------===//

#include "Image/CallGraph.h"
#include "ABI/Fit.h"
#include "Image/StackDepth.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include <deque>

using namespace llvm;
using namespace llvm::Epiphany;
using namespace eze::image;

/// A dataflow analysis of all the code that one entry reaches without a call.
class CallGraph::Walk {
public:
  Walk(CallGraph &Graph, uint32_t Entry) : Graph(Graph), Entry(Entry) {
    Graph.Uses[Entry] = std::nullopt;
    reach(Entry, RegisterState());
  }

  /// Runs until it needs the use of a new callee, which it returns. At the end
  /// it records its own use, and returns nothing.
  std::optional<uint32_t> resume();

private:
  bool reachCases(const Item &Function, Fact Target,
                  const RegisterState &State);
  bool reachNextCase();
  void visit(uint32_t Address);
  void step(const Item &Function, const DecodedInst &I, RegisterState State);
  void runOn(const Item &Function, const DecodedInst &I,
             const RegisterState &State);
  void reach(uint32_t Address, const RegisterState &State);
  void jump(const Item &From, uint32_t Target, RegisterState State);
  void jumpThroughRegister(const Item &From, Fact Target, RegisterState State);
  /// False if the callee never returns, or must be walked first.
  bool call(uint32_t Callee, RegisterState &State);
  void leave(const RegisterState &State);
  void deepen(int64_t Depth, std::optional<uint32_t> Callee = std::nullopt);
  void giveUp(uint32_t Address, StringRef Why);

  CallGraph &Graph;
  uint32_t Entry;
  StackUse Use;
  std::map<uint32_t, RegisterState> Places;
  /// The instruction that is being followed.
  uint32_t Current = 0;
  std::set<uint32_t> Pending;
  std::optional<uint32_t> Awaited;

  /// A jump with no table to somewhere in Function, and how far its cases have
  /// been sought.
  struct Switch {
    const Item *Function;
    RegisterState State;
    uint32_t Next;
  };
  std::vector<Switch> Switches;
  std::set<const Item *> HaveSwitches;
};

std::optional<uint32_t> CallGraph::Walk::resume() {
  while (!Pending.empty() || reachNextCase()) {
    uint32_t Address = Pending.extract(Pending.begin()).value();
    visit(Address);
    if (Awaited) {
      Pending.insert(Address);
      return std::exchange(Awaited, std::nullopt);
    }
  }
  Graph.Uses[Entry] = Use;
  return std::nullopt;
}

/// Follows a table both ways, as far as its entries lie in \p Function. False
/// if
/// \p Target is from no such table.
bool CallGraph::Walk::reachCases(const Item &Function, Fact Target,
                                 const RegisterState &State) {
  auto GetCase = [&](uint32_t At) {
    std::optional<uint32_t> Case =
        readMemory(Graph.Program, At, Target.EntryBytes);
    // A case that cannot occur has no code, and may lie at the very end.
    return Case > Function.Address && Case <= Function.end() ? Case
                                                             : std::nullopt;
  };
  if (!Target.is(Fact::TableEntry))
    return false;
  bool HasCases = false;
  for (int Step : {int(Target.EntryBytes), -int(Target.EntryBytes)}) {
    for (uint32_t At = Target.Number; auto Case = GetCase(At); At += Step)
      if (Function.contains(*Case)) {
        reach(*Case, State);
        HasCases = true;
      }
  }
  return HasCases;
}

/// With no table, the cases are whatever else in the function has not run.
bool CallGraph::Walk::reachNextCase() {
  for (; !Switches.empty(); Switches.pop_back()) {
    auto &[Function, State, Next] = Switches.back();
    while (Next < Function->end()) {
      DecodedInst I = decode(*Function->Home, Next, Function->end());
      Next = I.end();
      if (Places.count(I.Address))
        continue;
      // With the frame open, this is a return, or a relay that other functions
      // use.
      if (I.opcode() == B && State.getDepth() > 0 &&
          !Function->contains(I.getTarget().value_or(0))) {
        leave(RegisterState());
        continue;
      }
      reach(I.Address, State);
      return true;
    }
  }
  return false;
}

void CallGraph::Walk::visit(uint32_t Address) {
  const Item *Function = Graph.findItem(Address);
  if (!Function || Function->Kind == ItemKind::Bss)
    return giveUp(Entry, "jumps to code that is not in the program");
  DecodedInst I = decode(*Function->Home, Address, Function->Home->end());
  Current = Address;
  if (I.IsValid)
    step(*Function, I, Places[Address]);
}

/// trap 3 exits, and 4 and 5 report a test's result.
static bool stops(const Item &Function, const DecodedInst &I) {
  if (I.opcode() == TRAP)
    return is_contained({3, 4, 5}, I.Inst.getOperand(0).getImm());
  return I.opcode() == UNIMPL ||
         (I.opcode() == IDLE && I.end() == Function.end());
}

/// Whether the code takes its return address from elsewhere than lr before it
/// saves that or branches, which no function that is called does.
static bool closesFrameFirst(const Item &Code) {
  for (uint32_t At = Code.Address; Code.contains(At);) {
    DecodedInst I = decode(*Code.Home, At, Code.end());
    std::optional<Access> Memory = getAccess(I);
    if (Memory && getNumber(Memory->Data) == getNumber(R14))
      return !Memory->IsStore && Memory->Base == R13;
    if (!I.IsValid || I.desc().isTerminator() || I.desc().isCall())
      break;
    At = I.end();
  }
  return false;
}

/// The cache manager passes a call on to r12.
static MCRegister getCalleeRegister(const DecodedInst &I, bool HasNoCache) {
  MCRegister Named = I.Inst.getOperand(0).getReg();
  return HasNoCache || getNumber(Named) != eze::fit::CallRegister
             ? Named
             : MCRegister(R12);
}

void CallGraph::Walk::step(const Item &Function, const DecodedInst &I,
                           RegisterState State) {
  Use.Written |= State.getWritten();
  // A relay to a return is followed as code.
  uint32_t Target =
      followRelays(I).getTarget().value_or(I.getTarget().value_or(0));
  switch (I.opcode()) {
  case B:
    return jump(Function, Target, State);
  case Bcc:
    jump(Function, Target, State);
    break;
  case BL:
    // A subroutine within a function may leave by that function's own exit.
    if (Function.contains(Target) && Target != Function.Address) {
      reach(Target, State);
      State.returnFromCall();
    } else if (!call(Target, State)) {
      return;
    }
    break;
  case JALR:
    if (Fact Callee =
            State.get(getCalleeRegister(I, Graph.CachedFunctions.empty()));
        !Callee.is(Fact::Constant)) {
      giveUp(I.Address, "calls through a pointer");
      State.returnFromCall();
    } else if (!call(Callee.Number, State)) {
      return;
    }
    break;
  case JR:
    return jumpThroughRegister(Function,
                               State.get(I.Inst.getOperand(0).getReg()), State);
  case RTS:
    return leave(State);
  case RTI:
    Graph.ReachedReturns.insert(I.Address);
    // Start-up leaves the sync handler by returning to its own next step.
    if (State.getInterruptReturn().is(Fact::Constant))
      reach(State.getInterruptReturn().Number, State);
    return;
  default:
    Use.EnablesInterrupts |= I.opcode() == GIE;
    deepen(State.execute(I, Graph.Program));
    deepen(State.getDepth());
    if (State.hasVariableDepth() && !Places[I.Address].hasVariableDepth())
      giveUp(I.Address, VariableFrame);
    if (stops(Function, I))
      return;
  }
  runOn(Function, I, State);
}

void CallGraph::Walk::runOn(const Item &Function, const DecodedInst &I,
                            const RegisterState &State) {
  const Item *Next = Graph.findItem(I.end());
  if (!Next)
    return;
  // The pieces of start-up are one routine, and share what is in the registers.
  if (State.hasNewStack() || Next == &Function)
    return reach(I.end(), State);

  // A call that ends a function does not return, whatever the callee might do.
  // Only assembly goes on from there, to a piece that closes the frame.
  if (I.desc().isCall() && !closesFrameFirst(*Next))
    return;
  // Running on into the next function is as good as a jump to it.
  jump(Function, I.end(), State);
}

void CallGraph::Walk::reach(uint32_t Address, const RegisterState &State) {
  auto [Known, IsNew] = Places.try_emplace(Address, State);
  // A loop that lowers sp may do so any number of times.
  if (Address <= Current && State.getDepth() > Known->second.getDepth())
    return giveUp(Address, VariableFrame);
  if (IsNew || Known->second.merge(State))
    Pending.insert(Address);
}

void CallGraph::Walk::jump(const Item &From, uint32_t Target,
                           RegisterState State) {
  Target = Graph.skipCache(Target);
  const Item *To = Graph.findItem(Target);
  // With the frame still open, the target is a shared part of this function.
  bool IsTailCall = !To || (To != &From && To->Address == Target &&
                            State.getDepth() <= 0 && !Places.count(Target));
  if (!IsTailCall)
    reach(Target, State);
  else if (call(Target, State))
    leave(State);
}

void CallGraph::Walk::jumpThroughRegister(const Item &From, Fact Target,
                                          RegisterState State) {
  if (Target.is(Fact::Constant))
    return jump(From, Target.Number, State);
  if (Target.is(Fact::ReturnAddress) || State.hasNewStack())
    return leave(State);
  if (reachCases(From, Target, State))
    return;

  // A tail call would have closed the frame, and would not compute its target.
  if (!Target.is(Fact::Indexed) && State.getDepth() <= 0) {
    giveUp(From.Address, "calls through a pointer");
    State.returnFromCall();
    leave(State);
  }
  if (HaveSwitches.insert(&From).second)
    Switches.push_back({&From, State, From.Address});
}

bool CallGraph::Walk::call(uint32_t Callee, RegisterState &State) {
  Callee = Graph.skipCache(Callee);
  // Address 0 is an undefined weak function's, whose call never runs.
  if (Callee == 0 || !Graph.findItem(Callee)) {
    if (Callee != 0)
      giveUp(Entry, "calls code that is not in the program");
    State.returnFromCall();
    return true;
  }
  auto Known = Graph.Uses.find(Callee);
  if (Known == Graph.Uses.end()) {
    Awaited = Callee;
    return false;
  }
  if (!Known->second) {
    giveUp(Callee, Recursion);
    State.returnFromCall();
    return true;
  }
  const StackUse &Inner = *Known->second;
  deepen(State.getDepth() + Inner.Depth, Callee);
  Use.EnablesInterrupts |= Inner.EnablesInterrupts;
  State.returnFromCall(Inner.Growth.value_or(0), Inner.Written);
  return Inner.Growth.has_value();
}

void CallGraph::Walk::leave(const RegisterState &State) {
  // longjmp goes back to code that has been walked already.
  if (State.hasLeftStack())
    return;
  Use.Written |= State.getWritten();
  int32_t Growth =
      State.hasNewStack() || State.hasVariableDepth() ? 0 : State.getDepth();
  Use.Growth = std::min(Growth, Use.Growth.value_or(Growth));
}

void CallGraph::Walk::deepen(int64_t Depth, std::optional<uint32_t> Callee) {
  if (Depth <= Use.Depth)
    return;
  Use.Depth = Depth;
  Use.DeepestCallee = Callee;
}

void CallGraph::Walk::giveUp(uint32_t Address, StringRef Why) {
  Graph.Unknowns.insert((Graph.getName(Address) + " " + Why).str());
}

CallGraph::CallGraph(const Image &Program)
    : Program(Program), Items(findItems(Program)) {
  erase_if(Items, [](const Item &Entry) { return !Entry.Home; });
  stable_sort(Items, [](const Item &A, const Item &B) {
    return A.Address < B.Address;
  });
  auto Find = [&](StringRef Name) -> std::optional<uint32_t> {
    for (const std::string &Spelling : {Name.str(), "_" + Name.str()})
      if (const Symbol *Sym = Program.findSymbol(Spelling))
        return Sym->Address;
    return std::nullopt;
  };
  std::vector<fit::Block> Blocks =
      fit::readBlocks(Find, [&](uint32_t Address, unsigned Size) {
        return readMemory(Program, Address, Size);
      });
  uint32_t Slots = Find(fit::SlotsSymbol).value_or(0);
  for (size_t Slot = 1; Slot < Blocks.size(); ++Slot)
    CachedFunctions[Slots + (Slot * fit::SlotSize)] = Blocks[Slot].Address;
}

uint32_t CallGraph::skipCache(uint32_t Target) const {
  auto Found = CachedFunctions.find(Target);
  return Found == CachedFunctions.end() ? Target : Found->second;
}

StackUse CallGraph::getUse(uint32_t Entry) {
  // A chain of calls may be longer than our own stack would allow.
  std::deque<Walk> Chain;
  if (!Uses.count(Entry))
    Chain.emplace_back(*this, Entry);
  while (!Chain.empty()) {
    if (std::optional<uint32_t> Callee = Chain.back().resume())
      Chain.emplace_back(*this, *Callee);
    else
      Chain.pop_back();
  }
  return *Uses[Entry];
}

const Item *CallGraph::findItem(uint32_t Address) const {
  auto After = partition_point(
      Items, [&](const Item &Entry) { return Entry.Address <= Address; });
  if (After == Items.begin() || !std::prev(After)->contains(Address))
    return nullptr;
  return &*std::prev(After);
}

std::string CallGraph::getName(uint32_t Address) const {
  const Item *Function = findItem(Address);
  return Function && Function->IsNamed
             ? demangle(Function->Name)
             : "the code at 0x" + utohexstr(Address, /*LowerCase=*/true);
}
