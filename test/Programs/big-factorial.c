// Multi-word arithmetic: widening products and 64-bit division.

#include "check.h"

enum { BASE = 1000000000 };

int main(void) {
  uint32_t limbs[20] = {1};
  int used = 1;
  for (uint32_t factor = 2; factor <= OPAQUE(100u); factor++) {
    uint64_t carry = 0;
    for (int i = 0; i < used; i++) {
      carry += (uint64_t)limbs[i] * factor;
      limbs[i] = carry % BASE;
      carry /= BASE;
    }
    if (carry)
      limbs[used++] = carry;
  }
  uint32_t digit_sum = 0;
  for (int i = 0; i < used; i++)
    for (uint32_t limb = limbs[i]; limb; limb /= 10)
      digit_sum += limb % 10;
  CHECK(used == 18 && limbs[17] == 93326);
  CHECK(digit_sum == 648);
}
