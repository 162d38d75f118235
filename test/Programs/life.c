// The game of life on a torus: a two-dimensional array of odd width.

#include "check.h"

enum { ROWS = 7, COLS = 9 };
struct board {
  bool alive[ROWS][COLS];
};

static struct board generation(const struct board *old) {
  struct board next;
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLS; c++) {
      int near = 0;
      for (int dr = -1; dr <= 1; dr++)
        for (int dc = -1; dc <= 1; dc++)
          near += old->alive[(r + dr + ROWS) % ROWS][(c + dc + COLS) % COLS];
      next.alive[r][c] = near == 3 || (near == 4 && old->alive[r][c]);
    }
  return next;
}

int main(void) {
  static const struct board glider = {{{0, 1, 0}, {0, 0, 1}, {1, 1, 1}}};
  struct board board = *OPAQUE(&glider);
  // A glider moves one cell diagonally in four generations.
  for (int i = 0; i < 4 * 6; i++)
    board = generation(&board);
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLS; c++)
      CHECK(board.alive[(r + 6) % ROWS][(c + 6) % COLS] == glider.alive[r][c]);
}
