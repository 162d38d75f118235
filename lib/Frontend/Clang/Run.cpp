//===- Run.cpp - Clang as a library ---------------------------------------===//
//
// Clang's driver turns the flags into a compilation for a stand-in target. We
// swap in our own target, install the hooks of Hooks.h and run it, with the
// output going to memory.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Clang/Run.h"
#include "Compat/Clang.h"
#include "EpiphanyInterface.h"
#include "Frontend/Clang/Hooks.h"
#include "Frontend/Compile.h"
#include "Frontend/Lowering.h"
#include "clang/AST/DeclGroup.h"
#include "clang/CodeGen/BackendUtil.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Timer.h"
#include "llvm/Support/thread.h"

using namespace clang;
using namespace eze;
namespace Epiphany = llvm::Epiphany;

/// Clang recurses as deeply as the source nests, and generated code nests far.
static constexpr std::optional<unsigned> StackBytes = 512 << 20;

namespace {
/// Sees each declaration before the code generator does.
class Preparer : public ASTConsumer {
public:
  Preparer(CompilerInstance &CI, const CompileOptions &Options)
      : CI(CI), Options(Options) {}

  void Initialize(ASTContext &Context) override {
    Preprocessor &PP = CI.getPreprocessor();
    compat::installTokenWatcher(PP, Context, CI.getLangOpts());
    installRecordLayout(Context, Options.WarnHostLayout);
    // Clang now takes our layout source for a precompiled header, and would
    // leave the builtins to it.
    PP.getBuiltinInfo().initializeBuiltins(PP.getIdentifierTable(),
                                           CI.getLangOpts());
  }
  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *D : Group)
      prepareDeclaration(*D, Options);
    return true;
  }

private:
  CompilerInstance &CI;
  const CompileOptions &Options;
};

/// Follows the code generator, whose insides exist once it is initialised.
class ConventionInstaller : public ASTConsumer {
public:
  explicit ConventionInstaller(CodeGenerator &Generator)
      : Generator(Generator) {}

  void Initialize(ASTContext &) override {
    installCallingConvention(Generator);
  }

private:
  CodeGenerator &Generator;
};

class PreprocessAction : public PreprocessorFrontendAction {
public:
  explicit PreprocessAction(raw_ostream &Out) : Out(Out) {}

private:
  void ExecuteAction() override {
    CompilerInstance &CI = getCompilerInstance();
    DoPrintPreprocessedInput(CI.getPreprocessor(), &Out,
                             CI.getPreprocessorOutputOpts());
  }

  raw_ostream &Out;
};

class CheckAction : public ASTFrontendAction {
public:
  explicit CheckAction(const CompileOptions &Options) : Options(Options) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef) override {
    return std::make_unique<Preparer>(CI, Options);
  }

  const CompileOptions &Options;
};

class EmitAction : public CodeGenAction {
public:
  EmitAction(BackendAction Kind, CompilerInstance &CI,
             const CompileOptions &Options)
      : CodeGenAction(Kind), Kind(Kind), Options(Options) {
    CI.getCodeGenOpts().PassBuilderCallbacks.emplace_back(
        [this, Kind](llvm::PassBuilder &Builder) {
          runBeforeOptimizing(Builder, [this](llvm::Module &M) { lower(M); });
          if (Kind == Backend_EmitObj)
            embedOptimizedBitcode(Builder);
        });
  }

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef File) override;
  void ExecuteAction() override;
  void lower(llvm::Module &M);

  BackendAction Kind;
  const CompileOptions &Options;
};
} // namespace

std::unique_ptr<ASTConsumer> EmitAction::CreateASTConsumer(CompilerInstance &CI,
                                                           StringRef File) {
  std::vector<std::unique_ptr<ASTConsumer>> Consumers;
  Consumers.push_back(std::make_unique<Preparer>(CI, Options));
  Consumers.push_back(CodeGenAction::CreateASTConsumer(CI, File));
  if (!Consumers.back())
    return nullptr;
  Consumers.push_back(
      std::make_unique<ConventionInstaller>(*getCodeGenerator()));
  return std::make_unique<MultiplexConsumer>(std::move(Consumers));
}

void EmitAction::lower(llvm::Module &M) {
  if (getCompilerInstance().hasASTContext())
    applyDeclarations(M, *getCodeGenerator(), Options);
  else
    completeIR(M, getCompilerInstance());
  lowerForEpiphany(M, Options);
  if (Options.SanitizeAddresses)
    sanitizeAddresses(M);
}

void EmitAction::ExecuteAction() {
  // The preprocessor has its folders by now, so these serve .incbin alone.
  StringRef Previous;
  for (StringRef Flag : Options.AssemblerFlags)
    if (StringRef Folder = Flag;
        std::exchange(Previous, Flag) == "-I" ||
        (Folder.consume_front("-I") && !Folder.empty()))
      getCompilerInstance().getHeaderSearchOpts().AddPath(
          Folder, frontend::Angled, false, true);
  if (getCurrentFileKind().getLanguage() != clang::Language::LLVM_IR)
    return CodeGenAction::ExecuteAction();
  CompilerInstance &CI = getCompilerInstance();
  llvm::LLVMContext Context;
  if (std::unique_ptr<llvm::Module> M = readIR(CI, Context))
    emitBackendOutput(CI, CI.getCodeGenOpts(), Epiphany::DataLayoutString,
                      M.get(), Kind, CI.getVirtualFileSystemPtr(),
                      CI.takeOutputStream());
}

/// Returns null after reporting a bad flag.
static std::shared_ptr<CompilerInvocation> plan(const Arguments &Args) {
  SmallVector<const char *, 128> Argv;
  for (const std::string &Arg : Args)
    Argv.push_back(Arg.c_str());
  std::unique_ptr<DiagnosticOptions> Options = CreateAndPopulateDiagOpts(Argv);
  // The compilation itself will say so.
  Options->Warnings.emplace_back("no-unknown-warning-option");
  std::string Messages;
  llvm::raw_string_ostream MessageStream(Messages);
  TextDiagnosticPrinter Printer(MessageStream, *Options);
  llvm::scope_exit Print([&] {
    llvm::errs() << llvm::join(llvm::split(Messages, compat::StandInTriple),
                               "epiphany-elf");
  });
  Printer.setPrefix("eze-cc");
  auto Diags = CompilerInstance::createDiagnostics(
      *llvm::vfs::getRealFileSystem(), *Options, &Printer, false);

  driver::Driver Driver(Argv[0], compat::StandInTriple, *Diags);
  std::unique_ptr<driver::Compilation> Plan(Driver.BuildCompilation(Argv));
  auto Invocation = std::make_shared<CompilerInvocation>();
  if (!Diags->hasErrorOccurred() && Plan->getJobs().empty())
    Diags->Report(Diags->getCustomDiagID(
        DiagnosticsEngine::Error, "these options leave nothing to compile"));
  if (Diags->hasErrorOccurred() ||
      !CompilerInvocation::CreateFromArgs(
          *Invocation, Plan->getJobs().begin()->getArguments(), *Diags))
    return nullptr;
  // One process may compile many files.
  Invocation->getFrontendOpts().DisableFree = false;
  Invocation->getCodeGenOpts().DisableFree = false;
  // applyDeclarations runs within the backend.
  Invocation->getCodeGenOpts().ClearASTBeforeBackend = false;
  return Invocation;
}

static Arguments getFeatures(const CompileOptions &Options) {
  Arguments Features;
  auto AddIf = [&](bool Wanted, StringRef Feature) {
    if (Wanted)
      Features.push_back(Feature.str());
  };
  AddIf(Options.Small16, Epiphany::Feature::Small16);
  AddIf(Options.FPMode == "int", Epiphany::Feature::FPInt);
  AddIf(Options.FPMode == "truncate", Epiphany::Feature::FPTruncate);
  AddIf(Options.FPMode == "caller", Epiphany::Feature::FPCaller);
  AddIf(Options.HalfRegFile, Epiphany::Feature::HalfRegFile);
  AddIf(Options.LeadingUnderscore, Epiphany::Feature::LeadingUnderscore);
  return Features;
}

static bool setUpTarget(CompilerInstance &CI, const CompileOptions &Options) {
  if (!CI.createTarget())
    return false;
  llvm::getTheEpiphanyTarget();
  CI.setTarget(createTargetInfo(CI.getTarget(), Options));
  CI.getTarget().adjust(CI.getDiagnostics(), CI.getLangOpts(), nullptr);
  clang::TargetOptions &Target = CI.getTargetOpts();
  Target.Triple = Epiphany::TripleName;
  Target.CPU = Epiphany::CPUName;
  Target.Features = Target.FeaturesAsWritten = getFeatures(Options);
  return true;
}

static std::unique_ptr<FrontendAction>
createAction(CompilerInstance &CI, const CompileOptions &Options,
             raw_ostream &Out) {
  switch (CI.getFrontendOpts().ProgramAction) {
  case frontend::RunPreprocessorOnly:
    return std::make_unique<PreprocessOnlyAction>();
  case frontend::PrintPreprocessedInput:
    return std::make_unique<PreprocessAction>(Out);
  case frontend::EmitLLVM:
    return std::make_unique<EmitAction>(Backend_EmitLL, CI, Options);
  case frontend::EmitBC:
    return std::make_unique<EmitAction>(Backend_EmitBC, CI, Options);
  case frontend::EmitAssembly:
    return std::make_unique<EmitAction>(Backend_EmitAssembly, CI, Options);
  case frontend::EmitObj:
    return std::make_unique<EmitAction>(Backend_EmitObj, CI, Options);
  default:
    return std::make_unique<CheckAction>(Options);
  }
}

/// CompilerInstance::ExecuteAction would bring the stand-in back.
static void execute(FrontendAction &Action, CompilerInstance &CI) {
  std::optional<llvm::TimeRegion> Timed;
  if (CI.getCodeGenOpts().TimePasses) {
    CI.createFrontendTimer();
    Timed.emplace(CI.getFrontendTimer());
  }
  if (!Action.BeginSourceFile(CI, CI.getFrontendOpts().Inputs.front()))
    return;
  llvm::cantFail(Action.Execute());
  Action.EndSourceFile();
}

llvm::Expected<std::string> eze::runClang(const Input &Source, Stage Goal,
                                          StringRef Output,
                                          const CompileOptions &Options) {
  std::shared_ptr<CompilerInvocation> Invocation =
      plan(getClangArguments(Source, Goal, Output, Options));
  if (!Invocation)
    return llvm::make_error<ReportedError>(Source.Path);

  Invocation->getHeaderSearchOpts().Verbose = Options.ListIncludeFolders;
  SmallString<0> Result;
  llvm::raw_svector_ostream Out(Result);
  CompilerInstance CI(Invocation);
  CI.createVirtualFileSystem();
  CI.createDiagnostics();
  CI.setOutputStream(std::make_unique<llvm::raw_svector_ostream>(Result));
  if (setUpTarget(CI, Options))
    llvm::thread(StackBytes, [&] {
      execute(*createAction(CI, Options, Out), CI);
    }).join();
  if (CI.getDiagnosticClient().getNumErrors())
    return llvm::make_error<ReportedError>(Source.Path);
  return std::string(Result);
}
