//===- DebugSession.h - Feeds the debugger its commands ---------*- C++ -*-===//

#ifndef EZE_TOOLS_EZE_RUN_DEBUGSESSION_H
#define EZE_TOOLS_EZE_RUN_DEBUGSESSION_H

#include "Debug/Debugger.h"

namespace eze::run {

/// Reads \p Script, or stdin if that is empty, to its end or to "quit". A bad
/// command throws device::Error, unless it was typed at a terminal.
void runDebugSession(sim::Chip &Sim, debug::Debugger &Session,
                     const std::string &Script);

} // namespace eze::run

#endif
