/* Changing one half of a two-register value must keep the other half and must need no register-to-register copies. */
#include <stdint.h>

#define KEEP __attribute__((noinline))

union number {
  float _Complex z;
  float part[2];
  uint32_t bits[2];
};

/* Size check: neither function holds a register-to-register mov. */
KEEP float _Complex flip_imaginary(float _Complex z) {
  union number n;
  n.z = z;
  n.part[1] = -n.part[1];
  return n.z;
}
KEEP uint64_t flip_top(uint64_t v) { return v ^ ((uint64_t)1 << 63); }

static volatile uint32_t word[2] = {0x40490fdbu, 0};

int main(void) {
  union number n;
  n.bits[0] = word[0];
  n.bits[1] = word[1];
  n.z = flip_imaginary(n.z);
  if (n.bits[0] != 0x40490fdbu)
    return 1;
  if (n.bits[1] != 0x80000000u)
    return 2;
  if (flip_top(word[0]) != 0x8000000040490fdbull)
    return 3;
  return 0;
}

// DEFINE: %{check} = FileCheck "%s" --implicit-check-not="mov {{r[0-9]+,r}}" --check-prefix
// RUN: %disassemble=flip_imaginary "%t-O2" | %{check}=FLIP
// RUN: %disassemble=flip_imaginary "%t-Oz" | %{check}=FLIP
// RUN: %disassemble=flip_top "%t-O2" | %{check}=FLIP
// RUN: %disassemble=flip_top "%t-Oz" | %{check}=FLIP
// FLIP: {{eor|orr|add}} r1,
