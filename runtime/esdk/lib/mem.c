// e-lib: copies by the processor.

#include <e_mem.h>
#include <eze/address.h>

static void *resolve(const void *remote, unsigned row, unsigned col,
                     const void *address) {
  e_objtype_t type = *(const e_objtype_t *)remote;
  if (type == E_EPI_GROUP)
    return e_get_global_address(row, col, address);
  unsigned base = type == E_SHARED_MEM
                      ? (unsigned)((const e_memseg_t *)remote)->ephy_base
                      : e_emem_config.base;
  return (void *)(base + (unsigned)address);
}

void *e_read(const void *remote, void *to, unsigned row, unsigned col,
             const void *from, size_t size) {
  void *far = resolve(remote, row, col, from);
  ez_copy(to, far, size);
  return far;
}

void *e_write(const void *remote, const void *from, unsigned row, unsigned col,
              void *to, size_t size) {
  void *far = resolve(remote, row, col, to);
  ez_copy(far, from, size);
  return far;
}
