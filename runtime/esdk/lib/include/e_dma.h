/* e-lib: DMA. */

#ifndef E_DMA_H
#define E_DMA_H

#include <e_common.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { E_DMA_0, E_DMA_1 } e_dma_id_t;

typedef enum {
  E_DMA_ENABLE = 1 << 0,
  E_DMA_MASTER = 1 << 1,
  E_DMA_CHAIN = 1 << 2,
  E_DMA_STARTUP = 1 << 3,
  E_DMA_IRQEN = 1 << 4,
  E_DMA_BYTE = 0 << 5,
  E_DMA_HWORD = 1 << 5,
  E_DMA_WORD = 2 << 5,
  E_DMA_DWORD = 3 << 5,
  E_DMA_MSGMODE = 1 << 10,
  E_DMA_SHIFT_SRC_IN = 1 << 12,
  E_DMA_SHIFT_DST_IN = 1 << 13,
  E_DMA_SHIFT_SRC_OUT = 1 << 14,
  E_DMA_SHIFT_DST_OUT = 1 << 15
} e_dma_config_t;

typedef struct ALIGN(8) {
  unsigned config, inner_stride, count, outer_stride;
  void *src_addr, *dst_addr;
} e_dma_desc_t;

int e_dma_busy(e_dma_id_t channel);
void e_dma_wait(e_dma_id_t channel);

/* These wait for the channel first. e_dma_copy uses channel 1. */
int e_dma_start(e_dma_desc_t *desc, e_dma_id_t channel);
int e_dma_copy(void *to, void *from, size_t size);
void e_dma_set_desc(e_dma_id_t channel, unsigned config, e_dma_desc_t *next,
                    unsigned inner_from_stride, unsigned inner_to_stride,
                    unsigned inner_count, unsigned outer_count,
                    unsigned outer_from_stride, unsigned outer_to_stride,
                    void *from, void *to, e_dma_desc_t *desc);

#ifdef __cplusplus
}
#endif

#endif
