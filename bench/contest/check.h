/* Seeded inputs and a checksum, for the tests. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define COUNT(a) (sizeof(a) / sizeof *(a))

static unsigned state = 0x2545f491, checksum = 1;

static inline unsigned rnd(void) {
  state ^= state << 13;
  state ^= state >> 17;
  return state ^= state << 5;
}

static inline unsigned below(unsigned n) { return (rnd() >> 16) * n >> 16; }

/* An edge value, or a random one of any width. */
static inline unsigned word(void) {
  static const unsigned edges[] = {
      0, 1, 2, 0x7fffffff, 0x80000000, 0x80000001, 0xfffffffe, 0xffffffff};
  unsigned kind = below(4), x = rnd();
  return kind == 0 ? edges[below(8)] : kind == 1 ? x >> below(32) : x;
}

/* The length for round i: the edge cases first, then at most max. */
static inline int length(int i, int max) {
  static const int edges[] = {0, 1, 2, -1, -7, INT_MIN + 1};
  return i < 6 ? edges[i] : (int)below(max + 1);
}

static inline void mix(unsigned x) {
  checksum += x + 1;
  checksum += checksum << 10;
  checksum ^= checksum >> 6;
}

static inline void mix_memory(const void *p, unsigned n) {
  for (const unsigned char *b = p; n--; b++)
    mix(*b);
}

static inline int report(void) {
  printf("%08x\n", checksum);
  return 0;
}

/* Mostly between 1/64 and 4 in magnitude; with odd set, often a special value.
 */
static float real(int odd) {
  static const unsigned edges[] = {
      0,          0x80000000, 0x3f800000, 0xbf800000, 0x40000000, 0xc0000000, 1,
      0x00800000, 0x7f7fffff, 0x7f800000, 0xff800000, 0x7fc00000, 0xffc00000};
  union {
    unsigned u;
    float f;
  } v;
  v.u = rnd() & 0x807fffff;
  v.u |= (121 + below(8)) << 23;
  if (odd && below(2))
    v.u = edges[below(COUNT(edges))];
  return v.f;
}

/* All NaNs count as one value. */
static inline void mix_float(float f) {
  union {
    float f;
    unsigned u;
  } v = {f};
  mix(v.u << 1 > 0xff000000 ? 0x7fc00000 : v.u);
}
