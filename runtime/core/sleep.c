// Sleeping without missing an interrupt.

#include <eze/irq.h>

// Nothing can get between a gie at a multiple of 8 and the idle after it.
__attribute__((noinline, aligned(8))) void ez_sleep(void) {
  __asm__ volatile(".balignw 8, 0x01a2\n\tgie\n\tidle\n\tgid" : : : "memory");
}
