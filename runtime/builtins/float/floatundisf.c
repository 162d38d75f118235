// unsigned long long to float.

#include "soft.h"

float __floatundisf(uint64_t x) { return __soft_narrow(x, FLOAT_BIAS + 62, 0); }
