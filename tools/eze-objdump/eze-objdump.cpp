//===- eze-objdump.cpp - The disassembler ---------------------------------===//
//
// Takes GNU objdump's command line, since makefiles call it as e-objdump.
//
//===----------------------------------------------------------------------===//

#include "Report/Dump.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"
#include <csignal>
#include <getopt.h>

using namespace llvm;
using namespace eze::report;

static constexpr StringLiteral Usage = R"(Usage: eze-objdump OPTION... [FILE...]
Shows Epiphany objects, archives and executables (a.out by default).

  -d, --disassemble         Disassemble the code
      --disassemble=SYMBOL  Disassemble one function
  -D, --disassemble-all     Disassemble data too
  -S, --source              Disassemble among the source lines (compile with -g)
  -f, --file-headers        Show the file's kind and entry address
  -h, --section-headers     Show the sections
  -t, --syms                Show the symbols
  -r, --reloc               Show the relocations
  -x, --all-headers         All of -f, -h, -t and -r
  -s, --full-contents       Show the sections' bytes

  -j, --section=NAME        Only this section; may be repeated
      --start-address=N     Only from this address on
      --stop-address=N      Only below this address
  -l, --line-numbers        Name each instruction's file and line
  -C, --demangle            Decode C++ names
  -z, --disassemble-zeroes  Show runs of zeros in full
      --no-addresses        Leave out the addresses
      --no-show-raw-insn    Leave out the instructions' bytes
  -M offsets                Show branch targets as offsets, to assemble again
      --help, --version
)";

namespace {
enum LongOption : int {
  OPT_NoAddresses = 256,
  OPT_NoBytes,
  OPT_ShowBytes,
  OPT_Start,
  OPT_Stop,
};
} // namespace

static constexpr option LongOptions[] = {
    {"all-headers", no_argument, nullptr, 'x'},
    {"demangle", no_argument, nullptr, 'C'},
    {"disassemble", optional_argument, nullptr, 'd'},
    {"disassemble-all", no_argument, nullptr, 'D'},
    {"disassemble-zeroes", no_argument, nullptr, 'z'},
    {"disassembler-options", required_argument, nullptr, 'M'},
    {"file-headers", no_argument, nullptr, 'f'},
    {"full-contents", no_argument, nullptr, 's'},
    {"headers", no_argument, nullptr, 'h'},
    {"help", no_argument, nullptr, 'H'},
    {"line-numbers", no_argument, nullptr, 'l'},
    {"no-addresses", no_argument, nullptr, OPT_NoAddresses},
    {"no-leading-addr", no_argument, nullptr, OPT_NoAddresses},
    {"no-show-raw-insn", no_argument, nullptr, OPT_NoBytes},
    {"reloc", no_argument, nullptr, 'r'},
    {"section", required_argument, nullptr, 'j'},
    {"section-headers", no_argument, nullptr, 'h'},
    {"show-raw-insn", no_argument, nullptr, OPT_ShowBytes},
    {"source", no_argument, nullptr, 'S'},
    {"start-address", required_argument, nullptr, OPT_Start},
    {"stop-address", required_argument, nullptr, OPT_Stop},
    {"syms", no_argument, nullptr, 't'},
    {"version", no_argument, nullptr, 'v'},
    {"wide", no_argument, nullptr, 'w'},
    {},
};

static Error parseAddress(StringRef Text, uint64_t &Address) {
  if (Text.getAsInteger(0, Address))
    return createStringError("'" + Text + "' is not an address");
  return Error::success();
}

static Error applyOption(int Option, StringRef Value, DumpOptions &Options) {
  switch (Option) {
  case 'd':
    Options.Disassemble = true;
    Options.OnlySymbol = Value;
    break;
  case 'D':
    Options.Disassemble = Options.DisassembleAll = true;
    break;
  case 'S':
    Options.Disassemble = Options.Source = true;
    break;
  case 'x':
    Options.FileHeader = Options.SectionHeaders = true;
    Options.Symbols = Options.Relocations = true;
    break;
  case 'f':
    Options.FileHeader = true;
    break;
  case 'h':
    Options.SectionHeaders = true;
    break;
  case 't':
    Options.Symbols = true;
    break;
  case 'r':
    Options.Relocations = true;
    break;
  case 's':
    Options.Contents = true;
    break;
  case 'j':
    Options.OnlySections.push_back(Value.str());
    break;
  case 'l':
    Options.LineNumbers = true;
    break;
  case 'C':
    Options.Demangle = true;
    break;
  case 'z':
    Options.ShowZeros = true;
    break;
  case 'w': // No line is ever cut short.
    break;
  case 'M':
    if (Value != "offsets")
      return createStringError("unknown option -M " + Value);
    Options.Targets = TargetStyle::Offset;
    break;
  case OPT_NoAddresses:
    Options.ShowAddresses = false;
    break;
  case OPT_NoBytes:
  case OPT_ShowBytes:
    Options.ShowBytes = Option == OPT_ShowBytes;
    break;
  case OPT_Start:
    return parseAddress(Value, Options.StartAddress);
  case OPT_Stop:
    return parseAddress(Value, Options.StopAddress);
  default: // getopt has said what is wrong.
    return createStringError("--help lists the options");
  }
  return Error::success();
}

static Error dumpFile(StringRef Path, const DumpOptions &Options) {
  auto Buffer = readFile(Path);
  if (!Buffer)
    return Buffer.takeError();
  Expected<std::vector<Image>> Images = readImages(**Buffer);
  if (!Images)
    return Images.takeError();
  auto Lacks = [&](auto Find, StringRef Name) {
    return none_of(*Images, [&](const Image &I) { return (I.*Find)(Name); });
  };
  if (!Options.OnlySymbol.empty() &&
      Lacks(&Image::findSymbol, Options.OnlySymbol))
    return createStringError(Path + " has no symbol '" + Options.OnlySymbol +
                             "'");
  if (!Options.OnlySections.empty() &&
      all_of(Options.OnlySections,
             [&](StringRef Name) { return Lacks(&Image::findSection, Name); }))
    return createStringError(Path + " has no section '" +
                             Options.OnlySections.front() + "'");
  for (const Image &File : *Images)
    dump(File, Options, outs());
  return Error::success();
}

/// Returns the exit code.
static int report(Error Err) {
  outs().flush();
  if (!Err && outs().has_error())
    Err = createStringError("cannot write the output: " +
                            outs().error().message());
  outs().clear_error();
  if (!Err)
    return 0;
  WithColor::error(errs(), "eze-objdump") << toString(std::move(Err)) << '\n';
  return 1;
}

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  // A write past `ulimit -f` then fails as any other does.
  std::signal(SIGXFSZ, SIG_IGN);
  DumpOptions Options;
  while (true) {
    int Option =
        getopt_long(argc, argv, "CDHM:SVdfhj:lrstvwxz", LongOptions, nullptr);
    if (Option == -1)
      break;
    if (Option == 'H' || Option == 'v' || Option == 'V') {
      outs() << (Option == 'H' ? Usage : "eze-objdump " EZE_VERSION "\n");
      return report(Error::success());
    }
    if (Error Err = applyOption(Option, optarg, Options))
      return report(std::move(Err));
  }
  if (!(Options.FileHeader || Options.SectionHeaders || Options.Symbols ||
        Options.Relocations || Options.Contents || Options.Disassemble))
    return report(createStringError(
        "say what to show, such as -d; --help lists the options"));

  std::vector<StringRef> Paths(argv + optind, argv + argc);
  if (Paths.empty())
    Paths.push_back("a.out");
  int Status = 0;
  for (StringRef Path : Paths)
    Status |= report(dumpFile(Path, Options));
  return Status;
}
