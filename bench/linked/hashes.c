/* Four digests of a buffer. */
#include "sample.h"
#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1
#define XXH_NO_XXH3
#include <md5.h>
#include <sha1.h>
#include <xxhash.h>

static _Alignas(8) char bytes[2000];

int main(void) {
  fill((unsigned char *)bytes, sizeof bytes);
  for (unsigned size = 3; size < sizeof bytes; size *= 5) {
    unsigned digest[5];
    mix_bytes(md5_buffer(bytes, size, digest), 16);
    mix_bytes(sha1_buffer(bytes, size, digest), 20);
    mix(XXH32(bytes, size, seed));
    mix(XXH64(bytes, size, seed) >> 16);
  }
  return report();
}
