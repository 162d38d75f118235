//===- Checker.cpp - Is the assembly the same function as the C? ----------===//

#include "Check/Checker.h"
#include "Check/Generator.h"
#include "Check/Judge.h"
#include "Frontend/Driver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

namespace eze::check {

using namespace llvm;

/// Limits are in cycles, so that every machine gives the same answer.
static constexpr uint64_t TestLimit = 100'000'000, TestEffort = 200'000'000;
static constexpr unsigned DefaultCalls = 1000, FewestCalls = 30;

namespace {
/// A round of generated inputs. The next follows if this one leaves too few.
struct Round {
  Generator::Reach Room;
  uint64_t Limit, Effort;
};
constexpr Round Rounds[] = {{Generator::Reach::Plain, 30'000, 8'000'000},
                            {Generator::Reach::Wide, 300'000, 12'000'000},
                            {Generator::Reach::Wide, 5'000'000, 60'000'000}};

struct Progress {
  Finding Found;
  /// By the calls that were not dropped.
  std::array<DenseSet<uint32_t>, 2> Reached;
};

class Checker {
public:
  explicit Checker(const Request &R) : R(R) {}
  Expected<Findings> run();

private:
  Error readUnits();
  Error chooseFunctions();
  void compareInitialData();
  Verdict checkCall(Call Input, uint64_t Limit);
  Error runTest();
  void generate(const Function &F);
  bool hasEnough(const Function &F);
  Findings conclude();

  Progress &progressOf(const Function &F) {
    return States[&F - Program->Functions.data()];
  }
  /// A version's place on the command line.
  unsigned sideOf(Role Who) const { return Who ^ ReferenceSide; }

  const Request &R;
  CommandLine Line;
  std::array<Unit, 2> Sides;
  unsigned ReferenceSide = 0;
  std::optional<Unit> Test, Trapping;
  Declarations Known;
  Subjects What;
  std::unique_ptr<Harness> Program;
  std::unique_ptr<Runner> Chip;
  std::optional<Judge> Referee;
  std::vector<Progress> States;
  std::vector<std::string> Notes;
};
} // namespace

Error Checker::readUnits() {
  if (Error Err =
          parseCommandLine(R.CompilerFlags, Dialect::Eze).moveInto(Line))
    return Err;
  if (Line.Goal != Stage::Executable || Line.Compile.EmitLLVM ||
      !Line.Output.empty() || !Line.Query.empty() || Line.Link.Relocatable)
    return createStringError("flags that choose an output do not apply here");
  Line.Compile.LeadingUnderscore = false;
  Line.LLVMFlags.emplace_back("-eze-list-volatile");
  if (Error Err = setLLVMFlags(Line.LLVMFlags))
    return Err;
  for (auto [Path, Side] : zip(R.Paths, Sides))
    if (Error Err = readUnit(Path, Line.Compile).moveInto(Side))
      return Err;
  choosePrefixes(Sides[0], Sides[1]);
  ReferenceSide = Sides[1].MadeBy > Sides[0].MadeBy;
  const Unit &First = Sides[sideOf(Reference)];

  std::string Source = R.Source;
  if (Source.empty() && First.MadeBy == Unit::Maker::Source)
    Source = First.Path;
  if (!Source.empty()) {
    if (Error Err = buildOracle(Source, Line.Compile).moveInto(Trapping))
      return Err;
    if (Trapping->MadeBy != Unit::Maker::Source)
      return createStringError("--source needs C or C++, and " + Source +
                               " is neither");
    if (Error Err = readDeclarations(*Trapping, Line.Compile, Known))
      return Err;
  }
  if (!R.Test.empty()) {
    if (Error Err = readUnit(R.Test, Line.Compile).moveInto(Test))
      return Err;
    Test->HasPrefix = Test->getDefined().contains("_main");
    if (!Test->getDefined().contains("main"))
      return createStringError("the test program " + R.Test + " has no main");
  }
  const Unit *Others[] = {&First, &Sides[sideOf(Candidate)],
                          Test ? &*Test : nullptr};
  for (const Unit *From : Others)
    if (From && From->Path != Source)
      if (Error Err = readDeclarations(*From, Line.Compile, Known))
        return Err;
  What = {{&First, &Sides[sideOf(Candidate)],
           Trapping && !Test ? &*Trapping : nullptr},
          Others[2],
          {},
          R.Shared,
          &Known};
  return Error::success();
}

static bool isNamed(StringRef Symbol, StringRef Wanted) {
  return Symbol == Wanted ||
         StringRef(demangle(Symbol)).split('(').first == Wanted;
}

Error Checker::chooseFunctions() {
  const NameSet All[] = {Sides[0].getFunctions(), Sides[1].getFunctions()};
  for (StringRef Wanted : R.Functions)
    for (auto [Side, Names] : zip(Sides, All))
      if (none_of(Names, [&](StringRef Name) { return isNamed(Name, Wanted); }))
        return createStringError(Side.Path + " has no function '" + Wanted +
                                 "' that another file could call");
  NameSet Global = Sides[0].getFunctions(/*OnlyGlobal=*/true);
  Global.set_union(Sides[1].getFunctions(/*OnlyGlobal=*/true));
  NameSet Called = Test ? Test->getUndefined() : NameSet();
  std::vector<StringRef> Uncalled;
  for (StringRef Name : All[sideOf(Reference)]) {
    const Signature *Types = Known.findFunction(Name);
    bool IsAsked = any_of(
        R.Functions, [&](StringRef Wanted) { return isNamed(Name, Wanted); });
    if (!All[sideOf(Candidate)].contains(Name) ||
        (!R.Functions.empty() && !IsAsked))
      continue;
    if (!IsAsked && ((!Global.contains(Name) && !Types) || Name == "main" ||
                     (Types && Types->IsHandler)))
      continue;
    if (!IsAsked && Test && !Called.contains(Name))
      Uncalled.push_back(Name);
    else if (Types)
      What.Names.insert(Name);
    else
      return createStringError("nothing gives the signature of '" + Name +
                               "'; name its C with --source, or a test in C "
                               "with --with");
  }
  if (What.Names.empty() && !Uncalled.empty())
    return createStringError(
        R.Test +
        " calls none of the functions that both have: " + join(Uncalled, ", "));
  if (What.Names.empty())
    return createStringError(R.Paths[0] + " and " + R.Paths[1] +
                             " have no function of the same name");
  if (!Uncalled.empty() && Sides[0].Images.size() == 1)
    Notes.push_back("not checked, since the test does not call them: " +
                    join(Uncalled, ", "));
  return Error::success();
}

void Checker::compareInitialData() {
  for (const Twin &Pair : Program->Twins) {
    if (!Pair.IsShared || Program->findOwner(Pair.Copy) != Candidate)
      continue;
    for (uint32_t At = 0; At < Pair.Original.size(); At += 4) {
      unsigned Size = std::min(Pair.Original.size() - At, 4U);
      uint32_t A = Chip->read(Pair.Original.Begin + At, Size),
               B = Chip->read(Pair.Copy + At, Size);
      // Each may point to its own strings or static data.
      if (A == Program->toReference(B) ||
          (Program->findOwner(A) == Reference &&
           Program->findOwner(B) == Candidate) ||
          (Size == 4 && Program->isReadOnly(A) && Program->isReadOnly(B) &&
           !Program->findOwner(A)))
        continue;
      Finding &Found = States.front().Found;
      Found.Fault = {Aspect::Memory,
                     "the first value of " +
                         Program->nameAddress(Pair.Original.Begin + At) +
                         " differs",
                     0,
                     {},
                     {},
                     {}};
      Found.Fault->Values[sideOf(Reference)] = formatv("{0:x}", A);
      Found.Fault->Values[sideOf(Candidate)] = formatv("{0:x}", B);
      return;
    }
  }
}

Verdict Checker::checkCall(Call Input, uint64_t Limit) {
  Progress &State = progressOf(*Input.Callee);
  Finding &Found = State.Found;
  Verdict Result = Referee->judge(Input, Limit);
  if (Result.Dropped) {
    ++Found.Dropped[unsigned(*Result.Dropped)];
    return Result;
  }
  ++Found.Calls;
  for (Role Who : {Reference, Candidate}) {
    State.Reached[Who].insert_range(Result.Trials[Who].Executed);
    Found.Cycles[sideOf(Who)] += Result.Trials[Who].Cycles;
  }
  if (!Result.Found)
    return Result;

  Referee->reduce(Input, Result, Limit);
  const Difference &D = *Result.Found;
  Found.Fault = {D.Kind,
                 D.Message,
                 sum_of(Found.Dropped) + Found.Calls,
                 Referee->describe(Input, Result),
                 {},
                 {}};
  for (Role Who : {Reference, Candidate}) {
    Found.Fault->Values[sideOf(Who)] = D.Values[Who];
    if (D.Instructions[Who] != 0)
      Found.Fault->Places[sideOf(Who)] = Program->locate(D.Instructions[Who]);
  }
  return Result;
}

Error Checker::runTest() {
  auto IsDone = [&](const Progress &State) {
    return State.Found.Fault || State.Found.Calls == R.Calls;
  };
  for (uint64_t Seed = R.Seed << 32, Effort = 0; !all_of(States, IsDone);
       Seed += 8) {
    Expected<const Function *> Callee = Chip->runToCall(TestLimit);
    // With a difference in hand, that is the likely cause.
    if (!Callee && any_of(States, [](const Progress &S) {
          return S.Found.Fault.has_value();
        })) {
      consumeError(Callee.takeError());
      break;
    }
    if (!Callee)
      return Callee.takeError();
    if (!*Callee || Effort > TestEffort) {
      if (!Chip->hasFinished())
        Notes.emplace_back("the test did not end, and was stopped");
      break;
    }
    if (IsDone(progressOf(**Callee)))
      continue;
    Call Input = Chip->captureCall(**Callee);
    Input.Seed = Seed;
    Verdict Result = checkCall(std::move(Input), TestLimit / 4);
    Chip->keepPrivate(Result.Trials[Candidate]);
    Effort += Result.Effort;
  }
  for (Progress &State : States)
    if (State.Found.Calls == 0)
      State.Found.Reason = sum_of(State.Found.Dropped)
                               ? "every call was dropped"
                               : "the test never calls it";
  return Error::success();
}

/// The valid inputs may be just those that take an early way out.
bool Checker::hasEnough(const Function &F) {
  const Progress &State = progressOf(F);
  const Finding &Found = State.Found;
  size_t Reached = count_if(F.Code[Reference], [&](uint32_t At) {
    return State.Reached[Reference].contains(At);
  });
  return Found.Calls >= std::min(FewestCalls, R.Calls.value_or(FewestCalls)) &&
         (4 * sum_of(Found.Dropped) <= Found.Calls ||
          3 * Reached >= 2 * F.Code[Reference].size());
}

void Checker::generate(const Function &F) {
  Finding &Found = progressOf(F).Found;
  for (const Parameter &P : F.Types->Parameters)
    if (P.Contents->Element && P.Contents->Element->Kind == Type::Function) {
      Found.Reason = "'" + P.Name + "' is a function; give a test with --with";
      return;
    }
  // GCC's code enables interrupts whenever it switches the FPU's mode.
  bool MayDisable = none_of(
      Sides, [](const Unit &U) { return U.MadeBy == Unit::Maker::GCC; });
  Generator Inputs(*Program, *Chip, F, R.Seed);
  const uint64_t Wanted = R.Calls.value_or(DefaultCalls);
  for (const Round &Next : Rounds) {
    uint64_t Effort = 0,
             Budget = Next.Effort * divideCeil(Wanted, DefaultCalls);
    for (uint64_t Tries = 0, Start = Found.Calls;
         Found.Calls - Start < Wanted && Tries < 4 * Wanted + 100 &&
         Effort < Budget;
         ++Tries) {
      Call Input = Inputs.next(Next.Room);
      Input.DisablesInterrupts &= MayDisable;
      Verdict Result = checkCall(std::move(Input), Next.Limit);
      if (Found.Fault)
        return;
      Effort += Result.Effort;
      if (Result.Dropped)
        continue;
      // The next call finds the state that this one has left.
      for (const Trial &Done : Result.Trials)
        Chip->keepPrivate(Done);
      for (auto [Address, Last] : Result.Trials[Reference].Memory)
        if (uint8_t Byte = Last.Value; !Program->Arena.contains(Address))
          Chip->write(Address, &Byte, 1);
    }
    if (hasEnough(F))
      return;
  }
  Found.Reason =
      "too few of the generated inputs are valid; give a test with --with";
}

Findings Checker::conclude() {
  using Status = Finding::Status;
  Findings All = {R.Paths, R.Paths[ReferenceSide], {}, Notes};
  for (auto [F, State] : zip(Program->Functions, States)) {
    Finding &Found = State.Found;
    Found.Name = F.Name;
    Found.Result = Found.Fault            ? Status::Different
                   : Found.Reason.empty() ? Status::Same
                                          : Status::Unchecked;
    for (Role Who : {Reference, Candidate}) {
      Found.Bytes[sideOf(Who)] = F.Bytes[Who];
      Found.Instructions[sideOf(Who)] = F.Code[Who].size();
      for (uint32_t Address : F.Code[Who])
        if (!State.Reached[Who].contains(Address))
          Found.Unreached[sideOf(Who)].push_back(Program->locate(Address));
    }
    if (All.Result != Status::Different && Found.Result != Status::Same)
      All.Result = Found.Result;
    All.Functions.push_back(std::move(Found));
  }
  return All;
}

Expected<Findings> Checker::run() {
  if (Error Err = readUnits())
    return Err;
  if (Error Err = chooseFunctions())
    return Err;
  if (Error Err = Harness::link(What, Line).moveInto(Program))
    return Err;
  if (Error Err = Runner::create(*Program).moveInto(Chip))
    return Err;
  Referee.emplace(*Program, *Chip, R.Ulps,
                  What.Versions[Reference]->MadeBy != Unit::Maker::Assembler);
  States.resize(Program->Functions.size());
  compareInitialData();
  if (Test) {
    if (Error Err = runTest())
      return Err;
  } else {
    for (const Function &F : Program->Functions)
      if (!progressOf(F).Found.Fault)
        generate(F);
  }
  return conclude();
}

Expected<Findings> check(const Request &R) { return Checker(R).run(); }

} // namespace eze::check
