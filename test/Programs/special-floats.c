// NaN, infinities and signed zeros in float and double.

#include "check.h"
#include <math.h>

#define CHECK_SPECIALS(type)                                                   \
  do {                                                                         \
    type zero = OPAQUE((type)0), one = OPAQUE((type)1);                        \
    type infinity = one / zero, nan = infinity - OPAQUE(infinity);             \
    CHECK(isinf(infinity) && infinity > one && -infinity < -one);              \
    CHECK(infinity == OPAQUE(infinity) && infinity >= OPAQUE(infinity));       \
    CHECK(isnan(nan) && nan != OPAQUE(nan) && isunordered(one, nan));          \
    CHECK(!(nan < one) && !(nan >= one) && !islessgreater(nan, one));          \
    CHECK(zero == OPAQUE(-zero) && !(OPAQUE(-zero) < zero));                   \
    CHECK(signbit(-zero) && !signbit(zero - zero) && signbit(zero * -one));    \
    CHECK(one / -infinity == 0 && signbit(one / -infinity));                   \
    CHECK(isfinite(one) && !isfinite(nan) && isnormal(one) &&                  \
          !isnormal(zero));                                                    \
  } while (0)

int main(void) {
  CHECK_SPECIALS(float);
  CHECK_SPECIALS(double);
  CHECK(copysignf(OPAQUE(3.0f), OPAQUE(-0.0f)) == -3);
  CHECK(fabs(OPAQUE(-0x1p-1074)) == 0x1p-1074);
  CHECK(fminf(OPAQUE(NAN), 2) == 2 && fmax(OPAQUE(-1.0), OPAQUE(-2.0)) == -1);
}
