//===- eze-cc.cpp - The compiler driver -----------------------------------===//
//
// All of the work is in lib/Frontend.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Commands.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include <csignal>

int main(int argc, const char **argv) {
  llvm::InitLLVM Init(argc, argv);
  // A write past `ulimit -f` then fails as any other does.
  std::signal(SIGXFSZ, SIG_IGN);
  llvm::setBugReportMsg("eze has crashed. Please report this, with the command "
                        "and the output of the same command with -E.\n");
  return eze::runCommand(llvm::ArrayRef(argv, argc));
}
