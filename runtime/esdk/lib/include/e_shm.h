/* e-lib: regions of DRAM that the host has named. */

#ifndef E_SHM_H
#define E_SHM_H

#include <e_mem.h>

#ifdef __cplusplus
extern "C" {
#endif

int e_shm_attach(e_memseg_t *region, const char *name);
/* Only the host can free a region. Fails if there is no such name. */
int e_shm_release(const char *name);

#ifdef __cplusplus
}
#endif

#endif
