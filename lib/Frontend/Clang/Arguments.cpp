//===- Arguments.cpp - The command line for Clang's driver ----------------===//
//
// Our defaults, then the user's flags, which override them.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Clang/Hooks.h"
#include "Support/Files.h"
#include "clang/Basic/DiagnosticIDs.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace eze;

static constexpr StringLiteral CommonFlags[] = {
    "--no-default-config", "-nostdlibinc", "-resource-dir",
    EZE_CLANG_RESOURCE_DIR, "-fintegrated-as", "-Qunused-arguments",
    "-Wno-ignored-optimization-argument", "-Wno-error=unknown-warning-option",
    // The ABI.
    "-funsigned-char", "-fomit-frame-pointer", "-fno-exceptions", "-fno-rtti",
    "-fno-threadsafe-statics",
    // Address 0 is memory like any other.
    "-fno-delete-null-pointer-checks", "-Wno-null-dereference",
    // What GNU ld and the eSDK's scripts can handle.
    "-fdebug-default-version=4", "-fno-addrsig", "-fno-use-init-array",
    // Register variables are how inline assembly names registers.
    "-Wno-register",
    // lowerAtomics has the last word on these.
    "-Wno-atomic-alignment"};

/// Errors to Clang, but only warnings to the GCC releases that had this target.
static constexpr StringLiteral OldCWarnings[] = {
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "incompatible-function-pointer-types",
    "return-mismatch"};

/// Warnings that GCC 5 lacks, which must not fail a build that has -Werror.
static constexpr StringLiteral ClangOnlyWarnings[] = {
    "absolute-value",
    "address-of-packed-member",
    "array-parameter",
    "asm-operand-widths",
    "constant-conversion",
    "constant-logical-operand",
    "deprecated-non-prototype",
    "duplicate-decl-specifier",
    "empty-body",
    "enum-conversion",
    "gnu-designator",
    "gnu-folding-constant",
    "gnu-variable-sized-type-not-at-end",
    "header-guard",
    "implicit-const-int-float-conversion",
    "initializer-overrides",
    "invalid-source-encoding",
    "literal-conversion",
    "main-return-type",
    "misleading-indentation",
    "parentheses-equality",
    "self-assign",
    "single-bit-bitfield-constant-conversion",
    "static-in-inline",
    "string-plus-int",
    "tautological-compare",
    "tautological-constant-out-of-range-compare",
    "typedef-redefinition",
    "unused-but-set-variable",
    "unused-const-variable",
    "unused-function"};

static bool isCXX(Language Kind) {
  return Kind == Language::CXX || Kind == Language::PreprocessedCXX;
}

static void keepAsWarnings(ArrayRef<StringLiteral> Names, Arguments &Args) {
  for (StringRef Name : Names)
    Args.push_back(("-Wno-error=" + Name).str());
}

static void addDefaults(Language Kind, const CompileOptions &Options,
                        Arguments &Args) {
  const Arguments &Given = Options.ClangFlags;
  append_range(Args, map_range(CommonFlags, std::mem_fn(&StringRef::str)));
  if (!is_contained(Given, "-Werror") || is_contained(Given, "-w"))
    keepAsWarnings(OldCWarnings, Args);

  // Like GCC, fuse across statements unless a strict standard is asked for.
  if (none_of(Given, [](StringRef Flag) {
        return Flag.starts_with("-std=c") || Flag.starts_with("-std=iso") ||
               Flag == "-ansi";
      }))
    Args.emplace_back("-ffp-contract=fast");
  Args.emplace_back("-Wno-overriding-option");

  if (Options.Defaults == Dialect::Eze) {
    Args.emplace_back("-Oz");
    return;
  }
  append_values(Args, "-O0", "-fcommon", "-Wno-pointer-sign");
  // GCC 5 drew none of these conclusions, or none across files.
  append_values(Args, "-fno-strict-aliasing", "-fno-finite-loops",
                "-fno-strict-return");
  Args.emplace_back(isCXX(Kind) ? "-std=gnu++14" : "-std=gnu11");
  keepAsWarnings(ClangOnlyWarnings, Args);
}

/// GCC lets one command have sources in several languages, and one -std.
static bool isStandardOfOtherLanguage(StringRef Flag, Language Kind) {
  return Flag.starts_with("-std=") && Flag.contains("++") != isCXX(Kind);
}

/// GCC lets any name follow -Wno-, so makefiles turn off warnings we lack.
static bool silencesUnknownWarning(StringRef Flag) {
  return (Flag.consume_front("-Wno-error=") || Flag.consume_front("-Wno-")) &&
         !is_contained(
             {"error", "everything", "fatal-errors", "system-headers"}, Flag) &&
         !clang::DiagnosticIDs::getGroupForWarningOption(Flag);
}

static void addIncludeFolders(Language Kind, const CompileOptions &Options,
                              Arguments &Args) {
  if (!Options.StandardIncludes)
    return;
  if (isCXX(Kind) && Options.StandardCXXIncludes)
    append_values(Args, "-isystem", getSysrootPath("compiler/c++"), "-isystem",
                  EZE_LIBCXX_INCLUDE_DIR);
  // Clang's own headers come between these two.
  append_values(Args, "-isystem", getSysrootPath("compiler"), "-idirafter",
                getSysrootPath("include"));
}

static StringRef getStageFlag(Stage Goal) {
  switch (Goal) {
  case Stage::Preprocessed:
    return "-E";
  case Stage::Checked:
    return "-fsyntax-only";
  case Stage::Assembly:
    return "-S";
  default:
    return "-c";
  }
}

Arguments eze::getClangArguments(const Input &Source, Stage Goal,
                                 StringRef Output,
                                 const CompileOptions &Options) {
  Arguments Args = {"clang"};
  addDefaults(Source.Kind, Options, Args);
  for (const std::string &Flag : Options.ClangFlags)
    if (!isStandardOfOtherLanguage(Flag, Source.Kind) &&
        !silencesUnknownWarning(Flag))
      Args.push_back(Flag);
  addIncludeFolders(Source.Kind, Options, Args);

  Args.emplace_back(getStageFlag(Goal));
  if (Options.EmitLLVM && Goal >= Stage::Assembly)
    Args.emplace_back("-emit-llvm");
  if (!Output.empty())
    append_values(Args, "-o", Output.str());
  append_values(Args, "-x", getLanguageName(Source.Kind).str(), Source.Path);
  return Args;
}
