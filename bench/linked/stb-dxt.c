/* Compresses blocks of a texture. */
#include "sample.h"
#include <string.h>
#define STB_DXT_IMPLEMENTATION
#include <stb/stb_dxt.h>

int main(void) {
  unsigned char pixels[64], block[16];
  for (int i = 0; i < 16; i++) {
    for (int byte = 0; byte < 64; byte++)
      pixels[byte] = next_random() >> (24 + i % 4);
    stb_compress_dxt_block(block, pixels, i & 1, i & 2);
    mix_bytes(block, i & 1 ? 16 : 8);
  }
  return report();
}
