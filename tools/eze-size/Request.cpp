//===- Request.cpp - eze-size's command line ------------------------------===//

#include "Request.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace eze::size;

const StringLiteral eze::size::Usage = R"(Usage: eze-size [OPTION...] A [B]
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

/// Whether this flag of eze-cc's has its value in the next argument.
static bool isCompilerPair(StringRef Flag) {
  return is_contained({"-D", "-I", "-U", "-idirafter", "-include", "-iquote",
                       "-isystem", "-mllvm", "-x"},
                      Flag);
}

static Error setOutput(Request &R, StringRef Path) {
  if (R.OutputPath)
    return createStringError("two outputs: " + *R.OutputPath + " and " + Path);
  R.OutputPath = Path;
  return Error::success();
}

static Error setMode(Request &R, Mode What, StringRef Option, StringRef Value) {
  if (!R.ModeOption.empty())
    return createStringError(Option + " cannot be combined with " +
                             R.ModeOption);
  R.What = What;
  R.ModeOption = Option;
  if (Value.empty())
    return Error::success();
  if (What == Mode::Html)
    return setOutput(R, Value);
  if (What != Mode::Listing && What != Mode::Why)
    return createStringError(Option + " takes no value");
  R.Symbol = Value;
  return Error::success();
}

/// Splits --name=value and -ovalue.
static std::pair<StringRef, StringRef> splitOption(StringRef Arg) {
  if (Arg.starts_with("-o"))
    return {Arg.take_front(2), Arg.drop_front(2)};
  return Arg.starts_with("--") ? Arg.split('=') : std::pair(Arg, StringRef());
}

/// Takes one option, with its value, from the front of Args.
static Error parseOption(ArrayRef<StringRef> &Args, Request &R) {
  StringRef Arg = Args.consume_front();
  auto [Option, Value] = splitOption(Arg);
  bool NeedsValue = isCompilerPair(Option) ||
                    is_contained({"--budget", "--why", "-o"}, Option);
  bool NamesPage = Option == "--html" && !Args.empty() &&
                   Args[0].ends_with(".html") && !Args[0].starts_with("-");
  if (Option == Arg && !Args.empty() && (NeedsValue || NamesPage))
    Value = Args.consume_front();
  if (Value.empty() && (NeedsValue || Option != Arg))
    return createStringError(Option + " needs a value");

  if (std::optional<Mode> What = getMode(Option))
    return setMode(R, *What, Option, Value);
  if (Option == "-o")
    return setOutput(R, Value);
  if (Option == "--budget")
    R.BudgetPath = Value;
  else if (Option.starts_with("--"))
    return createStringError("unknown option " + Arg + "; --help lists them");
  else if (isCompilerPair(Option))
    append_values(R.CompilerFlags, Option.str(), Value.str());
  else
    R.CompilerFlags.push_back(Option.str());
  return Error::success();
}

bool eze::size::isSource(StringRef Path) {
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
    if (R.OutputPath && sys::fs::equivalent(Path, *R.OutputPath))
      return createStringError("the output would overwrite " + Path);
  return Error::success();
}

Expected<Request> eze::size::parseRequest(ArrayRef<StringRef> Args) {
  Request R;
  while (!Args.empty() && Args.front() != "--") {
    if (Args.front() == "-" || !Args.front().starts_with("-"))
      R.Paths.push_back(Args.consume_front());
    else if (Error Err = parseOption(Args, R))
      return Err;
  }
  if (!Args.empty())
    append_range(R.Paths, Args.drop_front());
  if (Error Err = checkRequest(R))
    return Err;
  return R;
}
