/* Epiphany only: a handler that calls an ordinary function must give back every scratch register, the link register and the flags. */
#include <stdint.h>

// clang-format off
#define SCRATCH(X)                                                             \
  X(r0, 0) X(r1, 1) X(r2, 2) X(r3, 3) X(ip, 12) X(lr, 14) X(r16, 16)           \
  X(r17, 17) X(r18, 18) X(r19, 19) X(r20, 20) X(r21, 21) X(r22, 22) X(r23, 23) \
  X(r24, 24) X(r25, 25) X(r26, 26) X(r27, 27) X(r44, 44) X(r45, 45) X(r46, 46) \
  X(r47, 47) X(r48, 48) X(r55, 55) X(r56, 56) X(r62, 62) X(r63, 63)
// clang-format on
#define LOAD(r, n) "mov " #r ", #100+" #n "\n\t"
#define SPOIL(r, n) "mov " #r ", #0\n\t"
#define STORE(r, n) "str " #r ", [%2, #" #n "]\n\t"
#define CLOBBER(r, n) #r,
#define CHECK(r, n)                                                            \
  if (seen[n] != 100 + n)                                                      \
    return 100 + n;

static volatile uint32_t runs, slot = 9; /* the user interrupt */
static uint32_t seen[64];

__attribute__((noinline)) void ordinary(void) {
  __asm__ volatile(SCRATCH(SPOIL) "sub r0, r0, r0" : : : SCRATCH(CLOBBER) "cc");
  runs++;
}

__attribute__((interrupt)) void handler(void) { ordinary(); }

int main(void) {
  uint32_t entry = slot * 4, before, after;
  *(volatile uint32_t *)entry =
      0xe8u | (((uint32_t)handler - entry) << 7); /* b handler */
  __asm__ volatile("movts imask, %0"
                   :
                   : "r"(0x3ffu & ~(1u << slot))
                   : "memory");
  __asm__ volatile(
      SCRATCH(LOAD) "sub %0, r0, r1\n\t" /* negative and not zero */
                    "gie\n\t"
                    "movfs %0, status\n\t"
                    "movts ilatst, %3\n\t"
                    "nop\n\tnop\n\tnop\n\tnop\n\tnop\n\tnop\n\tnop\n\tnop\n\t"
                    "movfs %1, status\n\t" SCRATCH(STORE)
      : "=&r"(before), "=&r"(after)
      : "r"(seen), "r"(1u << slot)
      : SCRATCH(CLOBBER) "cc", "memory");
  if (runs != 1)
    return 1;
  if ((before ^ after) & 0x7f0u)
    return 2; /* integer and float flags */
  SCRATCH(CHECK)
  return 0;
}
