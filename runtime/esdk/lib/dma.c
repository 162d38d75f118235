// e-lib: DMA by descriptor.

#include <e_dma.h>
#include <e_types.h>
#include <eze/dma.h>

static ez_dma_channel channel_of(e_dma_id_t id) {
  return EZ_DMA0 + id * (EZ_DMA1 - EZ_DMA0);
}

int e_dma_busy(e_dma_id_t channel) {
  if (channel > E_DMA_1)
    return E_ERR;
  return ez_dma_busy(channel_of(channel)) >> 28;
}

void e_dma_wait(e_dma_id_t channel) {
  while (e_dma_busy(channel) > 0) {
  }
}

int e_dma_start(e_dma_desc_t *desc, e_dma_id_t channel) {
  if (channel > E_DMA_1)
    return E_ERR;
  e_dma_wait(channel);
  ez_dma_start(channel_of(channel), (const ez_dma_desc *)desc);
  return E_OK;
}

void e_dma_set_desc(e_dma_id_t channel, unsigned config, e_dma_desc_t *next,
                    unsigned inner_from_stride, unsigned inner_to_stride,
                    unsigned inner_count, unsigned outer_count,
                    unsigned outer_from_stride, unsigned outer_to_stride,
                    void *from, void *to, e_dma_desc_t *desc) {
  e_dma_wait(channel);
  desc->config = (unsigned)next << 16 | config;
  desc->inner_stride = EZ_DMA_PAIR(inner_from_stride, inner_to_stride);
  desc->count = EZ_DMA_PAIR(inner_count, outer_count);
  desc->outer_stride = EZ_DMA_PAIR(outer_from_stride, outer_to_stride);
  desc->src_addr = from;
  desc->dst_addr = to;
}
