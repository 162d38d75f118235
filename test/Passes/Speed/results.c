// Each loop gives what it gives unoptimised, for every count, alignment and
// overlap. Inputs are small integers, so that any order of a sum is exact.
//
// DEFINE: %{check} = -mlocal-memory=128K -fno-strict-aliasing -mllvm -verify-machineinstrs %s -o %t && eze-run %t
// RUN: eze-cc -O3 -ffast-math -DRESTRICT=restrict %{check}
// RUN: eze-cc -O3 -ffast-math -mhardware-loops %{check}
// RUN: eze-cc -O2 -mhardware-loops -mhalf-reg-file -DRESTRICT=restrict %{check}

#include <stdio.h>
#include <string.h>

#ifdef RESTRICT
enum { MAY_OVERLAP = 0 };
#else
enum { MAY_OVERLAP = 1 };
#define RESTRICT
#endif

#define LOOP(name, ...) __attribute__((noinline)) void name(__VA_ARGS__)
#include "Inputs/loops.inc"
#undef LOOP
#define LOOP(name, ...) __attribute__((optnone)) void plain_##name(__VA_ARGS__)
#include "Inputs/loops.inc"

enum { ROOM = 104, WORDS = 3 * ROOM };
typedef void loop(void *c, void *a, void *b, int n);
static _Alignas(8) float input[WORDS], expected[WORDS], actual[WORDS];

static void run(loop *code, float *memory, int n, int c, int a) {
  memcpy(memory, input, sizeof input);
  code(memory + c, memory + a, memory + 2 * ROOM + n % 2, n);
}

static int differs(loop *fast, loop *plain, int n, int c, int a) {
  run(plain, expected, n, c, a);
  run(fast, actual, n, c, a);
  for (int i = 0; i < WORDS; i++) {
    unsigned x = ((unsigned *)expected)[i], y = ((unsigned *)actual)[i];
    if (x != y && (x | y) << 1) // The sign of zero is free.
      return 1;
  }
  return 0;
}

__attribute__((minsize)) static int check(const char *name, loop *fast,
                                          loop *plain, int tries_overlap) {
  static const int counts[] = {0, 1, 2, 3, 4, 5, 7, 8, 9, 16, 18, 33, 64, 67};
  static const int places[][2] = {{0, ROOM}, {1, ROOM}, {0, ROOM + 1},
                                  {0, 0},    {1, 0},    {0, 3}};
  for (unsigned i = 0; i < sizeof counts / sizeof *counts; i++)
    for (int p = 0; p < (MAY_OVERLAP && tries_overlap ? 6 : 3); p++)
      if (differs(fast, plain, p < 3 ? counts[i] : counts[i] % 10, places[p][0],
                  places[p][1])) {
        printf("%s: count %d, places %d\n", name, counts[i], p);
        return 1;
      }
  return 0;
}

#define CHECK(name, tries_overlap)                                             \
  check(#name, (loop *)name, (loop *)plain_##name, tries_overlap)

int main(void) {
  for (unsigned i = 0, x = 1; i < WORDS; i++, x = x * 1103515245 + 12345)
    input[i] = (int)(x >> 28) % 7 - 3;
  // Where overlap feeds products back, they would outgrow a float.
  return CHECK(saxpy, 1) + CHECK(backwards, 1) + CHECK(dot, 1) +
         CHECK(prefix_sums, 1) + CHECK(recurrence, 1) + CHECK(delay_line, 1) +
         CHECK(until_zero, 1) + CHECK(strided, 1) + CHECK(filter, 0) +
         CHECK(matrices, 0) + CHECK(overlapping_rows, 0) + CHECK(triangle, 0) +
         CHECK(integer_dot, 1) + CHECK(bytes, 1);
}
