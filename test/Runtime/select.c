// The search starts after the last case, and skips what is not ready.
// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: eze-run %t.c.elf
// RUN: eze-run %t.asm.elf

#include "check.h"
#include <ezecore.h>

EZ_CHANNEL(a, int, 2);
EZ_CHANNEL(b, int, 1);

int main(void) {
  ez_channel_connect(a, ez_global_self(a));
  ez_channel_connect(b, ez_global_self(b));
  ez_case cases[] = {
      {a, EZ_RECEIVE}, {NULL, EZ_SEND}, {a, EZ_SEND}, {b, EZ_SEND}};
  CHECK(ez_select(cases, 4, -1) == 2);
  CHECK(ez_select(cases, 4, 2) == 3);
  CHECK(ez_select(cases, 4, 3) == 2);

  int item = 5;
  ez_channel_send(b, &item);
  CHECK(ez_select(cases, 4, 2) == 2);
  ez_channel_send(a, &item);
  ez_channel_send(a, &item);
  CHECK(ez_select(cases, 4, 0) == 0);
  return 0;
}
