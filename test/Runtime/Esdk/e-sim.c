// e-sim runs a program on every core, or a host program against the chip.
// DEFINE: %{sim} = %build/share/eze/esdk/tools/e-gnu/bin/e-sim
// RUN: eze-cc %s -T %ldf/internal.ldf -le-lib -o %t.elf
// RUN: %{sim} -r 2 -c 3 --external-fetch %t.elf | FileCheck %s -DSIZE="2 x 3"
// RUN: %{sim} -p parallella1k %t.elf | FileCheck %s -DSIZE="32 x 32"
// RUN: %host-cc %s -o %t -le-hal
// RUN: %{sim} --host %t | FileCheck %s -DSIZE="4 x 4"
// RUN: %{sim} --preset parallella64 --host %t | FileCheck %s -DSIZE="8 x 8"
// CHECK: {{^}}[[SIZE]] cores

// A limit holds only if it is asked for, or something is sized by it.
// RUN: eze-cc %s -T %ldf/internal.ldf -le-lib -mmax-cores=4 -o %t.few
// RUN: not %{sim} %t.few 2>&1 | grep "at most 4 cores"
// RUN: eze-cc %s -T %ldf/internal.ldf -le-lib -DSIZED -o %t.sized
// RUN: not %{sim} -p parallella64 %t.sized 2>&1 | grep "at most 16 cores"

// RUN: not %{sim} -p parallella1k --host %t 2>&1 | grep "not 32 x 32"
// RUN: not %{sim} -p other %t.elf 2>&1 | grep "unknown preset 'other'"
// RUN: not %{sim} --redirect-dir . %t.elf 2>&1 | grep "unknown option"
// RUN: not %{sim} -r 2>&1 | grep "missing argument to '-r'"

#include <stdio.h>

#ifdef __epiphany__

#include <e_lib.h>

#ifdef SIZED
int slot SECTION(".data_bank2@workgroup");
#endif

int main(void) {
  if (e_group_config.core_row + e_group_config.core_col == 0)
    printf("%u x %u cores\n", e_group_config.group_rows,
           e_group_config.group_cols);
  return 0;
}

#else

#include <e-hal.h>

int main(void) {
  e_platform_t chip;
  if (e_init(NULL) || e_get_platform_info(&chip))
    return 1;
  printf("%u x %u cores\n", chip.rows, chip.cols);
  return e_finalize();
}

#endif
