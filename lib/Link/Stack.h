//===- Stack.h - Room for the stack -----------------------------*- C++ -*-===//
//
// Nothing on the chip guards the gap between the stack and the data.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_STACK_H
#define EZE_LINK_STACK_H

#include "Link/Program.h"

namespace eze::ld {

/// Works out the worst case from the machine code, warns if it cannot fit, and
/// ends the heap below it. Needs a program that has passed checkProgram().
llvm::Error reserveStack(Program &P);

} // namespace eze::ld

#endif
