// e-lib: the blocking copy, apart because it brings a descriptor with it.

#include <e_dma.h>
#include <e_types.h>
#include <eze/dma.h>

int e_dma_copy(void *to, void *from, size_t size) {
  ez_dma_wait(EZ_DMA1);
  ez_dma_copy(to, from, size);
  return E_OK;
}
