// Conversions between integers and floating types round as C says.

#include "check.h"

int main(void) {
  CHECK((int)OPAQUE(2.9f) == 2 && (int)OPAQUE(-2.9f) == -2);
  CHECK((int)OPAQUE(0.99999f) == 0 && (int)OPAQUE(-2147483648.0f) == INT32_MIN);
  CHECK((uint32_t)OPAQUE(4294967040.0f) == 4294967040u);
  CHECK((int8_t)OPAQUE(-100.7f) == -100 && (uint16_t)OPAQUE(65535.5f) == 65535);
  CHECK((int64_t)OPAQUE(-0x1.8p40f) == -0x18000000000);
  CHECK((uint64_t)OPAQUE(0x1p63) == 1ull << 63);
  CHECK((int)OPAQUE(-7.999) == -7 && (uint32_t)OPAQUE(4294967295.5) == ~0u);

  // Ties go to even, also just after a truncating conversion.
  CHECK((float)OPAQUE(16777217) == 16777216.0f);
  CHECK((float)((int)OPAQUE(3.5f) + 16777216) == 16777220.0f);
  CHECK((float)OPAQUE(0xffffff80u) == 0x1p32f);
  CHECK((float)OPAQUE(0x80000081u) == 0x1.000002p31f);
  CHECK((float)OPAQUE(0x20000020000001ll) == 0x1.000002p53f);
  CHECK((double)OPAQUE(UINT64_MAX) == 0x1p64);
  CHECK((double)OPAQUE(INT32_MIN) == -0x1p31);
  CHECK((float)OPAQUE(0x1.000003p0) == 0x1.000004p0f);
  CHECK((double)OPAQUE(0.1f) == 0x1.99999ap-4);
}
