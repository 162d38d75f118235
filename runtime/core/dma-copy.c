// The blocking copy.

#include <eze/dma.h>
#include <eze/sections.h>

// Not on the stack, which some memory maps put beyond a descriptor's reach.
static ez_dma_desc copy_desc EZ_SECTION(".data_bank0");

void ez_dma_copy(void *to, const void *from, size_t size) {
  if (!size)
    return;
  ez_dma_set_copy(&copy_desc, to, from, size);
  ez_dma_start(EZ_DMA1, &copy_desc);
  // A call of ez_dma_wait would cost a frame, which is larger than the loop.
  while (EZ_MOVFS(dma1status) << 28 != 0) {
  }
  ez_compiler_barrier();
}
