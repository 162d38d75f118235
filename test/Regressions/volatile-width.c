/* Each volatile access must happen once, in order and at its own width: never narrowed, paired or dropped. */
#include <stdint.h>

#define KEEP __attribute__((noinline))

struct __attribute__((aligned(8))) device {
  volatile uint32_t first, second;
};

/* main checks only the values; the accesses named here must be checked in the simulator's trace or the disassembly. */
KEEP uint8_t low_byte(struct device *d) {
  return (uint8_t)d->first;
} /* one word load */
KEEP uint32_t high_half(struct device *d) {
  return d->first >> 16;
} /* one word load */
KEEP void set_byte(struct device *d) {
  d->first |= 0xff00u;
} /* word load, word store */
KEEP void begin(struct device *d, uint32_t a, uint32_t b) {
  d->second = b;
  d->first = a;
} /* two word stores, second first */
KEEP uint32_t both(struct device *d) {
  uint32_t a = d->first;
  return a - d->second;
} /* two word loads */
KEEP void pulse(struct device *d) {
  d->first = 1;
  d->first = 0;
  (void)d->second;
} /* two stores, one load */

static struct device device;
static struct device *volatile d = &device;

int main(void) {
  begin(d, 0x12340056u, 0x56u);
  if (low_byte(d) != 0x56)
    return 1;
  if (high_half(d) != 0x1234)
    return 2;
  if (both(d) != 0x12340000u)
    return 3;
  set_byte(d);
  if (device.first != 0x1234ff56u)
    return 4;
  pulse(d);
  if (device.first != 0 || device.second != 0x56u)
    return 5;
  return 0;
}

// DEFINE: %{check} = FileCheck "%s" --implicit-check-not="{{ldr|str}}" --check-prefix
// RUN: %disassemble=low_byte "%t-O2" | %{check}=LOAD
// RUN: %disassemble=low_byte "%t-Oz" | %{check}=LOAD
// RUN: %disassemble=high_half "%t-O2" | %{check}=LOAD
// RUN: %disassemble=high_half "%t-Oz" | %{check}=LOAD
// LOAD: ldr {{r[0-9]+}},[r0]

// RUN: %disassemble=set_byte "%t-O2" | %{check}=UPDATE
// RUN: %disassemble=set_byte "%t-Oz" | %{check}=UPDATE
// UPDATE: ldr {{r[0-9]+}},[r0]
// UPDATE: str {{r[0-9]+}},[r0]

// RUN: %disassemble=begin "%t-O2" | %{check}=BEGIN
// RUN: %disassemble=begin "%t-Oz" | %{check}=BEGIN
// BEGIN: str {{r[0-9]+}},[r0,#1]
// BEGIN: str {{r[0-9]+}},[r0]

// RUN: %disassemble=both "%t-O2" | %{check}=BOTH
// RUN: %disassemble=both "%t-Oz" | %{check}=BOTH
// BOTH: ldr {{r[0-9]+}},[r0]
// BOTH: ldr {{r[0-9]+}},[r0,#1]

// RUN: %disassemble=pulse "%t-O2" | %{check}=PULSE
// RUN: %disassemble=pulse "%t-Oz" | %{check}=PULSE
// PULSE-COUNT-2: str {{r[0-9]+}},[r0]
// PULSE: ldr {{r[0-9]+}},[r0,#1]

// At -O0 the pointer passes through the stack, but no access is narrow or wide.
// RUN: eze-cc -O0 -S "%s" -o - \
// RUN:   | FileCheck "%s" --check-prefix=WORDS --implicit-check-not="{{(ldr|str)[bh]}}"
// WORDS: low_byte:
