/* Locks between cores. Each function is a compiler barrier, and takes the
   mutex's global address, even on the core that holds it. */

#ifndef EZE_MUTEX_H
#define EZE_MUTEX_H

#include <eze/common.h>

EZ_BEGIN_C

/* Free when 0. It must lie in a core's memory, not in the DRAM. It guards data
   on that same core; see ez_fence for data elsewhere. */
typedef volatile unsigned ez_mutex;

/* At once stores the value if the word is 0, and returns what the word was. */
EZ_INLINE unsigned ez_testset(volatile unsigned *word, unsigned value) {
  __asm__ volatile("testset %0, [%1, %2]"
                   : "+r"(value)
                   : "r"(word), "r"(0)
                   : "memory");
  return value;
}

/* Returns 0 if it has taken the mutex. */
EZ_ROUTINE unsigned ez_mutex_trylock(ez_mutex *mutex) {
  return ez_testset(mutex, (unsigned)mutex); /* anything but 0 would do */
}

EZ_ROUTINE void ez_mutex_lock(ez_mutex *mutex) {
  while (ez_mutex_trylock(mutex)) {
  }
}

EZ_ROUTINE void ez_mutex_unlock(ez_mutex *mutex) {
  ez_compiler_barrier();
  *mutex = 0;
}

EZ_END_C

#endif
