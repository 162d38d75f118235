//===- Hooks.h - Where we step into Clang -----------------------*- C++ -*-===//
//
// What Run.cpp installs, in the order that a compilation meets it.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_FRONTEND_CLANG_HOOKS_H
#define EZE_FRONTEND_CLANG_HOOKS_H

#include "Frontend/CommandLine.h"

namespace clang {
class ASTContext;
class CodeGenerator;
class CompilerInstance;
class Decl;
class DiagnosticsEngine;
class FunctionDecl;
class QualType;
class Stmt;
class TargetInfo;
} // namespace clang

namespace llvm {
class Function;
class LLVMContext;
class Module;
} // namespace llvm

namespace eze {

/// The command line for Clang's driver, which plans for a stand-in target.
Arguments getClangArguments(const Input &Source, Stage Goal,
                            llvm::StringRef Output,
                            const CompileOptions &Options);

/// Returns a new description of the Epiphany, made from the stand-in's.
clang::TargetInfo *createTargetInfo(const clang::TargetInfo &StandIn,
                                    const CompileOptions &Options);

/// The alignment in bits that loading T into registers takes, or nothing if GCC
/// keeps T in memory.
std::optional<uint64_t> getRegisterAlignment(const clang::ASTContext &Context,
                                             clang::QualType T);

/// Has structs, unions and classes laid out as GCC does.
void installRecordLayout(clang::ASTContext &Context, bool WarnHostLayout);

/// Has arguments and results travel as GCC's do.
void installCallingConvention(clang::CodeGenerator &Generator);

/// Checks and adjusts a declaration before IR is made of it.
void prepareDeclaration(clang::Decl &D, const CompileOptions &Options);

/// Carries over to M what only its declarations know.
void applyDeclarations(llvm::Module &M, clang::CodeGenerator &Generator,
                       const CompileOptions &Options);

/// Carries the GCC attributes of D over to F.
void applyAttributes(const clang::FunctionDecl &D, llvm::Function &F);

/// Reads CI's input as IR, or reports why not and returns null.
std::unique_ptr<llvm::Module> readIR(clang::CompilerInstance &CI,
                                     llvm::LLVMContext &Context);

/// Gives M the attributes and checks that it would have if made from C.
void completeIR(llvm::Module &M, clang::CompilerInstance &CI);

/// Visits Root and, in source order, the children of each statement for which
/// Visit returns true.
void walk(clang::Stmt *Root, llvm::function_ref<bool(clang::Stmt &)> Visit);

/// Returns the id of a warning of ours, which obeys -w and -Werror.
unsigned getWarningID(clang::DiagnosticsEngine &Diags, llvm::StringRef Format);

/// The checks behind -Wsoft-double, and the error for a missing atomic.
void warnOfSoftDouble(const clang::FunctionDecl &D);
void refuseAtomics(const clang::FunctionDecl &D, Dialect Defaults);

inline constexpr char MissingAtomicMessage[] =
    "the Epiphany has only atomic loads and stores, of up to 4 bytes; guard "
    "this operation with a mutex";

} // namespace eze

#endif
