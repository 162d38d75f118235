// The one loop behind 64-bit division and remainder.

#ifndef EZE_BUILTINS_INTEGER_DIVIDE_H
#define EZE_BUILTINS_INTEGER_DIVIDE_H

#include "words.h"

/// Dividing by zero gives some quotient, and does not trap.
uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor, uint64_t *remainder);

#endif
