//===- Terminal.h - Reads the debugger's commands from a person -*- C++ -*-===//

#ifndef EZE_TOOLS_EZE_RUN_TERMINAL_H
#define EZE_TOOLS_EZE_RUN_TERMINAL_H

#include <string>

namespace eze::run {

/// False at Ctrl-D. Ctrl-C drops what has been typed, and asks again.
bool askTerminal(std::string &Line);

} // namespace eze::run

#endif
