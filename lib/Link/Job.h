//===- Job.h - From a command line to the files it names --------*- C++ -*-===//
//
// Opens the scripts and the inputs.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_JOB_H
#define EZE_LINK_JOB_H

#include "Link/Program.h"

namespace eze::ld {

/// Parses the --defsym options, then the scripts or else the default map.
llvm::Error readScripts(Job &Task);

/// Opens what the command line and the scripts name. Call it second.
llvm::Error openInputs(Job &Task);

} // namespace eze::ld

#endif
