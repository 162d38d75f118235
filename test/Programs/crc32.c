// Table-driven and bitwise CRC-32: shifts, wide constants, byte loads.

#include "check.h"

static uint32_t table[256];

static uint32_t shift_byte(uint32_t crc) {
  for (int bit = 0; bit < 8; bit++)
    crc = crc >> 1 ^ (-(crc & 1) & 0xedb88320);
  return crc;
}

static uint32_t bitwise(const char *text) {
  uint32_t crc = ~0u;
  while (*text)
    crc = shift_byte(crc ^ (uint8_t)*text++);
  return ~crc;
}

static uint32_t by_table(const char *text) {
  uint32_t crc = ~0u;
  while (*text)
    crc = crc >> 8 ^ table[(crc ^ *text++) & 0xff];
  return ~crc;
}

int main(void) {
  for (int i = 0; i < 256; i++)
    table[i] = shift_byte(i);
  CHECK(bitwise(OPAQUE("123456789")) == 0xcbf43926);
  CHECK(by_table(OPAQUE("123456789")) == 0xcbf43926);
  CHECK(by_table(OPAQUE("")) == 0);
}
