/* Epiphany only: special-register reads and writes must stay in order, must not be merged, and must not go through the stack. */
#include <stdint.h>

#define KEEP __attribute__((noinline))

static inline uint32_t get(void) {
  uint32_t v;
  __asm__ volatile("movfs %0, imask" : "=r"(v));
  return v;
}
static inline void set(uint32_t v) {
  __asm__ volatile("movts imask, %0" : : "r"(v));
}

/* Size check: no load or store in this function. */
KEEP uint32_t exchange(uint32_t v) {
  uint32_t old = get();
  set(v);
  return old;
}

int main(void) {
  uint32_t original = exchange(0x154);
  uint32_t first = get();
  set(0x2a8);
  uint32_t second = get();
  uint32_t third = exchange(original);
  if (first != 0x154)
    return 1;
  if (second != 0x2a8)
    return 2;
  if (third != 0x2a8)
    return 3;
  if (get() != original)
    return 4;
  return 0;
}

// DEFINE: %{check} = FileCheck "%s" --implicit-check-not="{{ldr|str}}" --check-prefix
// RUN: %disassemble=exchange "%t-O2" | %{check}=EXCHANGE
// RUN: %disassemble=exchange "%t-Oz" | %{check}=EXCHANGE
// EXCHANGE: movfs {{r[0-9]+}},imask
// EXCHANGE: movts imask,
