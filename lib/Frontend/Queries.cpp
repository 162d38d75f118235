//===- Queries.cpp - What the driver says of itself -----------------------===//
//
// Answers go to standard output, in the forms that GCC uses.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Queries.h"
#include "Frontend/EpiphanyFlags.h"
#include "Support/Files.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace eze;

void eze::printVersion(raw_ostream &OS) {
  OS << "eze " EZE_VERSION " for epiphany-elf (LLVM " LLVM_VERSION_STRING ")\n";
}

static void printLibraryPath(StringRef Name) {
  std::string Path = getSysrootPath("lib/" + Name);
  outs() << (sys::fs::exists(Path) ? StringRef(Path) : Name) << '\n';
}

void eze::answerQuery(StringRef Query) {
  if (Query == "--help")
    printDriverHelp();
  else if (Query == "--version")
    printVersion(outs());
  else if (Query == "-dumpversion")
    outs() << EZE_VERSION "\n";
  else if (Query == "-dumpmachine")
    outs() << "epiphany-elf\n";
  else if (Query == "-print-sysroot")
    outs() << getSysrootPath() << '\n';
  else if (Query == "-print-libgcc-file-name")
    printLibraryPath("libbuiltins.a");
  else
    printLibraryPath(Query.split('=').second);
}
