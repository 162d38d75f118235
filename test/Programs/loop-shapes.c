// Counted loops at the edges of their bounds, whose index the compiler may
// trade for pointers and a countdown.

#include "check.h"
#include <limits.h>

enum { N = 12 };
static int values[N];
static volatile int ticks;

NOINLINE static int sum(const int *from, int count) {
  int total = 0;
  for (int i = 0; i < count; i++)
    total += from[i];
  return total;
}

NOINLINE static int sum_at_least_one(const int *from, int count) {
  int total = 0, i = 0;
  do
    total += from[i];
  while (++i < count);
  return total;
}

NOINLINE static int sum_between(const int *from, int first, int last) {
  int total = 0;
  for (int i = first; i < last; i++)
    total += from[i - first];
  return total;
}

NOINLINE static int count_until_wrapped(unsigned first, unsigned last) {
  ticks = 0;
  for (unsigned i = first; i != last; i++)
    ticks++;
  return ticks;
}

NOINLINE static const int *find(const int *from, unsigned count, int wanted) {
  for (unsigned i = 0; i < count; i++)
    if (from[i] == wanted)
      return &from[i];
  return NULL;
}

// The first value is 1, so nothing before the array is read.
NOINLINE static int sum_before_even(const int *from, unsigned count) {
  int total = 0;
  for (unsigned i = 0; i < count; i++)
    if (from[i] % 2 == 0)
      total += from[i - 1];
  return total;
}

NOINLINE static int sum_backwards_by_three(const int *from) {
  int total = 0;
  for (int i = 0; i < N; i += 3)
    total = 2 * total + from[N - 1 - i];
  return total;
}

NOINLINE static int sum_triangle(const int *from, int rows) {
  int total = 0;
  for (int row = 0; row < rows; row++)
    for (int col = 0; col < row; col++)
      total += from[3 * row + col];
  return total;
}

int main(void) {
  for (int i = 0; i < N; i++)
    values[i] = OPAQUE(i + 1);
  const int *from = OPAQUE(values);

  CHECK(sum(from, OPAQUE(N)) == 78 && sum(from, OPAQUE(1)) == 1);
  CHECK(sum(from, OPAQUE(0)) == 0 && sum(from, OPAQUE(INT_MIN)) == 0);

  CHECK(sum_at_least_one(from, OPAQUE(2)) == 3);
  CHECK(sum_at_least_one(from, OPAQUE(0)) == 1);
  CHECK(sum_at_least_one(from, OPAQUE(INT_MIN)) == 1);

  CHECK(sum_between(from, OPAQUE(INT_MAX - 3), OPAQUE(INT_MAX)) == 6);
  CHECK(sum_between(from, OPAQUE(INT_MAX), OPAQUE(INT_MIN)) == 0);
  CHECK(sum_between(from, OPAQUE(-2), OPAQUE(2)) == 10);

  CHECK(count_until_wrapped(OPAQUE(UINT_MAX - 1), OPAQUE(3)) == 5);
  CHECK(count_until_wrapped(OPAQUE(7), OPAQUE(7)) == 0);

  CHECK(find(from, OPAQUE(UINT_MAX), OPAQUE(5)) == &values[4]);
  CHECK(find(from, OPAQUE(4), OPAQUE(5)) == NULL);

  CHECK(sum_before_even(from, OPAQUE(N)) == 36);
  CHECK(sum_backwards_by_three(from) == 147);
  CHECK(sum_triangle(from, OPAQUE(4)) == 52);
}
