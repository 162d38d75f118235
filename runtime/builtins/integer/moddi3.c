// Signed 64-bit remainder.

#include "divide.h"

int64_t __moddi3(int64_t a, int64_t b) {
  uint64_t remainder;
  __udivmoddi4(magnitude64(a), magnitude64(b), &remainder);
  return a < 0 ? -remainder : remainder;
}
