/* e-lib: core ids and global addresses. Rows and columns count from the
   workgroup's first core. */

#ifndef E_COREID_H
#define E_COREID_H

#include <e_types.h>

#ifdef __cplusplus
extern "C" {
#endif

#define E_SELF (~0)

typedef enum {
  E_GROUP_WRAP = 0,
  E_ROW_WRAP = 1,
  E_COL_WRAP = 2,
  E_PREV_CORE = 0,
  E_NEXT_CORE = 1
} e_coreid_wrap_t;

extern const e_group_config_t e_group_config;
extern const e_emem_config_t e_emem_config;

e_coreid_t e_get_coreid(void);
e_coreid_t e_coreid_from_coords(unsigned row, unsigned col);
void e_coords_from_coreid(e_coreid_t id, unsigned *row, unsigned *col);
void *e_get_global_address(unsigned row, unsigned col, const void *address);
e_bool_t e_is_on_core(const void *address);
void e_neighbor_id(e_coreid_wrap_t direction, e_coreid_wrap_t wrap,
                   unsigned *row, unsigned *col);

#ifdef __cplusplus
}
#endif

#endif
