/* e-hal, the eSDK's library for the host, on the simulator or a Parallella.

   An int result is E_OK or E_ERR. A failure is also explained on stderr. */

#ifndef E_HAL_H
#define E_HAL_H

#include <eze/esdk-memory.h>
#include <eze/esdk-registers.h>
#include <semaphore.h> /* programs count on it */

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

#define ALIGN(x) __attribute__((aligned(x)))

typedef enum { H_D0, H_D1, H_D2, H_D3, H_D4 } e_hal_diag_t;
typedef enum { E_SYNC = 0, E_USER_INT = 9 } e_signal_t;

typedef enum {
  E_GENERIC,
  E_EMEK301,
  E_EMEK401,
  E_ZEDBOARD1601,
  E_ZEDBOARD6401,
  E_PARALLELLA1601,
  E_PARALLELLA6401,
  E_PARALLELLASIM
} e_platformtype_t;

/* The structs have the sizes of the eSDK's, so that this header also suits its
   library. Only that one uses the members target_ops, memfd and priv. */

typedef struct {
  e_objtype_t objtype;
  e_chiptype_t type;
  char version[32];
  unsigned arch;
  unsigned base_coreid, row, col, rows, cols, num_cores;
  unsigned sram_base, sram_size, regs_base, regs_size;
  off_t ioregs_n, ioregs_e, ioregs_s, ioregs_w;
} e_chip_t;

/* e_get_platform_info leaves the two pointers null. Programs that want them
   declare the library's own copy, "extern e_platform_t e_platform". */
typedef struct {
  e_objtype_t objtype;
  e_platformtype_t type;
  char version[32];
  unsigned hal_ver;
  int initialized;
  int num_chips;
  e_chip_t *chip;
  unsigned row, col, rows, cols;
  int num_emems;
  e_memseg_t *emem;
  const void *target_ops;
  void *priv;
} e_platform_t;

/* A part of a core, as the host's process sees it. */
typedef struct {
  e_objtype_t objtype;
  off_t phy_base, page_base, page_offset;
  size_t map_size;
  void *mapped_base, *base;
} e_mmap_t;

typedef struct {
  e_objtype_t objtype;
  unsigned id;
  unsigned row, col; /* within the group */
  e_mmap_t mems;
  e_mmap_t regs; /* not mapped in the simulator */
} e_core_t;

typedef struct e_epiphany_t {
  e_objtype_t objtype;
  e_chiptype_t type;
  unsigned num_cores, base_coreid;
  unsigned row, col, rows, cols;
  e_core_t **core;
  int memfd;
  void *priv;
} e_epiphany_t;

typedef struct e_mem_t {
  e_objtype_t objtype;
  off_t phy_base, page_base, page_offset;
  size_t map_size;
  off_t ephy_base;
  size_t emap_size;
  void *mapped_base, *base;
  int memfd;
  void *priv;
} e_mem_t;

/* The platform. */
int e_init(const char *platform_file);
int e_finalize(void);
int e_get_platform_info(e_platform_t *platform);
int e_reset_system(void);
int e_reset_chip(void);
#define e_reset e_reset_system
e_hal_diag_t e_set_host_verbosity(e_hal_diag_t level);

/* Workgroups. Rows and columns count from the group's first core. */
int e_open(e_epiphany_t *group, unsigned row, unsigned col, unsigned rows,
           unsigned cols);
int e_close(e_epiphany_t *group);
int e_reset_group(e_epiphany_t *group);
int e_start_group(e_epiphany_t *group);
int e_start(e_epiphany_t *group, unsigned row, unsigned col);
int e_signal(e_epiphany_t *group, unsigned row, unsigned col);
int e_halt(e_epiphany_t *group, unsigned row, unsigned col);
int e_resume(e_epiphany_t *group, unsigned row, unsigned col);

unsigned e_get_num_from_coords(e_epiphany_t *group, unsigned row, unsigned col);
void e_get_coords_from_num(e_epiphany_t *group, unsigned number, unsigned *row,
                           unsigned *col);
e_bool_t e_is_addr_on_chip(void *address);
e_bool_t e_is_addr_on_group(e_epiphany_t *group, void *address);
e_bool_t e_is_addr_in_emem(uintptr_t address);

/* Memory. The place is a group or an e_mem_t, and the result a count of bytes.
   An address past a core's memory means one register. */
int e_alloc(e_mem_t *region, off_t offset, size_t size);
int e_free(e_mem_t *region);
ssize_t e_read(void *place, unsigned row, unsigned col, off_t from, void *data,
               size_t size);
ssize_t e_write(void *place, unsigned row, unsigned col, off_t to,
                const void *data, size_t size);

/* Named regions. These set errno instead of printing. */
int e_shm_alloc(e_mem_t *region, const char *name, size_t size);
int e_shm_attach(e_mem_t *region, const char *name);
int e_shm_release(const char *name);
e_shmtable_t *e_shm_get_shmtable(void);

/* Private in the eSDK, but used by programs. */
int ee_reset_core(e_epiphany_t *group, unsigned row, unsigned col);
int ee_read_reg(e_epiphany_t *group, unsigned row, unsigned col, off_t reg);
ssize_t ee_write_reg(e_epiphany_t *group, unsigned row, unsigned col, off_t reg,
                     int value);
void ee_get_coords_from_id(e_epiphany_t *group, unsigned id, unsigned *row,
                           unsigned *col);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

/* Many programs call the loader undeclared, which today's compilers refuse.
   Others declare it themselves, without const. Where it is still welcome, a
   declaration with no prototype suits both. */
#if defined __cplusplus || defined __clang__ || __STDC_VERSION__ > 201710L
#include <e-loader.h>
#else
int e_load(), e_load_group();
#endif

#endif
