/* The one atomic read-modify-write that the chip has, for atomic_flag in C and
   in C++. The flag must lie in a core's memory, and not in the DRAM. */

#ifndef __EZE_ATOMIC_FLAG_H
#define __EZE_ATOMIC_FLAG_H

/* testset needs a global address. */
static __inline__ unsigned __eze_flag_set(volatile unsigned *__word) {
  unsigned __old = 1, __core = 0;
  if (!((unsigned)__word >> 20))
    __asm__("movfs %0, coreid" : "=r"(__core));
  __asm__ __volatile__("testset %0, [%1, %2]"
                       : "+r"(__old)
                       : "r"(__word), "r"(__core << 20)
                       : "memory");
  return __old;
}

static __inline__ void __eze_flag_clear(volatile unsigned *__word) {
  __asm__ __volatile__("" : : : "memory");
  *__word = 0;
}

#endif
