//===- Exercise.cpp - What both fuzzers do with a job ---------------------===//
//
// Later steps trust what the readers accept, so they are run too.
//
//===----------------------------------------------------------------------===//

#include "Exercise.h"
#include "Link/Output.h"

using namespace llvm;

namespace eze::ld {

/// Larger outputs are legal, but only slow the search.
static constexpr uint64_t MaxFuzzedSize = 1 << 16;

static void exerciseExecutable(Job &Task) {
  auto Built = expectedToOptional(buildProgram(Task, {}));
  if (!Built)
    return;
  const Program &P = **Built;
  writeMapFile(P);
  auto IsSmall = [](const OutputSection &S) { return S.Size <= MaxFuzzedSize; };
  if (!errorToBool(checkProgram(P)) && all_of(P.Outputs, IsSmall))
    expectedToOptional(writeExecutable(P, KeptSymbols::All));
}

static void exerciseRelocatable(Job &Task) {
  Task.Opts.Relocatable = true;
  Program P(Task);
  if (errorToBool(resolveSymbols(P, {})))
    return;
  bool IsSmall = true;
  P.forEachSection(
      [&](InputSection &S) { IsSmall &= S.Alignment <= MaxFuzzedSize; });
  if (IsSmall)
    expectedToOptional(writeRelocatable(P));
}

void exercise(Job &Task) {
  exerciseExecutable(Task);
  exerciseRelocatable(Task);
}

} // namespace eze::ld
