// One source, two programs. On the chip each expect function writes its result
// to stdout. On the host it reads that from stdin, and compares it with its own.

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define COUNT(array) (sizeof array / sizeof *array)
#define REINTERPRET(from, to, x)                                               \
  ((union {                                                                    \
     from source;                                                              \
     to result;                                                                \
   }){x}                                                                       \
       .result)
#define float_bits(x) REINTERPRET(float, uint32_t, x)
#define float_from(x) REINTERPRET(uint32_t, float, x)
#define double_bits(x) REINTERPRET(double, uint64_t, x)
#define double_from(x) REINTERPRET(uint64_t, double, x)

/// The current case, for messages.
static uint64_t inputs[3];

static uint32_t random32(void) {
  static uint32_t state = 2463534242;
  state ^= state << 13;
  state ^= state >> 17;
  return state ^= state << 5;
}

/// Often with long runs of zeros or ones, which is where carries go wrong.
static uint64_t random64(void) {
  uint64_t bits = (uint64_t)random32() << 32;
  bits |= random32();
  uint32_t shape = random32();
  if (shape & 1)
    bits >>= shape >> 8 & 63;
  if (shape & 2)
    bits <<= shape >> 16 & 63;
  return shape & 4 ? ~bits : bits;
}

/// With an exponent field within `spread`, a power of two, of `centre`.
static double random_double(unsigned centre, unsigned spread) {
  uint32_t shape = random32();
  uint64_t field = (centre - spread + (shape & (2 * spread - 1))) & 0x7ff;
  return double_from((uint64_t)(shape >> 31) << 63 | field << 52 |
                     random64() >> 12);
}

static float random_float(unsigned centre, unsigned spread) {
  uint32_t shape = random32();
  uint32_t field = (centre - spread + (shape & (2 * spread - 1))) & 0xff;
  return float_from(shape >> 31 << 31 | field << 23 |
                    (uint32_t)random64() >> 9);
}

#ifdef __epiphany__
static _Alignas(8) char pending[4096];
static size_t pending_size;

static int finish(void) {
  write(STDOUT_FILENO, pending, pending_size);
  return pending_size = 0;
}

static void exchange(void *data, size_t size) {
  if (pending_size + size > sizeof pending)
    finish();
  memcpy(pending + pending_size, data, size);
  pending_size += size;
}

#define ON_HOST(...)
#define CHIP_OR_HOST(chip, host) chip
#else
static long failures;

static void exchange(void *data, size_t size) {
  if (fread(data, 1, size, stdin) != size) {
    puts("the chip's results end early");
    exit(1);
  }
}

static int finish(void) {
  printf("%ld failures\n", failures);
  return failures || getchar() != EOF;
}

#define FAIL(what, format, ...)                                                \
  (void)(++failures <= 20 &&                                                   \
         printf("%s of %#lx, %#lx, %#lx: " format "\n", what, inputs[0],       \
                inputs[1], inputs[2], __VA_ARGS__))
#define ON_HOST(...) __VA_ARGS__
#define CHIP_OR_HOST(chip, host) host
#endif

static void expect_bits(const char *what, uint64_t result) {
  uint64_t chip = result;
  exchange(&chip, sizeof chip);
  ON_HOST(if (chip != result) FAIL(what, "%#lx, not %#lx", chip, result));
}

/// All NaNs count as one.
static void expect_double(const char *what, double result) {
  uint64_t bits = double_bits(result);
  expect_bits(what, bits << 1 > 0xffeull << 52 ? -1 : bits);
}

static void expect_float(const char *what, float result) {
  uint32_t bits = float_bits(result);
  expect_bits(what, bits << 1 > 0xff000000 ? -1 : bits);
}

static void expect_text(const char *what, const char *result) {
  uint32_t length = strlen(result);
  exchange(&length, sizeof length);
  char *chip = CHIP_OR_HOST((char *)result, calloc(length + 1, 1));
  exchange(chip, length);
  ON_HOST(if (strcmp(chip, result))
              FAIL(what, "\"%s\", not \"%s\"", chip, result);
          free(chip));
}

#define EXPECT_BITS(expression) expect_bits(#expression, expression)
#define EXPECT_DOUBLE(expression) expect_double(#expression, expression)
#define EXPECT_FLOAT(expression) expect_float(#expression, expression)
