//===- Commands.cpp - One program under many names ------------------------===//
//
// Expands response files, picks the command and prints its errors.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Commands.h"
#include "Frontend/Assemble.h"
#include "Frontend/Compile.h"
#include "Frontend/Driver.h"
#include "Frontend/Objcopy.h"
#include "Target/Epiphany/EpiphanyChecks.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"
#include <cstdlib>

using namespace llvm;
using namespace eze;

static Expected<Arguments> expandResponseFiles(ArrayRef<const char *> Argv) {
  BumpPtrAllocator Allocator;
  SmallVector<const char *> Words(Argv);
  if (Error E = cl::ExpansionContext(Allocator, cl::TokenizeGNUCommandLine)
                    .expandResponseFiles(Words))
    return E;
  return Arguments(Words.begin(), Words.end());
}

static Error dispatch(StringRef Name, ArrayRef<const char *> Argv) {
  Expected<Arguments> Args = expandResponseFiles(Argv);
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

int eze::runCommand(ArrayRef<const char *> Argv) {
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
