// e-lib: regions of DRAM that the host has named.

#include <e_shm.h>
#include <eze/common.h>
#include <string.h>

static const e_shmseg_t *find(const char *name) {
  const e_shmtable_t *table = (const e_shmtable_t *)EZ_SHM_TABLE_ADDRESS;
  ez_compiler_barrier(); // the host may have changed the table
  if (table->magic != EZ_SHM_MAGIC)
    return NULL;
  for (int i = 0; i < MAX_SHM_REGIONS; i++) {
    const e_shmseg_pvt_t *entry = &table->regions[i];
    if (entry->valid && !strcmp(entry->shm_seg.name, name))
      return &entry->shm_seg;
  }
  return NULL;
}

int e_shm_attach(e_memseg_t *region, const char *name) {
  const e_shmseg_t *found = find(name);
  if (!found)
    return E_ERR;
  off_t address = (off_t)found->paddr;
  *region = (e_memseg_t){E_SHARED_MEM, address, address, found->size, E_RDWR};
  return E_OK;
}

int e_shm_release(const char *name) { return find(name) ? E_OK : E_ERR; }
