/* Draws letters, plainly and as distance fields, and saves an atlas.
   Its allocator aligns to 4, so it needs -fpack-struct=4. */
#include "../linked/sample.h"
#include <stdlib.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_image_write.h>
#include <stb/stb_truetype.h>

static unsigned char atlas[48 * 48];

static unsigned char *read_file(const char *name, int *size) {
  FILE *file = fopen(name, "rb");
  if (!file || fseek(file, 0, SEEK_END))
    exit(1);
  *size = ftell(file);
  rewind(file);
  unsigned char *bytes = malloc(*size);
  if (!bytes || !fread(bytes, *size, 1, file))
    exit(1);
  fclose(file);
  return bytes;
}

static void save(void *unused, void *bytes, int size) {
  mix_bytes(bytes, size);
}

int main(int input) {
  int size, width, height, x, y;
  unsigned char *file = read_file("font.ttf", &size);
  stbtt_fontinfo font;
  if (!stbtt_InitFont(&font, file, 0))
    return 1;
  float scale = stbtt_ScaleForPixelHeight(&font, input ? 24 : 20);
  const char *text = input ? "Sphinx of black quartz" : "Five boxing wizards";
  for (const char *at = text; *at; at++) {
    unsigned char *picture =
        stbtt_GetCodepointBitmap(&font, 0, scale, *at, &width, &height, &x, &y);
    mix_bytes(picture, width * height);
    mix(stbtt_GetCodepointKernAdvance(&font, at[0], at[1]));
    stbtt_FreeBitmap(picture, NULL);
  }
  unsigned char *field = stbtt_GetCodepointSDF(
      &font, scale / 2, text[0], 1, 128, 32, &width, &height, &x, &y);
  mix_bytes(field, width * height);
  stbtt_FreeSDF(field, NULL);

  stbtt_pack_context packer;
  stbtt_packedchar places[6];
  stbtt_PackBegin(&packer, atlas, 48, 48, 0, 1, NULL);
  stbtt_PackSetOversampling(&packer, 2, 2);
  stbtt_PackFontRange(&packer, file, 0, 10, input ? 'a' : 'K', 6, places);
  stbtt_PackEnd(&packer);
  stbi_write_jpg_to_func(save, NULL, 48, 48, 1, atlas, 90);
  stbi_write_bmp_to_func(save, NULL, 48, 48, 1, atlas);
  printf("%g %g\n", places[1].xadvance, places[1].yoff);
  return report();
}
