// (a + bi) times or over (c + di), for the type REAL. Where the plain formula
// gives NaN in both parts, an infinite operand or a zero divisor still decides
// the result, as annex G of the C standard asks.

#include "words.h"
#include <float.h>

#define COMPLEX _Complex REAL
#define INFINITE ((REAL)__builtin_inf())
#define LIMIT(name) _Generic((REAL)0, float: FLT_##name, double: DBL_##name)
#define is_nan __builtin_isnan
#define copy_sign __builtin_elementwise_copysign
#define magnitude __builtin_elementwise_abs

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

/// A power of two for all four parts, which leaves the quotient as it is. It
/// keeps sums from overflowing, and where there is room, products from
/// underflowing.
static inline REAL safe_factor(REAL a, REAL b, REAL c, REAL d) {
  REAL bound = magnitude(a) + magnitude(b) + magnitude(c) + magnitude(d);
  if (bound < LIMIT(MAX) * LIMIT(EPSILON))
    return 1 / LIMIT(EPSILON);
  return bound < LIMIT(MAX) ? 1 : (REAL)0.5;
}

/// Smith's method, which avoids squaring the divisor.
INLINE COMPLEX divide(REAL a, REAL b, REAL c, REAL d) {
  REAL factor = safe_factor(a, b, c, d);
  a *= factor, b *= factor, c *= factor, d *= factor;

  int swapped = magnitude(c) < magnitude(d);
  REAL large = swapped ? d : c, small = swapped ? c : d;
  REAL first = swapped ? b : a, second = swapped ? a : b;
  REAL ratio = small / large, scale = small * ratio + large;
  REAL first_share = first * ratio, second_share = second * ratio;
  if (magnitude(ratio) < LIMIT(MIN) && small != 0) {
    // The ratio has underflowed, though its products need not.
    first_share = first / large * small;
    second_share = second / large * small;
  }
  REAL real = (second_share + first) / scale;
  REAL imaginary =
      (swapped ? first_share - second : second - first_share) / scale;

  if (is_nan(real) && is_nan(imaginary)) {
    if (c == 0 && d == 0)
      return __builtin_complex(copy_sign(INFINITE, c) * a,
                               copy_sign(INFINITE, c) * b);
    if (has_infinity(a, b) && __builtin_isfinite(c) && __builtin_isfinite(d)) {
      a = direction(a);
      b = direction(b);
      scale = INFINITE;
    } else if (has_infinity(c, d) && __builtin_isfinite(a) &&
               __builtin_isfinite(b)) {
      c = direction(c);
      d = direction(d);
      scale = 0;
    } else {
      return __builtin_complex(real, imaginary);
    }
    real = scale * (a * c + b * d);
    imaginary = scale * (b * c - a * d);
  }
  return __builtin_complex(real, imaginary);
}
