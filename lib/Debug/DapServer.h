//===- DapServer.h - The Debug Adapter Protocol -----------------*- C++ -*-===//
//
// Serves an editor on the standard input and output. Cores are threads, and all
// stop together.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_DAPSERVER_H
#define EZE_DEBUG_DAPSERVER_H

#include "Debug/Target.h"

namespace eze::debug {

struct DapClient {
  /// Gets the arguments of the launch request, as words for eze-run.
  std::function<Target &(const std::vector<std::string> &)> Launch;
  /// At the end of the run; gives the exit status.
  std::function<int()> Finish;
};

/// Until the editor disconnects. Throws Error if it breaks the protocol.
void serveDap(const DapClient &Client);

} // namespace eze::debug

#endif
