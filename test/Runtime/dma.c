// Copies at every alignment, rectangles and chains.
// RUN: %cc %s -o %t.c.elf
// RUN: %cc %s %asm -o %t.asm.elf
// RUN: eze-run --seed 1 %t.c.elf
// RUN: eze-run --seed 1 %t.asm.elf

#include "check.h"
#include <ezecore.h>

#define ALIGNED __attribute__((aligned(8)))

static unsigned char source[128] ALIGNED, target[128] ALIGNED;
static unsigned char shared[128] ALIGNED EZ_SHARED_DATA;

static void clear(void) {
  for (unsigned i = 0; i < sizeof target; i++)
    target[i] = 0;
}

static void check_range(unsigned to, unsigned from, unsigned size) {
  for (unsigned i = 0; i < 48; i++)
    CHECK(target[i] == (i - to < size ? source[i - to + from] : 0));
}

static void copies(void) {
  static const unsigned char offsets[] = {0, 1, 2, 4, 8};
  static const unsigned char sizes[] = {0, 1, 2, 4, 7, 8, 12, 32};
  for (unsigned t = 0; t < sizeof offsets; t++)
    for (unsigned f = 0; f < sizeof offsets; f++)
      for (unsigned s = 0; s < sizeof sizes; s++) {
        clear();
        ez_dma_copy(target + offsets[t], source + offsets[f], sizes[s]);
        check_range(offsets[t], offsets[f], sizes[s]);
      }

  clear();
  ez_dma_copy(shared, source, 40);
  ez_fence_at(&shared[127]);
  ez_dma_copy(target, shared, 40);
  check_range(0, 0, 40);
}

static void widest_elements(void) {
  ez_dma_desc desc;
  for (unsigned shift = 0; shift < 5; shift++) {
    unsigned fits = shift < 3 ? shift : 3;
    ez_dma_set_copy(&desc, shared, source + (1 << shift), 64);
    CHECK(desc.config == (EZ_DMA_ENABLE | EZ_DMA_MASTER | fits << 5));
    CHECK(desc.counts == EZ_DMA_PAIR(64 >> fits, 1));
    CHECK(desc.inner_strides == EZ_DMA_PAIR(1 << fits, 1 << fits));
  }
}

static void run(ez_dma_channel channel, const ez_dma_desc *desc) {
  clear();
  CHECK(!ez_dma_busy(channel));
  ez_dma_start(channel, desc);
  ez_dma_wait(channel);
  CHECK(!ez_dma_busy(channel));
}

static void rectangles(ez_dma_channel channel) {
  ez_dma_desc desc;
  for (unsigned width = 1; width <= 8; width++) {
    ez_dma_set_2d(&desc, target, 8, source + 16, 16, width, 3);
    run(channel, &desc);
    for (unsigned i = 0; i < 40; i++)
      CHECK(target[i] ==
            (i < 24 && i % 8 < width ? source[16 + i / 8 * 16 + i % 8] : 0));
  }

  // Transposes 2 x 3 bytes, which takes a negative stride.
  ez_dma_set(&desc, EZ_DMA_ENABLE | EZ_DMA_MASTER | EZ_DMA_BYTE, target, source,
             EZ_DMA_PAIR(3, 2), EZ_DMA_PAIR(1, 2), EZ_DMA_PAIR(1, -3));
  run(channel, &desc);
  for (unsigned i = 0; i < 6; i++)
    CHECK(target[i] == source[i % 2 * 3 + i / 2]);
}

static void chain(ez_dma_channel channel) {
  ez_dma_desc descs[2];
  ez_dma_set_copy(&descs[0], target + 3, source + 1, 9);
  ez_dma_set_copy(&descs[1], target + 12, source + 10, 20);
  ez_dma_chain(&descs[0], &descs[1]);
  run(channel, descs);
  check_range(3, 1, 29);
}

static void channels_differ(void) {
  static char large[2][2000];
  ez_dma_desc desc;
  ez_dma_set_copy(&desc, large[0], large[1], 1999);
  ez_dma_start(EZ_DMA1, &desc);
  CHECK(ez_dma_busy(EZ_DMA1) && !ez_dma_busy(EZ_DMA0));
  ez_dma_wait(EZ_DMA1);
}

int main(void) {
  for (unsigned i = 0; i < sizeof source; i++)
    source[i] = i + 1;
  copies();
  widest_elements();
  for (unsigned channel = EZ_DMA0; channel <= EZ_DMA1; channel += 0x20) {
    rectangles(channel);
    chain(channel);
  }
  channels_differ();
  return 0;
}
