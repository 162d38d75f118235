// expf.

#include "kernels.h"

float expf(float x) { return __libm_exp(x, 0); }
