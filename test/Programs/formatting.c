// snprintf, strtol and qsort from the C library.

#include "check.h"
#include <stdio.h>
#include <string.h>

static int by_text(const void *a, const void *b) { return strcmp(a, b); }

int main(void) {
  char rows[3][24];
  CHECK(snprintf(rows[0], 24, "%5d|%-4s|%c", OPAQUE(-42), OPAQUE("ab"), 'z') ==
        12);
  CHECK(snprintf(rows[1], 24, "%#06x %llu", OPAQUE(0xbe), OPAQUE(1ull << 40)) ==
        20);
  CHECK(snprintf(rows[2], OPAQUE(4), "%u", OPAQUE(123456u)) == 6);
  qsort(rows, 3, sizeof *rows, by_text);
  CHECK(strcmp(rows[0], "  -42|ab  |z") == 0);
  CHECK(strcmp(rows[1], "0x00be 1099511627776") == 0);
  CHECK(strcmp(rows[2], "123") == 0);
  char *end;
  CHECK(strtol(rows[0], &end, 10) == -42 && *end == '|');
  CHECK(strtol(rows[1], &end, 0) == 0xbe && *end == ' ');
}
