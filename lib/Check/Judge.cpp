//===- Judge.cpp - The verdict on one call --------------------------------===//

#include "Check/Judge.h"

namespace eze::check {

using namespace llvm;

static constexpr unsigned NumVariations = 3;

/// Enough for a version that is far slower, and yet soon over.
static uint64_t getPatience(const Trial &Known) {
  return 40 * Known.Cycles + 200'000;
}

static std::optional<Drop> whyDropped(const Trial &Run) {
  switch (Run.End) {
  case Trial::Ending::Returned:
    return std::nullopt;
  case Trial::Ending::Endless:
    return Drop::Endless;
  case Trial::Ending::Strayed:
    return Drop::OutOfBounds;
  default:
    return Drop::Faults;
  }
}

/// Moves from the first variation to Other a part at a time, until that shows.
std::optional<Difference> Judge::findDependence(const Call &Input, Role Who,
                                                const DeadState &Other,
                                                uint64_t Limit) {
  DeadState Dead = DeadState::make(Input.Seed, 0);
  Comparison Self(Program, Chip, Input, /*Ulps=*/0);
  auto Compare = [&](const Trial &A,
                     const Trial &B) -> std::optional<Difference> {
    if (A.End != Trial::Ending::Returned)
      return B.End == A.End ? std::nullopt : Self.compare(B, A);
    std::optional<Difference> Change = Self.compare(A, B);
    return Change && Change->Kind == Aspect::SavedRegister ? std::nullopt
                                                           : Change;
  };
  const Trial First = Chip.run(Input, Who, Dead, Limit);
  if (!Compare(First, Chip.run(Input, Who, Other, Limit)))
    return std::nullopt;
  for (unsigned Part = 0; Part != DeadState::NumParts; ++Part) {
    Dead.Parts[Part] = Other.Parts[Part];
    std::optional<Difference> Change =
        Compare(First, Chip.run(Input, Who, Dead, Limit));
    if (!Change)
      continue;
    Difference Found = {Aspect::Dependence,
                        "what " +
                            (Part == DeadState::Flags ? "the flags hold"
                             : Part == DeadState::Stack
                                 ? "the unused stack holds"
                                 : sim::generalRegisterName(Part) + " holds") +
                            " at entry matters"};
    Found.Culprit = Who;
    Found.Values[Who] = Change->Message + ": " + Change->Values[0] + ", or " +
                        Change->Values[1];
    Found.Instructions[Who] = Change->Instructions[1];
    return Found;
  }
  return std::nullopt;
}

Verdict Judge::judge(const Call &Input, uint64_t Limit) {
  Verdict Result;
  auto Run = [&](Role Who, unsigned Variation, uint64_t Cycles) {
    Trial Done =
        Chip.run(Input, Who, DeadState::make(Input.Seed, Variation), Cycles);
    Result.Effort += Done.Cycles;
    return Done;
  };
  auto Drops = [&](std::optional<Drop> Why) {
    return (Result.Dropped = Why).has_value();
  };
  const Trial &First = Result.Trials[Reference] = Run(Reference, 0, Limit);
  if (Drops(whyDropped(First)))
    return Result;
  Limit = getPatience(First);
  if (Input.Callee->Entry[Oracle] != 0) {
    // The optimiser may have left out an access that cannot be valid.
    const Trial &Plain = Result.Trials[Oracle] = Run(Oracle, 0, Limit);
    if (Plain.End != Trial::Ending::Endless &&
        Drops(Plain.End == Trial::Ending::Exited ? Drop::Undefined
                                                 : whyDropped(Plain)))
      return Result;
  }

  Comparison Compare(Program, Chip, Input, Ulps);
  for (unsigned Variation = 1; Variation != NumVariations; ++Variation) {
    Trial Again = Run(Reference, Variation, Limit);
    if (TrustsReference)
      Compare.ignoreUndefined(First, Again);
    std::optional<Difference> Change = Compare.compare(First, Again);
    if (!Change || Change->Kind == Aspect::SavedRegister)
      continue;
    if (TrustsReference)
      Result.Dropped = Drop::Undefined;
    else
      Result.Found = findDependence(
          Input, Reference, DeadState::make(Input.Seed, Variation), Limit);
    return Result;
  }

  for (unsigned Variation = NumVariations; Variation-- && !Result.Found;) {
    const Trial &Second = Result.Trials[Candidate] =
        Run(Candidate, Variation, Limit);
    Result.Found = Compare.compare(First, Second);
    if (Result.Found && Second.End == Trial::Ending::Returned &&
        Second.TimerInterrupts != First.TimerInterrupts) {
      Result.Found.reset();
      Result.Dropped = Drop::Timing;
      return Result;
    }
  }
  if (!Result.Found || Result.Found->Kind == Aspect::SavedRegister)
    return Result;
  for (unsigned Variation = 1; Variation != NumVariations; ++Variation)
    if (auto Found = findDependence(
            Input, Candidate, DeadState::make(Input.Seed, Variation), Limit);
        Found) {
      Result.Found = Found;
      break;
    }
  return Result;
}

} // namespace eze::check
