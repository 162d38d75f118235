// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: %seeds %t.c.elf %t.asm.elf

#define BARRIER ez_barrier
#include "barrier-rounds.h"
