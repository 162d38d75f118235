/* GCC's names for the fused multiply-add instructions. */

#ifndef EPIPHANY_INTRINSICS_H
#define EPIPHANY_INTRINSICS_H

#define __builtin_epiphany_fmadd(sum, x, y) __builtin_fmaf(x, y, sum)
#define __builtin_epiphany_fmsub(sum, x, y) __builtin_fmaf(-(x), y, sum)

#endif
