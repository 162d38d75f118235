// Each function is compiled for size and without optimisation, and the two must agree.
// RUN: eze-cc -mlocal-memory=128K %s -o %t && eze-run %t
// RUN: eze-cc -mlocal-memory=128K %s -o %t -mllvm -eze-variant=bit-counts,ladders,inline-helpers,compares,branches,conditions,pointers,nest-shifts,recompute,more-counters,zeros
// RUN: eze-run %t

typedef unsigned long long Pair;
union bits {
  unsigned word;
  float number;
};
#define FLOAT(x) ((union bits){x}.number)
#define PAIR(x, y) ((Pair)(x) << 32 | (y))
#define FOLD(x) ((unsigned)((x) >> 32) * 3 + (unsigned)(x))
#define UP(n)                                                                  \
  if (!(x >> (32 - n)))                                                        \
  x <<= n, count += n
#define DOWN(n)                                                                \
  if (!(x & ((1u << n) - 1)))                                                  \
  x >>= n, count += n
#define HALVE(n)                                                               \
  if (x >> n)                                                                  \
  x >>= n, count += n
#define LADDER(op, by)                                                         \
  x op x by 16, x op x by 8, x op x by 4, x op x by 2, x op x by 1

// Each function has its own, since one that is not optimised keeps a table wide.
#define TABLES                                                                 \
  static const int small[] = {3, 0, 255, 1},                                   \
                   negative[] = {-128, 127, -1, 0, 5, 6, 7, 8};                \
  static const struct {                                                        \
    int low, high;                                                             \
  } ranges[] = {{1, 60000}, {2, 3}}

// clang-format off
#define CASES(F) \
  F(leading, int count = 0; if (!x) return 32; UP(16); UP(8); UP(4); UP(2); UP(1); return count) \
  F(trailing, int count = 0; DOWN(16); DOWN(8); DOWN(4); DOWN(2); DOWN(1); return count) \
  F(log_2, int count = 0; HALVE(16); HALVE(8); HALVE(4); HALVE(2); HALVE(1); return count) \
  F(builtins, return __builtin_popcount(x) + (y ? __builtin_ctz(y) << 8 | __builtin_clz(y) << 16 : 0)) \
  F(smear, LADDER(|=, >>); return x) \
  F(gray, LADDER(^=, <<); return x) \
  F(swap, return __builtin_bswap32(x)) \
  F(clamp, return (int)x < 0 ? 0 : (int)x > 255 ? 255 : x) \
  F(distance, return __builtin_abs((short)x - (short)y)) \
  F(magnitude, long long z = PAIR(x, y) >> 1 ^ PAIR(y, 0); z = z < 0 ? -(Pair)z : z; return FOLD(z)) \
  F(letter, return (unsigned char)(x - 'a') < 26) \
  F(wrapped, return (unsigned char)(x + 6) < 10) \
  F(bytes, return ((unsigned char)x > (unsigned char)y ? 255 : 0) + ((short)x < (short)y)) \
  F(halves, return (unsigned short)(x + 1) == (unsigned short)(y - 1) ? 3 : (signed char)(x + y) < 0 ? 5 : 9) \
  F(narrow_order, return (short)(x + 1) > (short)(y ^ 5) ? x : y) \
  F(differ, return x != y ? 77 : 0) \
  F(fields, return (unsigned short)((x >> 8 & 0xf800) | (x >> 5 & 0x7e0) | y << 26 | y << 3)) \
  F(above, return (FLOAT(x) > 4) + 2 * (FLOAT(y) < -0.5f) + 4 * (FLOAT(x) > 0)) \
  F(order, return (FLOAT(x) < FLOAT(y)) + 2 * !(FLOAT(x) >= FLOAT(y))) \
  F(negated, float z = -(FLOAT(x) * FLOAT(y)); return z != z ? 1 : (union bits){.number = z}.word) \
  F(shifts, return FOLD(PAIR(x, ~x) << (y & 63)) + FOLD((long long)PAIR(x, 5) >> (y & 63)) + FOLD(PAIR(x, 9) >> (~y & 63))) \
  F(long_order, long long a = PAIR(x & 1 ? x : y, x), b = PAIR(y, y); return (a > b) - (a < b)) \
  F(quotient, return y ? x / y * 3 + x % y : 0) \
  F(both, return (x > 5 && (int)y < 9) + (x == y || y > 100 ? x + 1 : 4)) \
  F(choice, switch (x & 0x87) { case 0: case 1: return y; case 3: return y + 9; case 0x85: return y >> 3; } return 2) \
  F(tables, TABLES; return small[small[x & 3] & 3] + negative[y & 7] + ranges[x & 1].high)

#define DEFINE(name, ...) \
  __attribute__((noinline)) unsigned name(unsigned x, unsigned y) { __VA_ARGS__; } \
  __attribute__((optnone, noinline)) unsigned plain_##name(unsigned x, unsigned y) { __VA_ARGS__; }
#define COMPARE(name, ...) if (++line, name(x, y) != plain_##name(x, y)) return line;
// clang-format on
CASES(DEFINE)

static volatile unsigned edges[] = {
    0,          1,          3,          31,         32,         97,
    122,        123,        0x85,       250,        255,        256,
    0x7fff,     0x8000,     0xffff,     0x10000,    0x12345678, 0x40800000,
    0x40800001, 0x7f800000, 0x7fc00000, 0x7fffffff, 0x80000000, 0xbf000000,
    0xbf000001, 0xff800000, 0xffffffff};

int main(void) {
  for (unsigned i = 0; i < sizeof edges / sizeof *edges; i++)
    for (unsigned j = 0; j < sizeof edges / sizeof *edges; j++) {
      unsigned x = edges[i], y = edges[j], line = 0;
      CASES(COMPARE)
    }
}
