/* Adding, subtracting or comparing with a constant at the edge of an immediate field must compile and give the right value and carry. */
#include <stdint.h>

#define KEEP __attribute__((noinline))
#define EDGES(X) X(3) X(4) X(5) X(1023) X(1024) X(1025)

#define DEFINE(K)                                                              \
  KEEP uint64_t up##K(uint64_t v) { return v + K; }                            \
  KEEP uint64_t down##K(uint64_t v) { return v - K; }                          \
  KEEP uint32_t wraps##K(uint32_t v, uint32_t *sum) {                          \
    *sum = v + K;                                                              \
    return *sum < v;                                                           \
  }                                                                            \
  KEEP int below##K(int32_t v) { return (v < K) + 2 * (v < -K); }
EDGES(DEFINE)

static volatile uint32_t edge;

#define CHECK(K)                                                               \
  edge = K;                                                                    \
  for (int32_t d = -1; d <= 1; d++) {                                          \
    uint32_t k = edge, low = (uint32_t)d - k, sum;                             \
    uint64_t high = (uint64_t)7 << 32;                                         \
    if (up##K(high + low) != high + low + k)                                   \
      return 1;                                                                \
    if (down##K(high + (k + (uint32_t)d)) != high + (uint64_t)(int64_t)d)      \
      return 2;                                                                \
    if (wraps##K(low, &sum) != (uint32_t)(d >= 0))                             \
      return 3;                                                                \
    if (sum != (uint32_t)d)                                                    \
      return 4;                                                                \
    if (below##K((int32_t)k + d) != (d < 0))                                   \
      return 5;                                                                \
    if (below##K(d - (int32_t)k) != (d < 0 ? 3 : 1))                           \
      return 6;                                                                \
  }

int main(void) {
  EDGES(CHECK)
  return 0;
}
