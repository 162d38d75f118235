//===- WholeProgram.h - Compile the program again ---------------*- C++ -*-===//
//
// The program shrinks by being compiled again, never by having its bytes
// edited. So debug information stays right, and native code is left alone.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_WHOLEPROGRAM_WHOLEPROGRAM_H
#define EZE_LINK_WHOLEPROGRAM_WHOLEPROGRAM_H

#include "Link/Program.h"
#include "Link/WholeProgram/Plan.h"

namespace eze::ld {

struct Fitting;

/// The laid-out program, compiled as the options say. It is not yet checked.
llvm::Expected<std::unique_ptr<Program>> buildWholeProgram(Job &Task);

/// What rounds of compilation have shown about the symbols that stay visible.
struct ExportGuess {
  llvm::StringSet<> Needless;
  std::set<std::string> Missing;
};

struct Compilation {
  std::unique_ptr<Program> Result;
  /// The functions that a plan could inline or not.
  std::vector<std::string> Callees;
  Plan Choices;
};

llvm::Expected<Compilation> compileWithPlan(Job &Task, const Plan &Choices,
                                            Fitting *Fit = nullptr);

} // namespace eze::ld

#endif
