/* The workgroup, as the loader describes it under the default memory map. */

#ifndef EZE_GROUP_H
#define EZE_GROUP_H

#include <eze/address.h>

EZ_BEGIN_C

typedef struct {
  char *extmem;     /* the start of the shared DRAM */
  ez_core group_id; /* the first, north-western core */
  unsigned group_rows, group_cols;
  unsigned core_row, core_col; /* within the group */
  unsigned group_size;
  unsigned core_index; /* row by row */
} ez_config_t;

typedef enum { EZ_LOADED, EZ_RUNNING, EZ_EXITED } ez_status;

/* What start-up and the host tell each other. */
typedef struct {
  unsigned short imask;  /* IMASK at each start */
  unsigned short status; /* an ez_status */
  int exit_code;
  void (*entry)(void);
  void *sp;
  unsigned args[4];
} ez_state_t;

extern const ez_config_t ez_config;  /* at 0x28 */
extern volatile ez_state_t ez_state; /* at 0x48 */

/* Between ids and positions within the group. */
EZ_INLINE ez_core ez_core_at(unsigned row, unsigned col) {
  return ez_config.group_id + (row << 6) + col;
}
EZ_INLINE unsigned ez_row_of(ez_core core) {
  return (core - ez_config.group_id) >> 6;
}
EZ_INLINE unsigned ez_col_of(ez_core core) {
  return (core - ez_config.group_id) & 63;
}

/* The global address of something local to a core of the group. */
EZ_INLINE void *ez_global_core(const volatile void *local, unsigned row,
                               unsigned col) {
  return ez_global(local, ez_core_at(row, col));
}
EZ_INLINE void *ez_global_first(const volatile void *local) {
  return ez_global(local, ez_config.group_id);
}

/* Likewise, but leaves an address that is global already as it is. */
void *ez_global_address(const volatile void *address, unsigned row,
                        unsigned col);

/* The next core that way; the group's edges wrap round. */
EZ_INLINE ez_core ez_neighbor(ez_direction way) {
  unsigned row = ez_config.core_row, col = ez_config.core_col;
  ez_step(way, &row, &col, ez_config.group_rows, ez_config.group_cols);
  return ez_core_at(row, col);
}

EZ_END_C

#endif
