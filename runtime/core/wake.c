// Waking a core that sleeps on a word.

#include <eze/address.h>
#include <eze/irq.h>
#include <eze/wait.h>

// Writes to one core stay in order, so the word is there before the interrupt.
void ez_wake(volatile unsigned *word, unsigned value) {
  ez_compiler_barrier();
  *word = value;
  ez_irq_set(ez_core_of(word), EZ_IRQ_BIT(EZ_IRQ_USER));
}
