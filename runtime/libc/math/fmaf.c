// fmaf, which the FPU does in one instruction.

#include "kernels.h"

float fmaf(float x, float y, float z) { return multiply_add(x, y, z); }
