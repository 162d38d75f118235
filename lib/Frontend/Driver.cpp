//===- Driver.cpp - The compiler driver -----------------------------------===//
//
// Compiles each source in turn, then links, all in one process.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Driver.h"
#include "Frontend/Clang/Hooks.h"
#include "Frontend/Compile.h"
#include "Frontend/Queries.h"
#include "Link/Linker.h"
#include "Support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace eze;

Error eze::setLLVMFlags(ArrayRef<std::string> Flags) {
  if (Flags.empty())
    return Error::success();
  SmallVector<const char *> Args = {"-mllvm"};
  for (const std::string &Flag : Flags)
    Args.push_back(Flag.c_str());
  std::string Message;
  raw_string_ostream Errors(Message);
  if (cl::ParseCommandLineOptions(Args.size(), Args.data(), "", &Errors))
    return Error::success();
  return createStringError("bad option after -mllvm\n" +
                           StringRef(Message).rtrim());
}

/// Whether the way to Goal has any work to do on Source.
static bool needsCompiling(const Input &Source, Stage Goal) {
  switch (Source.Kind) {
  case Language::Linker:
    return false;
  case Language::Assembly:
    return Goal != Stage::Preprocessed && Goal != Stage::Assembly;
  case Language::IR:
    return Goal > Stage::Checked;
  default:
    return true;
  }
}

/// The file that GCC would write for Source when there is no -o.
static std::string getDefaultOutput(const Input &Source, Stage Goal,
                                    bool EmitLLVM) {
  bool Textual = Goal == Stage::Assembly;
  if (Goal <= Stage::Checked ||
      (Textual && Source.Kind == Language::AssemblyWithCPP))
    return "-";
  StringRef Native = Textual ? ".s" : ".o", IR = Textual ? ".ll" : ".bc";
  return (sys::path::stem(Source.Path) + (EmitLLVM ? IR : Native)).str();
}

static void showCommand(StringRef Tool, ArrayRef<std::string> Args) {
  errs() << ' ';
  sys::printArg(errs(), Tool, /*Quote=*/true);
  for (const std::string &Arg : Args)
    sys::printArg(errs() << ' ', Arg, /*Quote=*/true);
  errs() << '\n';
}

/// All stages run in this process, so this shows what its Clang would be told.
static void showCompilation(const Input &Source, Stage Goal, StringRef Output,
                            const CommandLine &Line) {
  Arguments Args = getClangArguments(Source, Goal, Output, Line.Compile);
  showCommand(Args.front(), ArrayRef(Args).drop_front());
}

/// Writes what each stage before \p Line's goal makes of \p Source.
static Error saveTemps(const Input &Source, const CommandLine &Line) {
  if (Line.SaveTemps == SavedTemps::Nowhere)
    return Error::success();
  SmallString<64> Stem;
  if (Line.SaveTemps == SavedTemps::ByOutput)
    Stem = sys::path::parent_path(Line.Output);
  sys::path::append(Stem, sys::path::stem(Source.Path));
  // The real compilation gives the warnings.
  CompileOptions Quiet = Line.Compile;
  Quiet.ClangFlags.emplace_back("-w");
  Quiet.ListIncludeFolders = false;
  bool IsAssembly = Source.Kind == Language::AssemblyWithCPP;
  for (auto [Goal, Ending] :
       {std::pair(Stage::Preprocessed, IsAssembly                     ? ".s"
                                       : Source.Kind == Language::CXX ? ".ii"
                                                                      : ".i"),
        {Stage::Assembly, ".s"},
        {Stage::Object, ".o"}}) {
    std::string Path = (Stem + Ending).str();
    if (Goal >= Line.Goal || Source.Path == "-" ||
        !needsCompiling(Source, Goal) || sys::fs::equivalent(Path, Source.Path))
      continue;
    Expected<std::string> Text = compile(Source, Goal, Line.Output, Quiet);
    if (Error E = Text ? writeOutput(Path, *Text) : Text.takeError())
      return E;
  }
  return Error::success();
}

static Error compileToFile(const Input &Source, const CommandLine &Line) {
  std::string Output =
      Line.Output.empty()
          ? getDefaultOutput(Source, Line.Goal, Line.Compile.EmitLLVM)
          : Line.Output;
  if (Error E = checkNotOverwritten(Source.Path, Output))
    return E;
  if (Line.OnlyShowCommands) {
    showCompilation(Source, Line.Goal, Output, Line);
    return Error::success();
  }
  if (Error E = saveTemps(Source, Line))
    return E;
  Expected<std::string> Result =
      compile(Source, Line.Goal, Line.Output, Line.Compile);
  if (!Result || Line.Goal == Stage::Checked)
    return Result.takeError();
  return writeOutput(Output, *Result);
}

static Error compileEach(const CommandLine &Line) {
  SmallVector<const Input *> Sources;
  for (const Input &Source : Line.Inputs)
    if (needsCompiling(Source, Line.Goal))
      Sources.push_back(&Source);
  if (Sources.empty())
    return createStringError("nothing to compile in '" +
                             Line.Inputs.front().Path + "'");
  if (Sources.size() > 1 && !Line.Output.empty() && Line.Goal != Stage::Checked)
    return createStringError(
        "cannot use -o with -c, -S or -E and several source files");

  Error Failures = Error::success();
  for (const Input *Source : Sources)
    Failures = joinErrors(std::move(Failures), compileToFile(*Source, Line));
  return Failures;
}

/// The linker's flags that come before the inputs.
static Arguments getLinkerFlags(const CommandLine &Line) {
  Arguments Args = Line.Link.Flags;
  Args.push_back("-L" + getSysrootPath("lib"));
  if (!Line.Output.empty())
    append_values(Args, "-o", Line.Output);
  if (!Line.Compile.FPMode.empty())
    Args.push_back("--fp-mode=" + Line.Compile.FPMode);
  if (Line.Compile.LeadingUnderscore)
    Args.emplace_back("--leading-underscore");
  if (!Line.Link.WholeProgram)
    Args.emplace_back("--no-whole-program");
  if (Line.Link.WarnFarCall)
    Args.emplace_back("--warn-far-calls");
  for (const std::string &Pass : Line.Compile.PassesOff)
    Args.push_back("--eze-off=" + Pass);
  return Args;
}

static Arguments getDefaultLibraries(const LinkOptions &Link) {
  if (Link.Relocatable)
    return {};
  // Even under -nostdlib: we call helpers for work that GCC does inline.
  if (!Link.UseDefaultLibraries)
    return {"-lbuiltins"};
  if (!Link.UseLibC)
    return {"--start-group", "-lezecore", "-lbuiltins", "--end-group"};
  return {"--start-group", "-lezecore",  "-lc",
          "-lm",           "-lbuiltins", "--end-group"};
}

/// Returns what stands for Source on the linker's command line.
static Expected<std::string> prepareForLink(const Input &Source,
                                            const CommandLine &Line,
                                            ScratchFolder &Scratch) {
  if (Error E = checkNotOverwritten(Source.Path, Line.Output))
    return E;
  if (Source.Kind == Language::Linker)
    return Source.Path;
  if (Line.OnlyShowCommands) {
    std::string Name = getDefaultOutput(Source, Stage::Object, false);
    showCompilation(Source, Stage::Object, Name, Line);
    return Name;
  }
  if (Error E = saveTemps(Source, Line))
    return E;
  Expected<std::string> Object =
      compile(Source, Stage::Object, Line.Output, Line.Compile);
  if (!Object)
    return Object;
  return Scratch.add(getDefaultOutput(Source, Stage::Object, false), *Object);
}

Arguments eze::getLinkerArguments(const CommandLine &Line,
                                  ArrayRef<std::string> Inputs) {
  Arguments Args = getLinkerFlags(Line);
  if (Line.Link.UseStartFile && !Line.Link.Relocatable)
    Args.push_back(getSysrootPath("lib/" + Line.Link.StartFile));
  append_range(Args, Inputs);
  if (Line.Compile.SanitizeAddresses && Line.Link.UseDefaultLibraries &&
      Line.Link.UseLibC && !Line.Link.Relocatable)
    Args.emplace_back("-lasan");
  append_range(Args, getDefaultLibraries(Line.Link));
  return Args;
}

static Error compileAndLink(const CommandLine &Line) {
  if (Line.Compile.EmitLLVM)
    return createStringError("-emit-llvm needs -S or -c");
  ScratchFolder Scratch;
  Arguments Inputs;
  Error Failures = Error::success();
  for (const Input &Source : Line.Inputs) {
    if (Expected<std::string> Arg = prepareForLink(Source, Line, Scratch))
      Inputs.push_back(*Arg);
    else
      Failures = joinErrors(std::move(Failures), Arg.takeError());
  }
  if (Failures)
    return Failures;

  Arguments Args = getLinkerArguments(Line, Inputs);
  if (Line.OnlyShowCommands) {
    showCommand("e-ld", Args);
    return Error::success();
  }
  if (Line.Verbose)
    errs() << "link " << join(Args, " ") << '\n';
  return link(Args);
}

Error eze::runDriver(ArrayRef<std::string> Args, Dialect Defaults,
                     Language DotC) {
  Expected<CommandLine> Line = parseCommandLine(Args, Defaults);
  if (!Line)
    return Line.takeError();
  if (!Line->Query.empty()) {
    answerQuery(Line->Query);
    return Error::success();
  }
  if (Line->Verbose)
    printVersion(errs());
  if (Line->Inputs.empty())
    return Line->Verbose ? Error::success()
                         : createStringError("no input files");
  for (Input &Source : Line->Inputs)
    if (Source.Kind == Language::C && StringRef(Source.Path).ends_with(".c"))
      Source.Kind = DotC;
  if (Error E = setLLVMFlags(Line->LLVMFlags))
    return E;
  return Line->Goal == Stage::Executable ? compileAndLink(*Line)
                                         : compileEach(*Line);
}

Error eze::runLinker(ArrayRef<std::string> Args) {
  if (Args.size() <= 1 &&
      all_of(Args, [](StringRef Arg) { return Arg.starts_with("-"); }))
    return link(Args);
  Arguments All(Args.begin(), Args.end());
  All.push_back("-L" + getSysrootPath("lib"));
  LinkOptions Link;
  Link.UseDefaultLibraries = false;
  Link.Relocatable =
      is_contained(Args, "-r") || is_contained(Args, "--relocatable");
  append_range(All, getDefaultLibraries(Link));
  return link(All);
}
