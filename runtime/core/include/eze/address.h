/* Global addresses, and copies by the processor. These need no memory map;
   <eze/group.h> has the forms that count from the workgroup's first core. */

#ifndef EZE_ADDRESS_H
#define EZE_ADDRESS_H

#include <eze/registers.h>

EZ_BEGIN_C

/* The global address of something local to that core. */
EZ_INLINE void *ez_global(const volatile void *local, ez_core core) {
  return (void *)(core << 20 | (unsigned)local);
}
EZ_INLINE void *ez_global_self(const volatile void *local) {
  return ez_global(local, ez_core_id());
}

/* Likewise, but keeps the pointer's type, so that C++ needs no cast. */
#define EZ_REMOTE(local, core) ((__typeof__(&*(local)))ez_global(local, core))

/* The two parts of an address. The core of a local one is 0. */
EZ_INLINE ez_core ez_core_of(const volatile void *address) {
  return (unsigned)address >> 20;
}
EZ_INLINE void *ez_local(const volatile void *address) {
  return (void *)((unsigned)address << 12 >> 12);
}

EZ_INLINE int ez_is_on_core(const volatile void *address) {
  return !ez_core_of(address) || ez_core_of(address) == ez_core_id();
}

typedef enum {
  EZ_NORTH,
  EZ_SOUTH,
  EZ_WEST,
  EZ_EAST,
  EZ_PREVIOUS, /* by core_index */
  EZ_NEXT
} ez_direction;

/* Moves a position one core that way, in a rectangle whose edges wrap round. */
EZ_INLINE void ez_step(ez_direction way, unsigned *row, unsigned *col,
                       unsigned rows, unsigned cols) {
  if (way == EZ_NORTH || (way == EZ_PREVIOUS && *col == 0))
    *row = (*row ? *row : rows) - 1;
  if (way == EZ_WEST || way == EZ_PREVIOUS)
    *col = (*col ? *col : cols) - 1;
  if ((way == EZ_EAST || way == EZ_NEXT) && ++*col == cols)
    *col = 0;
  if ((way == EZ_SOUTH || (way == EZ_NEXT && *col == 0)) && ++*row == rows)
    *row = 0;
}

/* Copies upwards between any two places that do not overlap, in words where
   both are aligned. It is a compiler barrier. */
void ez_copy(void *to, const void *from, size_t size);

/* Likewise, from or to a local address on another core. */
EZ_ROUTINE void ez_read(void *to, const void *from, size_t size, ez_core core) {
  ez_copy(to, ez_global(from, core), size);
}
EZ_ROUTINE void ez_write(void *to, const void *from, size_t size,
                         ez_core core) {
  ez_copy(ez_global(to, core), from, size);
}

EZ_END_C

#endif
