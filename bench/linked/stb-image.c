/* Writes a picture and reads it again, as a PNG or with -DJPEG as a JPEG. */
#include "sample.h"
#ifdef JPEG
#define STBI_ONLY_JPEG
#else
#define STBI_ONLY_PNG
#endif
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

enum { SIDE = 24, SIZE = 3 * SIDE * SIDE };
static unsigned char pixels[SIZE], file[2 * SIZE];
static int length;

static void append(void *unused, void *bytes, int size) {
  memcpy(file + length, bytes, size);
  length += size;
}

int main(void) {
  fill(pixels, SIZE);
#ifdef JPEG
  stbi_write_jpg_to_func(append, NULL, SIDE, SIDE, 3, pixels, 80);
#else
  stbi_write_png_to_func(append, NULL, SIDE, SIDE, 3, pixels, 3 * SIDE);
#endif
  int width, height, channels;
  unsigned char *read =
      stbi_load_from_memory(file, length, &width, &height, &channels, 3);
  if (!read)
    return 1;
  mix_bytes(read, 3 * width * height);
  return report();
}
