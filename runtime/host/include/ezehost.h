/* libezehost: loads and runs programs on a workgroup of Epiphany cores, in the
   simulator or on a Parallella.

   A function that returns int gives EZE_OK or a negative eze_result, and then
   eze_error says why. Use each group from one thread at a time. */

#ifndef EZEHOST_H
#define EZEHOST_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

typedef enum {
  EZE_OK = 0,
  EZE_ERROR = -1,   /* the request was refused */
  EZE_TIMEOUT = -2, /* the cores go on; wait again if you like */
  EZE_STALLED = -3, /* simulator: nothing can change until the host acts */
  EZE_FAULT = -4    /* a program has done something illegal */
} eze_result;

/* The text of this thread's last failure. */
const char *eze_error(void);

/*--- Workgroups -------------------------------------------------------------*/

typedef struct eze_group eze_group;

/* Zero stands for the default in each member. */
typedef struct {
  /* "simulator", "board", or the path of a board's device node. By default,
     $EZE_DEVICE or else the simulator. */
  const char *device;
  /* Where on the chip the group begins. */
  unsigned first_row, first_col;
  /* The rest are for the simulator alone. */
  uint32_t local_memory; /* bytes in each core */
  uint32_t seed;         /* varies the interleaving, and delays remote writes */
  int timing;            /* counts cycles by the pipeline model */
  uint32_t reserved[7];
} eze_options;

/* Returns null on failure. The options may be null. */
eze_group *eze_open(unsigned rows, unsigned cols, const eze_options *options);

/* Takes eze-run's options for reports, checkers and the debugger, such as
   "--profile --races", once and before the first load. The reports are written
   when the group closes. $EZE_RUN_OPTIONS does the same, and overrides this. */
int eze_instrument(eze_group *group, const char *options);

/* Stops the cores. The group may be null. */
void eze_close(eze_group *group);

/*--- Programs ---------------------------------------------------------------*/

/* A core is named by its index, row by row. Where a function only sends or
   waits, this stands for all of them. */
#define EZE_ALL_CORES (-1)

/* A timeout, in place of milliseconds of the host's time. */
#define EZE_FOREVER (-1)

/* Resets the core and gives it an executable. A file that is refused changes
   nothing. Load every core before starting any that talks to another. */
int eze_load(eze_group *group, int core, const char *path);

/* What the next start calls: main, or else a function marked EZ_KERNEL. */
int eze_set_entry(eze_group *group, int core, const char *function);
int eze_set_args(eze_group *group, int core, uint32_t arg0, uint32_t arg1,
                 uint32_t arg2, uint32_t arg3);

/* A core that has exited starts again, with its variables as it left them. */
int eze_start(eze_group *group, int core);

/* Waits for the core to exit; EZE_ALL_CORES means those that were started. */
int eze_wait(eze_group *group, int core, int timeout);

int eze_exit_code(eze_group *group, int core, int32_t *code);

/* Ends an ez_wait on the core, after a write to the word that it watches. */
int eze_wake(eze_group *group, int core);

/*--- Memory -----------------------------------------------------------------*/

/* An address is as that core would use it: local, in another core of the group,
   or in the shared DRAM. The range must lie within one memory. */
int eze_read(eze_group *group, int core, uint32_t address, void *data,
             size_t size);
int eze_write(eze_group *group, int core, uint32_t address, const void *data,
              size_t size);

/* The range must lie within the variable. */
int eze_read_symbol(eze_group *group, int core, const char *name, size_t offset,
                    void *data, size_t size);
int eze_write_symbol(eze_group *group, int core, const char *name,
                     size_t offset, const void *data, size_t size);

/* Either result may be null. */
int eze_find_symbol(eze_group *group, int core, const char *name,
                    uint32_t *address, uint32_t *size);

/* Sets aside shared DRAM, zeroed and aligned to 8, until the group closes. */
int eze_alloc_shared(eze_group *group, size_t size, uint32_t *address);

/*--- Jobs -------------------------------------------------------------------*/

typedef uint64_t eze_job;

/* Queues a call of a function marked EZ_KERNEL, for the first core that is
   free. All cores must have one program, linked with -mstartup=jobs; the first
   job starts them. Pass a null job if its result is not wanted. */
int eze_submit(eze_group *group, const char *function, uint32_t arg0,
               uint32_t arg1, uint32_t arg2, uint32_t arg3, eze_job *job);

/* Collects a job's result, once. The result may be null. */
int eze_wait_job(eze_group *group, eze_job job, int timeout, int32_t *result);

/* Waits for every job submitted so far. */
int eze_wait_jobs(eze_group *group, int timeout);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
