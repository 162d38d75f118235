//===- Compile.cpp - One source to one output -----------------------------===//
//
// Sends a source through Clang, the assembler, or one after the other.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Compile.h"
#include "Frontend/Assemble.h"
#include "Frontend/Clang/Run.h"

using namespace llvm;
using namespace eze;

char ReportedError::ID;

/// The flags that GCC's driver would give to its assembler.
static Arguments getAssemblerFlags(const CompileOptions &Options) {
  Arguments Flags;
  bool DebugInfo = false;
  StringRef Previous;
  for (StringRef Flag : Options.ClangFlags) {
    if (Flag.starts_with("-I") || Previous == "-I")
      Flags.push_back(Flag.str());
    else if (Flag == "-w")
      Flags.emplace_back("--no-warn");
    else if (Flag.starts_with("-g") && !Flag.starts_with("-gno-"))
      DebugInfo = Flag != "-g0";
    Previous = Flag;
  }
  if (DebugInfo)
    Flags.emplace_back("-g");
  append_range(Flags, Options.AssemblerFlags);
  return Flags;
}

Expected<std::string> eze::compile(const Input &Source, Stage Goal,
                                   StringRef Output,
                                   const CompileOptions &Options) {
  if (Source.Kind == Language::Assembly)
    return assembleFile(Source.Path, getAssemblerFlags(Options));
  if (Source.Kind != Language::AssemblyWithCPP)
    return runClang(Source, Goal, Output, Options);

  Expected<std::string> Text =
      runClang(Source, Stage::Preprocessed, Output, Options);
  if (!Text || Goal <= Stage::Assembly)
    return Text;
  return assembleText({*Text, Source.Path}, getAssemblerFlags(Options));
}

Expected<std::unique_ptr<MemoryBuffer>>
eze::compileToObject(StringRef Path, ArrayRef<std::string> Flags) {
  Arguments Args(Flags.begin(), Flags.end());
  Args.push_back(Path.str());
  Expected<CommandLine> Line = parseCommandLine(Args, Dialect::Eze);
  if (!Line)
    return Line.takeError();
  if (Line->Inputs.empty() || Line->Inputs.back().Kind == Language::Linker)
    return createStringError("'" + Path + "' is not a source file");
  Expected<std::string> Object =
      compile(Line->Inputs.back(), Stage::Object, "", Line->Compile);
  if (!Object)
    return Object.takeError();
  return MemoryBuffer::getMemBufferCopy(*Object, Path);
}
