// Collectives follow each other with nothing between them, on buffers whose
// addresses and sizes differ from core to core.
// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: %seeds %t.c.elf %t.asm.elf

#include "check.h"
#include <ezecore.h>

#define ME ((int)ez_config.core_index)
#define CORES ((int)ez_config.group_size)

enum { MAX_CORES = 64, UNTOUCHED = -1 };

static void share(int count) {
  ez_range all[MAX_CORES + 1], *ranges = all + (ME & 1), mine = ez_share(count);
  ez_all_gather(ranges, &mine, sizeof mine);
  int next = 0;
  for (int core = 0; core < CORES; next = ranges[core++].end) {
    int extra = ranges[core].end - next - count / CORES;
    CHECK(ranges[core].begin == next && (extra == 0 || extra == 1));
  }
  CHECK(next == count);
}

static void broadcast(ez_core root) {
  char bytes[8], *data = bytes + (ME & 3);
  for (int i = 0; i < 5; i++)
    data[i] = (char)(ez_core_id() + i);
  ez_broadcast(data, 5, root);
  for (int i = 0; i < 5; i++)
    CHECK(data[i] == (char)(root + i));
}

static void append(void *total, const void *part) {
  *(unsigned *)total = *(unsigned *)total * 3 + *(const unsigned *)part;
}

#define REDUCED(type, own, combine)                                            \
  __extension__({                                                              \
    type value = (type)(own);                                                  \
    ez_reduce(&value, sizeof value, combine);                                  \
    value;                                                                     \
  })

static void reduce(void) {
  CHECK(REDUCED(int, ME + 1, ez_sum_int) == CORES * (CORES + 1) / 2);
  CHECK(REDUCED(int, 1 - ME, ez_min_int) == 2 - CORES);
  CHECK(REDUCED(int, ME - 1, ez_max_int) == CORES - 2);
  CHECK(REDUCED(float, 2, ez_sum_float) == 2 * CORES);
  CHECK(REDUCED(float, 1 - ME, ez_min_float) == 2 - CORES);
  CHECK(REDUCED(float, ME - 1, ez_max_float) == CORES - 2);
  unsigned in_order = 0;
  for (int core = 0; core < CORES; core++)
    in_order = in_order * 3 + core;
  CHECK(REDUCED(unsigned, ME, append) == in_order);
}

// The index that a place of the halo must get, in an array of this length.
static int source(int index, int length, ez_edges edges) {
  if (edges == EZ_WRAP_EDGES)
    return (index + length) % length;
  return index >= 0 && index < length ? index : UNTOUCHED;
}

static void exchange_strips(ez_edges edges) {
  int length = 2 * CORES + 1, strip[7];
  ez_range mine = ez_share(length);
  for (int i = mine.begin - 2; i < mine.end + 2; i++)
    strip[i - mine.begin + 2] = i >= mine.begin && i < mine.end ? i : UNTOUCHED;
  ez_exchange_halo(strip, (mine.end - mine.begin) * sizeof *strip,
                   2 * sizeof *strip, edges);
  for (int i = mine.begin - 2; i < mine.end + 2; i++)
    CHECK(strip[i - mine.begin + 2] == source(i, length, edges));
}

static void exchange_tiles(int width, ez_edges edges) {
  int height = 2 * ez_config.group_rows + 1,
      span = 2 * ez_config.group_cols + 1;
  ez_range rows = ez_share_of(height, ez_config.core_row, ez_config.group_rows);
  ez_range cols = ez_share_of(span, ez_config.core_col, ez_config.group_cols);
  short tile[7 * 7], *at = tile;
  for (int i = rows.begin - width; i < rows.end + width; i++)
    for (int j = cols.begin - width; j < cols.end + width; j++)
      *at++ = i >= rows.begin && i < rows.end && j >= cols.begin && j < cols.end
                  ? (i * 32) + j
                  : UNTOUCHED;
  ez_exchange_halo_2d(tile, rows.end - rows.begin, cols.end - cols.begin,
                      sizeof *tile, width, edges);
  at = tile;
  for (int i = rows.begin - width; i < rows.end + width; i++)
    for (int j = cols.begin - width; j < cols.end + width; j++) {
      int row = source(i, height, edges), col = source(j, span, edges);
      CHECK(*at++ == (row < 0 || col < 0 ? UNTOUCHED : (row * 32) + col));
    }
}

int main(void) {
  share(0);
  share(100);
  broadcast(ez_config.group_id);
  broadcast(ez_core_at(ez_config.group_rows - 1, ez_config.group_cols - 1));
  reduce();
  for (ez_edges edges = EZ_KEEP_EDGES; edges <= EZ_WRAP_EDGES; edges++) {
    exchange_strips(edges);
    exchange_tiles(1, edges);
    exchange_tiles(2, edges);
  }
  return 0;
}
