//===- DefaultMap.h - The memory map without a script -----------*- C++ -*-===//
//
// The default map is a linker script too, so that there is one way to lay out a
// program.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_SCRIPT_DEFAULTMAP_H
#define EZE_LINK_SCRIPT_DEFAULTMAP_H

#include "Link/Options.h"

namespace eze::ld {

/// The script for a core and a group of the sizes in \p Opts.
std::string getDefaultMap(const Options &Opts);

} // namespace eze::ld

#endif
