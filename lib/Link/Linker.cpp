//===- Linker.cpp - The static linker -------------------------------------===//
//
// The link as a list of steps. Program.cpp has those from objects to addresses,
// and WholeProgram/ those that compile the program again.
//
//===----------------------------------------------------------------------===//

#include "Link/Linker.h"
#include "Link/Banks.h"
#include "Link/Diagnostics.h"
#include "Link/Job.h"
#include "Link/Output.h"
#include "Link/Stack.h"
#include "Link/Warnings.h"
#include "Link/WholeProgram/WholeProgram.h"
#include "llvm/Support/FileOutputBuffer.h"
#include "llvm/Support/Path.h"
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

static Error readInputs(Job &Task) {
  if (Error E = readScripts(Task))
    return E;
  return openInputs(Task);
}

static Error linkRelocatable(Job &Task) {
  if (Error E = readInputs(Task))
    return E;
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

static Error finishExecutable(Program &P) {
  Job &Task = P.Task;
  const Options &Opts = Task.Opts;
  Expected<std::string> References = reportObjects(Task);
  if (!References)
    return References.takeError();

  Error Problems = checkProgram(P);
  if (!Problems)
    Problems = separateBanks(P);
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

/// The options with internal.ldf for each of the eSDK's other two scripts, if
/// that changes any. Those differ only in sending things to the DRAM.
static std::optional<Options> chooseLocalScripts(Job &Task) {
  Options Local = Task.Opts;
  for (std::string &Name : Local.Scripts)
    if (std::optional<MemoryBufferRef> Text =
            expectedToOptional(Task.Inputs.open(Name));
        Text && Task.Inputs.isRuntime(Text->getBufferIdentifier()))
      if (is_contained({"fast.ldf", "legacy.ldf"}, sys::path::filename(Name)))
        Name = Task.Inputs.getRuntimeDir() + "/internal.ldf";
  return Local.Scripts == Task.Opts.Scripts ? std::nullopt
                                            : std::optional(Local);
}

static Expected<std::unique_ptr<Program>> build(Job &Task) {
  if (Error E = readInputs(Task))
    return E;
  return buildWholeProgram(Task);
}

static Error linkExecutable(Job &Task) {
  // What does not fit in the core is for -feze-fit to place, and not the
  // script.
  if (std::optional<Options> Local =
          Task.Opts.Fit ? chooseLocalScripts(Task) : std::nullopt) {
    Job Other(std::move(*Local));
    Expected<std::unique_ptr<Program>> Built = build(Other);
    if (!Built || (*Built)->Fit)
      return Built ? finishExecutable(**Built) : Built.takeError();
  }
  Expected<std::unique_ptr<Program>> Built = build(Task);
  return Built ? finishExecutable(**Built) : Built.takeError();
}

static Error run(Job &Task) {
  if (Task.Opts.PrintVersion)
    outs() << "eze linker " EZE_VERSION " (takes GNU ld's options)\n";
  if (Task.Opts.PrintHelp)
    printHelp(outs());
  if (Task.Opts.PrintHelp || Task.Opts.PrintVersion)
    return Error::success();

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
