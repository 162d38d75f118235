/* The two DMA channels. Starting and waiting are compiler barriers. */

#ifndef EZE_DMA_H
#define EZE_DMA_H

#include <eze/registers.h>

EZ_BEGIN_C

/* The low 16 bits of the address of the channel's registers. */
typedef enum { EZ_DMA0 = 0x500, EZ_DMA1 = 0x520 } ez_dma_channel;
#define EZ_DMA_CHANNEL_BIT (EZ_DMA0 ^ EZ_DMA1)

/* Bits of a descriptor's config. */
enum {
  EZ_DMA_ENABLE = 1 << 0,
  EZ_DMA_MASTER = 1 << 1,
  EZ_DMA_CHAIN = 1 << 2,
  EZ_DMA_STARTUP = 1 << 3,
  EZ_DMA_IRQ = 1 << 4,
  EZ_DMA_BYTE = 0 << 5,
  EZ_DMA_HALF = 1 << 5,
  EZ_DMA_WORD = 2 << 5,
  EZ_DMA_DOUBLE = 3 << 5,
  EZ_DMA_MESSAGE = 1 << 10, /* a read is busy until its data has come back */
  EZ_DMA_SHIFT_INNER_FROM = 1 << 12,
  EZ_DMA_SHIFT_INNER_TO = 1 << 13,
  EZ_DMA_SHIFT_OUTER_FROM = 1 << 14,
  EZ_DMA_SHIFT_OUTER_TO = 1 << 15
};

/* It must lie below 64 KB, and stay unchanged until its transfer has begun. */
typedef struct __attribute__((__aligned__(8))) {
  unsigned config;        /* with the next descriptor's address above it */
  unsigned inner_strides; /* bytes after each element: from, then to */
  unsigned counts;        /* inner, then outer; each at least 1 */
  unsigned outer_strides; /* used instead after the last element of a row */
  const void *from;
  void *to;
} ez_dma_desc;

/* Packs two strides or two counts. */
#define EZ_DMA_PAIR(first, second)                                             \
  (((unsigned)(first) & 0xFFFF) | (unsigned)(second) << 16)

EZ_ROUTINE void ez_dma_set(ez_dma_desc *desc, unsigned config, void *to,
                           const void *from, unsigned counts,
                           unsigned inner_strides, unsigned outer_strides) {
  desc->config = config;
  desc->to = to;
  desc->from = from;
  desc->counts = counts;
  desc->inner_strides = inner_strides;
  desc->outer_strides = outer_strides;
}

/* Describes a plain copy, in the widest elements that the three allow. There
   must be from 1 to 65,535 of them. */
void ez_dma_set_copy(ez_dma_desc *desc, void *to, const void *from,
                     size_t size);

/* Describes a copy of a rectangle. Sizes and pitches are in bytes; both
   pitches must be less than 32 KB beyond row_size. */
EZ_INLINE void ez_dma_set_2d(ez_dma_desc *desc, void *to, int to_pitch,
                             const void *from, int from_pitch, size_t row_size,
                             unsigned rows) {
  unsigned misfit = (unsigned)to | (unsigned)from | row_size |
                    (unsigned)(to_pitch | from_pitch);
  unsigned shift = misfit & 1 ? 0 : misfit & 2 ? 1 : misfit & 4 ? 2 : 3;
  unsigned unit = 1U << shift, back = row_size - unit;
  unsigned message = (unsigned)to >> 20 ? 0 : EZ_DMA_MESSAGE;
  ez_dma_set(desc, EZ_DMA_ENABLE | EZ_DMA_MASTER | message | shift << 5, to,
             from, EZ_DMA_PAIR(row_size >> shift, rows),
             EZ_DMA_PAIR(unit, unit),
             EZ_DMA_PAIR(from_pitch - back, to_pitch - back));
}

/* Makes the channel go on to next when it has finished desc. */
EZ_INLINE void ez_dma_chain(ez_dma_desc *desc, const ez_dma_desc *next) {
  desc->config = EZ_DMA_PAIR(desc->config | EZ_DMA_CHAIN, next);
}

/* Not 0 until the channel has issued its last write: its state, shifted to the
   top four bits. */
EZ_ROUTINE unsigned ez_dma_busy(ez_dma_channel channel) {
  unsigned status = EZ_MOVFS(dma0status);
  if (channel & EZ_DMA_CHANNEL_BIT)
    status = EZ_MOVFS(dma1status);
  ez_compiler_barrier();
  return status << 28;
}

EZ_ROUTINE void ez_dma_wait(ez_dma_channel channel) {
  while (ez_dma_busy(channel)) {
  }
}

/* The channel must be idle. */
EZ_ROUTINE void ez_dma_start(ez_dma_channel channel, const ez_dma_desc *desc) {
  unsigned command = (unsigned)desc << 16 | EZ_DMA_STARTUP;
  if (channel & EZ_DMA_CHANNEL_BIT)
    EZ_MOVTS(dma1config, command);
  else
    EZ_MOVTS(dma0config, command);
  /* The status may still say idle in the very next instruction. */
  __asm__ volatile("nop");
}

/* Copies on channel 1, which must be idle, and waits. The size may be 0. */
void ez_dma_copy(void *to, const void *from, size_t size);

/* The queue runs transfers one after another on channel 0, from its interrupt.
   Both functions may sleep, and leave interrupts enabled. */
#define EZ_DMA_QUEUE_SIZE 8

/* Queues a descriptor or a chain, and returns its ticket. It sets EZ_DMA_IRQ in
   a chain's last descriptor; no other may have that bit. */
unsigned ez_dma_enqueue(ez_dma_desc *desc);

/* Returns once that transfer, and so every earlier one, is over. The ticket 0
   stands for none. */
void ez_dma_await(unsigned ticket);

EZ_END_C

#endif
