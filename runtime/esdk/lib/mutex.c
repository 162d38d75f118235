// e-lib: mutexes.

#include <e_coreid.h>
#include <e_mutex.h>
#include <eze/mutex.h>
#include <eze/registers.h>

void e_mutex_init(unsigned row, unsigned col, e_mutex_t *mutex,
                  e_mutexattr_t *attributes) {
  (void)row, (void)col, (void)mutex, (void)attributes;
}

unsigned e_mutex_trylock(unsigned row, unsigned col, e_mutex_t *mutex) {
  return ez_testset(e_get_global_address(row, col, mutex), ez_core_id());
}

void e_mutex_lock(unsigned row, unsigned col, e_mutex_t *mutex) {
  ez_mutex *word = e_get_global_address(row, col, mutex);
  while (ez_testset(word, ez_core_id())) {
  }
}

void e_mutex_unlock(unsigned row, unsigned col, e_mutex_t *mutex) {
  ez_mutex_unlock(e_get_global_address(row, col, mutex));
}
