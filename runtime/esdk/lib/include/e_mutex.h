/* e-lib: mutexes and the barrier. Their memory must start as zero. */

#ifndef E_MUTEX_H
#define E_MUTEX_H

#include <e_types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int e_mutex_t;
typedef int e_mutexattr_t;
typedef char e_barrier_t;

#define MUTEX_NULL 0
#define MUTEXATTR_NULL 0
#define MUTEXATTR_DEFAULT 0

/* Does nothing: clearing the mutex could undo a faster core's lock. */
void e_mutex_init(unsigned row, unsigned col, e_mutex_t *mutex,
                  e_mutexattr_t *attributes);
void e_mutex_lock(unsigned row, unsigned col, e_mutex_t *mutex);
void e_mutex_unlock(unsigned row, unsigned col, e_mutex_t *mutex);
/* Returns 0 if it has taken the mutex, and otherwise the holder's id. */
unsigned e_mutex_trylock(unsigned row, unsigned col, e_mutex_t *mutex);

/* Both arrays have an element for each core of the group. */
void e_barrier_init(volatile e_barrier_t flags[],
                    volatile e_barrier_t *targets[]);
void e_barrier(volatile e_barrier_t *flags, volatile e_barrier_t *targets[]);

#ifdef __cplusplus
}
#endif

#endif
