/* The trace log: a named region that the host makes, split evenly among the
   group's cores. Each part is a ring of 64-bit records, with timer 1 in the low
   word and the event in the high one: severity in bits 31:30, kind in 29:24,
   breakpoint in 23:20, core id in 19:8 and data in 7:0. */

#ifndef E_TRACE_SHARED_H
#define E_TRACE_SHARED_H

#define HOST_TRACE_SHM_NAME "trace_buffer"
#define HOST_TRACE_BUF_SIZE 0x200000

#endif
