/* Cannon's matrix multiplication in the eSDK's style. Model-written. */
#include "sample.h"
#include <e_lib.h>
#include <string.h>

#define N 8
#define MAX_CORES 16

typedef struct {
  unsigned row, col, number, side;
  float *a[2], *b[2], *west[2], *north[2];
  int turn;
  volatile e_barrier_t barriers[MAX_CORES];
  volatile e_barrier_t *targets[MAX_CORES];
} core_t;

core_t me;
float a[2][N * N] ALIGN(8), b[2][N * N] ALIGN(8), c[N * N] ALIGN(8);
e_dma_desc_t descriptors[2];

void init(void) {
  e_coords_from_coreid(e_get_coreid(), &me.row, &me.col);
  me.side = e_group_config.group_cols;
  me.number = me.row * me.side + me.col;
  for (int i = 0; i < 2; i++) {
    unsigned row, col;
    me.a[i] = a[i];
    me.b[i] = b[i];
    e_neighbor_id(E_PREV_CORE, E_ROW_WRAP, &row, &col);
    me.west[i] = e_get_global_address(row, col, a[i]);
    e_neighbor_id(E_PREV_CORE, E_COL_WRAP, &row, &col);
    me.north[i] = e_get_global_address(row, col, b[i]);
  }
  e_barrier_init(me.barriers, me.targets);
}

void load(void) {
  unsigned skew = (me.row + me.col) % me.side;
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
      a[0][i * N + j] = (me.row * N + i) + (skew * N + j) % 5;
      b[0][i * N + j] = (skew * N + i) % 7 + (me.col * N + j);
    }
  memset(c, 0, sizeof c);
}

void multiply_add(const float *x, const float *y, float *sum, int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        sum[i * n + j] += x[i * n + k] * y[k * n + j];
}

void send(e_dma_id_t channel, float *to, float *from) {
  e_dma_set_desc(channel, E_DMA_ENABLE | E_DMA_MASTER | E_DMA_DWORD, NULL, 8, 8,
                 N / 2, N, 8, 8, from, to, &descriptors[channel]);
  e_dma_start(&descriptors[channel], channel);
}

int main(void) {
  init();
  load();
  e_barrier(me.barriers, me.targets);
  for (unsigned step = 0; step < me.side; step++) {
    send(E_DMA_0, me.west[1 - me.turn], me.a[me.turn]);
    send(E_DMA_1, me.north[1 - me.turn], me.b[me.turn]);
    multiply_add(me.a[me.turn], me.b[me.turn], c, N);
    e_dma_wait(E_DMA_0);
    e_dma_wait(E_DMA_1);
    me.turn = 1 - me.turn;
    e_barrier(me.barriers, me.targets);
  }
  mix_bytes(c, sizeof c);
  return me.number ? 0 : report();
}
