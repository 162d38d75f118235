// cosf.

#include "kernels.h"

float cosf(float x) { return __libm_sin(x, 1); }
