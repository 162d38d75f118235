//===- Linker.cpp - The static linker -------------------------------------===//
//
// The link as a list of steps. Program.cpp has those from objects to addresses,
// and WholeProgram/ those that compile the program again.
//
//===----------------------------------------------------------------------===//

#include "Link/Linker.h"
#include "Link/Diagnostics.h"
#include "Link/Job.h"
#include "Link/Output.h"
#include "Link/Stack.h"
#include "Link/Warnings.h"
#include "Link/WholeProgram/WholeProgram.h"
#include "llvm/Support/FileOutputBuffer.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace eze::ld {

/// Replaces the file only once all of it is written.
static Error saveFile(const Job &Task, StringRef Path, StringRef Bytes,
                      unsigned Flags = 0) {
  if (Task.Inputs.hasOpened(Path))
    return makeError("the output file " + Path + " is also an input");
  auto Buffer = FileOutputBuffer::create(Path, Bytes.size(), Flags);
  if (Buffer)
    copy(Bytes, (*Buffer)->getBufferStart());
  if (Error E = Buffer ? (*Buffer)->commit() : Buffer.takeError())
    return makeError("cannot write " + Path + ": " + toString(std::move(E)));
  return Error::success();
}

static Error reportWarnings(const Job &Task) {
  for (const std::string &Message : Task.Warnings)
    WithColor::warning() << Message << '\n';
  if (Task.Opts.FatalWarnings && !Task.Warnings.empty())
    return makeError("--fatal-warnings makes the above an error");
  return Error::success();
}

/// Prints the traces, and returns the table of cross references if it is
/// wanted.
static Expected<std::string> reportObjects(Job &Task) {
  const Options &Opts = Task.Opts;
  if (!Opts.TraceFiles && Opts.TracedSymbols.empty() && !Opts.PrintDropped &&
      !Opts.CrossReferences)
    return "";
  Expected<std::unique_ptr<Program>> Native = buildProgram(Task, {});
  if (!Native)
    return Native.takeError();
  outs() << writeTraces(**Native);
  return Opts.CrossReferences ? writeCrossReferences(**Native) : "";
}

static Error reportLayout(const Program &P, const std::string &References) {
  if (P.Opts.PrintMemoryUsage)
    outs() << writeMemoryUsage(P);
  if (!P.Opts.MapFile.empty())
    return saveFile(P.Task, P.Opts.MapFile, writeMapFile(P) + References);
  outs() << References;
  return Error::success();
}

static Error linkRelocatable(Job &Task) {
  Program P(Task);
  if (Error E = resolveSymbols(P, {}))
    return E;
  if (!Task.Opts.Scripts.empty() || !Task.Opts.Definitions.empty())
    Task.Warnings.emplace_back("scripts and --defsym have no effect with -r");
  Expected<std::string> Object = writeRelocatable(P);
  if (!Object)
    return Object.takeError();
  if (Error E = reportWarnings(Task))
    return E;
  return saveFile(Task, Task.Opts.Output, *Object);
}

static Error linkExecutable(Job &Task) {
  const Options &Opts = Task.Opts;
  Expected<std::string> References = reportObjects(Task);
  if (!References)
    return References.takeError();
  Expected<std::unique_ptr<Program>> Built = buildWholeProgram(Task);
  if (!Built)
    return Built.takeError();
  Program &P = **Built;

  Error Problems = checkProgram(P);
  if (!Problems)
    Problems = reserveStack(P);
  // The map is of most use when the program does not fit.
  if (Error E = joinErrors(std::move(Problems), reportLayout(P, *References)))
    return E;

  Expected<std::string> Image =
      writeExecutable(P, Opts.Strip == StripLevel::All ? KeptSymbols::None
                         : Opts.DiscardLocals          ? KeptSymbols::Global
                                                       : KeptSymbols::All);
  if (!Image)
    return Image.takeError();
  warnOfMissingEntry(P);
  warnOfIdlePatterns(P);
  warnOfLoadAddresses(P);
  if (Opts.Orphans == OrphanHandling::Warn)
    append_range(Task.Warnings, describeOrphans(P));
  if (Opts.WarnFarCalls)
    warnOfFarCalls(P);
  if (Error E = reportWarnings(Task))
    return E;
  return saveFile(Task, Opts.Output, *Image, FileOutputBuffer::F_executable);
}

static Error run(Job &Task) {
  if (Task.Opts.PrintVersion)
    outs() << "eze linker " EZE_VERSION " (takes GNU ld's options)\n";
  if (Task.Opts.PrintHelp)
    printHelp(outs());
  if (Task.Opts.PrintHelp || Task.Opts.PrintVersion)
    return Error::success();

  if (Error E = readScripts(Task))
    return E;
  if (Error E = openInputs(Task))
    return E;
  return Task.Opts.Relocatable ? linkRelocatable(Task) : linkExecutable(Task);
}

} // namespace eze::ld

Error eze::link(ArrayRef<std::string> Args) {
  Expected<ld::Options> Opts = ld::parseOptions(Args);
  if (!Opts)
    return Opts.takeError();
  ld::Job Task(std::move(*Opts));
  return ld::run(Task);
}
