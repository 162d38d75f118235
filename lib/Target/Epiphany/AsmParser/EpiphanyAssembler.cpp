//===- EpiphanyAssembler.cpp - From assembly to an object -----------------===//

#include "AsmParser/EpiphanyAssembler.h"
#include "AsmParser/EpiphanyBoundedStreamer.h"
#include "AsmParser/EpiphanySourceFiles.h"
#include "MCTargetDesc/EpiphanyMCLayer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {
/// Collects messages, placed by the preprocessor's line markers. LLVM's parser
/// would place its own so, but not those that come up in layout.
class Diagnostics {
public:
  explicit Diagnostics(StringRef SourceName) : SourceName(SourceName) {}

  void add(const SMDiagnostic &Diag);
  StringRef getText() const { return Text; }

private:
  StringRef SourceName;
  std::string Text;
};
} // namespace

static SMDiagnostic applyLineMarkers(const SMDiagnostic &Diag) {
  const SourceMgr &Sources = *Diag.getSourceMgr();
  const char *Start =
      Sources.getMemoryBuffer(Sources.FindBufferContainingLoc(Diag.getLoc()))
          ->getBufferStart();
  StringRef Before(Start, Diag.getLoc().getPointer() - Start);

  static const Regex Marker("^# ([0-9]+) \"(.*)\"");
  for (int LinesBack = -1; !Before.empty(); ++LinesBack) {
    size_t LineStart = Before.rfind('\n') + 1;
    StringRef Line = Before.substr(LineStart);
    SmallVector<StringRef, 3> Parts;
    int Number = 0;
    if (Line.starts_with("#") && Marker.match(Line, &Parts) &&
        to_integer(Parts[1], Number))
      return {Sources,
              Diag.getLoc(),
              Parts[2],
              Number + LinesBack,
              Diag.getColumnNo(),
              Diag.getKind(),
              Diag.getMessage(),
              Diag.getLineContents(),
              Diag.getRanges()};
    Before = Before.take_front(LineStart ? LineStart - 1 : 0);
  }
  return Diag;
}

void Diagnostics::add(const SMDiagnostic &Diag) {
  raw_string_ostream OS(Text);
  if (!Diag.getLoc().isValid()) {
    SMDiagnostic(SourceName, Diag.getKind(), Diag.getMessage())
        .print(nullptr, OS, /*ShowColors=*/false);
    return;
  }
  if (Diag.getFilename() == "<instantiation>")
    OS << "In a macro or a repetition of " << SourceName << ":\n";
  applyLineMarkers(Diag).print(nullptr, OS, /*ShowColors=*/false);
}

static void describeSourceInDwarf(MCContext &Ctx, MemoryBufferRef Source) {
  SmallString<128> Folder;
  if (!sys::fs::current_path(Folder))
    Ctx.setCompilationDir(Folder);
  Ctx.setGenDwarfForAssembly(true);
  Ctx.setDwarfDebugProducer("eze");
  Ctx.setGenDwarfRootFile(Source.getBufferIdentifier(), Source.getBuffer());
}

/// Returns true on failure, as LLVM's parsers do.
static bool runParser(MCLayer &MC, SourceMgr &Sources,
                      const AssemblerOptions &Options, raw_pwrite_stream &OS) {
  const Target &T = getTheEpiphanyTarget();
  std::unique_ptr<MCAsmBackend> Backend(
      T.createMCAsmBackend(*MC.Subtarget, *MC.Registers, MC.Options));
  std::unique_ptr<MCObjectWriter> Writer = Backend->createObjectWriter(OS);
  std::unique_ptr<MCCodeEmitter> Emitter(
      T.createMCCodeEmitter(*MC.Instructions, MC.Context));
  EpiphanyBoundedStreamer Streamer(MC.Context, std::move(Backend),
                                   std::move(Writer), std::move(Emitter));
  // Nothing unwinds at run time, so frame descriptions must take no memory.
  Streamer.emitCFISections(/*EH=*/false, /*Debug=*/true, /*SFrame=*/false);

  std::unique_ptr<MCAsmParser> Parser(
      createMCAsmParser(Sources, MC.Context, Streamer, *MC.AsmInfo));
  std::unique_ptr<MCTargetAsmParser> TargetParser(T.createMCAsmParser(
      *MC.Subtarget, *Parser, *MC.Instructions, MC.Options));
  Parser->setTargetParser(*TargetParser);
  for (const auto &[Name, Value] : Options.Symbols)
    MC.Context.setSymbolValue(Streamer, Name, Value);
  return Parser->Run(/*NoInitialTextSection=*/false) || MC.Context.hadError();
}

Error Epiphany::assemble(MemoryBufferRef Source,
                         const AssemblerOptions &Options,
                         SmallVectorImpl<char> &Object) {
  SourceMgr Sources;
  MCLayer MC(&Sources);
  MC.Options.MCNoWarn = Options.NoWarnings;
  MC.Options.MCFatalWarnings = Options.FatalWarnings;

  auto Files = makeIntrusiveRefCnt<EpiphanySourceFiles>(*MC.AsmInfo);
  Sources.setVirtualFileSystem(Files);
  Sources.setIncludeDirs(Options.IncludeDirs);
  Sources.AddNewSourceBuffer(Files->clean(Source), SMLoc());

  Diagnostics Messages(Source.getBufferIdentifier());
  Sources.setDiagHandler(
      [](const SMDiagnostic &Diag, void *Sink) {
        static_cast<Diagnostics *>(Sink)->add(Diag);
      },
      &Messages);
  MC.Context.setDiagnosticHandler(
      [&](const SMDiagnostic &Diag, auto &&...) { Messages.add(Diag); });

  MC.Context.setDwarfVersion(Options.DwarfVersion);
  MC.Context.setMainFileName(Source.getBufferIdentifier());
  if (Options.DebugInfo)
    describeSourceInDwarf(MC.Context, Source);

  Object.clear();
  raw_svector_ostream OS(Object);
  if (runParser(MC, Sources, Options, OS))
    return createStringError(Messages.getText().rtrim('\n'));
  errs() << Messages.getText();
  if (Options.IncludedFiles)
    append_range(*Options.IncludedFiles, Files->getOpenedPaths());
  return Error::success();
}
