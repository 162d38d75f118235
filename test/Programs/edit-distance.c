// Dynamic programming: minima by conditional moves.

#include "check.h"

static int least(int a, int b) { return a < b ? a : b; }

static int distance(const char *a, const char *b) {
  uint8_t row[32];
  int length = 0;
  for (row[0] = 0; b[length]; length++)
    row[length + 1] = length + 1;
  for (; *a; a++) {
    int diagonal = row[0]++;
    for (int j = 1; j <= length; j++) {
      int best =
          least(least(row[j], row[j - 1]) + 1, diagonal + (*a != b[j - 1]));
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row[length];
}

int main(void) {
  CHECK(distance(OPAQUE("kitten"), OPAQUE("sitting")) == 3);
  CHECK(distance(OPAQUE("intention"), OPAQUE("execution")) == 5);
  CHECK(distance(OPAQUE(""), OPAQUE("mesh")) == 4);
}
