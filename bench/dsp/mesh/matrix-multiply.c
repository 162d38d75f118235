// The product of two 128 x 128 matrices on 4 x 4 cores, by Cannon's algorithm.
// Each core starts with its own block of both operands. DMA passes the blocks
// on while the core multiplies them; every move is inside the timed part.

#include "../benchmark.h"
#include <ezecore.h>

enum { MESH = 4, BLOCK = 32, N = MESH * BLOCK };

typedef float block[BLOCK * BLOCK];

KERNEL void multiply_add(float *restrict c, const float *restrict a,
                         const float *restrict b) {
  for (int i = 0; i < BLOCK; i++)
    for (int j = 0; j < BLOCK; j++) {
      float sum = c[i * BLOCK + j];
      for (int k = 0; k < BLOCK; k++)
        sum += a[i * BLOCK + k] * b[k * BLOCK + j];
      c[i * BLOCK + j] = sum;
    }
}

// One copy of each operand is in use while the other arrives.
static _Alignas(8) block a[2], b[2], c;

static struct transfer {
  ez_dma_desc descriptor;
  ez_core receiver;
} transfers[2];

static void send(ez_dma_channel channel, block *copies, unsigned in_use,
                 unsigned row, unsigned col) {
  struct transfer *transfer = &transfers[channel == EZ_DMA1];
  transfer->receiver = ez_core_at(row % MESH, col % MESH);
  ez_dma_set_copy(&transfer->descriptor,
                  ez_global(copies[!in_use], transfer->receiver),
                  copies[in_use], sizeof(block));
  ez_dma_start(channel, &transfer->descriptor);
}

static void start_shift(unsigned in_use, unsigned west, unsigned north) {
  unsigned row = ez_config.core_row, col = ez_config.core_col;
  send(EZ_DMA0, a, in_use, row, col - west);
  send(EZ_DMA1, b, in_use, row - north, col);
}

static void finish_shift(void) {
  ez_dma_wait(EZ_DMA0);
  ez_dma_wait(EZ_DMA1);
  ez_fence(transfers[0].receiver);
  ez_fence(transfers[1].receiver);
  ez_barrier();
}

static void run(void) {
  start_shift(0, ez_config.core_row, ez_config.core_col);
  for (unsigned step = 1; step <= MESH; step++) {
    finish_shift();
    if (step < MESH)
      start_shift(step % 2, 1, 1);
    multiply_add(c, a[step % 2], b[step % 2]);
  }
  ez_barrier();
}

// The index, in a whole matrix, of an element of this core's block.
static unsigned place(unsigned element) {
  unsigned row = ez_config.core_row * BLOCK + element / BLOCK;
  return row * N + ez_config.core_col * BLOCK + element % BLOCK;
}

static void prepare(void) {
  for (unsigned i = 0; i < BLOCK * BLOCK; i++) {
    a[0][i] = (float)sample(place(i));
    b[0][i] = (float)sample(N * N + place(i));
  }
  ez_barrier();
}

static bool verify(void) {
  for (unsigned i = 0; i < BLOCK * BLOCK; i++) {
    unsigned row = place(i) / N, col = place(i) % N;
    int expected = 0;
    for (unsigned k = 0; k < N; k++)
      expected += sample(row * N + k) * sample((N + k) * N + col);
    if (c[i] != (float)expected)
      return false;
  }
  return true;
}
