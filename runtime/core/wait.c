// Sleeping on a word. Linking this fills the user vector, which the loader then
// unmasks.

#include <eze/irq.h>
#include <eze/wait.h>

// Ending the sleep is all that the interrupt is for.
__asm__(".pushsection ivt_entry_user, \"ax\", @progbits\n"
        "  rti\n"
        "  nop\n"
        ".popsection");

void ez_wait(const volatile unsigned *word, unsigned value) {
  ez_irq_disable();
  while (*word == value)
    ez_sleep();
  ez_irq_enable();
}
