//===- IRInput.cpp - Compiling .ll and .bc files --------------------------===//
//
// Clang's own path for these writes straight to the output file, and takes IR
// for any target.
//
//===----------------------------------------------------------------------===//

#include "EpiphanyInterface.h"
#include "Frontend/Clang/Hooks.h"
#include "Frontend/Lowering.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"

using namespace clang;
using namespace eze;

static void
reportInFile(CompilerInstance &CI, const Twine &Message,
             DiagnosticsEngine::Level Level = DiagnosticsEngine::Error) {
  DiagnosticsEngine &Diags = CI.getDiagnostics();
  Diags.Report(Diags.getCustomDiagID(Level, "%0: %1"))
      << CI.getFrontendOpts().Inputs.front().getFile()
      << StringRef(Message.str()).rtrim();
}

static void reportFromLLVM(const llvm::DiagnosticInfo *Info, void *Compiler) {
  std::string Message;
  llvm::raw_string_ostream Stream(Message);
  llvm::DiagnosticPrinterRawOStream Printer(Stream);
  Info->print(Printer);
  reportInFile(*static_cast<CompilerInstance *>(Compiler), Message,
               Info->getSeverity() == llvm::DS_Error
                   ? DiagnosticsEngine::Error
                   : DiagnosticsEngine::Warning);
}

static std::unique_ptr<llvm::Module> parse(CompilerInstance &CI,
                                           llvm::LLVMContext &Context) {
  StringRef Path = CI.getFrontendOpts().Inputs.front().getFile();
  auto File = llvm::MemoryBuffer::getFileOrSTDIN(Path);
  if (!File) {
    reportInFile(CI, File.getError().message());
    return nullptr;
  }
  StringRef Text = (*File)->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");

  // Set first, since it decides the alignments that the text leaves out.
  llvm::ParserCallbacks Layout([](StringRef, StringRef) {
    return llvm::Epiphany::DataLayoutString.str();
  });
  llvm::SMDiagnostic Problem;
  std::unique_ptr<llvm::Module> M =
      llvm::parseIR({Text, Path}, Problem, Context, Layout);
  if (!M) {
    Problem.print(nullptr, llvm::errs());
    reportInFile(CI, "cannot be read as LLVM IR");
  }
  return M;
}

std::unique_ptr<llvm::Module> eze::readIR(CompilerInstance &CI,
                                          llvm::LLVMContext &Context) {
  Context.setDiagnosticHandlerCallBack(reportFromLLVM, &CI,
                                       /*RespectFilters=*/true);
  std::unique_ptr<llvm::Module> M = parse(CI, Context);
  if (!M)
    return nullptr;

  std::string Faults;
  llvm::raw_string_ostream Stream(Faults);
  const llvm::Triple &Given = M->getTargetTriple();
  if (Given.getArch() != llvm::Triple::UnknownArch)
    Stream << "this IR is for " << Given.str() << ", not for the Epiphany";
  else
    llvm::verifyModule(*M, &Stream);
  if (!Faults.empty()) {
    reportInFile(CI, Faults);
    return nullptr;
  }
  M->setTargetTriple(CI.getTarget().getTriple());
  return M;
}

void eze::completeIR(llvm::Module &M, CompilerInstance &CI) {
  lowerAtomics(M, [&](const llvm::Function &F) {
    reportInFile(CI, "in '" + F.getName() + "': " + MissingAtomicMessage);
  });
  unsigned SizeLevel = CI.getCodeGenOpts().OptimizeSize;
  std::string Features = llvm::join(CI.getTargetOpts().Features, ",");
  for (llvm::Function &F : M) {
    if (F.isDeclaration())
      continue;
    F.addFnAttr(llvm::Attribute::NullPointerIsValid);
    if (!Features.empty() && !F.hasFnAttribute("target-features"))
      F.addFnAttr("target-features", Features);
    if (SizeLevel >= 1 && !F.hasOptNone())
      F.addFnAttr(llvm::Attribute::OptimizeForSize);
    if (SizeLevel >= 2 && !F.hasOptNone())
      F.addFnAttr(llvm::Attribute::MinSize);
  }
}
