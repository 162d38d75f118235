// Signed 64-bit division.

#include "divide.h"

int64_t __divdi3(int64_t a, int64_t b) {
  uint64_t quotient = __udivmoddi4(magnitude64(a), magnitude64(b), 0);
  return (a ^ b) < 0 ? -quotient : quotient;
}
