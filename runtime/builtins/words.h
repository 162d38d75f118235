// The bits of scalars, as the 32-bit words that the chip computes with.

#ifndef EZE_BUILTINS_WORDS_H
#define EZE_BUILTINS_WORDS_H

#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))

#define SIGN_BIT 0x80000000u

INLINE uint32_t high(uint64_t x) { return x >> 32; }
INLINE uint32_t low(uint64_t x) { return (uint32_t)x; }
INLINE uint64_t join(uint32_t high, uint32_t low) {
  return (uint64_t)high << 32 | low;
}

INLINE uint32_t magnitude32(int32_t x) {
  return x < 0 ? -(uint32_t)x : (uint32_t)x;
}
INLINE uint64_t magnitude64(int64_t x) {
  return x < 0 ? -(uint64_t)x : (uint64_t)x;
}

#define REINTERPRET(from, to, x)                                               \
  ((union {                                                                    \
     from source;                                                              \
     to result;                                                                \
   }){x}                                                                       \
       .result)

INLINE uint32_t float_bits(float x) { return REINTERPRET(float, uint32_t, x); }
INLINE float float_from(uint32_t x) { return REINTERPRET(uint32_t, float, x); }
INLINE uint64_t double_bits(double x) {
  return REINTERPRET(double, uint64_t, x);
}
INLINE double double_from(uint64_t x) {
  return REINTERPRET(uint64_t, double, x);
}

/// Hides a value's origin, so that the optimiser cannot recognise a helper's
/// body as the very operation that calls the helper.
INLINE uint32_t opaque(uint32_t x) {
  __asm__("" : "+r"(x));
  return x;
}

#endif
