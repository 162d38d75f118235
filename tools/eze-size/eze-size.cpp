//===- eze-size.cpp - Size reports ----------------------------------------===//

#include "Frontend/Compile.h"
#include "Report/Budget.h"
#include "Report/DiffReport.h"
#include "Report/HtmlReport.h"
#include "Report/JsonReport.h"
#include "Report/Placement.h"
#include "Report/TextReport.h"
#include "Report/Why.h"
#include "Request.h"
#include "Support/Files.h"
#include "Support/Process.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace eze::report;
using namespace eze::size;

static Expected<Sizes> load(StringRef Path, const Request &R) {
  auto Buffer = eze::isSource(Path)
                    ? eze::compileToObject(Path, R.CompilerFlags)
                    : eze::readFile(Path);
  if (!Buffer)
    return Buffer.takeError();
  return measure(Path, std::move(*Buffer));
}

/// It takes time, so it is done only for the reports that show it.
static Error addNeeds(const Request &R, MutableArrayRef<Sizes> Inputs) {
  if (Inputs.size() != 2 && R.What != Mode::Json)
    return Error::success();
  auto Library = eze::readFile(eze::getHelperLibraryPath());
  if (!Library)
    return Library.takeError();
  Expected<std::vector<Image>> Runtime = readImages(**Library);
  if (!Runtime)
    return Runtime.takeError();
  for (Sizes &Input : Inputs)
    findNeeds(Input, *Runtime);
  return Error::success();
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

static Error printPlacements(ArrayRef<Sizes> Inputs, raw_ostream &OS) {
  for (const Sizes &Input : Inputs) {
    std::vector<Placed> All = readPlacement(Input);
    if (All.empty())
      return createStringError("-feze-fit has placed nothing in " + Input.Path);
    printPlacement(All, /*InFull=*/true, OS);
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
  case Mode::Lines:
    printSizes(Inputs, OS);
    for (const Sizes &Input : Inputs)
      if (!printSources(Input, R.What == Mode::Lines, OS) &&
          R.What == Mode::Lines)
        return createStringError(Input.Path +
                                 " has no source lines; compile it with -g");
    for (const Sizes &Input : Inputs)
      if (Input.getExecutable())
        printMemory(Input, OS << '\n');
    for (const Sizes &Input : Inputs)
      if (std::vector<Placed> All = readPlacement(Input); !All.empty())
        printPlacement(All, /*InFull=*/false, OS << '\n');
    break;
  case Mode::Diff:
    printDiff(Inputs, OS);
    break;
  case Mode::Summary:
    printSummary(Inputs, OS);
    break;
  case Mode::Stack:
    return printStacks(Inputs, OS);
  case Mode::Placement:
    return printPlacements(Inputs, OS);
  case Mode::Why:
    return printWhy(Inputs.front(), R.Symbol, OS);
  case Mode::Json:
    printJson(Inputs, OS);
    break;
  case Mode::Html:
    printHtml(Inputs, OS);
    break;
  case Mode::Help:
    OS << getUsage();
    break;
  case Mode::Version:
    OS << "eze-size " EZE_VERSION "\n";
    break;
  }
  return Error::success();
}

static Error run(ArrayRef<std::string> Args) {
  Request R;
  if (Error Err = parseRequest(Args).moveInto(R))
    return Err;

  std::unique_ptr<MemoryBuffer> Budget;
  if (!R.BudgetPath.empty())
    if (Error Err = eze::readFile(R.BudgetPath).moveInto(Budget))
      return Err;
  std::vector<Sizes> Inputs;
  for (StringRef Path : R.Paths)
    if (Error Err = load(Path, R).moveInto(Inputs.emplace_back()))
      return Err;
  if (Error Err = addNeeds(R, Inputs))
    return Err;

  std::string Text;
  raw_string_ostream OS(Text);
  if (Error Err = print(R, Inputs, OS))
    return Err;
  if (Error Err = eze::writeOutput(R.OutputPath.value_or("-"), Text))
    return Err;
  return Budget ? checkBudget(*Budget, Inputs.front()) : Error::success();
}

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  eze::prepareProcess("eze-size", EXIT_FAILURE);
  eze::Arguments Args(argv + 1, argv + argc);
  int Status = 0;
  handleAllErrors(run(Args), [&](const ErrorInfoBase &Failure) {
    WithColor::error(errs(), "eze-size") << Failure.message() << '\n';
    Status = 1;
  });
  return Status;
}
