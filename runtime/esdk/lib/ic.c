// e-lib: interrupts.

#include <e_coreid.h>
#include <e_ic.h>
#include <eze/irq.h>

void(e_irq_attach)(e_irq_type_t irq, e_irqhandler_t handler) {
  ez_irq_attach((ez_irq)irq, handler);
}

void e_irq_mask(e_irq_type_t irq, e_bool_t blocked) {
  ez_irq_mask(EZ_IRQ_BIT(irq), blocked ? ~0U : 0);
}

void e_irq_global_mask(e_bool_t blocked) { ez_irq_restore(blocked); }

static void write_bit(unsigned row, unsigned col, e_irq_type_t irq,
                      ez_reg reg) {
  ez_compiler_barrier();
  *(volatile unsigned *)e_get_global_address(row, col, (void *)reg) =
      EZ_IRQ_BIT(irq);
  ez_compiler_barrier();
}

void e_irq_set(unsigned row, unsigned col, e_irq_type_t irq) {
  write_bit(row, col, irq, EZ_REG_ILATST);
}

void e_irq_clear(unsigned row, unsigned col, e_irq_type_t irq) {
  write_bit(row, col, irq, EZ_REG_ILATCL);
}
