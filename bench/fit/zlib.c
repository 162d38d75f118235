/* Compresses a buffer into gzip's format, and restores it. */
#include "../linked/sample.h"
#include <stdlib.h>
#include <zlib.h>

enum { SIZE = 4000 };
static unsigned char plain[SIZE], packed[SIZE], restored[SIZE];

int main(int input) {
  int size = input ? SIZE : 3000;
  seed += input;
  fill(plain, size);
  z_stream out = {plain, size, 0, packed, SIZE};
  if (deflateInit2(&out, 6, Z_DEFLATED, 16 + 9, 1, Z_DEFAULT_STRATEGY) ||
      deflate(&out, Z_FINISH) != Z_STREAM_END || deflateEnd(&out))
    return 1;
  z_stream in = {packed, out.total_out, 0, restored, SIZE};
  if (inflateInit2(&in, 16 + 9) || inflate(&in, Z_FINISH) != Z_STREAM_END ||
      inflateEnd(&in))
    return 1;
  mix_bytes(packed, out.total_out);
  mix_bytes(restored, size);
  return report();
}
