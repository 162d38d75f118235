//===- EpiphanyChecks.h - Assertions, counters and traces -------*- C++ -*-===//
//
// Debian's LLVM has no assertions, and its headers must be read with NDEBUG to
// agree with the library. That turns off assert, STATISTIC and LLVM_DEBUG in
// our code too. These stand in for them, in every build.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYCHECKS_H
#define EZE_TARGET_EPIPHANY_EPIPHANYCHECKS_H

#include "llvm/ADT/Statistic.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/ErrorHandling.h"

namespace llvm {
class Function;
class MachineInstr;
class Value;

namespace Epiphany {

/// Whether the slow checks run too: the verifiers after every pass, and the
/// checker of low-regs. The variable EZE_CHECKED decides, or else the build.
bool isChecked();

/// Counts one kind of change for -stats, and prints each one for -eze-trace.
class Counter {
public:
  constexpr Counter(const char *Pass, const char *Name, const char *Description)
      : Count(Pass, Name, Description) {}

  void note(const MachineInstr &Changed);
  /// For an instruction, a block, a function or a variable.
  void note(const Value &Changed, const Twine &Detail = "");
  void note(StringRef Place, const Twine &Detail);

  /// Set while code is compiled only to be measured.
  static inline bool IsMuted = false;

private:
  bool isTraced() const;

  TrackingStatistic Count;
};

/// Prints the counters if -stats asks for them.
void printCounters();

} // namespace Epiphany
} // namespace llvm

#define EZE_COUNTER(NAME, DESCRIPTION)                                         \
  static llvm::Epiphany::Counter NAME(DEBUG_TYPE, #NAME, DESCRIPTION)

#define EZE_UNREACHABLE(MESSAGE)                                               \
  llvm::reportFatalInternalError(llvm::Twine("internal error in ") +           \
                                 __FILE_NAME__ + ": " + (MESSAGE))

#define EZE_ASSERT(CONDITION, MESSAGE)                                         \
  ((CONDITION) ? void() : EZE_UNREACHABLE(MESSAGE))

#endif
