// The whole formatter against the host's, on random specifications.
// RUN: %compare_with_host

#include "compare.h"
#include "edges.h"
#include <stddef.h>
#include <wchar.h>

static char format[32], text[1500];

#define CHECK(format, ...)                                                     \
  do {                                                                         \
    expect_bits(format, snprintf(text, sizeof text, format, __VA_ARGS__));     \
    expect_text(format, text);                                                 \
  } while (0)

static char pick(const char *letters) {
  return letters[random32() % strlen(letters)];
}

static void make_format(const char *flags, const char *length,
                        char conversion) {
  char *next = format;
  *next++ = '%';
  for (; *flags; ++flags)
    if (random32() % 4 == 0)
      *next++ = *flags;
  if (random32() & 1)
    next += sprintf(next, "%d", (int)(1 + random32() % 30));
  if (random32() & 1 && conversion != 'c')
    next += sprintf(next, ".%d", (int)(random32() % 24));
  sprintf(next, "%s%c", length, conversion);
}

static void check_integer(uint64_t value) {
  static const char *const lengths[] = {"", "h", "hh"};
  inputs[0] = value;
  make_format("-+ #0", "ll", pick("diuoxX"));
  CHECK(format, (long long)value);
  const char *length = lengths[random32() % 3];
  make_format("-+ #0", length, pick("diuoxX"));
  CHECK(format, (int)value);
}

static void check_double(double value) {
  inputs[0] = double_bits(value);
  char conversion = pick("fFeEgGaA");
  // glibc drops the zeros of %#g when rounding moves the exponent.
  make_format(conversion == 'g' || conversion == 'G' ? "-+ 0" : "-+ #0", "",
              conversion);
  CHECK(format, value);
}

static void check_fixed_cases(void) {
  int count;
  CHECK("%s|%5s|%-5s|%.2s|%5.1s|%c|%3c|%-3c|%%", "a", "bc", "de", "fgh", "ij",
        'k', 'l', 'm');
  CHECK("%*d|%-*d|%*d|%.*d|%.*d|%.d", 4, 1, 4, 2, -4, 3, 3, 4, -1, 5, 0);
  CHECK("%ld %zu %td %jd %Lf %lf", -1L, (size_t)2, (ptrdiff_t)-3, INTMAX_MIN,
        4.5L, 5.5);
  CHECK("%p %12p %ls %.2ls %lc", (void *)0x1234, (void *)0x8e000000, L"wide",
        L"text", L'c');
  CHECK("%#g %#.3g %#.0f %#o %#.0o %#x", 1.0, 100.0, 2.0, 0, 0, 0);
  CHECK("%.0f %.0f %.0f %.0f %.1f %.2f", 0.5, 1.5, 2.5, 9.5, 0.25, 0.005);
  CHECK("%g %g %g %g %g", 100000.0, 999999.5, 0.0001, 0.00009999995, 1e-5);
  CHECK("%.1100f", 0x0.fffffffffffffp-1022);
  CHECK("%.800e", 0x1.fffffffffffffp-1022);
  CHECK("ab%ncd", &count);
  EXPECT_BITS(count);
  for (int size = 0; size < 8; ++size) {
    strcpy(text, "untouched");
    EXPECT_BITS(snprintf(text, size, "%d", 12345));
    expect_text("truncation", text);
    expect_text("past the end", text + size);
  }
}

int main(void) {
  check_fixed_cases();
  for (int round = 0; round < 8; ++round) {
    for (unsigned i = 0; i < EDGE_COUNT(integer_edges); ++i)
      check_integer(EDGE(integer_edges, i));
    for (unsigned i = 0; i < EDGE_COUNT(double_edges); ++i)
      check_double(EDGE(double_edges, i));
  }
  for (int i = 0; i < CASES; ++i) {
    check_integer(random64());
    check_double(i % 64 ? random_double(1023, 32) : random_double(1024, 1024));
  }
  return finish();
}
