// A count of unfinished work that one core sleeps on.

#include <eze/wait.h>

void ez_wait_group_add(ez_wait_group *group, int amount) {
  ez_mutex_lock(&group->lock);
  unsigned count = group->count + amount;
  group->count = count;
  // The caller may next hand out the work, or wait: the count must be there.
  while (group->count != count) {
  }
  ez_wake(&group->lock, 0);
}

void ez_wait_group_wait(ez_wait_group *group) {
  for (unsigned count; (count = group->count);)
    ez_wait(&group->count, count);
  // The last unlock must land before the caller can reuse the memory.
  while (group->lock) {
  }
  ez_compiler_barrier();
}
