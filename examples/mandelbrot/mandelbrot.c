// A job that draws one row of the Mandelbrot set.
//
//   eze-cc -mstartup=jobs mandelbrot.c -o mandelbrot.elf

#include "picture.h"
#include <ezecore.h>

#define PIXEL (3.2f / WIDTH)

static int steps_to_escape(float re, float im) {
  float x = 0, y = 0;
  int steps = 0;
  for (; steps < MAX_STEPS && x * x + y * y <= 4; steps++) {
    float next_x = x * x - y * y + re;
    y = 2 * x * y + im;
    x = next_x;
  }
  return steps;
}

// Fills the row at that address in the DRAM, and says which core drew it.
EZ_KERNEL int draw_row(int row, unsigned char *shared_row) {
  static unsigned char pixels[WIDTH] __attribute__((aligned(8)));
  for (int col = 0; col < WIDTH; col++)
    pixels[col] = steps_to_escape((float)col * PIXEL - 2.2f,
                                  (float)(row - HEIGHT / 2) * PIXEL);
  ez_dma_copy(shared_row, pixels, WIDTH);
  return ez_config.core_index;
}
