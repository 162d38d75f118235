//===- eze-objdump.cpp - The disassembler ---------------------------------===//
//
// Takes GNU objdump's command line, since makefiles call it as e-objdump.
//
//===----------------------------------------------------------------------===//

#include "Report/Dump.h"
#include "Support/Files.h"
#include "Support/OptionTable.inc"
#include "Support/Process.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"
#include <set>

using namespace llvm;
using namespace eze::report;

/// As with getopt, any start of a long option that is the start of no other
/// stands for it.
static std::string completeOption(const OptionTable &Table, StringRef Word) {
  auto [Start, Value] = Word.split('=');
  std::set<StringRef> Names;
  for (unsigned Id = 1; Start.size() > 2 && Id <= Table.getNumOptions(); ++Id)
    if (StringRef Name = Table.getOptionPrefixedName(Id);
        Name.starts_with(Start))
      Names.insert(Name.rtrim('='));
  return Names.size() == 1 ? (*Names.begin() + Word.substr(Start.size())).str()
                           : Word.str();
}

static Error readAddress(const opt::ArgList &List, OptionId Id,
                         uint64_t &Address) {
  StringRef Text = List.getLastArgValue(Id);
  if (List.hasArg(Id) && Text.getAsInteger(0, Address))
    return createStringError("'" + Text + "' is not an address");
  return Error::success();
}

static Error readOptions(const opt::ArgList &List, DumpOptions &Options) {
  if (List.hasArg(OPT_UNKNOWN))
    return createStringError("unknown option '" +
                             List.getLastArgValue(OPT_UNKNOWN) +
                             "'; --help lists the options");
  if (StringRef Style = List.getLastArgValue(OPT_style, "offsets");
      Style != "offsets")
    return createStringError("unknown option -M " + Style);
  Options.Disassemble = List.hasArg(OPT_disassemble, OPT_only_symbol,
                                    OPT_disassemble_all, OPT_source);
  Options.OnlySymbol = List.getLastArgValue(OPT_only_symbol);
  Options.DisassembleAll = List.hasArg(OPT_disassemble_all);
  Options.Source = List.hasArg(OPT_source);
  Options.FileHeader = List.hasArg(OPT_file_headers, OPT_all_headers);
  Options.SectionHeaders = List.hasArg(OPT_section_headers, OPT_all_headers);
  Options.Symbols = List.hasArg(OPT_syms, OPT_all_headers);
  Options.Relocations = List.hasArg(OPT_reloc, OPT_all_headers);
  Options.Contents = List.hasArg(OPT_contents);
  Options.OnlySections = List.getAllArgValues(OPT_section);
  Options.LineNumbers = List.hasArg(OPT_lines);
  Options.Demangle = List.hasArg(OPT_demangle);
  Options.ShowZeros = List.hasArg(OPT_zeros);
  Options.ShowAddresses = !List.hasArg(OPT_no_addresses);
  Options.ShowBytes = List.hasFlag(OPT_bytes, OPT_no_bytes, true);
  Options.Targets =
      List.hasArg(OPT_style) ? TargetStyle::Offset : TargetStyle::Address;
  if (!(Options.FileHeader || Options.SectionHeaders || Options.Symbols ||
        Options.Relocations || Options.Contents || Options.Disassemble))
    return createStringError(
        "say what to show, such as -d; --help lists the options");
  return joinErrors(readAddress(List, OPT_start, Options.StartAddress),
                    readAddress(List, OPT_stop, Options.StopAddress));
}

static Error dumpFile(StringRef Path, const DumpOptions &Options) {
  auto Buffer = eze::readFile(Path);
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
  eze::prepareProcess("eze-objdump", EXIT_FAILURE);
  OptionTable Table;
  Table.setGroupedShortOptions(true);
  Table.setDashDashParsing(true);
  eze::Arguments Args;
  for (StringRef Word : ArrayRef(argv, argc).drop_front())
    Args.push_back(completeOption(Table, Word));
  auto List = eze::parseArguments(Table, Args, "option '{0}' needs a value");
  if (!List)
    return report(List.takeError());
  if (List->hasArg(OPT_help))
    Table.printHelp(
        outs(), "eze-objdump OPTION... [FILE...]",
        "shows Epiphany objects, archives and executables (a.out by default)");
  else if (List->hasArg(OPT_version))
    outs() << "eze-objdump " EZE_VERSION "\n";
  if (List->hasArg(OPT_help, OPT_version))
    return report(Error::success());
  DumpOptions Options;
  if (Error Err = readOptions(*List, Options))
    return report(std::move(Err));

  eze::Arguments Paths = List->getAllArgValues(OPT_INPUT);
  if (Paths.empty())
    Paths.emplace_back("a.out");
  int Status = 0;
  for (StringRef Path : Paths)
    Status |= report(dumpFile(Path, Options));
  return Status;
}
