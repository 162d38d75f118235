//===- Queries.cpp - What the driver says of itself -----------------------===//
//
// Answers go to standard output, in the forms that GCC uses.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Queries.h"
#include "Frontend/Files.h"
#include "Link/Linker.h"
#include "Target/Epiphany/EpiphanyInterface.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace eze;

static constexpr StringLiteral Help = R"(usage: eze-cc [options] file...

Compiles, assembles and links for the Adapteva Epiphany, with GCC's options.
Inputs: .c .cpp .s .S .ll .o .a, and @FILE for more arguments.

Output
  -o FILE                Write to FILE
  -c, -S, -E             Stop at an object, assembly or preprocessed source
  -emit-llvm             With -c or -S, write LLVM IR
  -fsyntax-only          Only check the source
  -MD, -MMD              Also write dependencies for make

Compiling
  -Oz, -Os, -O0 ... -O3  Optimise; the default is -Oz, and -O0 as e-gcc
  -g                     Add DWARF 4, leaving the code as it is
  -I DIR, -D NAME[=TEXT], -U NAME, -std=STANDARD, -x LANGUAGE
  -msmall16              Promise that every symbol is below 64 KB
  -mfp-mode=MODE         FPU mode at calls: round-nearest (default), truncate,
                         int or caller
  -mhalf-reg-file        Leave r32-r63 alone
  -mhardware-loops       Let -O2 and -O3 hold interrupts off for hardware loops
  -fleading-underscore   Begin C's symbols with '_', as upstream GCC does
  -Wsoft-double          Warn of double arithmetic, which runs in software
  -Whost-layout          Warn of structs that an ARM host lays out differently
  -Wa,FLAG  -mllvm FLAG  Pass FLAG to the assembler, or to LLVM

Linking
  -l NAME, -L DIR        Search a library; say where libraries are
  -T SCRIPT              Use a linker script, such as the eSDK's internal.ldf
  -r                     Make one object of several
  -Wl,FLAG               Pass FLAG to the linker (see -Wl,--help)
  -nostdlib, -nostartfiles, -nodefaultlibs, -nolibc
  -mlocal-memory=SIZE    Link for a simulated core with more than 32K
  -mmax-cores=N          The largest group that may run the program (16)
  -mstartup=jobs         Serve the host's job queue in place of calling main
  -fcall-barriers        Order memory around calls of functions that use volatile
  -fno-whole-program     Link the objects' code as it is
  -feze-search[=SECONDS] Try many optimisation choices and keep the smallest
  -feze-plan=PLAN        Repeat what a search found
  -Wfar-call             Warn of calls that leave the core

Turning one optimisation off
)";

static void printSwitch(StringRef Name, StringRef Description) {
  outs() << "  -fno-eze-" << left_justify(Name, 13) << ' ' << Description
         << '\n';
}

static void printHelp() {
  outs() << Help;
  for (const Epiphany::PassSwitch &Pass : Epiphany::getPassSwitches())
    printSwitch(Pass.Name, Pass.Description);
  for (const LinkSwitch &Step : getLinkSwitches())
    printSwitch(Step.Name, Step.Description);
}

void eze::printVersion(raw_ostream &OS) {
  OS << "eze " EZE_VERSION " for epiphany-elf (LLVM " LLVM_VERSION_STRING ")\n";
}

static void printLibraryPath(StringRef Name) {
  std::string Path = getSysrootPath("lib/" + Name);
  outs() << (sys::fs::exists(Path) ? StringRef(Path) : Name) << '\n';
}

void eze::answerQuery(StringRef Query) {
  if (Query == "--help")
    printHelp();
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
