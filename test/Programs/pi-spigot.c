// Digits of pi: multiplication and division in a loop that counts down.

#include "check.h"

enum { GROUPS = 8, TERMS = GROUPS * 14 };

int main(void) {
  static const int digits[GROUPS] = {3141, 5926, 5358, 9793,
                                     2384, 6264, 3383, 2795};
  int rest[TERMS + 1], held = 0, scale = OPAQUE(10000);
  for (int i = 0; i <= TERMS; i++)
    rest[i] = scale / 5;
  for (int group = 0; group < GROUPS; group++) {
    int carry = 0;
    for (int i = TERMS - 14 * group; i > 0; i--) {
      carry = carry * i + rest[i] * scale;
      rest[i] = carry % (2 * i - 1);
      carry /= 2 * i - 1;
    }
    CHECK(held + carry / scale == digits[group]);
    held = carry % scale;
  }
}
