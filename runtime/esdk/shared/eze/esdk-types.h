/* The eSDK's types that are the same on the cores and on the host. */

#ifndef ESDK_TYPES_H
#define ESDK_TYPES_H

typedef enum { E_FALSE, E_TRUE } e_bool_t;
typedef enum { E_OK = 0, E_ERR = -1, E_WARN = -2 } e_return_stat_t;
typedef enum { E_RD = 1, E_WR = 2, E_RDWR = 3 } e_memtype_t;
typedef enum { E_E16G301, E_E64G401, E_ESIM } e_chiptype_t;
typedef unsigned e_coreid_t;

/* The first member of the structures that e_read and e_write accept. */
typedef enum {
  E_NULL,
  E_EPI_PLATFORM,
  E_EPI_CHIP,
  E_EPI_GROUP,
  E_EPI_CORE,
  E_EXT_MEM,
  E_MAPPING,
  E_SHARED_MEM
} e_objtype_t;

/* The loader writes these two into each core. */
typedef struct {
  e_objtype_t objtype;
  e_chiptype_t chiptype;
  e_coreid_t group_id;
  unsigned group_row, group_col;
  unsigned group_rows, group_cols;
  unsigned core_row, core_col;
  unsigned alignment_padding;
} e_group_config_t;

typedef struct {
  e_objtype_t objtype;
  unsigned base;
} e_emem_config_t;

#endif
