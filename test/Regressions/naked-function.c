/* Epiphany only: a naked function must start with its own assembly, with no prologue, at every optimisation level. */
#include <stdint.h>

__attribute__((naked, noinline)) uint32_t difference(uint32_t a, uint32_t b) {
  __asm__("nop\n\tsub r0, r0, r1\n\trts");
}

static uint32_t (*const volatile call)(uint32_t, uint32_t) = difference;

int main(void) {
  if (*(const volatile uint16_t *)(uintptr_t)call != 0x01a2)
    return 1; /* the nop */
  if (call(50, 8) != 42)
    return 2;
  return 0;
}
