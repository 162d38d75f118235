// Has 16 cores draw the Mandelbrot set, a job for each row, and saves it.
//
//   cc host.c -o mandelbrot $(pkg-config --cflags --libs ezehost libpng)

#include "../check.h"
#include "picture.h"
#include <png.h>

#ifndef KERNEL
#define KERNEL "mandelbrot.elf"
#endif

enum { ROWS = 4, COLS = 4 };

static unsigned char pixels[HEIGHT][WIDTH];

static void draw(int rows_by_core[]) {
  eze_group *group = open_and_load(ROWS, COLS, KERNEL);
  uint32_t shared;
  check(eze_alloc_shared(group, sizeof pixels, &shared));

  eze_job jobs[HEIGHT];
  for (int row = 0; row < HEIGHT; row++)
    check(eze_submit(group, "draw_row", row, shared + row * WIDTH, 0, 0,
                     &jobs[row]));
  for (int row = 0; row < HEIGHT; row++) {
    int32_t core;
    check(eze_wait_job(group, jobs[row], EZE_FOREVER, &core));
    rows_by_core[core]++;
  }

  check(eze_read(group, 0, shared, pixels, sizeof pixels));
  eze_close(group);
}

static int save(const char *path) {
  // From blue through orange to white; the set itself stays black.
  unsigned char palette[MAX_STEPS + 1][3] = {{0}};
  for (int steps = 0; steps < MAX_STEPS; steps++) {
    float heat = (float)steps / (float)(steps + 9) * 1.14f;
    palette[steps][0] = 255 * heat;
    palette[steps][1] = 255 * heat * heat;
    palette[steps][2] =
        255 * (0.35f * (1 - heat) + heat * heat * heat * heat / 2);
  }

  png_image image = {.version = PNG_IMAGE_VERSION,
                     .width = WIDTH,
                     .height = HEIGHT,
                     .format = PNG_FORMAT_RGB_COLORMAP,
                     .colormap_entries = MAX_STEPS + 1};
  if (png_image_write_to_file(&image, path, 0, pixels, 0, palette))
    return EXIT_SUCCESS;
  fprintf(stderr, "error: %s: %s\n", path, image.message);
  return EXIT_FAILURE;
}

int main(int argc, char **argv) {
  if (argc != 2 || argv[1][0] == '-') {
    fprintf(stderr, "usage: %s OUTPUT.png\n", argv[0]);
    return EXIT_FAILURE;
  }
  int rows_by_core[ROWS * COLS] = {0};
  draw(rows_by_core);
  printf("Rows drawn by each core:");
  for (int core = 0; core < ROWS * COLS; core++)
    printf(" %d", rows_by_core[core]);
  printf("\n");
  return save(argv[1]);
}
