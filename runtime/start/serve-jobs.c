// What crt0-jobs.o runs in place of main.

#include "job-queue.h"
#include <eze/group.h>
#include <eze/wait.h>

typedef int (*job_function)(uint32_t, uint32_t, uint32_t, uint32_t);

static struct counter {
  ez_mutex lock;
  volatile unsigned next;
} counter;

static unsigned draw_number(void) {
  struct counter *shared = ez_global_first(&counter);
  ez_mutex_lock(&shared->lock);
  unsigned number = shared->next++;
  ez_mutex_unlock(&shared->lock);
  return number;
}

static void await_job(const volatile struct eze_job_queue *queue,
                      unsigned number) {
  const volatile unsigned *word = (const volatile unsigned *)&queue->submitted;
  for (unsigned submitted; (int)((submitted = *word) - number) <= 0;)
    ez_wait(word, submitted);
}

// Without a host there is no queue, and nothing to do.
int __eze_serve_jobs(volatile struct eze_job_queue *queue) {
  if (!queue)
    return 0;
  for (;;) {
    unsigned number = draw_number();
    await_job(queue, number);
    volatile struct eze_job_slot *job = &queue->slots[number % EZE_JOB_SLOTS];
    job_function function = (job_function)job->function;
    job->result =
        function(job->args[0], job->args[1], job->args[2], job->args[3]);
    ez_compiler_barrier();
    job->finished = 1;
  }
}
