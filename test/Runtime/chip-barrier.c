// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: %seeds %t.c.elf %t.asm.elf

// The wire orders no write, not even one to the first core.
#define BARRIER() (ez_fence(ez_config.group_id), ez_chip_barrier())
#include "barrier-rounds.h"
