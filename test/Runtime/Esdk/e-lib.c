// e-lib on a group whose sides are no powers of 2, under the eSDK's map.
// RUN: %cc %s -T %ldf/internal.ldf -le-lib -o %t.internal.elf
// RUN: %cc %s -T %ldf/fast.ldf -le-lib -O0 -o %t.fast.elf
// RUN: eze-run --rows 2 --cols 3 --seed 1 %t.internal.elf
// RUN: eze-run --rows 2 --cols 3 %t.fast.elf

#include "check.h"
#include <e-lib.h>

#define ROW e_group_config.core_row
#define COL e_group_config.core_col

static volatile e_barrier_t flags[6], *targets[6];

static void check_neighbor(e_coreid_wrap_t direction, e_coreid_wrap_t wrap,
                           unsigned index) {
  unsigned row, col;
  e_neighbor_id(direction, wrap, &row, &col);
  CHECK(row == index / 3 && col == index % 3);
}

static void positions(void) {
  unsigned row, col, me = ROW * 3 + COL;
  CHECK((unsigned)&e_group_config == 0x28 && e_emem_config.base == 0x8E000000);
  e_coords_from_coreid(e_get_coreid(), &row, &col);
  CHECK(row == ROW && col == COL);
  CHECK(e_coreid_from_coords(row, col) == e_get_coreid());

  check_neighbor(E_NEXT_CORE, E_GROUP_WRAP, (me + 1) % 6);
  check_neighbor(E_PREV_CORE, E_GROUP_WRAP, (me + 5) % 6);
  check_neighbor(E_NEXT_CORE, E_ROW_WRAP, ROW * 3 + (COL + 1) % 3);
  check_neighbor(E_PREV_CORE, E_ROW_WRAP, ROW * 3 + (COL + 2) % 3);
  check_neighbor(E_NEXT_CORE, E_COL_WRAP, (me + 3) % 6);

  void *far = e_get_global_address(1, 2, (void *)0x100);
  CHECK(far == (void *)0x84A00100 && e_get_global_address(0, 0, far) == far);
  CHECK(e_is_on_core(far) == (me == 5));
  CHECK(e_is_on_core(e_get_global_address(E_SELF, 0, (void *)0x100)));
}

static void timers(void) {
  CHECK(e_ctimer_set(E_CTIMER_1, E_CTIMER_MAX) == 0xFFFFFFFF);
  e_ctimer_start(E_CTIMER_1, E_CTIMER_CLK);
  CHECK((e_reg_read(E_REG_CONFIG) & 0xFF0) == 0x100);
  e_wait(E_CTIMER_0, 3000);
  unsigned left = e_ctimer_stop(E_CTIMER_1);
  CHECK(E_CTIMER_MAX - left >= 3000 && e_ctimer_get(E_CTIMER_0) == 0);
  CHECK(e_ctimer_get(E_CTIMER_1) == left && e_reg_read(E_REG_CTIMER1) == left);
  CHECK(e_ctimer_get((e_ctimer_id_t)E_REG_CTIMER0) == left);
  e_reg_write(E_REG_CTIMER1, 5);
  CHECK(e_reg_read(E_REG_CTIMER1) == 5);
}

static void copies(void) {
  static char text[8] ALIGN(8), got[8] ALIGN(8);
  for (int i = 0; i < 8; i++)
    text[i] = 'a' + COL + i;
  e_barrier(flags, targets);
  CHECK(e_read(&e_group_config, got, 0, 2, text, 7) ==
        e_get_global_address(0, 2, text));
  CHECK(got[0] == 'c' && got[6] == 'i' && got[7] == 0);
  CHECK(e_dma_copy(got, e_get_global_address(1, 1, text), 8) == E_OK);
  CHECK(got[0] == 'b' && got[7] == 'i');

  extern unsigned dma_data_size[8];
  CHECK(dma_data_size[COL * 2] == (COL == 0 ? E_DMA_DWORD : COL * E_DMA_HWORD));

  static e_dma_desc_t reverse;
  e_dma_set_desc(E_DMA_0, E_DMA_ENABLE | E_DMA_MASTER | E_DMA_BYTE, NULL, -1, 1,
                 8, 1, 0, 0, text + 7, got, &reverse);
  CHECK(e_dma_start(&reverse, 2) == E_ERR && e_dma_busy(2) == E_ERR);
  CHECK(e_dma_start(&reverse, E_DMA_0) == E_OK);
  e_dma_wait(E_DMA_0);
  CHECK(got[0] == text[7] && got[7] == text[0] && !e_dma_busy(E_DMA_0));

  char *offset = (char *)0x1800000 + 8 * (ROW * 3 + COL);
  volatile char *far = e_write(&e_emem_config, text, 0, 0, offset, 8);
  CHECK(far == offset + 0x8E000000);
  while (far[7] != text[7]) {
  }
}

static volatile int signals;
__attribute__((interrupt)) static void on_signal(int unused) {
  (void)unused;
  signals++;
}

static void interrupts(void) {
  unsigned row, col;
  e_irq_attach(E_USER_INT, on_signal);
  e_irq_global_mask(E_TRUE);
  e_irq_mask(E_USER_INT, E_FALSE);
  e_irq_set(ROW, COL, E_USER_INT);
  while (!(e_reg_read(E_REG_ILAT) & 1 << E_USER_INT)) {
  }
  e_irq_clear(ROW, COL, E_USER_INT);
  while (e_reg_read(E_REG_ILAT) & 1 << E_USER_INT) {
  }
  e_irq_global_mask(E_FALSE);
  CHECK(signals == 0);

  e_barrier(flags, targets);
  e_neighbor_id(E_NEXT_CORE, E_GROUP_WRAP, &row, &col);
  e_irq_set(row, col, E_USER_INT);
  while (signals != 1) {
  }
}

int main(void) {
  e_barrier_init(flags, targets);
  positions();
  timers();
  copies();
  interrupts();
  return 0;
}
