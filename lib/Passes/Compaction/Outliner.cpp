//===- Outliner.cpp - Make routines of repeated sequences -----------------===//
//
// Sequences need not name the same registers. The routine takes those of one of
// them; the others must have its temporaries free, and pay for a copy of each
// input and result that is elsewhere.
//
// Nothing is pushed, so stack slots stay where they are. A call overwrites lr:
// a leaf then keeps its return address in r12, and a routine that calls keeps
// its own in r15.
//
// Callers already rely on which registers a function leaves alone, so a routine
// may overwrite only what its caller wrote before.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyMachinePass.h"
#include "Passes/CodeLayout.h"
#include "Routines.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Module.h"
#include <queue>

#define DEBUG_TYPE "eze-outliner"

using namespace llvm;
using namespace llvm::Epiphany;

EZE_COUNTER(NumOutlined, "sequences replaced by a call");
EZE_COUNTER(NumParked, "leaves that keep their return address in r12");

namespace {

/// A function from which sequences may be taken.
struct Host {
  /// Its callers have been told that it keeps all other registers.
  UnitSet MayWrite;
  /// Set for a leaf whose lr can be freed.
  std::optional<int> ParkingBytes;
  bool IsParked = false, HasChanged = false;
};

/// One use of a routine.
struct Site {
  unsigned Start;
  ParallelCopy In, Out;
  /// The routine's registers that the site needs afterwards.
  UnitSet Outputs;
  bool NeedsParking = false;
};

struct Plan {
  int Gain = 0;
  /// The sequence whose registers the routine has.
  unsigned Model = 0;
  SmallVector<Site, 4> Sites;
};

struct Repeat {
  SmallVector<unsigned, 4> Starts;
  unsigned Length;
};

class Outliner {
public:
  explicit Outliner(MachineModuleInfo &MMI) : MMI(MMI) {}
  void add(MachineFunction &MF);
  bool run();

private:
  ArrayRef<Step> getSequence(unsigned Start, unsigned Length) const {
    return ArrayRef(Steps).slice(Start, Length);
  }
  Host &getHost(unsigned Start) { return Hosts[Owners[Start]]; }
  int getBytes(unsigned Start, unsigned Length) const {
    return BytesBefore[Start + Length] - BytesBefore[Start];
  }
  std::optional<Site> adapt(unsigned Start, unsigned Length,
                            const Interface &Own, const Interface &Model);
  Plan planWith(const Repeat &R, ArrayRef<Interface> Interfaces, size_t Model);
  Plan plan(Repeat &R);
  void carryOut(const Plan &Chosen, unsigned Length);

  MachineModuleInfo &MMI;
  MapVector<MachineFunction *, Host> Hosts;
  std::vector<Step> Steps;
  /// These three are by step.
  std::vector<MachineFunction *> Owners;
  std::vector<int> BytesBefore = {0};
  BitVector IsGone;
};

} // namespace

static constexpr Unit LinkUnit = LR - R0;

/// Frames stay in their functions, for unwinding and stack analysis.
static bool mayOutline(const Effects &E) {
  const MachineInstr &MI = *E.MI;
  if (!isShareable(MI) || any_of(MI.operands(), [](const MachineOperand &MO) {
        return MO.isMBB() || MO.isJTI() || MO.isCPI() || MO.isBlockAddress();
      }))
    return false;
  return MI.isReturn() ||
         (!MI.isTerminator() && !E.Written[getGPRNumber(SP)] &&
          !E.Read[LinkUnit] && (MI.isCall() || !E.Written[LinkUnit]) &&
          MI.getOpcode() != MOVFS && MI.getOpcode() != MOVTS);
}

void Outliner::add(MachineFunction &MF) {
  Host &Added = Hosts[&MF];
  Added.ParkingBytes = getParkingBytes(MF);
  recomputeLiveness(MF);
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  for (MachineBasicBlock &MBB : MF) {
    auto Code = getEffects(MBB, MBB.end());
    SmallVector<UnitSet> LiveAfter(Code.size());
    const UnitSet Always = getAlwaysLive(MF);
    UnitSet Live = getLiveBefore(MBB, MBB.end());
    for (size_t At = Code.size(); At--; Code[At].stepBackward(Live))
      LiveAfter[At] = Live | Always;

    size_t Begin = Steps.size();
    auto EndRun = [&] {
      for (; Begin != Steps.size(); ++Begin)
        Steps[Begin].End = Steps.size();
    };
    for (auto [E, After] : zip_equal(Code, LiveAfter)) {
      Added.MayWrite |= E.Written;
      if (!mayOutline(E)) {
        EndRun();
        continue;
      }
      Steps.emplace_back(*E.MI).LiveAfter = After;
      Owners.push_back(&MF);
      BytesBefore.push_back(BytesBefore.back() +
                            int(std::min(TII.getInstSizeInBytes(*E.MI),
                                         E.MI->isCall() || E.MI->isReturn()
                                             ? ExpectedTransferBytes
                                             : ~0U)));
    }
    EndRun();
  }
  Added.MayWrite &= ~UnitSet(eze::SavedInOneDialect);
}

/// How the sequence at \p Start can use a routine with other registers.
std::optional<Site> Outliner::adapt(unsigned Start, unsigned Length,
                                    const Interface &Own,
                                    const Interface &Model) {
  ArrayRef<Step> Sequence = getSequence(Start, Length);
  const UnitSet &LiveAfter = Sequence.back().LiveAfter;
  Ending How = getEnding(Sequence);
  Site Use{Start, {}, {}, {}};
  for (auto [Wanted, Held] : zip_equal(Model.Inputs, Own.Inputs))
    Use.In.add(Wanted, Held);
  for (auto [Made, Wanted] : zip_equal(Model.Results, Own.Results)) {
    if (!Wanted.Lasts || !LiveAfter[Wanted.Home] || Wanted.Home == LinkUnit)
      continue;
    if (!Made.Lasts || (How == Ending::Exit && Made.Home != Wanted.Home))
      return std::nullopt;
    Use.Out.add(Wanted.Home, Made.Home);
    Use.Outputs.set(Made.Home);
  }

  UnitSet Clobbered = Model.Written | Use.In.getWritten();
  if (How == Ending::Parked) {
    Unit Parking = getGPRNumber(ParkingInRoutine);
    if (Clobbered[Parking] || is_contained(Model.Inputs, Parking))
      return std::nullopt;
    Clobbered.set(Parking);
  }
  const Host &Home = getHost(Start);
  if ((Clobbered & ~Own.Written & (LiveAfter | ~Home.MayWrite)).any() ||
      !Use.In.schedule() || !Use.Out.schedule())
    return std::nullopt;

  // A leaf's return is about to change, so only one that is not parked may go.
  if (How == Ending::Exit)
    return Home.IsParked ? std::nullopt : std::optional(Use);
  Use.NeedsParking = How == Ending::Return && LiveAfter[LinkUnit];
  return Use.NeedsParking && !Home.ParkingBytes ? std::nullopt
                                                : std::optional(Use);
}

Plan Outliner::planWith(const Repeat &R, ArrayRef<Interface> Interfaces,
                        size_t Model) {
  constexpr int Transfer = ExpectedTransferBytes;
  Plan Result{0, R.Starts[Model], {}};
  // A leaf takes part only if all its sites together pay for parking.
  size_t FirstInHost = 0;
  int GainInHost = 0;
  auto LeaveHost = [&] {
    if (FirstInHost != Result.Sites.size() && Result.Sites.back().NeedsParking)
      if (Host &Leaf = getHost(Result.Sites.back().Start); !Leaf.IsParked)
        GainInHost -= *Leaf.ParkingBytes;
    if (GainInHost > 0)
      Result.Gain += GainInHost;
    else
      Result.Sites.truncate(FirstInHost);
    FirstInHost = Result.Sites.size();
    GainInHost = 0;
  };
  unsigned Free = 0;
  const MachineFunction *Current = nullptr;
  for (auto [Start, Own] : zip_equal(R.Starts, Interfaces)) {
    if (std::exchange(Current, Owners[Start]) != Owners[Start])
      LeaveHost();
    std::optional<Site> Use =
        Start < Free ? std::nullopt
                     : adapt(Start, R.Length, Own, Interfaces[Model]);
    int Gain = Use ? getBytes(Start, R.Length) - Transfer - Use->In.getBytes() -
                         Use->Out.getBytes()
                   : 0;
    if (Gain <= 0)
      continue;
    GainInHost += Gain;
    Free = Start + R.Length;
    Result.Sites.push_back(std::move(*Use));
  }
  LeaveHost();

  Ending How = getEnding(getSequence(Result.Model, R.Length));
  Result.Gain -= getBytes(Result.Model, R.Length);
  if (How == Ending::Return)
    Result.Gain -= Transfer;
  if (How == Ending::Parked)
    Result.Gain -= 8;
  return Result;
}

/// Tries the commonest choices of registers for the routine.
Plan Outliner::plan(Repeat &R) {
  erase_if(R.Starts, [&](unsigned Start) {
    return IsGone.find_first_in(Start, Start + R.Length) >= 0;
  });
  int Most = 0, Least = INT_MAX;
  for (unsigned Start : R.Starts) {
    Most += std::max(getBytes(Start, R.Length) - int(ExpectedTransferBytes), 0);
    Least = std::min(Least, getBytes(Start, R.Length));
  }
  if (Most <= Least)
    return {};

  SmallVector<Interface, 4> Interfaces;
  // How many sequences have each choice, and the first of them.
  MapVector<SmallVector<Unit, 16>, std::pair<int, size_t>> Choices;
  for (auto [Index, Start] : enumerate(R.Starts)) {
    const Interface &Own =
        Interfaces.emplace_back(getSequence(Start, R.Length));
    SmallVector<Unit, 16> Registers(Own.Inputs.begin(), Own.Inputs.end());
    for (const Interface::Result &Made : Own.Results)
      Registers.push_back(Made.Home);
    ++Choices.try_emplace(Registers, 0, Index).first->second.first;
  }
  auto Ranked = to_vector(make_second_range(Choices));
  stable_sort(Ranked, [](auto A, auto B) { return A.first > B.first; });
  constexpr size_t MaxModels = 8;
  Plan Best;
  for (auto [Count, Model] : ArrayRef(Ranked).take_front(MaxModels))
    if (Plan Next = planWith(R, Interfaces, Model); Next.Gain > Best.Gain)
      Best = std::move(Next);
  return Best;
}

void Outliner::carryOut(const Plan &Chosen, unsigned Length) {
  UnitSet Outputs;
  for (const Site &Use : Chosen.Sites)
    Outputs |= Use.Outputs;
  ArrayRef<Step> Model = getSequence(Chosen.Model, Length);
  Interface Inside(Model);
  Function &Routine = buildRoutine(Model, Outputs, MMI);
  for (const Site &Use : Chosen.Sites) {
    Host &Home = getHost(Use.Start);
    Home.HasChanged = true;
    Home.IsParked |= Use.NeedsParking;
    NumOutlined.note(replaceByCall(getSequence(Use.Start, Length), Routine,
                                   Inside, Use.In, Use.Out));
    IsGone.set(Use.Start, Use.Start + Length);
  }
}

/// Takes the repeat that gains most, again and again. Gains mostly fall as
/// steps go, so a repeat is priced anew only when its turn comes.
bool Outliner::run() {
  IsGone.resize(Steps.size());
  std::vector<Repeat> Repeats;
  std::priority_queue<std::pair<int, size_t>> Queue;
  findRepeats(Steps, [&](ArrayRef<unsigned> Starts, unsigned Length) {
    Repeat Found{to_vector<4>(Starts), Length};
    if (int Gain = plan(Found).Gain; Gain > 0) {
      Queue.emplace(Gain, Repeats.size());
      Repeats.push_back(std::move(Found));
    }
  });
  while (!Queue.empty()) {
    auto [Expected, Index] = Queue.top();
    Queue.pop();
    Plan Now = plan(Repeats[Index]);
    if (Now.Gain >= Expected)
      carryOut(Now, Repeats[Index].Length);
    if (Now.Gain > 0)
      Queue.emplace(Now.Gain, Index);
  }
  for (auto &[MF, Home] : Hosts) {
    if (Home.IsParked) {
      parkReturnAddress(*MF);
      NumParked.note(MF->getFunction());
    }
    if (Home.HasChanged)
      recomputeLiveness(*MF);
  }
  return IsGone.any();
}

static bool outline(Module &M, MachineModuleInfo &MMI) {
  // A later round finds sequences with calls of the first one's routines.
  for (int Round = 0; Round != 2; ++Round) {
    Outliner Search(MMI);
    for (Function &F : M)
      if (MachineFunction *MF = MMI.getMachineFunction(F);
          MF && mayOutlineFrom(F))
        Search.add(*MF);
    if (!Search.run())
      break;
  }
  return true;
}

static const RegisterPass<MachineModulePass<outline>>
    Registered(DEBUG_TYPE, "Epiphany outliner");
