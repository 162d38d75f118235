// The queue of transfers on channel 0. Linking this fills that channel's
// vector, which the loader then unmasks.

#include <eze/dma.h>
#include <eze/irq.h>

// Transfer n, counting from 0, has slot n % EZ_DMA_QUEUE_SIZE and ticket n + 1.
static struct {
  unsigned finished, queued;
  unsigned short slots[EZ_DMA_QUEUE_SIZE];
} queue;

static void start(unsigned transfer) {
  unsigned desc = queue.slots[transfer % EZ_DMA_QUEUE_SIZE];
  ez_dma_start(EZ_DMA0, (const ez_dma_desc *)desc);
}

__attribute__((interrupt("dma0"), disinterrupt)) void __eze_dma_handler(void) {
  if (++queue.finished != queue.queued)
    start(queue.finished);
}

void ez_dma_await(unsigned ticket) {
  ez_irq_disable();
  while ((int)(queue.finished - ticket) < 0)
    ez_sleep();
  ez_irq_enable();
}

unsigned ez_dma_enqueue(ez_dma_desc *desc) {
  ez_dma_desc *last = desc;
  while (last->config & EZ_DMA_CHAIN)
    last = (ez_dma_desc *)(last->config >> 16);
  last->config |= EZ_DMA_IRQ;

  unsigned transfer = queue.queued;
  ez_dma_await(transfer + 1 - EZ_DMA_QUEUE_SIZE);
  queue.slots[transfer % EZ_DMA_QUEUE_SIZE] = (unsigned)desc;
  ez_irq_disable();
  queue.queued = transfer + 1;
  if (queue.finished == transfer)
    ez_dma_start(EZ_DMA0, desc);
  ez_irq_enable();
  return transfer + 1;
}
