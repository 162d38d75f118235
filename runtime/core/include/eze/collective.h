/* Work and data shared among a group whose cores run the same program.

   Apart from ez_share, each function is a barrier: every core calls it, in the
   same order, and its results can be read when it returns. Buffers lie in the
   caller's own memory, at any address. */

#ifndef EZE_COLLECTIVE_H
#define EZE_COLLECTIVE_H

#include <eze/group.h>

EZ_BEGIN_C

typedef struct {
  int begin, end;
} ez_range;

/* That part of the numbers 0 to count - 1, when they are cut into parts that
   differ in length by one at most. */
EZ_INLINE ez_range ez_share_of(unsigned count, unsigned part, unsigned parts) {
  unsigned each = count / parts, longer = count % parts;
  ez_range range;
  range.begin = (int)(part * each + (part < longer ? part : longer));
  range.end = range.begin + (int)(each + (part < longer));
  return range;
}

/* This core's share of a loop of count iterations. */
EZ_INLINE ez_range ez_share(unsigned count) {
  return ez_share_of(count, ez_config.core_index, ez_config.group_size);
}

/* Gives every core the root's data. */
void ez_broadcast(void *data, size_t size, ez_core root);

/* Gives every core the parts of all, by core_index. Its own part may already
   lie in its place in all. */
void ez_all_gather(void *all, const void *part, size_t size);

/* Gives every core the combination of the data of all. The first core folds the
   others' parts into its own, by core_index, so every run rounds alike. */
void ez_reduce(void *data, size_t size,
               void (*combine)(void *total, const void *part));

/* Combinations for ez_reduce, of one number. */
void ez_sum_int(void *total, const void *part);
void ez_min_int(void *total, const void *part);
void ez_max_int(void *total, const void *part);
void ez_sum_float(void *total, const void *part);
void ez_min_float(void *total, const void *part);
void ez_max_float(void *total, const void *part);

/* What becomes of the halos at the ends of the whole array. */
typedef enum { EZ_KEEP_EDGES, EZ_WRAP_EDGES } ez_edges;

/* For an array that is cut into strips, by core_index. A strip has size bytes
   of its own, between two halos that get the nearest bytes of its neighbours.
   Sizes may differ from core to core, but none is less than halo. */
void ez_exchange_halo(void *strip, size_t size, size_t halo, ez_edges edges);

/* Likewise for a matrix that is cut into tiles, as the cores lie. A tile has
   rows x cols elements of its own, inside a halo that is width elements wide.
   The corners are filled too. */
void ez_exchange_halo_2d(void *tile, unsigned rows, unsigned cols,
                         size_t element_size, unsigned width, ez_edges edges);

EZ_END_C

#endif
