// e-lib: core ids and global addresses.

#include <e_coreid.h>
#include <eze/address.h>

e_coreid_t e_get_coreid(void) { return ez_core_id(); }

e_coreid_t e_coreid_from_coords(unsigned row, unsigned col) {
  return e_group_config.group_id + (row << 6) + col;
}

void e_coords_from_coreid(e_coreid_t id, unsigned *row, unsigned *col) {
  id -= e_group_config.group_id;
  *row = id >> 6 & 63;
  *col = id & 63;
}

void *e_get_global_address(unsigned row, unsigned col, const void *address) {
  if (ez_core_of(address))
    return (void *)address;
  if (row == (unsigned)E_SELF || col == (unsigned)E_SELF)
    return ez_global_self(address);
  return ez_global(address, e_coreid_from_coords(row, col));
}

e_bool_t e_is_on_core(const void *address) { return ez_is_on_core(address); }

void e_neighbor_id(e_coreid_wrap_t direction, e_coreid_wrap_t wrap,
                   unsigned *row, unsigned *col) {
  // Each of these three is followed by its opposite.
  ez_direction back = wrap == E_COL_WRAP   ? EZ_NORTH
                      : wrap == E_ROW_WRAP ? EZ_WEST
                                           : EZ_PREVIOUS;
  unsigned r = e_group_config.core_row, c = e_group_config.core_col;
  ez_step(back + direction, &r, &c, e_group_config.group_rows,
          e_group_config.group_cols);
  *row = r;
  *col = c;
}
