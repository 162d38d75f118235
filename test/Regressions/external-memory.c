/* Epiphany only: with default settings the simulator must offer the board's shared memory and the core's own global address. */
#include <stdint.h>

static volatile uint32_t own = 0x600dcafeu;

int main(void) {
  volatile uint32_t *low = (volatile uint32_t *)0x8ef00000u;
  volatile uint32_t *high = (volatile uint32_t *)0x8ff00000u;
  uint32_t id;
  *low = 0x11223344u;
  *high = 0x55667788u;
  if (*low != 0x11223344u)
    return 1;
  if (((volatile uint8_t *)high)[3] != 0x55)
    return 2;
  __asm__ volatile("movfs %0, coreid" : "=r"(id));
  if ((uint32_t)&own < 0x100000u) {
    volatile uint32_t *global =
        (volatile uint32_t *)(id << 20 | (uint32_t)&own);
    if (*global != 0x600dcafeu)
      return 3;
    *global = 7;
    if (*global != 7 || own != 7)
      return 4;
  }
  return 0;
}
