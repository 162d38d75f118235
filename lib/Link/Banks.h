//===- Banks.h - Keep data out of the code's bank ---------------*- C++ -*-===//

#ifndef EZE_LINK_BANKS_H
#define EZE_LINK_BANKS_H

#include "Link/Program.h"

namespace eze::ld {

/// Needs a program that has passed checkProgram(), and leaves it so.
llvm::Error separateBanks(Program &P);

} // namespace eze::ld

#endif
