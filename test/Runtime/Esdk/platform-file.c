// RUN: %host-cc %s -o %t -le-hal
// RUN: env EHAL_TARGET=sim %t | FileCheck %s --check-prefix=DEFAULT
// DEFAULT: PARALLELLA1601 4x4

// RUN: printf '\357\273\277CHIP E64G401 // \303\251\r\n\r\nPLATFORM_VERSION\tX\r\n' > "%t big.hdf"
// RUN: env EHAL_TARGET=sim %t "%t big.hdf" | FileCheck %s --check-prefix=BIG
// RUN: env EHAL_TARGET=sim "EPIPHANY_HDF=%t big.hdf" %t | FileCheck %s --check-prefix=BIG
// BIG: X 8x8

// RUN: printf 'NUM_CHIPS 1\nCHIP_ROW many\n' > %t.hdf
// RUN: env EHAL_TARGET=sim not %t %t.hdf 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: e_init: {{.*}}.hdf:2: 'many' is not a number

// RUN: env EHAL_TARGET=sim not %t %t.absent 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: e_init: cannot read {{.*}}.absent

// RUN: env EZE_DEVICE=%t.absent not %t 2>&1 | FileCheck %s --check-prefix=NO-BOARD
// NO-BOARD: e_init: no board at {{.*}}.absent

#include <e-hal.h>
#include <stdio.h>

extern e_platform_t e_platform;

int main(int argc, char **argv) {
  e_platform_t platform;
  if (e_init(argc > 1 ? argv[1] : NULL) != E_OK)
    return 1;
  e_get_platform_info(&platform);
  printf("%s %ux%u\n", platform.version, platform.rows, platform.cols);
  return platform.chip || e_platform.chip[0].rows != platform.rows ||
         e_platform.emem[0].size != 32 << 20;
}
