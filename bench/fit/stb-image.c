/* Writes a picture in several formats, and reads each with all decoders there.
 */
#include "../linked/sample.h"
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

static unsigned char pixels[3 * 24 * 24], file[2 * sizeof pixels];
static int length;

static void append(void *unused, void *bytes, int size) {
  memcpy(file + length, bytes, size);
  length += size;
}

static void read_back(void) {
  int width, height, channels;
  unsigned char *read =
      stbi_load_from_memory(file, length, &width, &height, &channels, 3);
  if (!read)
    exit(1);
  mix_bytes(read, 3 * width * height);
  free(read);
  length = 0;
}

int main(int input) {
  int side = input ? 24 : 20;
  seed += input;
  fill(pixels, 3 * side * side);
  stbi_write_jpg_to_func(append, NULL, side, side, 3, pixels, input ? 80 : 60);
  read_back();
  stbi_write_tga_to_func(append, NULL, side, side, 3, pixels);
  read_back();
  stbi_write_png_to_func(append, NULL, side, side, 3, pixels, 3 * side);
  read_back();
  return report();
}
