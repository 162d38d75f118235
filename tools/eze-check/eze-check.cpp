//===- eze-check.cpp - Compares two versions of a function ----------------===//

#include "Check/Checker.h"
#include "Check/Print.h"
#include "Support/Files.h"
#include "Support/OptionTable.inc"
#include "Support/Process.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace eze::check;

enum ExitCode : uint8_t { Same, Different, BadInput };

template <typename T>
static Error parseNumber(const opt::Arg &Arg, T Least, T &Value) {
  if (StringRef(Arg.getValue()).getAsInteger(10, Value) || Value < Least)
    return createStringError(Arg.getSpelling().rtrim('=') +
                             " needs a whole number from " + Twine(Least) +
                             " up, not '" + Arg.getValue() + "'");
  return Error::success();
}

static Error applyOption(const opt::Arg &Arg, Request &R) {
  StringRef Name = Arg.getSpelling().rtrim('=');
  StringRef Value = Arg.getNumValues() ? Arg.getValue() : "";
  if (Arg.getNumValues() && Value.empty())
    return createStringError(Name + " needs a value");
  switch (Arg.getOption().getID()) {
  case OPT_with:
    if (!std::exchange(R.Test, Value).empty())
      return createStringError("--with takes one test program");
    break;
  case OPT_source:
    R.Source = Value;
    break;
  case OPT_function:
    R.Functions.push_back(Value.str());
    break;
  case OPT_share:
    R.Shared.push_back(Value.str());
    break;
  case OPT_ulps:
    return parseNumber(Arg, 0U, R.Ulps);
  case OPT_calls:
    return parseNumber(Arg, 1U, R.Calls.emplace());
  case OPT_seed:
    return parseNumber(Arg, uint64_t{0}, R.Seed);
  case OPT_UNKNOWN:
    if (Value.starts_with("--"))
      return createStringError("unknown option " + Value +
                               "; --help lists them");
    R.CompilerFlags.push_back(Value.str());
    break;
  default:
    if (Arg.getOption().matches(OPT_compiler))
      append_values(R.CompilerFlags, Name.str(), Value.str());
  }
  return Error::success();
}

static Expected<ExitCode> run(ArrayRef<std::string> Args, raw_ostream &OS) {
  OptionTable Table;
  Table.setDashDashParsing(true);
  auto List = eze::parseArguments(Table, Args, "{0} needs a value");
  if (!List)
    return List.takeError();
  if (List->hasArg(OPT_help)) {
    Table.printHelp(
        OS, "eze-check [OPTION...] A B",
        "runs each function that A and B both have from the same state, and\n"
        "compares what they do. Each is C, assembly, an object or an archive, "
        "from\n"
        "eze-cc or GCC. Other flags go to eze-cc. It exits 0 if it finds no "
        "difference,\n"
        "1 if it finds one, and 2 if it cannot check.");
    return Same;
  }
  if (List->hasArg(OPT_version)) {
    OS << "eze-check " EZE_VERSION "\n";
    return Same;
  }

  Request R;
  for (const opt::Arg *Arg : *List)
    if (Error Err = applyOption(*Arg, R))
      return Err;
  std::vector<std::string> Paths = List->getAllArgValues(OPT_INPUT);
  if (Paths.size() != 2)
    return createStringError("two files are needed; --help shows the usage");
  copy(Paths, R.Paths.begin());

  Expected<Findings> All = check(R);
  if (!All)
    return All.takeError();
  (List->hasArg(OPT_json) ? printJson : printText)(*All, OS);
  for (const Finding &F : All->Functions)
    if (All->Result == Finding::Status::Unchecked && F.Result == All->Result)
      WithColor::error(errs(), "eze-check")
          << "cannot check '" << F.Name << "': " << F.Reason << '\n';
  return All->Result == Finding::Status::Same        ? Same
         : All->Result == Finding::Status::Different ? Different
                                                     : BadInput;
}

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  eze::prepareProcess("eze-check", BadInput);
  std::string Text;
  raw_string_ostream OS(Text);
  Expected<ExitCode> Status = run(eze::Arguments(argv + 1, argv + argc), OS);
  Error Failures = Status ? eze::writeOutput("-", Text) : Status.takeError();
  if (!Failures)
    return *Status;
  handleAllErrors(std::move(Failures), [](const ErrorInfoBase &Failure) {
    WithColor::error(errs(), "eze-check") << Failure.message() << '\n';
  });
  return BadInput;
}
