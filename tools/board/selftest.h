/* What the self-test's two halves share. */

#ifndef EZE_TOOLS_BOARD_SELFTEST_H
#define EZE_TOOLS_BOARD_SELFTEST_H

#include <stdint.h>

enum { MaxProbes = 48 };

struct Probe {
  char Name[40];
  uint32_t Value;
  /* Cycles may differ from the model's. Any other value must not. */
  uint32_t IsCycles;
};

#endif
