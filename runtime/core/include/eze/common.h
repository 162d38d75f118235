/* What the runtime's headers share. */

#ifndef EZE_COMMON_H
#define EZE_COMMON_H

#include <stddef.h>

/* clang-format off */
#ifdef __cplusplus
#define EZ_BEGIN_C extern "C" {
#define EZ_END_C }
#else
#define EZ_BEGIN_C
#define EZ_END_C
#endif
/* clang-format on */

/* A function that exists only in its header. */
#define EZ_INLINE static __inline__

/* One that is a single instruction, so that no call could be smaller. */
#define EZ_INSTRUCTION EZ_INLINE __attribute__((__always_inline__))

/* A routine of the library, shown here so that the compiler can inline it
   wherever that is smaller than the call. */
#ifndef EZ_ROUTINE
#define EZ_ROUTINE extern __inline__ __attribute__((__gnu_inline__))
#endif

/* Keeps the compiler from moving any memory access across this point. */
#define ez_compiler_barrier() __asm__ volatile("" : : : "memory")

#endif
