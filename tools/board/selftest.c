/* The cores' half of the self-test: results that only a chip can confirm, the
   runtime's primitives, and the cycles of what the model times. */

#include "selftest.h"
#include <ezecore.h>
#include <stdio.h>
#include <string.h>

struct Probe probes[MaxProbes];
static int count;

static void note(const char *name, unsigned value, int is_cycles) {
  strcpy(probes[count].Name, name);
  probes[count].Value = value;
  probes[count++].IsCycles = is_cycles;
}

/* Notes r0 after the instructions, which start with a in r0 and b in r1. */
#define RESULT(name, text, a, b)                                               \
  do {                                                                         \
    register unsigned r0 __asm__("r0") = (a), r1 __asm__("r1") = (b);          \
    __asm__ volatile(text                                                      \
                     : "+r"(r0), "+r"(r1)                                      \
                     :                                                         \
                     : "r2", "r3", "cc", "memory");                            \
    note(name, r0, 0);                                                         \
  } while (0)
#define FLAGS "\n movfs r0,status\n lsl r0,r0,#24\n lsr r0,r0,#28"
#define IN_MODE(bits, text)                                                    \
  "movfs r3,config\n mov r2,%%low(" bits ")\n movt r2,%%high(" bits            \
  ")\n orr r2,r2,r3\n movts config,r2\n" text "\n movts config,r3"

static void test_instructions(void) {
  RESULT("flags of 0x7fffffff + 1", "add r0,r0,r1" FLAGS, 0x7fffffff, 1);
  RESULT("flags of 0 - 1", "sub r0,r0,r1" FLAGS, 0, 1);
  RESULT("flags of a shift", "lsl r0,r0,r1" FLAGS, 3, 31);
  RESULT("shift by 33", "asr r0,r0,r1", 0x80000000, 33);
  RESULT("bitr", "bitr r0,r0", 0x12345678, 0);
  RESULT("fadd of a tie", "fadd r0,r0,r1", 0x4b800001, 0x3f800000);
  RESULT("fadd, truncating", IN_MODE("1", "fadd r0,r0,r1"), 0x4b800001,
         0x3f800000);
  RESULT("fadd of a denormal", "fadd r0,r0,r1", 1, 1);
  RESULT("fmul to a denormal", "fmul r0,r0,r1", 0x00800000, 0x3f000000);
  RESULT("fmul of 0 and infinity", "fmul r0,r0,r1", 0, 0x7f800000);
  RESULT("fmadd rounds once", "fmadd r0,r1,r1", 0xbf800002, 0x3f800001);
  RESULT("fix of 2.5", "fix r0,r0", 0x40200000, 0);
  RESULT("fix of 1e20", "fix r0,r0", 0x60ad78ec, 0);
  RESULT("fix of a NaN", "fix r0,r0", 0x7fc00000, 0);
  RESULT("float of 0x7fffffff", "float r0,r0", 0x7fffffff, 0);
  RESULT("imul", IN_MODE("0x80000", "imul r0,r0,r1"), 0x12345678, 0x9abcdef1);
}

static ez_mutex mutex;
static volatile unsigned total, letter;
static char near[1024] __attribute__((aligned(8)));
EZ_SHARED_DATA static unsigned char far[1024] __attribute__((aligned(8)));
EZ_CHANNEL(ring, unsigned, 2);

/* Every core runs this. */
static void test_primitives(void) {
  ez_core next = ez_neighbor(EZ_NEXT);
  for (int round = 0; round < 50; round++) {
    ez_mutex_lock(ez_global_first(&mutex));
    ++*EZ_REMOTE(&total, ez_config.group_id);
    ez_mutex_unlock(ez_global_first(&mutex));
  }
  *EZ_REMOTE(&letter, next) = ez_config.core_index;
  ez_fence(next);
  ez_barrier();
  note("count under a mutex", total, 0);
  note("write before a barrier", letter, 0);

  unsigned sum = 0;
  ez_channel_connect(ring, ez_global(ring, next));
  if (ez_config.core_index != 0)
    ez_channel_receive(ring, &sum);
  sum += ez_config.core_index;
  ez_channel_send(ring, &sum);
  if (ez_config.core_index == 0)
    ez_channel_receive(ring, &sum);
  note("sum round a ring of channels", sum, 0);
  ez_barrier();
}

static void test_dma(void) {
  near[1023] = 77;
  ez_dma_copy(far, near, sizeof near);
  ez_fence_at(far + sizeof far - 4);
  near[1023] = 0;
  ez_dma_copy(near, far, sizeof near);
  note("DMA to the DRAM and back", near[1023], 0);
}

#define CYCLES(name, action)                                                   \
  do {                                                                         \
    ez_timer_set(EZ_TIMER0, EZ_TIMER_MAX);                                     \
    unsigned before = ez_timer_start(EZ_TIMER0, EZ_EVENT_CLOCK);               \
    action;                                                                    \
    note(name, before - ez_timer_stop(EZ_TIMER0), 1);                          \
  } while (0)
/* The instructions 32 times, with the pointer as %0. */
#define REPEATED(name, text, pointer)                                          \
  CYCLES("32 " name,                                                           \
         __asm__ volatile(".rept 32\n" text "\n.endr" : : "r"(pointer) : "r0", \
                          "r1", "r2", "cc", "memory"))

static void time_probes(void) {
  void *neighbor = ez_global_core(near, 0, 1);
  void *corner =
      ez_global_core(near, ez_config.group_rows - 1, ez_config.group_cols - 1);
  CYCLES("nothing", (void)0);
  REPEATED("adds", "add r0,r0,#1", near);
  REPEATED("dependent fadds", "fadd r0,r0,r1", near);
  REPEATED("fadds, each with an add", "fadd r0,r1,r1\n add r2,r2,#1", near);
  REPEATED("loads, each used", "ldr r0,[%0]\n add r1,r0,#1", near);
  REPEATED("byte loads", "ldrb r0,[%0]", near);
  REPEATED("taken branches", "b 1f\n nop\n 1:", near);
  REPEATED("loads from a neighbour", "ldr r0,[%0]", neighbor);
  REPEATED("loads from the far corner", "ldr r0,[%0]", corner);
  REPEATED("stores to a neighbour", "str r0,[%0]", neighbor);
  REPEATED("loads from the DRAM", "ldr r0,[%0]", far);
  REPEATED("stores to the DRAM", "str r0,[%0]", far);
  CYCLES("DMA of 1 KB from a neighbour",
         ez_dma_copy(near, neighbor, sizeof near));
  CYCLES("DMA of 1 KB from the DRAM", ez_dma_copy(near, far, sizeof near));
  CYCLES("DMA of 1 KB to the DRAM", ez_dma_copy(far, near, sizeof near));
}

int main(void) {
  test_instructions();
  test_primitives();
  if (ez_config.core_index != 0)
    return 0;
  test_dma();
  note("a host call", (unsigned)fopen("no such file", "r"), 0);
  time_probes();
  return 0;
}
