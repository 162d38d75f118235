/* The workgroup description that the loader leaves at 0x28, and the barrier's
 * one flag byte per core. */
struct __attribute__((aligned(8))) group {
  unsigned extmem, id, rows, cols, row, col, size, index;
};
#define GROUP ((const struct group *)0x28)
extern unsigned char flags[];

static inline volatile unsigned char *on_first_core(unsigned char *local) {
  return (volatile unsigned char *)(GROUP->id << 20 | (unsigned)local);
}

static inline void release_all(volatile unsigned char *first) {
  int row = GROUP->rows - 1, last_col = GROUP->cols - 1;
  do {
    int col = last_col;
    do
      first[(row << 6 | col) << 20] = 0;
    while (--col >= 0);
  } while (--row >= 0);
}
