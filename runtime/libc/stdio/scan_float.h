// Reads a floating-point number, for scanf and strtod. It never allocates.

#ifndef EZE_LIBC_STDIO_SCAN_FLOAT_H
#define EZE_LIBC_STDIO_SCAN_FLOAT_H

#include "soft.h"
#include "source.h"

/// Unpacked as soft.h has a double, and not yet rounded.
struct scanned_float {
  uint64_t significand;
  int exponent;
  uint32_t sign;
  /// The source's count after the longest prefix that is a number, or 0.
  size_t end;
};

void __libc_scan_float(struct source *source, struct scanned_float *result);

INLINE double to_double(const struct scanned_float *number) {
  return __soft_pack_double(number->significand, number->exponent,
                            number->sign);
}

INLINE float to_float(const struct scanned_float *number) {
  return __soft_narrow(number->significand,
                       number->exponent - DOUBLE_BIAS + FLOAT_BIAS,
                       number->sign);
}

#endif
