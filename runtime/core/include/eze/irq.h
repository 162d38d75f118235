/* Interrupts. Each function here is a compiler barrier. */

#ifndef EZE_IRQ_H
#define EZE_IRQ_H

#include <eze/registers.h>

EZ_BEGIN_C

/* By priority, the highest first. */
typedef enum {
  EZ_IRQ_SYNC,
  EZ_IRQ_EXCEPTION,
  EZ_IRQ_MEMORY_FAULT,
  EZ_IRQ_TIMER0,
  EZ_IRQ_TIMER1,
  EZ_IRQ_MESSAGE,
  EZ_IRQ_DMA0,
  EZ_IRQ_DMA1,
  EZ_IRQ_WAND,
  EZ_IRQ_USER
} ez_irq;

#define EZ_IRQ_BIT(irq) (1U << (irq))
#define EZ_IRQ_ALL 0x3FFU

/* Points the vector at a function in local memory that has the attribute
   "interrupt". */
EZ_ROUTINE void ez_irq_attach(ez_irq irq, void (*handler)(void)) {
  const unsigned branch = 0xE8, vector = irq * 4U;
  *(volatile unsigned *)vector = (((unsigned)handler - vector) << 7) + branch;
  ez_compiler_barrier();
}

/* Of the interrupts in mask, blocks those that are in bits and allows the
   rest. */
EZ_ROUTINE void ez_irq_mask(unsigned mask, unsigned bits) {
  unsigned old = EZ_MOVFS(imask);
  EZ_MOVTS(imask, old ^ ((old ^ bits) & mask));
}

/* The switch for all interrupts. These two do not nest. */
EZ_INSTRUCTION void ez_irq_disable(void) {
  __asm__ volatile("gid" : : : "memory");
}
EZ_INSTRUCTION void ez_irq_enable(void) {
  __asm__ volatile("gie" : : : "memory");
}

/* Blocks all interrupts if blocked is not 0, and otherwise allows them. */
EZ_ROUTINE void ez_irq_restore(unsigned blocked) {
  ez_irq_disable();
  if (!blocked)
    ez_irq_enable();
}

/* Blocks all interrupts, and returns what ez_irq_restore needs to undo it. */
EZ_INLINE unsigned ez_irq_save(void) {
  unsigned blocked = EZ_MOVFS(status) & 2;
  ez_irq_disable();
  return blocked;
}

/* Raises or withdraws interrupts on any core. They arrive after this core's
   earlier writes to that one. */
EZ_ROUTINE void ez_irq_set(ez_core core, unsigned bits) {
  ez_compiler_barrier();
  *ez_reg_address(core, EZ_REG_ILATST) = bits;
}
EZ_ROUTINE void ez_irq_clear(ez_core core, unsigned bits) {
  ez_compiler_barrier();
  *ez_reg_address(core, EZ_REG_ILATCL) = bits;
}

/* Sleeps until an interrupt has been handled. Call it with interrupts disabled,
   after testing a condition: none is then missed. It returns with them
   disabled. */
void ez_sleep(void);

EZ_END_C

#endif
