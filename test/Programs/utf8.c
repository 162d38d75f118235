// UTF-8 both ways, at each length's edges: range tests on bytes.

#include "check.h"

static int encode(uint8_t *out, uint32_t code) {
  int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  for (int i = extra; i; i--, code >>= 6)
    out[i] = 0x80 | (code & 0x3f);
  out[0] = extra ? 0xff80 >> extra | code : code;
  return extra + 1;
}

static int32_t decode(const uint8_t *in) {
  if ((int8_t)*in >= 0)
    return *in;
  if (*in < 0xc2 || *in > 0xf4)
    return -1;
  int extra = *in >= 0xf0 ? 3 : *in >= 0xe0 ? 2 : 1;
  int32_t code = *in & 0x3f >> extra;
  while (extra--) {
    if ((*++in & 0xc0) != 0x80)
      return -1;
    code = code << 6 | (*in & 0x3f);
  }
  return code;
}

int main(void) {
  static const volatile int32_t edges[] = {0,     0x7f,   0x80,    0x7ff,
                                           0x800, 0xffff, 0x10000, 0x10ffff};
  for (int i = 0; i < COUNT(edges); i++) {
    uint8_t bytes[4];
    CHECK(encode(bytes, edges[i]) == i / 2 + 1);
    CHECK(decode(bytes) == edges[i]);
  }
  CHECK(decode((const uint8_t *)OPAQUE("\xe2\x82\xac")) == 0x20ac);
  CHECK(decode((const uint8_t *)OPAQUE("\xe2\x82z")) == -1);
}
