/* Several accesses to one global object must be right and must share a single load of its address. */
#include <stdint.h>

struct settings {
  uint32_t width, height;
  uint16_t depth;
  uint8_t flags, spare;
  uint32_t stride;
};

struct settings current;
uint32_t report[5];

/* Size check: at most two addresses are loaded here. */
__attribute__((noinline)) void publish(void) {
  report[4] = current.width;
  report[2] = current.height;
  report[0] = current.depth;
  report[3] = current.flags;
  report[1] = current.stride;
}

/* Size check: fields too far in for a 16-bit access share a nearer base. */
struct {
  uint32_t history[100], first, last;
} far = {.first = 3, .last = 10};
__attribute__((noinline)) uint32_t span(void) { return far.last - far.first; }

static volatile uint32_t base = 40;

int main(void) {
  static const uint32_t want[5] = {42, 44, 41, 43, 40};
  current.width = base;
  current.height = base + 1;
  current.depth = (uint16_t)(base + 2);
  current.flags = (uint8_t)(base + 3);
  current.spare = 0xff;
  current.stride = base + 4;
  publish();
  for (int i = 0; i < 5; i++)
    if (report[i] != want[i])
      return i + 1;
  return span() == 7 ? 0 : 6;
}

// DEFINE: %{check} = FileCheck "%s" --implicit-check-not="mov{{.*}}#" --check-prefix
// RUN: %disassemble=publish "%t-O2" | %{check}=BASES
// RUN: %disassemble=publish "%t-Oz" | %{check}=BASES
// BASES-COUNT-2: mov r{{[0-9]+}},#
// RUN: eze-cc -msmall16 -S "%s" -o - | FileCheck "%s" --check-prefix=FAR
// FAR-LABEL: span:
// FAR:       far+400
