//===- BoardRun.h - Runs a program on a Parallella --------------*- C++ -*-===//

#ifndef EZE_TOOLS_EZE_RUN_BOARDRUN_H
#define EZE_TOOLS_EZE_RUN_BOARDRUN_H

#include "Options.h"

namespace eze::run {

/// Serves its host calls until every core has exited, and returns their exit
/// codes; fewer if the time of --max-cycles ran out first. Throws
/// device::Error, also for a fault.
std::vector<int32_t> runOnBoard(const Options &Opts);

} // namespace eze::run

#endif
