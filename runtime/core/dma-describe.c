// The descriptor of a plain copy.

#include <eze/address.h>
#include <eze/dma.h>

typedef struct __attribute__((packed, aligned(2), may_alias)) {
  unsigned short first, second;
} pair;

void ez_dma_set_copy(ez_dma_desc *desc, void *to, const void *from,
                     size_t size) {
  desc->from = from;
  desc->to = to;
  unsigned config = EZ_DMA_ENABLE | EZ_DMA_MASTER | EZ_DMA_DOUBLE;
  if (!ez_core_of(to))
    config |= EZ_DMA_MESSAGE;
  // Each of the three low bits that must be shifted out halves the element.
  for (unsigned misfit = ((unsigned)to | (unsigned)from | size) << 29; misfit;
       misfit <<= 1)
    config -= EZ_DMA_HALF;
  desc->config = config;

  unsigned shift = config >> 5 & 31;
  *(pair *)&desc->counts = (pair){size >> shift, 1};
  *(pair *)&desc->inner_strides = (pair){1U << shift, 1U << shift};
}
