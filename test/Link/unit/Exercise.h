//===- Exercise.h - What both fuzzers do with a job -------------*- C++ -*-===//

#ifndef EZE_TEST_LINK_UNIT_EXERCISE_H
#define EZE_TEST_LINK_UNIT_EXERCISE_H

#include "Link/Program.h"

namespace eze::ld {

/// Links the native code of \p Task in memory, and ignores any error.
void exercise(Job &Task);

} // namespace eze::ld

#endif
