// The whole chip's barrier, on the wand wire.

#include <eze/barrier.h>
#include <eze/irq.h>

#define STATUS_WAND 8

// The handler clears STATUS_WAND. One written in C would put it back.
__asm__(".pushsection ivt_entry_wand, \"ax\", @progbits\n"
        "  b __eze_wand_handler\n"
        ".popsection\n"
        ".pushsection .text.__eze_wand_handler, \"ax\", @progbits\n"
        ".balign 2\n"
        "__eze_wand_handler:\n"
        "  strd r0, [sp, #-1]\n"
        "  movfs r0, status\n"
        "  mov r1, #8\n"
        "  eor r0, r0, r1\n"
        "  movts status, r0\n"
        "  ldrd r0, [sp, #-1]\n"
        "  rti\n"
        ".popsection");

void ez_chip_barrier(void) {
  ez_irq_disable();
  __asm__ volatile("wand");
  do
    ez_sleep();
  while (EZ_MOVFS(status) & STATUS_WAND);
  ez_irq_enable();
}
