// (a + bi) times (c + di), for the type REAL. Where the plain formula gives NaN
// in both parts, an infinite operand still decides the result, as annex G of
// the C standard asks.

#include "words.h"

#define COMPLEX _Complex REAL
#define INFINITE ((REAL)__builtin_inf())
#define is_nan __builtin_isnan
#define copy_sign __builtin_elementwise_copysign

static inline int has_infinity(REAL real, REAL imaginary) {
  return __builtin_isinf(real) || __builtin_isinf(imaginary);
}

/// 1 for an infinity and 0 for the rest, with the sign kept.
static inline REAL direction(REAL x) {
  return copy_sign(__builtin_isinf(x) ? (REAL)1 : (REAL)0, x);
}

/// What a part of one operand counts as, once the result is known to be
/// infinite.
static inline REAL tame(REAL part, int operand_is_infinite) {
  return operand_is_infinite || is_nan(part) ? direction(part) : part;
}

INLINE COMPLEX multiply(REAL a, REAL b, REAL c, REAL d) {
  REAL ac = a * c, bd = b * d, ad = a * d, bc = b * c;
  REAL real = ac - bd, imaginary = ad + bc;
  if (is_nan(real) && is_nan(imaginary)) {
    int left = has_infinity(a, b), right = has_infinity(c, d);
    if (left || right || has_infinity(ac, bd) || has_infinity(ad, bc)) {
      a = tame(a, left);
      b = tame(b, left);
      c = tame(c, right);
      d = tame(d, right);
      real = INFINITE * (a * c - b * d);
      imaginary = INFINITE * (a * d + b * c);
    }
  }
  return __builtin_complex(real, imaginary);
}
