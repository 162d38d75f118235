/* The game of life on strips of a torus, in the eSDK's style. Model-written. */
#include "sample.h"
#include <e_lib.h>

#define ROWS 8
#define COLS 24
#define MAX_CORES 16

unsigned char cells[2][ROWS + 2][COLS] ALIGN(8);
volatile e_barrier_t barriers[MAX_CORES];
volatile e_barrier_t *targets[MAX_CORES];
e_mutex_t lock;
struct {
  unsigned alive, born, died;
} totals, mine;

void exchange(int now) {
  unsigned row, col;
  e_neighbor_id(E_PREV_CORE, E_GROUP_WRAP, &row, &col);
  e_write(&e_group_config, cells[now][1], row, col, cells[now][ROWS + 1], COLS);
  e_neighbor_id(E_NEXT_CORE, E_GROUP_WRAP, &row, &col);
  e_write(&e_group_config, cells[now][ROWS], row, col, cells[now][0], COLS);
  e_barrier(barriers, targets);
}

int count_neighbours(int now, int i, int j) {
  int left = j == 0 ? COLS - 1 : j - 1, right = j == COLS - 1 ? 0 : j + 1;
  return cells[now][i - 1][left] + cells[now][i - 1][j] +
         cells[now][i - 1][right] + cells[now][i][left] + cells[now][i][right] +
         cells[now][i + 1][left] + cells[now][i + 1][j] +
         cells[now][i + 1][right];
}

void step(int now) {
  mine.alive = 0;
  for (int i = 1; i <= ROWS; i++)
    for (int j = 0; j < COLS; j++) {
      int count = count_neighbours(now, i, j), was = cells[now][i][j];
      int lives = count == 3 || (was && count == 2);
      cells[!now][i][j] = lives;
      mine.alive += lives;
      if (lives && !was)
        mine.born++;
      else if (was && !lives)
        mine.died++;
    }
}

void add_to_totals(void) {
  volatile unsigned *sum = e_get_global_address(0, 0, &totals);
  e_mutex_lock(0, 0, &lock);
  sum[0] += mine.alive;
  sum[1] += mine.born;
  sum[2] += mine.died;
  e_mutex_unlock(0, 0, &lock);
}

int main(void) {
  unsigned row, col;
  e_coords_from_coreid(e_get_coreid(), &row, &col);
  e_barrier_init(barriers, targets);
  seed += row * 77 + col;
  for (int i = 1; i <= ROWS; i++)
    for (int j = 0; j < COLS; j++)
      cells[0][i][j] = next_random() >> 31;
  for (int generation = 0; generation < 6; generation++) {
    exchange(generation & 1);
    step(generation & 1);
  }
  add_to_totals();
  e_barrier(barriers, targets);
  if (row || col)
    return 0;
  mix_bytes(&totals, sizeof totals);
  return report();
}
