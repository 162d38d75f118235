// Signed 64-bit quotient and remainder at once, which GCC's code may ask for.

#include "divide.h"

int64_t __divmoddi4(int64_t a, int64_t b, int64_t *remainder) {
  uint64_t rest;
  uint64_t quotient = __udivmoddi4(magnitude64(a), magnitude64(b), &rest);
  *remainder = a < 0 ? -rest : rest;
  return (a ^ b) < 0 ? -quotient : quotient;
}
