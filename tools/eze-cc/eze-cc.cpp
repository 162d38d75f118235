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
#include "Support/Process.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/WithColor.h"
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

int main(int argc, const char **argv) {
  InitLLVM Init(argc, argv);
  setBugReportMsg("eze has crashed. Please report this, with the command and "
                  "the output of the same command with -E.\n");
  ArrayRef<const char *> Argv(argv, argc);
  StringRef Name = sys::path::filename(Argv.front());
  prepareProcess(Name, EXIT_FAILURE);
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
