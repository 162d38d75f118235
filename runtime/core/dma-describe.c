// The descriptor of a plain copy.

#include <eze/address.h>
#include <eze/dma.h>

void ez_dma_set_copy(ez_dma_desc *desc, void *to, const void *from,
                     size_t size) {
  desc->from = from;
  desc->to = to;
  unsigned misfit = (unsigned)to | (unsigned)from | size;
  unsigned config = EZ_DMA_ENABLE | EZ_DMA_MASTER | EZ_DMA_DOUBLE;
  if (!ez_core_of(to))
    config |= EZ_DMA_MESSAGE;
  unsigned shift = 3;
  for (; misfit << (31 - shift) << 1; shift--)
    config -= EZ_DMA_HALF;
  desc->config = config;
  desc->inner_strides = EZ_DMA_PAIR(1, 1) << shift;
  desc->counts = EZ_DMA_PAIR(0, 1) + (size >> shift);
}
