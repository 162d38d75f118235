// libm's float functions, at points where the answer is known.

#include "check.h"
#include <math.h>

static bool close_to(float a, float b) {
  return fabsf(a - b) <= 2e-6f * fabsf(b);
}

int main(void) {
  CHECK(sqrtf(OPAQUE(144.0f)) == 12);
  CHECK(close_to(sinf(OPAQUE(0.5235988f)), 0.5f));
  CHECK(close_to(cosf(OPAQUE(10.0f)), -0.83907153f));
  CHECK(close_to(expf(OPAQUE(1.0f)), 2.7182818f));
  CHECK(close_to(logf(OPAQUE(10.0f)), 2.3025851f));
  CHECK(close_to(atan2f(OPAQUE(1.0f), -1), 2.3561945f));
  CHECK(floorf(OPAQUE(-2.5f)) == -3 && ceilf(OPAQUE(-2.5f)) == -2);
  CHECK(fmodf(OPAQUE(7.5f), 2) == 1.5f && ldexpf(OPAQUE(3.0f), 4) == 48);
}
