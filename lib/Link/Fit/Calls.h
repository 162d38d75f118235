//===- Calls.h - Who may call whom ------------------------------*- C++ -*-===//

#ifndef EZE_LINK_FIT_CALLS_H
#define EZE_LINK_FIT_CALLS_H

#include "Link/WholeProgram/LTOUnit.h"
#include "llvm/ADT/SetVector.h"

namespace eze::ld {

/// Whether \p I may become a call of a function of libm.
bool mayCallMath(const llvm::Instruction &I);

/// The module's functions in which an interrupt may begin.
llvm::SmallVector<llvm::Function *> findHandlers(LTOUnit &U);

/// All that \p Callers may call, at any depth. A call through a pointer may
/// reach any function of its type whose address is taken.
llvm::SetVector<llvm::Function *>
findCallees(llvm::Module &M, llvm::ArrayRef<llvm::Function *> Callers);

} // namespace eze::ld

#endif
