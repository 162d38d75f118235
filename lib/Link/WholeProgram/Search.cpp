//===- Search.cpp - Look for the smallest program -------------------------===//
//
// Hill climbing: changes one choice at a time, links, and keeps the change if
// the program is smaller. Choices for the whole program come before those for
// single functions. Every trial starts afresh, so its plan alone repeats it.
//
//===----------------------------------------------------------------------===//

#include "Link/WholeProgram/Search.h"
#include "EpiphanyInterface.h"
#include "llvm/Support/raw_ostream.h"
#include <chrono>

using namespace llvm;

namespace eze::ld {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds ProgressInterval(2);
constexpr int InlineLimits[] = {-20, 0, 15, 30, 60};

/// Lower is better: a program that links, then local bytes, then the others.
using Score = std::tuple<bool, uint64_t, uint64_t>;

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
  for (const Epiphany::PassSwitch &Pass : Epiphany::getPassSwitches())
    Words.push_back((Choice::Off + Pass.Name).str());
  for (StringRef Step : {Switch::OneFpuMode, Switch::FoldFunctions})
    Words.push_back((Choice::Off + Step).str());
  for (StringRef Verb : {Choice::NoInline, Choice::Inline})
    for (const std::string &Name : Base.Callees)
      Words.push_back((Verb + Name).str());
  return Words;
}

class Search {
public:
  Search(Job &Task, Plan Start, Compilation First)
      : Task(Task), BestPlan(std::move(Start)), Best(std::move(First)),
        BestScore(getScore(*Best.Result)) {}

  Compilation run(Clock::time_point Deadline) {
    uint64_t FirstBytes = getBytes(BestScore);
    std::vector<std::string> Words = listChoices(Best);
    errs() << "search: " << FirstBytes << " bytes to begin with, "
           << Words.size() << " choices to try\n";
    // It is over when every choice has failed since the last success.
    for (size_t Failures = 0;
         Failures < Words.size() && Clock::now() < Deadline;)
      Failures = tryChoice(Words[Trials++ % Words.size()]) ? 1 : Failures + 1;

    errs() << "search: " << getBytes(BestScore) << " bytes, down from "
           << FirstBytes << ", after " << Trials
           << " links; repeat it with -feze-plan=" << BestPlan.str() << '\n';
    return std::move(Best);
  }

private:
  bool tryChoice(const std::string &Word) {
    Plan Trial = BestPlan.toggle(Word);
    std::optional<Compilation> Built =
        expectedToOptional(compileWithPlan(Task, Trial));
    bool IsBetter = Built && getScore(*Built->Result) < BestScore;
    if (IsBetter) {
      BestPlan = Trial;
      Best = std::move(*Built);
      BestScore = getScore(*Best.Result);
    }
    if (IsBetter || Clock::now() > LastReport + ProgressInterval) {
      errs() << "search: " << getBytes(BestScore) << " bytes after " << Trials
             << " links" << (IsBetter ? ", by " + Word : "") << '\n';
      LastReport = Clock::now();
    }
    return IsBetter;
  }

  Job &Task;
  Plan BestPlan;
  Compilation Best;
  Score BestScore;
  size_t Trials = 0;
  Clock::time_point LastReport = Clock::now();
};

} // namespace

Expected<Compilation> searchForSmallest(Job &Task, const Plan &Start,
                                        unsigned Seconds) {
  Clock::time_point Deadline = Clock::now() + std::chrono::seconds(Seconds);
  Expected<Compilation> First = compileWithPlan(Task, Start);
  if (!First)
    return First.takeError();
  // Each trial would give the same warnings again.
  std::vector<std::string> Warnings = Task.Warnings;
  Compilation Best = Search(Task, Start, std::move(*First)).run(Deadline);
  Task.Warnings = std::move(Warnings);
  return Best;
}

} // namespace eze::ld
