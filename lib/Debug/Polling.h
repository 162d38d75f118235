//===- Polling.h - Whether a load is one that waits -------------*- C++ -*-===//
//
// A flag may be set before the first look at it, so that its loop never goes
// round. And the loop may be in any shape, or span functions. So the core is
// asked what it would have done with an older value.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_POLLING_H
#define EZE_DEBUG_POLLING_H

#include "Sim/Machine.h"

namespace eze::debug {

/// \p C has just executed \p Load, from the global \p Address. Whether it would
/// go on loading from there if it got \p Older, and do otherwise for \p Newer.
bool waitsFor(sim::Machine &M, const sim::Core &C, const sim::Instruction &Load,
              uint32_t Address, uint64_t Older, uint64_t Newer);

} // namespace eze::debug

#endif
