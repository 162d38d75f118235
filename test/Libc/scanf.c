// sscanf and strtod against the host's.
// RUN: %compare_with_host

#include "compare.h"
#include "edges.h"
#include <errno.h>

static void check_number(const char *text) {
  char *end;
  expect_double(text, strtod(text, &end));
  expect_bits(text, end - text);
  expect_float(text, strtof(text, NULL));
}

/// Every target is a zeroed buffer, compared whole.
static void check_scan(const char *text, const char *format) {
  uint64_t targets[4][2] = {0};
  expect_bits(format, sscanf(text, format, targets[0], targets[1], targets[2],
                             targets[3]));
  for (int i = 0; i < 8; ++i)
    expect_bits(format, targets[i / 2][i % 2]);
}

static void check_scans(void) {
  check_scan("12 -34 +5", "%d%d%d%d");
  check_scan("0x1F 017 9 -0X10", "%i %i %i %i");
  check_scan("ff 0xAB 77 4294967295", "%x %X %o %u");
  check_scan("300 70000 -9223372036854775807", "%hhd %hd %lld");
  check_scan("12345", "%2d%1d%n%d");
  check_scan("1 2 3", "%*d %d %*d%n");
  check_scan("  word  two", "%s%c%2s%s");
  check_scan("abc]-x,9", "%[]a-c]%[-x]%[^0-9]%3c");
  check_scan("1.5 -2e3 0x1p4 inf", "%f %lf %a %lg");
  check_scan("3.25159", "%4f%d");
  check_scan("50 % a=1", "%d%% a=%d");
  check_scan("a=1", "b=%d");
  check_scan("-", "%d");
  check_scan("x", "%f");
  check_scan("", "%d");
  check_scan("  ", " %c");
  check_scan("", "a");
  check_scan("", "%n");
}

static void check_edges(void) {
  static const char *const texts[] = {"",
                                      " ",
                                      "-",
                                      ".",
                                      "-.e1",
                                      "0",
                                      "-0",
                                      "00.00e99",
                                      "1.",
                                      ".5",
                                      "1e",
                                      "1e+",
                                      "1e-2x",
                                      " \t+12.5E1",
                                      "1.2.3",
                                      "0x",
                                      "0x.",
                                      "0xg",
                                      "0x.8",
                                      "0X1P-1074",
                                      "0x1p-1075",
                                      "0x1.00000000000008000001p0",
                                      "0x1p",
                                      "0x1p99999999999",
                                      "in",
                                      "INF",
                                      "infinit",
                                      "-Infinity",
                                      "nan",
                                      "nan(",
                                      "NaN(a_1)",
                                      "1e309",
                                      "1e-400",
                                      "1e99999999999",
                                      "1e-99999999999",
                                      "1.7976931348623158e308",
                                      "1.7976931348623159e308",
                                      "2.4703282292062327e-324",
                                      "2.4703282292062328e-324",
                                      "2.2250738585072011e-308",
                                      "9007199254740993",
                                      "9007199254740993.000000000000000000001",
                                      "1.00000005960464477539062501",
                                      "7.0064923216240854e-46"};
  for (unsigned i = 0; i < COUNT(texts); ++i)
    check_number(texts[i]);

  // A tie that only a digit past the significant ones breaks.
  static char text[1000] = "9007199254740993.";
  memset(text + strlen(text), '0', 900);
  check_number(text);
  check_number(strcat(text, "1"));

  errno = 0;
  strtod("inf", NULL);
  EXPECT_BITS(errno);
  strtod("1e999", NULL);
  EXPECT_BITS(errno == ERANGE);
}

int main(void) {
  check_scans();
  check_edges();
  char text[64];
  for (int i = 0; i < CASES; ++i) {
    double value = i % 64 ? random_double(1023, 32) : random_double(1024, 1024);
    sprintf(text, i % 8 ? "%.*e" : "%.*a", (int)(random32() % 24), value);
    check_number(text);
  }
  return finish();
}
