//===- FunctionOrder.cpp - Order functions for 2-byte calls ---------------===//
//
// A call or tail call within a section takes 2 bytes if its target is within
// 256 bytes, and 4 if not. This pass reorders the module's functions to bring
// more calls within that reach:
//
//   f:    bl g      ; 4 bytes        f:    bl g      ; 2 bytes
//   big:  ...                  =>    g:    ...
//   g:    ...                        big:  ...
//
// Far calls of one target can share a relay if they lie together, so that
// counts too. A function for size that ends in a tail call of the next one
// needs no branch at all, and falls through.
//
// The pass runs last, when sizes are known and the outliner has added its
// functions. The search is simulated annealing with a fixed seed, in which a
// move puts a function beside one that it calls or is called by. A move changes
// only calls near the two places, so it is scored in constant time, and the
// number of moves is proportional to the number of calls. The source's order
// stays unless another is better.
//
//===----------------------------------------------------------------------===//

#include "CodeLayout.h"
#include "EpiphanyIR.h"
#include "EpiphanyMachinePass.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetLoweringObjectFile.h"
#include "llvm/Target/TargetMachine.h"
#include <list>
#include <map>
#include <random>

using namespace llvm;
using namespace llvm::Epiphany;

#define DEBUG_TYPE "eze-function-order"

EZE_COUNTER(NumReordered, "modules reordered");
EZE_COUNTER(NumFallThroughs, "tail calls that need no branch");

namespace {

constexpr size_t MovesPerCall = 80;

/// What each saves, in about quarters of a byte.
constexpr int WorthOfNearCall = 8, WorthOfRelay = 5;

struct Routine;

/// Whatever is called or branched to, in this module or not.
struct Destination {
  Routine *Callee = nullptr;
  std::vector<Routine *> Callers;
  /// The last far call of it in the stretch being scored.
  int LastAddress = 0;
  size_t Stamp = 0;
};

struct Routine {
  struct Call {
    int Offset;
    Destination *Target;
    bool MayFallThrough, MayRelay;
  };

  Function *F = nullptr;
  int Size = 0;
  /// Only those close enough to one of its ends to reach out.
  std::vector<Call> Calls;

  /// Its address in the stretch being scored, which Stamp identifies.
  int Address = 0;
  size_t Stamp = 0;
  std::list<Routine *>::iterator Place;
};

class OrderSearch {
public:
  explicit OrderSearch(MutableArrayRef<Routine> Routines);
  /// Returns how much more the order is worth than at first.
  int run();
  const std::list<Routine *> &order() const { return Order; }

private:
  using Position = std::list<Routine *>::iterator;

  int getWorth(Position Gap, Routine *Inserted);
  int tryMove(Routine &Moved, Routine &Partner, bool AcceptLoss);

  std::list<Routine *> Order;
  std::vector<std::pair<Routine *, Destination *>> Edges;
  std::vector<Routine *> Stretch;
  size_t Stamp = 0;
  std::minstd_rand Random;
};

// NOLINTNEXTLINE(bugprone-random-generator-seed): output must be repeatable.
OrderSearch::OrderSearch(MutableArrayRef<Routine> Routines) {
  for (Routine &R : Routines) {
    R.Place = Order.insert(Order.end(), &R);
    for (const Routine::Call &C : R.Calls)
      if (C.Target->Callee || (C.MayRelay && C.Target->Callers.size() > 1))
        Edges.emplace_back(&R, C.Target);
  }
}

/// The worth of the short calls among the routines that are within reach of \p
/// Gap, as they would be with \p Inserted, if any, put there. One that falls
/// through counts twice.
int OrderSearch::getWorth(Position Gap, Routine *Inserted) {
  ++Stamp;
  Stretch.clear();
  auto Add = [&](Routine *R, int Address) {
    R->Address = Address;
    R->Stamp = Stamp;
    Stretch.push_back(R);
  };
  int Address = 0;
  for (Position I = Gap; I != Order.begin() && Address > -NearReach;) {
    Address -= (*--I)->Size;
    Add(*I, Address);
  }
  std::reverse(Stretch.begin(), Stretch.end());
  if (Inserted)
    Add(Inserted, 0);
  Address = 0;
  for (Position I = Gap; I != Order.end() && Address < NearReach; ++I) {
    Add(*I, Address + (Inserted ? Inserted->Size : 0));
    Address += (*I)->Size;
  }

  int Worth = 0;
  for (const Routine *Caller : Stretch)
    for (const Routine::Call &C : Caller->Calls) {
      Destination &Target = *C.Target;
      int From = Caller->Address + C.Offset;
      if (const Routine *Callee = Target.Callee;
          Callee && Callee->Stamp == Stamp && isNear(Callee->Address - From)) {
        bool FallsThrough = C.MayFallThrough &&
                            Callee->Address == Caller->Address + Caller->Size;
        Worth += WorthOfNearCall * (1 + FallsThrough);
      } else if (C.MayRelay) {
        if (std::exchange(Target.Stamp, Stamp) == Stamp &&
            isNear(From - Target.LastAddress))
          Worth += WorthOfRelay;
        Target.LastAddress = From;
      }
    }
  return Worth;
}

/// Returns the gain, which is 0 if the routine stays where it is.
int OrderSearch::tryMove(Routine &Moved, Routine &Partner, bool AcceptLoss) {
  Position From = Order.erase(Moved.Place), To = Partner.Place;
  // Beside the partner, or up to two routines further off.
  int Steps = int(Random() % 6) - 2;
  for (; Steps < 0 && To != Order.begin(); ++Steps)
    --To;
  for (; Steps > 0 && To != Order.end(); --Steps)
    ++To;

  auto ValueAt = [&](Position Gap) {
    return getWorth(Gap, &Moved) - getWorth(Gap, nullptr);
  };
  int Gain = To == From ? 0 : ValueAt(To) - ValueAt(From);
  bool Accept = Gain >= (AcceptLoss ? -WorthOfNearCall : 0);
  Moved.Place = Order.insert(Accept ? To : From, &Moved);
  return Accept ? Gain : 0;
}

int OrderSearch::run() {
  int Gain = 0;
  size_t Moves = MovesPerCall * Edges.size();
  for (size_t Move = 0; Move < Moves; ++Move) {
    auto [Moved, Target] = Edges[Random() % Edges.size()];
    Routine *Partner = Target->Callee && Random() % 3
                           ? Target->Callee
                           : Target->Callers[Random() % Target->Callers.size()];
    if (Partner == Moved)
      continue;
    if (Random() % 2)
      std::swap(Moved, Partner);
    // The chance of taking a loss falls from a fifth to nothing, early enough
    // for the last moves to recover.
    bool AcceptLoss = 4 * (Random() % Moves) + Move < Moves * 4 / 5;
    Gain += tryMove(*Moved, *Partner, AcceptLoss);
  }
  return Gain;
}

} // namespace

static const Function *getCallee(const MachineInstr &MI) {
  const Module &M = *MI.getMF()->getFunction().getParent();
  for (const MachineOperand &MO : MI.explicit_operands())
    if (const GlobalValue *Callee = MO.isGlobal() ? MO.getGlobal()
                                    : MO.isSymbol()
                                        ? M.getNamedValue(MO.getSymbolName())
                                        : nullptr)
      return getKnownBody(*Callee);
  return nullptr;
}

/// A function that is nothing but the branch keeps it, and so its own address.
static bool mayFallThrough(const MachineInstr &MI) {
  const MachineFunction &MF = *MI.getMF();
  const MachineBasicBlock &Last = MF.back();
  return MI.getOpcode() == TAIL_B && MF.getFunction().hasOptSize() &&
         MI.getParent() == &Last && !MI.getOperand(0).getOffset() &&
         any_of(MF.front(), [&](const MachineInstr &Other) {
           return &Other != &MI && !Other.isMetaInstruction() &&
                  !Other.isInlineAsm();
         });
}

static void measure(Routine &R, MachineFunction &MF,
                    const DenseMap<const Function *, Routine *> &Routines,
                    std::map<const void *, Destination> &Destinations) {
  CodeLayout Alone(&MF);
  R.Size = std::max(Alone.Bytes, 2);
  for (const Transfer &T : Alone.Transfers) {
    Routine *Callee = Routines.lookup(getCallee(*T.MI));
    if (Callee == &R || !(T.MI->isCall() || T.MI->isReturn()))
      continue;
    Destination &Target = Destinations[getTransferTarget(*T.MI)];
    Target.Callee = Callee;
    Target.Callers.push_back(&R);
    R.Calls.push_back({T.Address, &Target, mayFallThrough(*T.MI),
                       MF.getFunction().hasMinSize()});
  }
  erase_if(R.Calls, [&](const Routine::Call &C) {
    return C.Offset >= NearReach && R.Size - C.Offset >= NearReach;
  });
}

static void
dropBranchesToNext(Module &M, const MachineModuleInfo &MMI,
                   const DenseMap<const Function *, Routine *> &Routines) {
  MachineFunction *Before = nullptr;
  for (Function &F : M) {
    MachineFunction *MF = MMI.getMachineFunction(F);
    if (!MF)
      continue;
    if (Before && Routines.contains(&F) &&
        std::max(MF->getAlignment(), F.getAlign().valueOrOne()) <= 2)
      for (MachineInstr &MI : Before->back().terminators())
        if (mayFallThrough(MI) && getCallee(MI) == &F) {
          MI.setDesc(MF->getSubtarget().getInstrInfo()->get(TAIL_FALL));
          NumFallThroughs.note(MI);
        }
    Before = Routines.contains(&F) && !MF->empty() ? MF : nullptr;
  }
}

static bool orderFunctions(Module &M, MachineModuleInfo &MMI) {
  const TargetMachine &TM = MMI.getTarget();
  const TargetLoweringObjectFile &Object = *TM.getObjFileLowering();
  std::vector<Routine> Routines;
  for (Function &F : M) {
    // Attributes such as cold and retain give a function a section too.
    if (!MMI.getMachineFunction(F) || F.hasSection() ||
        Object.SectionForGlobal(&F, TM) != Object.getTextSection())
      continue;
    if (!isPassEnabled(F, "function-order"))
      return false;
    Routines.emplace_back().F = &F;
  }
  DenseMap<const Function *, Routine *> ByFunction;
  for (Routine &R : Routines)
    ByFunction[R.F] = &R;
  std::map<const void *, Destination> Destinations;
  for (Routine &R : Routines)
    measure(R, *MMI.getMachineFunction(*R.F), ByFunction, Destinations);

  OrderSearch Search(Routines);
  if (int Gain = Search.run(); Gain > 0) {
    NumReordered.note(M.getName(), "about " + Twine(Gain / 4) + " bytes");
    for (const Routine *R : Search.order())
      M.getFunctionList().splice(M.end(), M.getFunctionList(),
                                 R->F->getIterator());
  }
  dropBranchesToNext(M, MMI, ByFunction);
  return true;
}

static const RegisterPass<MachineModulePass<orderFunctions>>
    Registered(DEBUG_TYPE, "Epiphany function order");
