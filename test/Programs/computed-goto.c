// Threaded dispatch through label addresses and their differences.

#include "check.h"

NOINLINE static int threaded(const char *program, int value) {
  static const void *const targets[] = {&&stop, &&increment, &&twice, &&negate};
  goto *targets[*program++ - '0'];
increment:
  value++;
  goto *targets[*program++ - '0'];
twice:
  value *= 2;
  goto *targets[*program++ - '0'];
negate:
  value = -value;
  goto *targets[*program++ - '0'];
stop:
  return value;
}

NOINLINE static int relative(int which) {
  static const int offsets[] = {0, &&second - &&first, &&third - &&first};
  goto *(&&first + offsets[which]);
first:
  return 11;
second:
  return 22;
third:
  return 33;
}

int main(void) {
  CHECK(threaded(OPAQUE("1221310"), 5) == -24);
  for (int i = 0; i < 3; i++)
    CHECK(relative(OPAQUE(i)) == 11 * (i + 1));
}
