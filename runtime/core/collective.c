// Collectives. Each core says where its buffer is, and then data moves between
// two barriers. What is read needs no more; what is written needs a fence.

#include <eze/barrier.h>
#include <eze/collective.h>

static char *volatile posted_buffer;
static volatile size_t posted_size;

static void post(void *buffer) {
  posted_buffer = ez_local(buffer);
  ez_barrier();
}

static char *buffer_of(ez_core core) {
  return ez_global(*EZ_REMOTE(&posted_buffer, core), core);
}

/// By core_index, or 0 after the last.
static ez_core core_after(ez_core core) {
  unsigned row = ez_row_of(core), col = ez_col_of(core);
  ez_step(EZ_NEXT, &row, &col, ez_config.group_rows, ez_config.group_cols);
  return row | col ? ez_core_at(row, col) : 0;
}

static void read_from(ez_core root, void *data, size_t size) {
  if (root != ez_core_id())
    ez_copy(data, buffer_of(root), size);
  ez_barrier();
}

void ez_broadcast(void *data, size_t size, ez_core root) {
  post(data);
  read_from(root, data, size);
}

void ez_all_gather(void *all, const void *part, size_t size) {
  post(all);
  for (ez_core core = ez_config.group_id; core; core = core_after(core)) {
    ez_copy(buffer_of(core) + (ez_config.core_index * size), part, size);
    ez_fence(core);
  }
  ez_barrier();
}

void ez_reduce(void *data, size_t size,
               void (*combine)(void *total, const void *part)) {
  post(data);
  if (ez_config.core_index == 0)
    for (ez_core core = ez_config.group_id; (core = core_after(core));)
      combine(data, buffer_of(core));
  ez_barrier();
  read_from(ez_config.group_id, data, size);
}

#define COMBINATION(name, type, result)                                        \
  void name(void *total, const void *part) {                                   \
    type a = *(type *)total, b = *(const type *)part;                          \
    *(type *)total = result;                                                   \
  }
COMBINATION(ez_sum_int, unsigned, a + b)
COMBINATION(ez_min_int, int, b < a ? b : a)
COMBINATION(ez_max_int, int, b > a ? b : a)
COMBINATION(ez_sum_float, float, a + b)
COMBINATION(ez_min_float, float, b < a ? b : a)
COMBINATION(ez_max_float, float, b > a ? b : a)

/// Each of some rows is a halo, size bytes and a halo. Their ends go to the
/// neighbours backward and forward.
static void exchange(char *first_row, unsigned rows, size_t size, size_t halo,
                     ez_direction backward, ez_edges edges) {
  posted_size = size;
  post(first_row);
  for (int forward = 0; forward < 2; forward++) {
    ez_core core = ez_neighbor(backward + forward);
    if (edges == EZ_KEEP_EDGES &&
        (forward ? core <= ez_core_id() : core >= ez_core_id()))
      continue;
    size_t its_size = *EZ_REMOTE(&posted_size, core);
    char *to = buffer_of(core) + (forward ? 0 : halo + its_size);
    const char *from = first_row + (forward ? size : halo);
    for (unsigned row = 0; row < rows; row++) {
      ez_copy(to, from, halo);
      to += its_size + (2 * halo);
      from += size + (2 * halo);
    }
    ez_fence(core);
  }
  ez_barrier();
}

void ez_exchange_halo(void *strip, size_t size, size_t halo, ez_edges edges) {
  exchange(strip, 1, size, halo, EZ_PREVIOUS, edges);
}

void ez_exchange_halo_2d(void *tile, unsigned rows, unsigned cols,
                         size_t element_size, unsigned width, ez_edges edges) {
  size_t size = cols * element_size, halo = width * element_size;
  size_t stride = size + (2 * halo);
  // Whole rows go second, and so take the corners along.
  exchange((char *)tile + (width * stride), rows, size, halo, EZ_WEST, edges);
  exchange(tile, 1, rows * stride, width * stride, EZ_NORTH, edges);
}
