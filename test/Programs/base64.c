// Base64 both ways: packing and unpacking bytes.

#include "check.h"
#include <string.h>

static const char digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static void encode(char *out, const char *in) {
  for (int left = (int)strlen(in); left > 0; left -= 3, in += 3) {
    uint32_t group = 0;
    for (int i = 0; i < 3; i++)
      group = group << 8 | (i < left ? (uint8_t)in[i] : 0);
    for (int i = 0; i < 4; i++)
      *out++ = (char)(i <= left ? digits[group >> (18 - 6 * i) & 63] : '=');
  }
  *out = 0;
}

static void decode(char *out, const char *in) {
  unsigned pending = 0, bits = 0;
  for (; *in && *in != '='; in++) {
    pending = pending << 6 | (strchr(digits, *in) - digits);
    bits += 6;
    if (bits >= 8)
      *out++ = (char)(pending >> (bits -= 8));
  }
  *out = 0;
}

static void check_both_ways(const char *plain, const char *coded) {
  char buffer[16];
  encode(buffer, OPAQUE(plain));
  CHECK(strcmp(buffer, coded) == 0);
  decode(buffer, OPAQUE(coded));
  CHECK(strcmp(buffer, plain) == 0);
}

int main(void) {
  check_both_ways("foobar", "Zm9vYmFy");
  check_both_ways("foob", "Zm9vYg==");
  check_both_ways("\xff\xfe", "//4=");
}
