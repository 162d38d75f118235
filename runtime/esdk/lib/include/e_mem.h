/* e-lib: copies by the processor. */

#ifndef E_MEM_H
#define E_MEM_H

#include <e_common.h>
#include <e_coreid.h>
#include <eze/esdk-memory.h>

#ifdef __cplusplus
extern "C" {
#endif

/* With &e_group_config as remote, the far address is on the core at row and
   col. With &e_emem_config or an e_memseg_t, it is an offset in that memory.
   Both return the far address as a global one. */
void *e_read(const void *remote, void *to, unsigned row, unsigned col,
             const void *from, size_t size);
void *e_write(const void *remote, const void *from, unsigned row, unsigned col,
              void *to, size_t size);

#ifdef __cplusplus
}
#endif

#endif
