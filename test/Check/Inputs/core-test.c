/* Calls every routine of libezecore that one core can run. A timer's handler
   stands in for whoever would end a wait. */
#include <ezecore.h>

static _Alignas(8) char source[512], target[512];
static void (*volatile pending)(void);

__attribute__((interrupt("timer1"))) static void on_timer(void) {
  if (pending)
    pending();
  pending = 0;
}

static void later(void (*action)(void)) {
  pending = action;
  EZ_MOVTS(ctimer1, 600);
  ez_timer_select(EZ_TIMER1, EZ_EVENT_CLOCK);
}

static void refill(unsigned seed) {
  for (unsigned i = 0; i < sizeof source; i++) {
    source[i] = seed + 7 * i;
    target[i] = 0;
  }
}

static void copies(void) {
  ez_core east = ez_core_id() + 1;
  for (unsigned i = 0; i < 40; i++) {
    refill(i);
    ez_copy(target + i % 4, source + i / 4 % 4, i % 19);
    ez_write(target + i % 8, source, i, east);
    ez_read(target + 64, target + i % 8, i, east);
    ez_global_address(i % 2 ? source : ez_global(source, east), i % 4, i % 3);
    ez_fence(east + i % 2);
  }
}

static void registers(void) {
  for (unsigned i = 0; i < 8; i++) {
    ez_reg_write(EZ_REG_MULTICAST, i);
    ez_reg_read(EZ_REG_MULTICAST);
    ez_irq_mask(EZ_IRQ_BIT(EZ_IRQ_MESSAGE), -(i % 2));
    ez_irq_restore(i % 2);
    ez_irq_set(ez_core_id(), (i % 2) << EZ_IRQ_MESSAGE);
    ez_irq_clear(ez_core_id(), EZ_IRQ_BIT(EZ_IRQ_MESSAGE));
    ez_irq_attach(EZ_IRQ_MEMORY_FAULT + i % 2 * 3, on_timer);
  }
  ez_irq_enable();
}

/* No version has an FPU instruction, so these timers stand still. */
static void timers(void) {
  for (ez_timer timer = EZ_TIMER0; timer <= EZ_TIMER1; timer += EZ_TIMER0) {
    ez_timer_set(timer, 1000 + timer);
    ez_timer_start(timer, EZ_EVENT_FPU_INSTRUCTION);
    ez_timer_get(timer);
    ez_timer_stop(timer);
    ez_timer_wait(timer, 300);
  }
}

static void dma(void) {
  static ez_dma_desc descs[10];
  for (unsigned i = 0; i < 16; i++) {
    ez_dma_channel channel = i % 2 ? EZ_DMA1 : EZ_DMA0;
    refill(i);
    ez_dma_copy(target + i % 8, source + i / 2, 12 * i);
    ez_dma_set(descs, i, target, source, i + 1, i + 2, i + 3);
    ez_dma_set_copy(descs, i % 3 ? target + i % 8 : ez_global_self(target),
                    source + 256 % (i + 1), 256);
    ez_dma_busy(channel);
    ez_dma_start(channel, descs);
    ez_dma_wait(channel);
  }
  ez_dma_set_copy(descs, target + 1, source, 400);
  ez_dma_set_copy(descs + 1, target, source + 9, 1);
  ez_dma_chain(descs, descs + 1);
  for (unsigned i = 0; i < 10; i++) {
    refill(i);
    ez_dma_await(ez_dma_enqueue(descs));
  }
}

static ez_wait_group work;
static void finish_work(void) { work.count = 0; }
static void unlock(void) { work.lock = 0; }

static void waits(void) {
  ez_mutex *lock = ez_global_self(&work.lock);
  ez_mutex_trylock(lock);
  ez_mutex_trylock(lock);
  later(unlock);
  ez_mutex_lock(lock);
  ez_mutex_unlock(lock);

  ez_wake(ez_global_self(&work.count), 3);
  ez_wait(&work.count, 2);
  later(finish_work);
  ez_wait(&work.count, 3);
  ez_wait_group_add(ez_global_self(&work), 2);
  later(finish_work);
  ez_wait_group_wait(&work);

  ez_irq_disable();
  later(0);
  ez_sleep();
  ez_irq_enable();
}

EZ_CHANNEL(loop, int, 2);

static void close_it(void) { loop->arrived ^= 1; }

static void channels(void) {
  const ez_case cases[] = {{0, EZ_SEND}, {loop, EZ_RECEIVE}, {loop, EZ_SEND}};
  ez_channel_connect(loop, ez_global_self(loop));
  for (int item = 0, got; item < 8; item++) {
    ez_select(cases, 3, item % 4 - 1);
    ez_channel_send(loop, &item);
    if (item % 2) {
      ez_select(cases, 3, 1);
      ez_channel_receive(loop, &got);
      ez_channel_receive(loop, &got);
    }
  }
  ez_channel_close(loop);
  ez_channel_receive(loop, target);
  later(close_it);
  ez_select(cases, 2, -1);
}

extern volatile unsigned char __eze_barrier[];
static void arrive(void) { __eze_barrier[1] = 1; }
static void release(void) { __eze_barrier[0] = 0; }

static void barriers(void) {
  volatile ez_config_t *group = (ez_config_t *)0x28;
  ez_barrier();
  group->group_cols = group->group_size = 2;
  later(arrive);
  ez_barrier();
  group->core_index = 1;
  later(release);
  ez_barrier();
  /* With its wires cut, the core is a chip of its own. */
  ez_reg_write(EZ_REG_MESHCONFIG, 0xF000);
  ez_chip_barrier();
}

int main(void) {
  copies();
  registers();
  timers();
  dma();
  waits();
  channels();
  barriers();
}
