// Handlers and their callees stay, and the manager leaves the program's DMA alone.
// RUN: eze-cc -feze-cache-size=0 %s -o %t
// RUN: eze-run --timing --max-cycles 20000000 %t && eze-run --seed 2 %t
// RUN: eze-size --placement %t | FileCheck %s
// CHECK-DAG: fixed {{.*}} on_tick {{ *}}an interrupt handler may run it
// CHECK-DAG: fixed {{.*}} count {{ *}}an interrupt handler may run it
// CHECK-DAG: fixed {{.*}} transfer {{ *}}it is volatile, or other cores may use it
// CHECK-DAG: cached {{.*}} ping

#include <ezecore.h>

#define APART __attribute__((noinline)) static

static volatile int ticks, one = 1;
APART void count(char step) { ticks += step; }
static void (*volatile action)(char) = count;

__attribute__((interrupt("timer0"))) void on_tick(void) {
  action(1);
  ez_timer_set(EZ_TIMER0, 301);
}

APART int pong(int n);
APART int ping(int n) { return n ? pong(n - 1) + one : 0; }
APART int pong(int n) { return ping(n) * one; }

EZ_SHARED_DATA unsigned source[512];
static volatile unsigned copy[512], spinning[2];
static ez_dma_desc transfer;

int main(void) {
  ez_irq_mask(EZ_IRQ_BIT(EZ_IRQ_TIMER0), 0);
  ez_timer_set(EZ_TIMER0, 1);
  ez_timer_select(EZ_TIMER0, EZ_EVENT_CLOCK);

  // Misses while a transfer is under way, and while its registers are half set.
  source[511] = 42;
  ez_dma_set_copy(&transfer, (void *)copy, source, sizeof source);
  ez_dma_start(EZ_DMA1, &transfer);
  if (ping(5) != 5)
    return 1;
  ez_dma_wait(EZ_DMA1);
  EZ_MOVTS(dma1srcaddr, 0x1234);
  if (ping(3) != 3 || EZ_MOVFS(dma1srcaddr) != 0x1234 || copy[511] != 42)
    return 2;

  // Interrupts that were off stay off.
  ez_irq_disable();
  int before = ticks;
  if (ping(3) != 3 || ticks != before || before == 0)
    return 3;

  // A transfer that never ends.
  ez_dma_set_copy(&transfer, (void *)spinning, (void *)(spinning + 1), 4);
  ez_dma_chain(&transfer, &transfer);
  ez_dma_start(EZ_DMA0, &transfer);
  int result = ping(2);
  ez_timer_select(EZ_TIMER0, EZ_EVENT_NONE);
  EZ_MOVTS(dma0config, 0);
  return result == 2 ? 0 : 4;
}
