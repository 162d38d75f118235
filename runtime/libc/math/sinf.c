// sinf.

#include "kernels.h"

float sinf(float x) { return flip_sign(__libm_sin(x, 0), float_bits(x)); }
