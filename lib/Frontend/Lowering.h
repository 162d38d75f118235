//===- Lowering.h - Steps on a unit's IR ------------------------*- C++ -*-===//
//
// What is done to a module on its way from the front end to the backend.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_FRONTEND_LOWERING_H
#define EZE_FRONTEND_LOWERING_H

#include "Frontend/CommandLine.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <functional>

namespace llvm {
class Function;
class Module;
class PassBuilder;
} // namespace llvm

namespace eze {

using ModuleStep = std::function<void(llvm::Module &)>;

/// Has Builder's pipelines run Step before they optimise.
void runBeforeOptimizing(llvm::PassBuilder &Builder, const ModuleStep &Step);

/// Has Builder's pipelines end by copying the module into its own .eze.ir.
void embedOptimizedBitcode(llvm::PassBuilder &Builder);

/// Rewrites atomic accesses that the chip can make, and calls Refuse for each
/// function that has others. A program that uses such a function cannot link.
void lowerAtomics(llvm::Module &M,
                  llvm::function_ref<void(const llvm::Function &)> Refuse);

/// Begins the annotation of a local register variable of one word. The register
/// follows, and then "=" if the variable has an initialiser.
inline constexpr llvm::StringLiteral RegisterAnnotation = "eze.register.";

/// Ties the annotated variables to inline assembly that has no outputs.
void bindRegisterVariables(llvm::Module &M);

/// In unoptimised functions, has each register that inline assembly writes to a
/// local variable start with that variable's value.
void presetAsmOutputs(llvm::Module &M);

/// For -fsanitize=address.
void sanitizeAddresses(llvm::Module &M);

/// Applies the target's rules and the flags that need no more than the IR.
void lowerForEpiphany(llvm::Module &M, const CompileOptions &Options);

} // namespace eze

#endif
