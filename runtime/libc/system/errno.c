// errno, apart from newlib's reentrancy structure. In a program that never
// reads it, the whole-program link drops it along with every store to it.

#include <errno.h>

int *__errno(void) {
  static int number;
  return &number;
}
