// What e-hal-named.c loads.

#include <e_lib.h>
#include <e_trace.h>

int main(void) {
  e_memseg_t region;
  if (trace_init() != E_OK || e_shm_attach(&region, "absent") != E_ERR ||
      e_shm_attach(&region, "results") != E_OK || region.size != 100)
    return 1;
  trace_start();
  trace_write(T_SEVERITY_DEBUG, T_EVENT_MARKER1, T_BP_3, 'x');
  trace_stop();
  e_write(&region, "named", 0, 0, (void *)8, 6);
  return e_shm_release("results");
}
