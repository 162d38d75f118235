// Bit operations that GCC's code calls and ours expands in place.

#include "words.h"

int __clzdi2(uint64_t x) {
  return high(x) ? __builtin_clz(high(x)) : 32 + __builtin_clzg(low(x), 32);
}

int __ctzdi2(uint64_t x) {
  return low(x) ? __builtin_ctz(low(x)) : 32 + __builtin_ctzg(high(x), 32);
}

int __clrsbsi2(int32_t x) { return __builtin_clrsb(x); }
int __clrsbdi2(int64_t x) { return __clzdi2(x < 0 ? ~x : x) - 1; }

int __ffssi2(uint32_t x) { return x ? __builtin_ctz(x) + 1 : 0; }
int __ffsdi2(uint64_t x) { return x ? __ctzdi2(x) + 1 : 0; }

int __popcountdi2(uint64_t x) {
  return __builtin_popcount(high(x)) + __builtin_popcount(low(x));
}

int __paritysi2(uint32_t x) { return __builtin_parity(x); }
int __paritydi2(uint64_t x) { return __builtin_parity(high(x) ^ low(x)); }

uint32_t __bswapsi2(uint32_t x) { return __builtin_bswap32(x); }
uint64_t __bswapdi2(uint64_t x) { return __builtin_bswap64(x); }
