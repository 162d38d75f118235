//===- Search.cpp - Look for the smallest program -------------------------===//
//
// Hill climbing: tries a batch of changes to the plan, each with a link of its
// own, and keeps those that make the program smaller. Choices for the whole
// program come before those for single functions. These links leave out the
// variants of functions, which the last one then tries in full.
//
// Every trial starts afresh, so its plan alone repeats it. Neither the clock
// nor the number of processors has a say.
//
//===----------------------------------------------------------------------===//

#include "Link/WholeProgram/Search.h"
#include "EpiphanyInterface.h"
#include "Link/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"
#include <deque>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace eze::ld {
namespace {

constexpr size_t BatchSize = 8;
constexpr int InlineLimits[] = {-20, 0, 15, 30, 60};

/// Lower is better: a program that links, then local bytes, then the others.
using Score = std::array<uint64_t, 3>;
constexpr Score Failed = {2, 0, 0};

Score getScore(const Program &P) {
  uint64_t Local = 0, External = 0;
  for (const OutputSection *Output : P.sectionsInMemory())
    (Output->Address < FirstGlobalAddress ? Local : External) += Output->Size;
  return {errorToBool(checkProgram(P)), Local, External};
}

uint64_t getBytes(const Score &S) { return std::get<1>(S) + std::get<2>(S); }

std::vector<std::string> listChoices(const Compilation &Base) {
  std::vector<std::string> Words = {Choice::LinkTimePipeline.str(),
                                    Choice::OptimizeTwice.str(),
                                    Choice::IntegerMode.str()};
  for (int Limit : InlineLimits)
    Words.push_back((Choice::InlineLimit + Twine(Limit)).str());
  for (StringRef Step : {Switch::OneFpuMode, Switch::FoldFunctions})
    Words.push_back((Choice::Off + Step).str());
  for (StringRef Verb : {Choice::NoInline, Choice::Inline})
    for (const std::string &Name : Base.Callees)
      Words.push_back((Verb + Name).str());
  for (const Epiphany::PassSwitch &Pass : Epiphany::getPassSwitches())
    if (Pass.Name != "variants")
      Words.push_back((Choice::Off + Pass.Name).str());
  return Words;
}

/// A link in a process of its own, since LLVM's passes share state.
class Trial {
public:
  Trial(Job &Task, const Plan &Choices) {
    std::array<int, 2> Ends = {-1, -1};
    Child = pipe(Ends.data()) ? -1 : fork();
    if (Child == 0) {
      auto Built = expectedToOptional(compileWithPlan(Task, Choices));
      Score Result = Built ? getScore(*Built->Result) : Failed;
      _exit(write(Ends[1], &Result, sizeof Result) < 0);
    }
    close(Ends[1]);
    Answer = Ends[0];
  }

  Expected<Score> wait() const {
    Score Result = Failed;
    bool HasAnswered =
        Child > 0 &&
        sys::RetryAfterSignal(-1, read, Answer, &Result, sizeof Result) > 0;
    close(Answer);
    if (Child > 0)
      waitpid(Child, nullptr, 0);
    if (!HasAnswered)
      return makeError(
          "a link of the search could not be started, or has died");
    return Result;
  }

private:
  pid_t Child;
  int Answer;
};

Expected<std::vector<Score>> scoreAll(Job &Task, ArrayRef<Plan> Plans) {
  size_t Processors = hardware_concurrency().compute_thread_count();
  std::deque<Trial> Running;
  std::vector<Score> Scores;
  while (Scores.size() != Plans.size()) {
    while (Running.size() != Processors &&
           Scores.size() + Running.size() != Plans.size())
      Running.emplace_back(Task, Plans[Scores.size() + Running.size()]);
    Expected<Score> Next = Running.front().wait();
    Running.pop_front();
    if (!Next)
      return Next.takeError();
    Scores.push_back(*Next);
  }
  return Scores;
}

class Search {
public:
  Search(Job &Task, Plan Start) : Task(Task), Best(std::move(Start)) {}
  Error climb(ArrayRef<std::string> Words, size_t MaxLinks);

  Job &Task;
  Plan Best;
  size_t Links = 0;

private:
  /// Keeps the best of \p Plans if it is better, and returns all their scores.
  Expected<std::vector<Score>> tryPlans(ArrayRef<Plan> Plans);

  Score BestScore = Failed;
};

Expected<std::vector<Score>> Search::tryPlans(ArrayRef<Plan> Plans) {
  Expected<std::vector<Score>> Scores = scoreAll(Task, Plans);
  if (!Scores)
    return Scores;
  Links += Plans.size();
  for (auto [Tried, Result] : zip_equal(Plans, *Scores))
    if (Result < BestScore)
      std::tie(Best, BestScore) = std::tie(Tried, Result);
  return Scores;
}

Error Search::climb(ArrayRef<std::string> Words, size_t MaxLinks) {
  if (Error E = tryPlans(Plan(Best)).takeError())
    return E;
  // It is over when every choice has failed since the last success.
  for (size_t Next = 0, Failures = 0;
       Failures < Words.size() && Links < MaxLinks;) {
    Plan Together = Best;
    Score Before = BestScore;
    SmallVector<Plan, BatchSize> Plans;
    for (size_t Index = 0; Index != BatchSize; ++Index)
      Plans.push_back(Best.toggle(Words[(Next + Index) % Words.size()]));
    Expected<std::vector<Score>> Scores = tryPlans(Plans);
    if (!Scores)
      return Scores.takeError();
    SmallVector<StringRef, BatchSize> Gains;
    for (const Score &Result : *Scores) {
      const std::string &Word = Words[Next++ % Words.size()];
      if (Result < Before) {
        Together = Together.toggle(Word);
        Gains.push_back(Word);
      }
    }
    if (Gains.size() > 1)
      if (Error E = tryPlans(Together).takeError())
        return E;
    Failures = Gains.empty() ? Failures + BatchSize : 0;
    errs() << "search: " << getBytes(BestScore) << " bytes after " << Links
           << " links" << (Gains.empty() ? "" : ", by ") << join(Gains, " or ")
           << '\n';
  }
  return Error::success();
}

/// A unit of effort is about a second on two processors.
size_t getMaxLinks(const Program &P, unsigned Effort) {
  constexpr uint64_t BytesPerEffort = 16000, Overhead = 800;
  uint64_t Code = Overhead;
  for (const OutputSection *Output : P.sectionsInMemory())
    Code += Output->Flags & ELF::SHF_EXECINSTR ? Output->Size : 0;
  return Effort * BytesPerEffort / Code;
}

Plan with(const Plan &Base, const std::string &Word, bool IsWanted) {
  return Base.has(Word) == IsWanted ? Base : Base.toggle(Word);
}

} // namespace

Expected<Compilation> searchForSmallest(Job &Task, const Plan &Start,
                                        unsigned Effort) {
  Expected<Compilation> Best = compileWithPlan(Task, Start);
  if (!Best)
    return Best;
  Score First = getScore(*Best->Result);
  std::vector<std::string> Words = listChoices(*Best);
  errs() << "search: " << getBytes(First) << " bytes to begin with, "
         << Words.size() << " choices to try\n";

  std::string Hasty = (Choice::Off + "variants").str(),
              Thorough = Choice::Thorough.str();
  Search Climb(Task, with(with(Start, Thorough, false), Hasty, true));
  if (Error E = Climb.climb(Words, getMaxLinks(*Best->Result, Effort)))
    return E;

  Plan Chosen = with(with(Climb.Best, Hasty, Start.has(Hasty)), Thorough, true);
  // This link would give the same warnings again.
  std::vector<std::string> Warnings = Task.Warnings;
  std::optional<Compilation> Last =
      expectedToOptional(compileWithPlan(Task, Chosen));
  Task.Warnings = std::move(Warnings);
  if (Last && getScore(*Last->Result) < First)
    *Best = std::move(*Last);
  else
    Chosen = Start;
  errs() << "search: " << getBytes(getScore(*Best->Result))
         << " bytes, down from " << getBytes(First) << ", after " << Climb.Links
         << " links; repeat it with -feze-plan=" << Chosen.str() << '\n';
  return Best;
}

} // namespace eze::ld
