// RUN: %cc %s -mmax-cores=6 -o %t.elf
// RUN: eze-run --rows 2 --cols 3 %t.elf

#include "check.h"
#include <ezecore.h>

static int before EZ_BSS_BANK(0);
static EZ_WORKGROUP(int, first);
static EZ_WORKGROUP(short, second);
static int in_bank1 EZ_DATA_BANK(1) = 11;
static int in_bank3 EZ_BSS_BANK(3);
static int in_dram EZ_SHARED_DATA = 22;

EZ_TEXT_BANK(2) __attribute__((noinline)) int banked(void) { return in_bank1; }
EZ_SHARED_TEXT __attribute__((noinline)) int far(void) { return in_dram; }

static unsigned bank_of(const void *address) { return (unsigned)address >> 13; }

int main(void) {
  CHECK(bank_of(&before) == 0 && bank_of(&in_bank1) == 1);
  CHECK(bank_of(banked) == 2 && bank_of(&in_bank3) == 3);
  CHECK((unsigned)&in_dram >> 25 == 0x47 && (unsigned)far >> 25 == 0x47);
  CHECK(banked() == 11 && far() == 22);

  for (int i = 0; i < 6; i++) {
    EZ_WORKGROUP_ARRAY(first)[i] = ~i;
    EZ_WORKGROUP_ARRAY(second)[i] = i + 1;
  }
  for (int i = 0; i < 6; i++)
    CHECK(EZ_WORKGROUP_ARRAY(first)[i] == ~i &&
          EZ_WORKGROUP_ARRAY(second)[i] == i + 1);
  CHECK(*(volatile int *)&before == 0);
  return 0;
}
