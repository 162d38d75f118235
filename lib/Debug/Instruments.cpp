//===- Instruments.cpp - All that watches a run ---------------------------===//

#include "Debug/Instruments.h"
#include "Debug/Backtrace.h"
#include "Debug/Statistics.h"

using namespace eze::debug;

Instruments::Instruments(Chip &Sim, std::string Name)
    : Sim(Sim), Name(std::move(Name)) {
  Sim.machine().setConsole(this);
}

void Instruments::attach(const InstrumentOptions &Wanted) {
  auto Open = [](std::optional<OutputFile> &File, const std::string &Path) {
    if (!Path.empty())
      File.emplace(Path);
  };
  Open(CallgrindFile, Wanted.Callgrind);
  Open(UsageFile, Wanted.ProfileData);
  Open(TimelineFile, Wanted.Timeline);
  Open(CoverageFile, Wanted.Coverage);
  Opts = Wanted;

  Machine &M = Sim.machine();
  if (Opts.Timing || Opts.Stats || Opts.Profile || CallgrindFile ||
      TimelineFile)
    M.requireTiming();
  if (Opts.Profile || CallgrindFile)
    M.attach(Profile.emplace(M, Names));
  if (Opts.Profile || UsageFile)
    M.attach(Usage.emplace());
  if (TimelineFile)
    M.attach(Slices.emplace(M, Names));
  if (CoverageFile)
    M.attach(Lines.emplace());
  if (Opts.Races || Opts.OutputRaces) {
    M.attach(Races.emplace(M, Opts.OutputRaces));
    M.delayTransfers();
  }
  if (Opts.Trace) {
    std::setvbuf(stderr, nullptr, Opts.Debug ? _IOLBF : _IOFBF, BUFSIZ);
    M.attach(Trace.emplace(stderr, Names));
  }
}

void Instruments::loaded(const Core &C) {
  if (!Addresses && C.program()->findSymbol(sanitizer::Hook))
    Sim.machine().attach(Addresses.emplace(Sim.machine(), Names));
  if (Addresses)
    Addresses->noteLoaded(C);
  // A host may load thousands of times, and nothing need be kept for that.
  if (!isCounting() && !Addresses && !Opts.Debug && !Opts.Dap) {
    Names = {};
    return;
  }
  Programs.insert(C.sharedProgram());
}

void Instruments::warned(const Core &C, const std::string &Text) {
  std::fprintf(stderr, "warning: core 0x%03x at %s: %s\n", C.id(),
               sourcePosition(C, Names).c_str(), Text.c_str());
}

void Instruments::exited(const Core &C, bool ByTrap) {
  std::string Text =
      C.exitCode() == 0 ? "" : describeAbort(Sim.machine(), C, ByTrap, Names);
  if (Text.empty())
    return;
  Sim.machine().flushLine(C);
  std::fflush(stdout);
  std::fprintf(stderr, "%s: %s", Name.c_str(), Text.c_str());
}

bool Instruments::reportRaces(const RaceChecker &Checker) {
  constexpr size_t MostShown = 20;
  std::vector<Race> Found = Checker.races();
  for (size_t Index = 0; Index < std::min(Found.size(), MostShown); ++Index)
    std::fprintf(stderr, "%s: %s", Name.c_str(),
                 describeRace(Found[Index], Sim.machine(), Names).c_str());
  if (Found.size() > MostShown)
    std::fprintf(stderr, "%s: and %zu more races\n", Name.c_str(),
                 Found.size() - MostShown);
  return !Found.empty();
}

bool Instruments::report() {
  bool HasRaces = Races && reportRaces(*Races);
  if (Opts.Stats)
    std::fputs(statistics(Sim).c_str(), stderr);
  if (Profile)
    Profile->finish();
  if (Opts.Profile)
    std::fputs((Profile->tables() + Usage->tables()).c_str(), stderr);
  if (UsageFile)
    UsageFile->write(Usage->json());
  if (CallgrindFile)
    CallgrindFile->write(Profile->callgrind());
  if (Slices) {
    Slices->finish();
    TimelineFile->write(Slices->json());
    if (Slices->isTruncated())
      std::fprintf(stderr,
                   "%s: warning: the timeline has only the first %zu slices\n",
                   Name.c_str(), Timeline::MaxSlices);
  }
  if (Lines)
    CoverageFile->write(Lines->lcov(Names));
  return HasRaces;
}
