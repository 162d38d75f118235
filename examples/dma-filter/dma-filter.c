// Filters a signal in the DRAM block by block. While the core works on one
// block, the DMA queue fetches the next and sends away the last.

#include "filter.h"
#include <ezecore.h>

static struct buffer {
  int16_t in[BLOCK + MARGIN], out[BLOCK];
  ez_dma_desc fetch, send;
  unsigned fetched, sent; // tickets
} buffers[2];

static void fetch(struct buffer *buffer, const int16_t *from) {
  ez_dma_set_copy(&buffer->fetch, buffer->in, from, sizeof buffer->in);
  buffer->fetched = ez_dma_enqueue(&buffer->fetch);
}

static void send(struct buffer *buffer, int16_t *to) {
  ez_dma_set_copy(&buffer->send, to, buffer->out, sizeof buffer->out);
  buffer->sent = ez_dma_enqueue(&buffer->send);
}

int main(const int16_t *input, int16_t *output, unsigned blocks) {
  if (!blocks)
    return 0;
  fetch(&buffers[0], input);
  for (unsigned block = 0; block < blocks; block++) {
    struct buffer *buffer = &buffers[block % 2];
    if (block + 1 < blocks)
      fetch(&buffers[(block + 1) % 2], input + (block + 1) * BLOCK);
    // The queue keeps its order, so this buffer's last block has left, too.
    ez_dma_await(buffer->fetched);
    for (int i = 0; i < BLOCK; i++)
      buffer->out[i] = smooth(buffer->in + i);
    send(buffer, output + block * BLOCK);
  }
  ez_dma_await(buffers[(blocks - 1) % 2].sent);

  // The host reads the output once it sees the exit, so it must have arrived.
  static unsigned char scratch[16] EZ_SHARED_DATA;
  ez_fence_at(&scratch[ez_config.core_index]);
  return 0;
}
