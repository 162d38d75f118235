// Compares the example's picture with the set as double precision has it.

#include <complex.h>
#include <png.h>
#include <stdio.h>

enum { WIDTH = 480, HEIGHT = 360, MAX_STEPS = 63 };

static int steps_to_escape(double complex point) {
  int steps = 0;
  for (double complex z = 0; steps < MAX_STEPS && cabs(z) <= 2; steps++)
    z = z * z + point;
  return steps;
}

int main(int argc, char **argv) {
  static unsigned char steps[HEIGHT][WIDTH], palette[256][3];
  png_image image = {.version = PNG_IMAGE_VERSION};
  if (argc != 2 || !png_image_begin_read_from_file(&image, argv[1]) ||
      image.width != WIDTH || image.height != HEIGHT ||
      image.format != PNG_FORMAT_RGB_COLORMAP ||
      !png_image_finish_read(&image, NULL, steps, 0, palette))
    return 2;

  int wrong = 0;
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      wrong +=
          steps[y][x] !=
          steps_to_escape((x + (y - HEIGHT / 2) * I) * (3.2 / WIDTH) - 2.2);
  // Single precision moves a few points on the boundary; a lost row has more.
  printf("%d pixels differ\n", wrong);
  return wrong >= WIDTH / 4;
}
