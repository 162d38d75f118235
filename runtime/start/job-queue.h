// The job queue as it lies in the shared DRAM, for the cores and the host.
//
// The host fills a job and then raises `submitted`. Each core draws the number
// of its next job from a counter on the first core, and sleeps until that job
// is there. Being in the DRAM, `finished` arrives after a job's output there.

#ifndef EZE_START_JOB_QUEUE_H
#define EZE_START_JOB_QUEUE_H

#include <stdint.h>

enum { EZE_JOB_SLOTS = 256 };

struct eze_job_slot {
  uint32_t args[4];
  uint32_t function;
  int32_t result;
  uint32_t finished;
  uint32_t reserved;
};

struct eze_job_queue {
  struct eze_job_slot slots[EZE_JOB_SLOTS];
  uint32_t submitted;
  uint32_t reserved;
};

#endif
