// Heat spreads through a plate whose top edge is hot, until it settles. Each
// core has a strip of the plate's rows. Any group gives the same picture.
//
//   eze-cc -O2 heat.c -o heat.elf
//   eze-run --rows 4 --cols 4 heat.elf

#include <ezecore.h>
#include <math.h>
#include <stdio.h>

enum { ROWS = 20, COLS = 42 };

// A core's own rows lie between two rows of halo.
static float plates[2][ROWS + 2][COLS];

// Returns the largest change.
static float relax(float (*restrict next)[COLS], float (*restrict now)[COLS],
                   int rows) {
  float change = 0;
  for (int i = 1; i <= rows; i++)
    for (int j = 1; j < COLS - 1; j++) {
      float sum = now[i - 1][j] + now[i + 1][j] + now[i][j - 1] + now[i][j + 1];
      next[i][j] = sum / 4;
      if (fabsf(next[i][j] - now[i][j]) > change)
        change = fabsf(next[i][j] - now[i][j]);
    }
  return change;
}

// Each core in turn hands out its rows.
static void draw(float (*plate)[COLS]) {
  for (unsigned core = 0; core < ez_config.group_size; core++) {
    ez_range rows = ez_share_of(ROWS, core, ez_config.group_size);
    unsigned cols = ez_config.group_cols;
    for (int i = 1; i <= rows.end - rows.begin; i++) {
      char text[COLS + 1] = {0};
      for (int j = 0; j < COLS; j++)
        text[j] = " .:-=+*#%@"[(int)(plate[i][j] / 10)];
      ez_broadcast(text, COLS, ez_core_at(core / cols, core % cols));
      if (ez_config.core_index == 0)
        printf("|%s|\n", text);
    }
  }
}

int main(void) {
  ez_range mine = ez_share(ROWS);
  int rows = mine.end - mine.begin, steps = 0;
  if (mine.begin == 0)
    for (int j = 0; j < COLS; j++)
      plates[0][0][j] = plates[1][0][j] = 99;

  float change;
  do {
    change = relax(plates[~steps & 1], plates[steps & 1], rows);
    steps++;
    ez_exchange_halo(plates[steps & 1], rows * sizeof **plates, sizeof **plates,
                     EZ_KEEP_EDGES);
    ez_reduce(&change, sizeof change, ez_max_float);
  } while (change > 0.25F);

  draw(plates[steps & 1]);
  if (ez_config.core_index == 0)
    printf("Settled after %d steps\n", steps);
  return 0;
}
