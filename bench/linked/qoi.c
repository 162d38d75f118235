/* Encodes and decodes a picture. */
#include "sample.h"
#define QOI_IMPLEMENTATION
#define QOI_NO_STDIO
#include <qoi.h>

static unsigned char pixels[32 * 32 * 4];

int main(void) {
  fill(pixels, sizeof pixels);
  qoi_desc shape = {32, 32, 4, QOI_SRGB};
  int size;
  void *file = qoi_encode(pixels, &shape, &size);
  mix_bytes(file, size);
  mix_bytes(qoi_decode(file, size, &shape, 4), sizeof pixels);
  return report();
}
