//===- eze-cc.cpp - One program under many names --------------------------===//
//
// It is eze-cc, or by its name one of the eSDK's commands, such as e-gcc or
// e-ld.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyChecks.h"
#include "Frontend/Assemble.h"
#include "Frontend/Compile.h"
#include "Frontend/Driver.h"
#include "Objcopy.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"
#include <csignal>
#include <cstdlib>

using namespace llvm;
using namespace eze;

static Error dispatch(StringRef Name, ArrayRef<const char *> Argv) {
  Expected<Arguments> Args =
      expandResponseFiles(Arguments(Argv.begin(), Argv.end()));
  if (!Args)
    return Args.takeError();
  if (!Name.consume_front("e-") && !Name.consume_front("epiphany-elf-"))
    return runDriver(*Args, Dialect::Eze);
  if (Name == "as")
    return runAssembler(*Args);
  if (Name == "ld")
    return runLinker(*Args);
  if (Name == "objcopy")
    return runObjcopy(*Args);
  if (Name == "cpp")
    Args->emplace_back("-E");
  return runDriver(*Args, Dialect::ESDK,
                   Name.ends_with("++") ? Language::CXX : Language::C);
}

/// LLVM gives up this way on some bad input, which is no reason to abort.
[[noreturn]] static void exitOnFatalError(void *Name, const char *Reason,
                                          bool /*CrashReport*/) {
  WithColor::error(errs(), *static_cast<StringRef *>(Name)) << Reason << '\n';
  sys::RunInterruptHandlers();
  std::_Exit(EXIT_FAILURE);
}

int main(int argc, const char **argv) {
  InitLLVM Init(argc, argv);
  // A write past `ulimit -f` then fails as any other does.
  std::signal(SIGXFSZ, SIG_IGN);
  setBugReportMsg("eze has crashed. Please report this, with the command and "
                  "the output of the same command with -E.\n");
  ArrayRef<const char *> Argv(argv, argc);
  StringRef Name = sys::path::filename(Argv.front());
  ScopedFatalErrorHandler Handler(exitOnFatalError, &Name);
  Error Failures = dispatch(Name, Argv.drop_front());
  if (!Failures) {
    Epiphany::printCounters();
    return EXIT_SUCCESS;
  }
  handleAllErrors(
      std::move(Failures), [](const ReportedError &) {},
      [&](const ErrorInfoBase &E) {
        WithColor::error(errs(), Name) << E.message() << '\n';
      });
  return EXIT_FAILURE;
}
