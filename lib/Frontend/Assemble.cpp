//===- Assemble.cpp - GNU as's command line -------------------------------===//
//
// Turns GNU as's flags into options for the backend's assembler.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Assemble.h"
#include "AsmParser/EpiphanyAssembler.h"
#include "Frontend/Compile.h"
#include "Frontend/Queries.h"
#include "Support/Files.h"
#include "Support/OptionTable.inc"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace eze;

namespace {
struct AssemblerCommand {
  Epiphany::AssemblerOptions Options;
  Arguments Inputs;
  std::string Output;
};
} // namespace

static Expected<AssemblerCommand> parse(ArrayRef<std::string> Args) {
  const OptionTable Table;
  auto List = parseArguments(Table, Args, "missing argument to '{0}'");
  if (!List)
    return List.takeError();
  if (List->hasArg(OPT_UNKNOWN))
    return createStringError("unknown assembler option '" +
                             List->getLastArgValue(OPT_UNKNOWN) + "'");
  Epiphany::AssemblerOptions Options;
  Options.IncludeDirs = List->getAllArgValues(OPT_search);
  Options.DebugInfo = List->hasArg(OPT_debug, OPT_dwarf);
  Options.NoWarnings = List->hasArg(OPT_no_warn);
  Options.FatalWarnings = List->hasArg(OPT_fatal_warnings);
  for (StringRef Definition : List->getAllArgValues(OPT_defsym)) {
    auto [Name, Text] = Definition.split('=');
    int64_t Value;
    if (Name.empty() || Text.getAsInteger(0, Value))
      return createStringError("--defsym takes NAME=NUMBER, not '" +
                               Definition + "'");
    Options.Symbols.emplace_back(Name, Value);
  }
  return AssemblerCommand{Options, List->getAllArgValues(OPT_INPUT),
                          List->getLastArgValue(OPT_output, "a.out").str()};
}

static Expected<std::string>
assemble(MemoryBufferRef Text, const Epiphany::AssemblerOptions &Options) {
  SmallString<0> Object;
  if (Error E = Epiphany::assemble(Text, Options, Object)) {
    errs() << StringRef(toString(std::move(E))).rtrim() << '\n';
    return make_error<ReportedError>(Text.getBufferIdentifier());
  }
  return std::string(Object);
}

static Expected<std::unique_ptr<MemoryBuffer>> readSource(StringRef Path) {
  auto Buffer = MemoryBuffer::getFileOrSTDIN(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  return std::move(*Buffer);
}

Expected<std::string> eze::assembleText(MemoryBufferRef Text,
                                        ArrayRef<std::string> Flags) {
  Expected<AssemblerCommand> Command = parse(Flags);
  if (!Command)
    return Command.takeError();
  if (!Command->Inputs.empty())
    return createStringError("unknown assembler option '" +
                             Command->Inputs.front() + "'");
  return assemble(Text, Command->Options);
}

Expected<std::string> eze::assembleFile(StringRef Path,
                                        ArrayRef<std::string> Flags) {
  Expected<std::unique_ptr<MemoryBuffer>> Text = readSource(Path);
  if (!Text)
    return Text.takeError();
  return assembleText(**Text, Flags);
}

Error eze::runAssembler(ArrayRef<std::string> Args) {
  if (is_contained(Args, "--help")) {
    OptionTable().printHelp(
        outs(), "e-as [options] [file]",
        "assembles a file, or standard input, for the Epiphany");
    return Error::success();
  }
  if (is_contained(Args, "--version")) {
    printVersion(outs());
    return Error::success();
  }
  Expected<AssemblerCommand> Command = parse(Args);
  if (!Command)
    return Command.takeError();
  if (Command->Inputs.size() > 1)
    return createStringError("give one input file; it can .include others");
  StringRef Path =
      Command->Inputs.empty() ? StringRef("-") : Command->Inputs[0];
  if (Error E = checkNotOverwritten(Path, Command->Output))
    return E;
  Expected<std::unique_ptr<MemoryBuffer>> Text = readSource(Path);
  if (!Text)
    return Text.takeError();
  Expected<std::string> Object = assemble(**Text, Command->Options);
  return Object ? writeOutput(Command->Output, *Object) : Object.takeError();
}
