// Long division by a 64-bit number, for integers and for doubles.

#ifndef EZE_BUILTINS_DIVIDE_H
#define EZE_BUILTINS_DIVIDE_H

#include "words.h"

/// Divides *rest * 2^32 + word, and leaves the remainder in *rest. *rest must
/// be less than the divisor, and either the divisor below 2^63 or *rest below
/// 2^32.
uint32_t __soft_divide_word(uint32_t word, uint64_t *rest, uint64_t divisor);

/// Dividing by zero gives some quotient, and does not trap.
uint64_t __udivmoddi4(uint64_t dividend, uint64_t divisor, uint64_t *remainder);

#endif
