/* Compresses and restores a buffer. */
#include "sample.h"
#include <stdlib.h>
#include <zlib.h>

enum { SIZE = 4000 };
static unsigned char plain[SIZE], packed[SIZE], restored[SIZE];

static void *allocate(void *unused, unsigned count, unsigned size) {
  return calloc(count, size);
}
static void release(void *unused, void *block) { free(block); }

int main(void) {
  fill(plain, SIZE);
  z_stream out = {plain, SIZE, 0, packed, SIZE, .zalloc = allocate, release};
  if (deflateInit2(&out, 6, Z_DEFLATED, 10, 2, Z_DEFAULT_STRATEGY) ||
      deflate(&out, Z_FINISH) != Z_STREAM_END || deflateEnd(&out))
    return 1;
  z_stream in = {packed, out.total_out,      0,      restored,
                 SIZE,   .zalloc = allocate, release};
  if (inflateInit(&in) || inflate(&in, Z_FINISH) != Z_STREAM_END ||
      inflateEnd(&in))
    return 1;
  mix_bytes(packed, out.total_out);
  mix_bytes(restored, SIZE);
  return report();
}
