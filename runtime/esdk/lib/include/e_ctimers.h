/* e-lib: the event timers. */

#ifndef E_CTIMERS_H
#define E_CTIMERS_H

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { E_CTIMER_0, E_CTIMER_1 } e_ctimer_id_t;

typedef enum {
  E_CTIMER_OFF = 0,
  E_CTIMER_CLK = 1,
  E_CTIMER_IDLE = 2,
  E_CTIMER_IALU_INST = 4,
  E_CTIMER_FPU_INST = 5,
  E_CTIMER_DUAL_INST = 6,
  E_CTIMER_E1_STALLS = 7,
  E_CTIMER_RA_STALLS = 8,
  E_CTIMER_EXT_FETCH_STALLS = 12,
  E_CTIMER_EXT_LOAD_STALLS = 13
} e_ctimer_config_t;

#define E_CTIMER_MAX (~0)

/* Each of these returns the count. */
unsigned e_ctimer_get(e_ctimer_id_t timer);
unsigned e_ctimer_set(e_ctimer_id_t timer, unsigned count);
unsigned e_ctimer_start(e_ctimer_id_t timer, e_ctimer_config_t event);
unsigned e_ctimer_stop(e_ctimer_id_t timer);

void e_wait(e_ctimer_id_t timer, unsigned cycles);

#ifdef __cplusplus
}
#endif

#endif
