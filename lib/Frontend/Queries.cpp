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
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace eze;

static constexpr StringLiteral ToolFolder = "share/eze/esdk/tools/e-gnu/bin";

static std::string getPrefixPath(const Twine &Within) {
  std::string Sysroot = getSysrootPath();
  return (sys::path::parent_path(sys::path::parent_path(Sysroot)) + "/" +
          Within)
      .str();
}

/// Build systems know a compiler by this, and take its first number as Clang's.
void eze::printVersion(raw_ostream &OS) {
  OS << "clang version " LLVM_VERSION_STRING ", as eze " EZE_VERSION
        " for epiphany-elf (LLVM " LLVM_VERSION_STRING ")\n"
        "Target: epiphany-elf\nThread model: single\nInstalledDir: "
     << getPrefixPath("bin") << '\n';
}

static void printProgramPath(StringRef Name) {
  std::string Path = getPrefixPath(ToolFolder + "/e-" + Name);
  outs() << (sys::fs::exists(Path) ? StringRef(Path) : Name) << '\n';
}

static void printLibraryPath(StringRef Name) {
  std::string Path = getSysrootPath("lib/" + Name);
  outs() << (sys::fs::exists(Path) ? StringRef(Path) : Name) << '\n';
}

bool eze::isQuery(StringRef Flag) {
  if (is_contained({"--help", "--version", "-dumpmachine", "-dumpversion",
                    "-dumpfullversion"},
                   Flag))
    return true;
  return (Flag.consume_front("-print-") || Flag.consume_front("--print-")) &&
         (Flag.starts_with("file-name=") || Flag.starts_with("prog-name=") ||
          is_contained({"sysroot", "libgcc-file-name", "search-dirs",
                        "multi-lib", "multi-directory", "multi-os-directory",
                        "multiarch", "target-triple", "effective-triple",
                        "resource-dir"},
                       Flag));
}

void eze::answerQuery(StringRef Query) {
  if (Query.starts_with("--print-"))
    Query = Query.drop_front();
  if (Query == "--help")
    printDriverHelp();
  else if (Query == "--version")
    printVersion(outs());
  else if (Query.ends_with("version") && Query.starts_with("-dump"))
    outs() << EZE_VERSION "\n";
  else if (Query.starts_with("-print-prog-name="))
    printProgramPath(Query.split('=').second);
  else if (is_contained({"-dumpmachine", "-print-target-triple",
                         "-print-effective-triple"},
                        Query))
    outs() << "epiphany-elf\n";
  else if (Query == "-print-sysroot")
    outs() << getSysrootPath() << '\n';
  else if (Query == "-print-resource-dir")
    outs() << EZE_CLANG_RESOURCE_DIR "\n";
  else if (Query == "-print-search-dirs")
    outs() << "install: " << getSysrootPath()
           << "/\nprograms: =" << getPrefixPath(ToolFolder)
           << "\nlibraries: =" << getSysrootPath("lib") << '\n';
  else if (Query.starts_with("-print-multi"))
    outs() << (Query.ends_with("lib")    ? ".;"
               : Query.ends_with("arch") ? ""
                                         : ".")
           << '\n';
  else if (Query == "-print-libgcc-file-name")
    printLibraryPath("libbuiltins.a");
  else
    printLibraryPath(Query.split('=').second);
}
