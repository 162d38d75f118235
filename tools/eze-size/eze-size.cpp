//===- eze-size.cpp - Size reports ----------------------------------------===//

#include "Frontend/Compile.h"
#include "Report/Budget.h"
#include "Report/HtmlReport.h"
#include "Report/JsonReport.h"
#include "Report/MemoryMap.h"
#include "Report/TextReport.h"
#include "Report/Why.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace eze::report;

static constexpr StringLiteral Usage = R"(Usage: eze-size [OPTION...] A [B]
Shows each function's bytes, instructions and share of 16-bit forms; with two
inputs, side by side. An input is a source file, an object, an archive or an
executable, from eze-cc or GCC.

  --listing[=FUNCTION]  Also the code, and why each 32-bit instruction is wide
  --summary             Where the bytes go, summed over any number of inputs
  --stack               Only the memory used and the worst-case stack
  --why SYMBOL          What pulled SYMBOL into a linked program
  --json                Every figure, as JSON
  --html[=FILE]         One self-contained page: banks, treemap and listings
  --budget FILE         Fail if A outgrows a limit; each line is NAME BYTES
  -o FILE               Write to FILE instead of standard output
  --help, --version

Other flags, such as -Oz, -msmall16, -I and -D, go to eze-cc for source files.
)";

namespace {
enum class Mode : uint8_t { Sizes, Listing, Summary, Stack, Why, Json, Html };

struct Request {
  Mode What = Mode::Sizes;
  /// The option that chose the mode.
  StringRef ModeOption;
  /// For --listing and --why.
  StringRef Symbol;
  StringRef BudgetPath;
  StringRef OutputPath = "-";
  std::vector<StringRef> Paths;
  std::vector<std::string> CompilerFlags;
};
} // namespace

static std::optional<Mode> getMode(StringRef Option) {
  return StringSwitch<std::optional<Mode>>(Option)
      .Case("--listing", Mode::Listing)
      .Case("--summary", Mode::Summary)
      .Case("--stack", Mode::Stack)
      .Case("--why", Mode::Why)
      .Case("--json", Mode::Json)
      .Case("--html", Mode::Html)
      .Default(std::nullopt);
}

/// Takes one option, with its value, from the front of Args.
static Error parseOption(ArrayRef<StringRef> &Args, Request &R) {
  StringRef Arg = Args.consume_front();
  auto [Option, Value] = Arg.split('=');
  bool HasValue = Option != Arg;
  bool IsCompilerPair = is_contained(
      {"-D", "-I", "-U", "-idirafter", "-include", "-iquote", "-isystem", "-x"},
      Arg);
  bool NeedsValue =
      IsCompilerPair || is_contained({"--budget", "--why", "-o"}, Option);
  bool NamesPage =
      Arg == "--html" && !Args.empty() && Args[0].ends_with(".html");
  if (!HasValue && (NeedsValue || NamesPage) && !Args.empty())
    Value = Args.consume_front();
  if (NeedsValue && Value.empty())
    return createStringError(Option + " needs a value");

  std::optional<Mode> What = getMode(Option);
  if (What) {
    if (!R.ModeOption.empty())
      return createStringError(Option + " cannot be combined with " +
                               R.ModeOption);
    R.What = *What;
    R.ModeOption = Option;
  }
  if (What == Mode::Listing || What == Mode::Why)
    R.Symbol = Value;
  else if (Option == "-o" || (What == Mode::Html && !Value.empty()))
    R.OutputPath = Value;
  else if (Option == "--budget")
    R.BudgetPath = Value;
  else if (IsCompilerPair)
    append_values(R.CompilerFlags, Arg.str(), Value.str());
  else if (!Arg.starts_with("--"))
    R.CompilerFlags.push_back(Arg.str());
  else if (!What || HasValue)
    return createStringError("unknown option " + Arg + "; --help lists them");
  return Error::success();
}

static bool isSource(StringRef Path) {
  return is_contained({".c", ".i", ".cpp", ".cc", ".cxx", ".C", ".ii", ".s",
                       ".S", ".sx", ".ll"},
                      sys::path::extension(Path));
}

static Error checkRequest(const Request &R) {
  if (R.Paths.empty())
    return createStringError("no input; --help shows the usage");
  if (R.What == Mode::Why && R.Paths.size() > 1)
    return createStringError("--why takes one program");
  if (R.Paths.size() > 2 &&
      !is_contained({Mode::Summary, Mode::Stack, Mode::Json}, R.What))
    return createStringError("at most two inputs fit side by side; --summary "
                             "and --json take more");
  if (!R.CompilerFlags.empty() && none_of(R.Paths, isSource))
    WithColor::warning(errs(), "eze-size")
        << R.CompilerFlags.front() << " has no source file to apply to\n";
  for (StringRef Path :
       concat<const StringRef>(R.Paths, ArrayRef(R.BudgetPath)))
    if (sys::fs::equivalent(Path, R.OutputPath))
      return createStringError("the output would overwrite " + Path);
  return Error::success();
}

static Expected<std::unique_ptr<MemoryBuffer>> readFile(StringRef Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  return std::move(*Buffer);
}

static Expected<Sizes> load(StringRef Path, const Request &R) {
  auto Buffer = isSource(Path) ? eze::compileToObject(Path, R.CompilerFlags)
                               : readFile(Path);
  if (!Buffer)
    return Buffer.takeError();
  return measure(Path, std::move(*Buffer));
}

static Error printStacks(ArrayRef<Sizes> Inputs, raw_ostream &OS) {
  for (const Sizes &Input : Inputs) {
    if (!Input.getExecutable())
      return createStringError("--stack needs a linked program, and " +
                               Input.Path + " is not one");
    printMemory(Input, OS);
  }
  return Error::success();
}

static Error print(const Request &R, ArrayRef<Sizes> Inputs, raw_ostream &OS) {
  switch (R.What) {
  case Mode::Listing:
    if (Error Err = printListing(Inputs, R.Symbol, OS);
        Err || !R.Symbol.empty())
      return Err;
    [[fallthrough]];
  case Mode::Sizes:
    printSizes(Inputs, OS);
    for (const Sizes &Input : Inputs)
      if (Input.getExecutable())
        printMemory(Input, OS << '\n');
    break;
  case Mode::Summary:
    printSummary(Inputs, OS);
    break;
  case Mode::Stack:
    return printStacks(Inputs, OS);
  case Mode::Why:
    return printWhy(Inputs.front(), R.Symbol, OS);
  case Mode::Json:
    printJson(Inputs, OS);
    break;
  case Mode::Html:
    printHtml(Inputs, OS);
    break;
  }
  return Error::success();
}

static Error run(ArrayRef<StringRef> Args) {
  Request R;
  while (!Args.empty()) {
    if (!Args.front().starts_with("-"))
      R.Paths.push_back(Args.consume_front());
    else if (Error Err = parseOption(Args, R))
      return Err;
  }
  if (Error Err = checkRequest(R))
    return Err;

  std::unique_ptr<MemoryBuffer> Budget;
  if (!R.BudgetPath.empty())
    if (Error Err = readFile(R.BudgetPath).moveInto(Budget))
      return Err;
  std::vector<Sizes> Inputs;
  for (StringRef Path : R.Paths)
    if (Error Err = load(Path, R).moveInto(Inputs.emplace_back()))
      return Err;

  if (Error Err = writeToOutput(
          R.OutputPath, [&](raw_ostream &OS) { return print(R, Inputs, OS); }))
    return Err;
  return Budget ? checkBudget(*Budget, Inputs.front()) : Error::success();
}

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  std::vector<StringRef> Args(argv + 1, argv + argc);
  if (is_contained(Args, "--help") || is_contained(Args, "-h")) {
    outs() << Usage;
    return 0;
  }
  if (is_contained(Args, "--version")) {
    outs() << "eze-size " EZE_VERSION "\n";
    return 0;
  }

  int Status = 0;
  handleAllErrors(run(Args), [&](const ErrorInfoBase &Failure) {
    outs().flush();
    WithColor::error(errs(), "eze-size") << Failure.message() << '\n';
    Status = 1;
  });
  return Status;
}
