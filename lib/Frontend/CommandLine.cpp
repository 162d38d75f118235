//===- CommandLine.cpp - GCC's command line -------------------------------===//
//
// Sorts arguments into those for the driver, Clang, the assembler and the
// linker. Clang's option table says where each one ends and what kind it is.
//
//===----------------------------------------------------------------------===//

#include "Frontend/CommandLine.h"
#include "Frontend/EpiphanyFlags.h"
#include "Frontend/Queries.h"
#include "clang/Basic/Sanitizers.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace eze;
using namespace clang::options;

static constexpr std::pair<Language, StringLiteral> LanguageNames[] = {
    {Language::C, "c"},
    {Language::CXX, "c++"},
    {Language::PreprocessedC, "cpp-output"},
    {Language::PreprocessedCXX, "c++-cpp-output"},
    {Language::Assembly, "assembler"},
    {Language::AssemblyWithCPP, "assembler-with-cpp"},
    {Language::IR, "ir"},
    {Language::Linker, "none"}};

StringRef eze::getLanguageName(Language Kind) {
  return LanguageNames[static_cast<unsigned>(Kind)].second;
}

Language eze::guessLanguage(StringRef Path) {
  if (Path == "-")
    return Language::C;
  return StringSwitch<Language>(sys::path::extension(Path))
      .Cases({".c", ".h"}, Language::C)
      .Cases({".cpp", ".cc", ".cxx", ".c++", ".C", ".hpp"}, Language::CXX)
      .Case(".i", Language::PreprocessedC)
      .Case(".ii", Language::PreprocessedCXX)
      .Case(".s", Language::Assembly)
      .Cases({".S", ".sx"}, Language::AssemblyWithCPP)
      .Cases({".ll", ".bc"}, Language::IR)
      .Default(Language::Linker);
}

static bool matchesAny(const opt::Option &Option, ArrayRef<ID> Candidates) {
  return any_of(Candidates, [&](ID Other) { return Option.matches(Other); });
}

/// Whether Clang's handling of this flag holds on the Epiphany too.
static bool isPortable(const opt::Option &Option) {
  // These need a run-time library or an object format that we do not have.
  static constexpr StringLiteral Unsupported[] = {"fblocks",
                                                  "fcoverage-mapping",
                                                  "fcs-profile",
                                                  "fcxx-exceptions",
                                                  "fexceptions",
                                                  "fmodules",
                                                  "fobjc",
                                                  "fopenacc",
                                                  "fopenmp",
                                                  "fpcc-struct-return",
                                                  "fplugin",
                                                  "fprofile-arcs",
                                                  "fprofile-generate",
                                                  "fprofile-instr",
                                                  "frtti",
                                                  "fsanitize",
                                                  "fsplit-stack",
                                                  "fsycl",
                                                  "ftest-coverage",
                                                  "fxray",
                                                  "gsplit-dwarf",
                                                  "include-pch"};
  if (any_of(Unsupported, [&](StringRef Prefix) {
        return Option.getName().starts_with(Prefix);
      }))
    return false;
  // Clang's table gives many -f flags no group.
  if (Option.getName().starts_with("f") && !Option.getGroup().isValid())
    return !Option.hasFlag(LinkerInput);
  return matchesAny(Option, {OPT_f_Group, OPT_f_clang_Group, OPT_O_Group,
                             OPT_Diag_Group, OPT_DebugInfo_Group,
                             OPT_Preprocessor_Group, OPT_std_EQ, OPT_ansi,
                             OPT_trigraphs, OPT_undef, OPT_w, OPT_Xclang});
}

static bool isAboveO3(StringRef Flag) {
  unsigned Level = 0;
  return !Flag.drop_front(2).getAsInteger(10, Level) && Level > 3;
}

/// Whether Flag is one of GNU ld's that makefiles hand to the driver.
static bool isBareLinkerFlag(StringRef Flag) {
  return is_contained({"--defsym", "--entry", "--gc-sections",
                       "--section-start", "--strip-debug"},
                      Flag.split('=').first);
}

namespace {
class Parser {
public:
  Parser(ArrayRef<std::string> Args, Dialect Defaults) : Args(Args) {
    Line.Compile.Defaults = Defaults;
    Line.Compile.CallBarriers = Defaults == Dialect::ESDK;
  }

  Expected<CommandLine> run();

private:
  Error parseNext(const opt::ArgList &List);
  Error apply(const opt::Arg &Arg, ArrayRef<std::string> Words);
  bool applyStage(const opt::Arg &Arg);
  bool applyLinkFlag(const opt::Arg &Arg, ArrayRef<std::string> Words);
  Error selectLanguage(StringRef Name);
  Error selectSanitizers(const opt::Arg &Arg);
  void stopAt(Stage Goal) { Line.Goal = std::min(Line.Goal, Goal); }
  void passToLinker(StringRef Word) {
    Line.Inputs.push_back({Word.str(), Language::Linker});
  }

  ArrayRef<std::string> Args;
  unsigned Next = 0;
  /// From -x; Linker stands for "go by the file's name".
  Language Selected = Language::Linker;
  std::string Target = "epiphany-elf";
  CommandLine Line;
};
} // namespace

Expected<CommandLine> Parser::run() {
  SmallVector<const char *> Pointers;
  for (const std::string &Arg : Args)
    Pointers.push_back(Arg.c_str());
  opt::InputArgList List(Pointers.begin(), Pointers.end());
  while (Next < Args.size())
    if (Error E = parseNext(List))
      return E;
  // clangd names its stand-in when it asks for the headers' folders.
  if (!StringRef(Target).starts_with("epiphany") &&
      !(Line.Verbose && Line.Goal == Stage::Preprocessed))
    return createStringError("option '--target=" + Target +
                             "' is not supported by eze");
  return std::move(Line);
}

Error Parser::parseNext(const opt::ArgList &List) {
  unsigned First = Next++;
  StringRef Word = Args[First];
  if (Word == "-" || !Word.starts_with("-")) {
    bool Guess = Selected == Language::Linker;
    Line.Inputs.push_back({Word.str(), Guess ? guessLanguage(Word) : Selected});
    return Error::success();
  }
  if (isQuery(Word)) {
    Line.Query = Word;
    return Error::success();
  }
  if (isBareLinkerFlag(Word)) {
    passToLinker(Word);
    return Error::success();
  }
  Expected<bool> Applied = applyEpiphanyFlag(Args[First], Line);
  if (!Applied || *Applied)
    return Applied.takeError();

  Next = First;
  std::unique_ptr<opt::Arg> Arg = clang::getDriverOptTable().ParseOneArg(
      List, Next, opt::Visibility(ClangOption));
  if (!Arg)
    return createStringError("missing argument to '" + Word + "'");
  return apply(*Arg, Args.slice(First, Next - First));
}

Error Parser::apply(const opt::Arg &Arg, ArrayRef<std::string> Words) {
  if (applyStage(Arg) || applyLinkFlag(Arg, Words))
    return Error::success();
  CompileOptions &Compile = Line.Compile;
  switch (Arg.getOption().getID()) {
  case OPT_x:
    return selectLanguage(Arg.getValue());
  case OPT_o:
    Line.Output = Arg.getValue();
    break;
  case OPT_v:
    Line.Verbose = Compile.ListIncludeFolders = true;
    break;
  case OPT_target:
    Target = Arg.getValue();
    break;
  case OPT__HASH_HASH_HASH:
    Line.Verbose = Line.OnlyShowCommands = true;
    break;
  case OPT_save_temps_EQ:
    Line.SaveTemps =
        Arg.containsValue("obj") ? SavedTemps::ByOutput : SavedTemps::Here;
    break;
  case OPT_mllvm:
    Line.LLVMFlags.emplace_back(Arg.getValue());
    break;
  case OPT_emit_llvm:
    Compile.EmitLLVM = true;
    break;
  case OPT_Wa_COMMA:
  case OPT_Xassembler:
    append_range(Compile.AssemblerFlags, Arg.getValues());
    break;
  case OPT_nostdinc:
    Compile.StandardIncludes = false;
    append_range(Compile.ClangFlags, Words);
    break;
  case OPT_nostdincxx:
    Compile.StandardCXXIncludes = false;
    break;
  case OPT_O4:
  case OPT_O:
    // GCC takes any higher number for 3.
    Compile.ClangFlags.push_back(isAboveO3(Words[0]) ? "-O3" : Words[0]);
    break;
  case OPT_Wall:
    // GCC's -Wall warns of a pragma that it ignores.
    append_range(Compile.ClangFlags,
                 ArrayRef<std::string>{"-Wall", "-Wsource-uses-openmp"});
    break;
  case OPT_fopenmp_simd:
    append_range(Compile.ClangFlags, Words);
    break;
  case OPT_fsanitize_EQ:
  case OPT_fno_sanitize_EQ:
    return selectSanitizers(Arg);
  // Every check stops the program.
  case OPT_fsanitize_trap_EQ:
  case OPT_fsanitize_trap:
  case OPT_fno_sanitize_recover_EQ:
  case OPT_fno_sanitize_recover:
  // Limits of GCC's passes.
  case OPT__param:
    break;
  case OPT_UNKNOWN:
    return createStringError("unknown option '" + Words[0] + "'");
  default:
    if (!isPortable(Arg.getOption()))
      return createStringError("option '" + Words[0] +
                               "' is not supported by eze");
    append_range(Compile.ClangFlags, Words);
  }
  return Error::success();
}

Error Parser::selectSanitizers(const opt::Arg &Arg) {
  CompileOptions &Compile = Line.Compile;
  bool IsOn = Arg.getOption().matches(OPT_fsanitize_EQ);
  for (StringRef Name : Arg.getValues()) {
    if (Name == "address" || (!IsOn && Name == "all")) {
      Compile.SanitizeAddresses = IsOn;
      Compile.ClangFlags.emplace_back(IsOn ? "-D__SANITIZE_ADDRESS__"
                                           : "-U__SANITIZE_ADDRESS__");
    }
    if (Name == "address")
      continue;
    using Kind = clang::SanitizerKind;
    if (IsOn && !(clang::parseSanitizerValue(Name, /*AllowGroups=*/true) &
                  (Kind::Undefined | Kind::UndefinedGroup)))
      return createStringError("option '-fsanitize=" + Name +
                               "' is not supported by eze");
    // One trap for each check, so that each has its own source line.
    append_range(Compile.ClangFlags,
                 Arguments{(Arg.getSpelling() + Name).str(),
                           "-fsanitize-trap=undefined", "-fno-sanitize-merge",
                           "-fno-sanitize=function,vptr"});
  }
  // These share code among lines, or read more than the source does.
  if (IsOn)
    append_range(Compile.PassesOff,
                 Arguments{"outliner", "tail-merging", "variants",
                           "branch-relays", "speculation", "pair-fusion",
                           "word-loads"});
  return Error::success();
}

bool Parser::applyStage(const opt::Arg &Arg) {
  switch (Arg.getOption().getID()) {
  case OPT_M:
  case OPT_MM:
    Line.Compile.ClangFlags.push_back(Arg.getSpelling().str());
    [[fallthrough]];
  case OPT_E:
    stopAt(Stage::Preprocessed);
    return true;
  case OPT_fsyntax_only:
    stopAt(Stage::Checked);
    return true;
  case OPT_S:
    stopAt(Stage::Assembly);
    return true;
  case OPT_c:
    stopAt(Stage::Object);
    return true;
  default:
    return false;
  }
}

bool Parser::applyLinkFlag(const opt::Arg &Arg, ArrayRef<std::string> Words) {
  LinkOptions &Link = Line.Link;
  switch (Arg.getOption().getID()) {
  case OPT_L:
    append_range(Link.Flags, Words);
    return true;
  case OPT_Wl_COMMA:
  case OPT_Xlinker:
    for (StringRef Value : Arg.getValues())
      passToLinker(Value);
    return true;
  case OPT_z:
    passToLinker("-z");
    passToLinker(Arg.getValue());
    return true;
  case OPT_r:
    Link.Relocatable = true;
    [[fallthrough]];
  case OPT_T:
  case OPT_e:
  case OPT_l:
  case OPT_s:
  case OPT_u:
    for (StringRef Word : Words)
      passToLinker(Word);
    return true;
  case OPT_nostdlib:
    Link.UseStartFile = Link.UseDefaultLibraries = false;
    return true;
  case OPT_nostartfiles:
    Link.UseStartFile = false;
    return true;
  case OPT_nodefaultlibs:
    Link.UseDefaultLibraries = false;
    return true;
  case OPT_nolibc:
    Link.UseLibC = false;
    return true;
  default:
    return false;
  }
}

Error Parser::selectLanguage(StringRef Name) {
  for (auto [Kind, Known] : LanguageNames)
    if (Name == Known) {
      Selected = Kind;
      return Error::success();
    }
  return createStringError("unknown language '" + Name + "' after '-x'");
}

Expected<CommandLine> eze::parseCommandLine(ArrayRef<std::string> Args,
                                            Dialect Defaults) {
  return Parser(Args, Defaults).run();
}
