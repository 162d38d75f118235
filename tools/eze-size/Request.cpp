//===- Request.cpp - eze-size's command line ------------------------------===//

#include "Request.h"
#include "Frontend/CommandLine.h"
#include "Support/OptionTable.inc"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace eze::size;

std::string eze::size::getUsage() {
  std::string Text;
  raw_string_ostream OS(Text);
  OptionTable().printHelp(
      OS, "eze-size [OPTION...] A [B]",
      "shows each function's bytes, instructions and share of 16-bit\n"
      "forms; with two inputs, side by side. An input is a source file, an "
      "object, an\n"
      "archive or an executable, from eze-cc or GCC. Other flags, such as "
      "-Oz,\n"
      "-msmall16, -I and -D, go to eze-cc for source files.");
  return Text;
}

static Error setOutput(Request &R, StringRef Path) {
  if (R.OutputPath)
    return createStringError("two outputs: " + *R.OutputPath + " and " + Path);
  R.OutputPath = Path;
  return Error::success();
}

static Mode getMode(unsigned Id) {
  return SmallDenseMap<unsigned, Mode, 16>({{OPT_listing, Mode::Listing},
                                            {OPT_listing_of, Mode::Listing},
                                            {OPT_lines, Mode::Lines},
                                            {OPT_diff, Mode::Diff},
                                            {OPT_summary, Mode::Summary},
                                            {OPT_stack, Mode::Stack},
                                            {OPT_placement, Mode::Placement},
                                            {OPT_why, Mode::Why},
                                            {OPT_json, Mode::Json},
                                            {OPT_html, Mode::Html},
                                            {OPT_html_to, Mode::Html}})
      .lookup(Id);
}

static bool isFlag(StringRef Name) {
  std::string Nearest;
  return OptionTable().findNearest(Name, Nearest) == 0;
}

static Error applyOption(const opt::Arg &Arg, StringRef Previous, Request &R) {
  const opt::Option &Which = Arg.getOption();
  StringRef Name = Arg.getSpelling().rtrim('=');
  StringRef Value = Arg.getNumValues() ? Arg.getValue() : "";
  if (Arg.getNumValues() && Value.empty())
    return createStringError(Name + " needs a value");
  if (Which.matches(OPT_mode)) {
    if (!R.ModeOption.empty())
      return createStringError(Name + " cannot be combined with " +
                               R.ModeOption);
    R.What = getMode(Which.getID());
    R.ModeOption = Name;
    R.Symbol = Value;
  }
  bool NamesPage = Which.matches(OPT_INPUT) && Previous == "--html" &&
                   Value.ends_with(".html");
  if (NamesPage || Which.matches(OPT_output) || Which.matches(OPT_html_to))
    return setOutput(R, Value);

  if (Which.matches(OPT_INPUT))
    R.Paths.push_back(Value);
  else if (Which.matches(OPT_budget))
    R.BudgetPath = Value;
  else if (Which.matches(OPT_compiler))
    append_values(R.CompilerFlags, Name.str(), Value.str());
  else if (Which.matches(OPT_UNKNOWN) && isFlag(Value.split('=').first))
    return createStringError(Value.split('=').first + " takes no value");
  else if (Which.matches(OPT_UNKNOWN) && Value.starts_with("--"))
    return createStringError("unknown option " + Value + "; --help lists them");
  else if (Which.matches(OPT_UNKNOWN))
    R.CompilerFlags.push_back(Value.str());
  return Error::success();
}

static Error checkRequest(const Request &R) {
  if (R.Paths.empty())
    return createStringError("no input; --help shows the usage");
  if (R.What == Mode::Why && R.Paths.size() > 1)
    return createStringError("--why takes one program");
  if (R.What == Mode::Diff && R.Paths.size() != 2)
    return createStringError("--diff takes two builds: the old, then the new");
  if (R.Paths.size() > 2 &&
      !is_contained({Mode::Summary, Mode::Stack, Mode::Json}, R.What))
    return createStringError("at most two inputs fit side by side; --summary "
                             "and --json take more");
  if (!R.CompilerFlags.empty() && none_of(R.Paths, eze::isSource))
    WithColor::warning(errs(), "eze-size")
        << R.CompilerFlags.front() << " has no source file to apply to\n";
  for (StringRef Path :
       concat<const StringRef>(R.Paths, ArrayRef(R.BudgetPath)))
    if (R.OutputPath && sys::fs::equivalent(Path, *R.OutputPath))
      return createStringError("the output would overwrite " + Path);
  return Error::success();
}

Expected<Request> eze::size::parseRequest(ArrayRef<std::string> Args) {
  OptionTable Table;
  Table.setDashDashParsing(true);
  auto List = parseArguments(Table, Args, "{0} needs a value");
  if (!List)
    return List.takeError();
  Request R;
  if (List->hasArg(OPT_help, OPT_version)) {
    R.What = List->hasArg(OPT_help) ? Mode::Help : Mode::Version;
    return R;
  }
  for (const opt::Arg *Arg : *List) {
    unsigned Index = Arg->getIndex();
    if (Error Err =
            applyOption(*Arg, Index ? StringRef(Args[Index - 1]) : "", R))
      return Err;
  }
  if (Error Err = checkRequest(R))
    return Err;
  return R;
}
