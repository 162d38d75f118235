/* Every constant and address must load correctly, and one whose upper half is zero must need no second instruction. */
#include <stdint.h>

#define KEEP __attribute__((noinline))

uint32_t local_word = 77;

/* Size check: no movt in the small_ functions once linked into core memory. */
KEEP uint32_t small_255(void) { return 255; }
KEEP uint32_t small_256(void) { return 256; }
KEEP uint32_t small_8000(void) { return 0x8000; }
KEEP uint32_t small_ffff(void) { return 0xffff; }
KEEP uint32_t *small_address(void) { return &local_word; }
KEEP uint32_t big_10000(void) { return 0x10000; }
KEEP uint32_t big_ffff0000(void) { return 0xffff0000u; }
KEEP uint32_t big_ffff8000(void) { return 0xffff8000u; }

static uint32_t (*const volatile get[])(void) = {
    small_255, small_256,    small_8000,   small_ffff,
    big_10000, big_ffff0000, big_ffff8000,
};
static uint32_t *(*const volatile get_address)(void) = small_address;

int main(void) {
  static const uint32_t want[] = {255,     256,         0x8000,     0xffff,
                                  0x10000, 0xffff0000u, 0xffff8000u};
  for (int i = 0; i < 7; i++)
    if (get[i]() != want[i])
      return i + 1;
  if (*get_address() != 77)
    return 8;
  return 0;
}

// DEFINE: %{check} = FileCheck "%s" --check-prefix
// RUN: %disassemble=small_255 "%t-O2" | %{check}=SMALL
// RUN: %disassemble=small_255 "%t-Oz" | %{check}=SMALL
// RUN: %disassemble=small_256 "%t-O2" | %{check}=SMALL
// RUN: %disassemble=small_256 "%t-Oz" | %{check}=SMALL
// RUN: %disassemble=small_8000 "%t-O2" | %{check}=SMALL
// RUN: %disassemble=small_8000 "%t-Oz" | %{check}=SMALL
// RUN: %disassemble=small_ffff "%t-O2" | %{check}=SMALL
// RUN: %disassemble=small_ffff "%t-Oz" | %{check}=SMALL
// RUN: %disassemble=small_address "%t-O2" | %{check}=SMALL
// RUN: %disassemble=small_address "%t-Oz" | %{check}=SMALL
// SMALL: <small_{{.*}}>:
// SMALL-NEXT: mov r0,#
// SMALL-NOT: movt
