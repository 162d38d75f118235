//===- CommandLine.h - GCC's command line -----------------------*- C++ -*-===//
//
// What a run of eze-cc has been asked to do.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_FRONTEND_COMMANDLINE_H
#define EZE_FRONTEND_COMMANDLINE_H

#include "Support/Options.h"

namespace eze {

/// Whose defaults apply: our own, or those of the eSDK's GCC 5.
enum class Dialect { Eze, ESDK };

/// What a run produces, in the order of production.
enum class Stage { Preprocessed, Checked, Assembly, Object, Executable };

enum class Language {
  C,
  CXX,
  PreprocessedC,
  PreprocessedCXX,
  Assembly,
  AssemblyWithCPP,
  IR,
  /// No source: a file or flag that goes to the linker as it is.
  Linker,
};

/// The language's name after -x.
llvm::StringRef getLanguageName(Language Kind);

/// The language that a file's name stands for.
Language guessLanguage(llvm::StringRef Path);
inline bool isSource(llvm::StringRef Path) {
  return guessLanguage(Path) != Language::Linker;
}

struct Input {
  std::string Path;
  Language Kind;
};

struct CompileOptions {
  Dialect Defaults = Dialect::Eze;
  Arguments ClangFlags;
  Arguments AssemblerFlags;
  /// The NAMEs of -fno-eze-NAME.
  Arguments PassesOff;
  /// The value of -mfp-mode=, or empty.
  std::string FPMode;
  bool Small16 = false;
  bool HalfRegFile = false;
  bool HardwareLoops = false;
  bool LeadingUnderscore = false;
  bool ReorderVariables = false;
  bool CallBarriers = false;
  bool SanitizeAddresses = false;
  bool EmitLLVM = false;
  bool StandardIncludes = true;
  bool StandardCXXIncludes = true;
  bool ListIncludeFolders = false;
  bool WarnSoftDouble = false;
  bool WarnHostLayout = false;
};

struct LinkOptions {
  /// Flags whose place among the inputs does not matter.
  Arguments Flags;
  std::string StartFile = "crt0.o";
  bool UseStartFile = true;
  bool UseDefaultLibraries = true;
  bool UseLibC = true;
  bool Relocatable = false;
  bool WholeProgram = true;
  bool WarnFarCall = false;
};

/// Where -save-temps leaves what each stage makes.
enum class SavedTemps { Nowhere, Here, ByOutput };

struct CommandLine {
  Stage Goal = Stage::Executable;
  std::vector<Input> Inputs;
  std::string Output;
  CompileOptions Compile;
  LinkOptions Link;
  Arguments LLVMFlags;
  /// A flag such as --help, which is answered in place of any other work.
  std::string Query;
  bool Verbose = false;
  bool OnlyShowCommands = false;
  SavedTemps SaveTemps = SavedTemps::Nowhere;
};

/// Reads Args, which hold neither the program's name nor response files.
llvm::Expected<CommandLine> parseCommandLine(llvm::ArrayRef<std::string> Args,
                                             Dialect Defaults);

} // namespace eze

#endif
