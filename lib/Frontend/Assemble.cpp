//===- Assemble.cpp - GNU as's command line -------------------------------===//
//
// Turns GNU as's flags into options for the backend's assembler.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Assemble.h"
#include "Frontend/Compile.h"
#include "Frontend/Files.h"
#include "Frontend/Queries.h"
#include "Target/Epiphany/AsmParser/EpiphanyAssembler.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace eze;

static constexpr StringLiteral Help = R"(usage: e-as [options] [file]

Assembles a file, or standard input, for the Adapteva Epiphany.

  -o FILE                Write to FILE (a.out)
  -I DIR                 Search DIR for .include and .incbin
  --defsym NAME=NUMBER   Define a symbol
  -g                     Add source lines in DWARF
  -W, --fatal-warnings   Hide warnings; fail on them
)";

namespace {
struct AssemblerCommand {
  Epiphany::AssemblerOptions Options;
  Arguments Inputs;
  std::string Output = "a.out";
};
} // namespace

static Error defineSymbol(StringRef Definition,
                          Epiphany::AssemblerOptions &Options) {
  auto [Name, Text] = Definition.split('=');
  int64_t Value;
  if (Name.empty() || Text.getAsInteger(0, Value))
    return createStringError("--defsym takes NAME=NUMBER, not '" + Definition +
                             "'");
  Options.Symbols.emplace_back(Name, Value);
  return Error::success();
}

static Expected<AssemblerCommand> parse(ArrayRef<std::string> Args) {
  AssemblerCommand Command;
  Epiphany::AssemblerOptions &Options = Command.Options;
  while (!Args.empty()) {
    StringRef Flag = Args.consume_front();
    // GNU as takes long options after one dash or two.
    StringRef Word = Flag.starts_with("--") ? Flag.drop_front() : Flag;
    if (Args.empty() && is_contained({"-I", "-o", "-defsym"}, Word))
      return createStringError("missing argument to '" + Flag + "'");
    auto TakeValue = [&] {
      return Word.empty() ? Args.consume_front() : Word.str();
    };

    if (Word == "-" || !Word.starts_with("-")) {
      Command.Inputs.push_back(Word.str());
    } else if (Word.consume_front("-I")) {
      Options.IncludeDirs.push_back(TakeValue());
    } else if (Word.consume_front("-o")) {
      Command.Output = TakeValue();
    } else if (Word.consume_front("-defsym=") ||
               Word.consume_front("-defsym")) {
      if (Error E = defineSymbol(TakeValue(), Options))
        return E;
    } else if (is_contained({"-g", "-gen-debug"}, Word) ||
               Word.starts_with("-gdwarf")) {
      Options.DebugInfo = true;
    } else if (is_contained({"-W", "-no-warn"}, Word)) {
      Options.NoWarnings = true;
    } else if (Word == "-fatal-warnings") {
      Options.FatalWarnings = true;
    } else if (!is_contained({"-warn", "-noexecstack"}, Word)) {
      return createStringError("unknown assembler option '" + Flag + "'");
    }
  }
  return Command;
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
    outs() << Help;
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
