// e-lib: the log of events.

#include <e_shm.h>
#include <e_trace.h>
#include <e_trace_shared.h>
#include <eze/timer.h>

#define STATUS_WAND 8
#define IRQ_WAND (1 << 8)

static volatile uint64_t *first, *next, *end;

int trace_init(void) {
  e_memseg_t log;
  if (e_shm_attach(&log, HOST_TRACE_SHM_NAME) != E_OK)
    return E_ERR;
  const e_group_config_t *group = &e_group_config;
  unsigned records =
      log.size / sizeof *next / (group->group_rows * group->group_cols);
  unsigned index = group->core_row * group->group_cols + group->core_col;
  first = next = (volatile uint64_t *)log.ephy_base + index * records;
  end = first + records;
  return E_OK;
}

int trace_start(void) {
  ez_timer_set(EZ_TIMER1, EZ_TIMER_MAX);
  ez_timer_start(EZ_TIMER1, EZ_EVENT_CLOCK);
  return E_OK;
}

// The wand interrupt stays masked, as start-up left it, and is polled.
int trace_start_wait_all(void) {
  __asm__ volatile("wand");
  while (!(EZ_MOVFS(ilat) & IRQ_WAND)) {
  }
  EZ_MOVTS(status, EZ_MOVFS(status) & ~STATUS_WAND);
  EZ_MOVTS(ilatcl, IRQ_WAND);
  return trace_start();
}

int trace_stop(void) {
  ez_timer_stop(EZ_TIMER1);
  return E_OK;
}

int trace_write(unsigned severity, unsigned event, unsigned breakpoint,
                unsigned data) {
  if (first == end)
    return E_ERR;
  unsigned what =
      severity | event | breakpoint | ez_core_id() << 8 | (data & 0xFF);
  *next = (uint64_t)what << 32 | ez_timer_get(EZ_TIMER1);
  if (++next == end)
    next = first;
  return E_OK;
}
