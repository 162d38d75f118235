// Positions, neighbours and addresses, on a group whose sides are no powers of 2.
// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: eze-run --rows 3 --cols 5 %t.c.elf
// RUN: eze-run --rows 3 --cols 5 %t.asm.elf

#include "check.h"
#include <ezecore.h>

static unsigned char bytes[16] __attribute__((aligned(4)));

static void positions(unsigned row, unsigned col) {
  CHECK((unsigned)&ez_config == 0x28 && (unsigned)&ez_state == 0x48);
  CHECK(ez_config.extmem == (char *)0x8E000000 && ez_config.group_id == 0x808);
  CHECK(ez_config.group_rows == 3 && ez_config.group_cols == 5);
  CHECK(ez_config.group_size == 15 && ez_config.core_index == row * 5 + col);
  CHECK(ez_core_id() == 0x808 + row * 64 + col);
  CHECK(ez_core_at(row, col) == ez_core_id());
  CHECK(ez_row_of(ez_core_id()) == row && ez_col_of(ez_core_id()) == col);
}

static void neighbours(unsigned row, unsigned col) {
  CHECK(ez_neighbor(EZ_NORTH) == ez_core_at((row + 2) % 3, col));
  CHECK(ez_neighbor(EZ_SOUTH) == ez_core_at((row + 1) % 3, col));
  CHECK(ez_neighbor(EZ_WEST) == ez_core_at(row, (col + 4) % 5));
  CHECK(ez_neighbor(EZ_EAST) == ez_core_at(row, (col + 1) % 5));
  unsigned next = (ez_config.core_index + 1) % 15;
  unsigned previous = (ez_config.core_index + 14) % 15;
  CHECK(ez_neighbor(EZ_NEXT) == ez_core_at(next / 5, next % 5));
  CHECK(ez_neighbor(EZ_PREVIOUS) == ez_core_at(previous / 5, previous % 5));
}

static void addresses(void) {
  void *local = (void *)0x1234, *far = (void *)0x88C01234;
  CHECK(ez_global_core(local, 2, 4) == far);
  CHECK(ez_global_address(local, 2, 4) == far);
  CHECK(ez_global_address(far, 1, 1) == far);
  CHECK(ez_global_first(local) == (void *)0x80801234);
  CHECK(ez_local(far) == local && ez_core_of(far) == 0x88C);
  CHECK(ez_is_on_core(local) && ez_is_on_core(ez_global_self(local)));
  CHECK(ez_is_on_core(far) == (ez_config.core_index == 14));
}

static void copies(void) {
  ez_core next = ez_neighbor(EZ_NEXT);
  for (unsigned i = 0; i < sizeof bytes; i++)
    bytes[i] = ez_core_id() + i;
  ez_barrier();
  for (unsigned to = 0; to < 2; to++)
    for (unsigned from = 0; from < 5; from++)
      for (unsigned size = 0; size < 10; size++) {
        unsigned char got[12] __attribute__((aligned(4))) = {0};
        ez_read(got + to, bytes + from, size, next);
        for (unsigned i = 0; i < sizeof got; i++)
          CHECK(got[i] == (i - to < size ? (next + i - to + from) & 255 : 0));
      }
  ez_barrier();
  ez_write(bytes + 1, "abcde", 5, next);
  ez_fence(next);
  ez_barrier();
  CHECK(bytes[1] == 'a' && bytes[5] == 'e');
  CHECK(bytes[6] == ((ez_core_id() + 6) & 255));
}

int main(void) {
  positions(ez_config.core_row, ez_config.core_col);
  neighbours(ez_config.core_row, ez_config.core_col);
  addresses();
  copies();
  return 0;
}
