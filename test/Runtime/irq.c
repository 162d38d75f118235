// Attaching, masking, raising and withdrawing interrupts.
// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: eze-run --rows 1 --cols 2 %t.c.elf
// RUN: eze-run --rows 1 --cols 2 %t.asm.elf

#include "check.h"
#include <ezecore.h>

#define MESSAGE EZ_IRQ_BIT(EZ_IRQ_MESSAGE)
#define USER EZ_IRQ_BIT(EZ_IRQ_USER)

static volatile unsigned messages, signals;

__attribute__((interrupt)) static void on_message(void) { messages++; }
__attribute__((interrupt)) static void on_signal(void) { signals++; }

static void await_latched(unsigned bits) {
  while (EZ_MOVFS(ilat) != bits) {
  }
}

static void masks(void) {
  CHECK(EZ_MOVFS(imask) == 0x3FE);
  ez_irq_mask(0x0F0, 0x151);
  CHECK(EZ_MOVFS(imask) == 0x35E);
  ez_irq_mask(EZ_IRQ_ALL & ~1U, EZ_IRQ_ALL);

  ez_irq_set(ez_core_id(), MESSAGE | USER);
  await_latched(MESSAGE | USER);
  ez_irq_clear(ez_core_id(), USER);
  await_latched(MESSAGE);
  CHECK(messages == 0);
}

static void nesting(void) {
  unsigned outer = ez_irq_save(), inner = ez_irq_save();
  ez_irq_mask(MESSAGE | USER, 0);
  ez_irq_restore(inner);
  spin(10);
  CHECK(messages == 0);
  ez_irq_restore(outer);
  spin(10);
  CHECK(messages == 1 && signals == 0);
}

int main(void) {
  ez_irq_attach(EZ_IRQ_MESSAGE, on_message);
  ez_irq_attach(EZ_IRQ_USER, on_signal);
  masks();
  nesting();

  ez_barrier();
  ez_irq_set(ez_neighbor(EZ_NEXT), USER);
  ez_irq_disable();
  while (!signals)
    ez_sleep();
  CHECK(signals == 1 && messages == 1);
  return 0;
}
