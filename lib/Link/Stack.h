//===- Stack.h - Room for the stack -----------------------------*- C++ -*-===//
//
// Nothing on the chip guards the gap between the stack and the data.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_STACK_H
#define EZE_LINK_STACK_H

#include "Image/StackDepth.h"
#include "Link/Program.h"

namespace eze::ld {

/// The bytes between the top of the stack and the section below it.
uint32_t getFreeBytes(const Program &P);
/// Needs a program that has passed checkProgram().
llvm::Expected<image::StackDepth> measureStack(const Program &P);

/// Works out the worst case from the machine code, warns if it cannot fit, and
/// ends the heap below it. Needs a program that has passed checkProgram().
llvm::Error reserveStack(Program &P);

} // namespace eze::ld

#endif
