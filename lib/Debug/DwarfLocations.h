//===- DwarfLocations.h - Where a variable is, at one moment ----*- C++ -*-===//

#ifndef EZE_DEBUG_DWARFLOCATIONS_H
#define EZE_DEBUG_DWARFLOCATIONS_H

#include "Debug/DwarfTypes.h"

namespace eze::debug {

/// \p Function is the one that has the code. What cannot be told is left gone.
Object locate(Dwarf_Die &Variable, Dwarf_Die &Function,
              const FrameState &Frame);

} // namespace eze::debug

#endif
