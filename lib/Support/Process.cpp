//===- Process.cpp - How a command ends on failure ------------------------===//

#include "Support/Process.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"
#include <csignal>

using namespace llvm;

void eze::prepareProcess(StringRef Name, int FailureStatus) {
  // A write past `ulimit -f` then fails as any other does.
  std::signal(SIGXFSZ, SIG_IGN);
  // LLVM gives up this way on some bad input, which is no reason to abort.
  static const std::pair Command(Name, FailureStatus);
  install_fatal_error_handler([](void *, const char *Reason, bool) {
    WithColor::error(errs(), Command.first) << Reason << '\n';
    sys::RunInterruptHandlers();
    std::_Exit(Command.second);
  });
}
