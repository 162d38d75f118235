/* The host reads the trace log with e_shm_attach and e_read. */

#include <e_trace_shared.h>
