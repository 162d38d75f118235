// The frame around each kernel. A kernel's file defines prepare, run and
// verify; the program prints the cycles that run took, and exits with 0 if the
// result is right.

#ifndef EZE_BENCH_DSP_BENCHMARK_H
#define EZE_BENCH_DSP_BENCHMARK_H

#include <stdbool.h>
#include <stdint.h>
#include <unistd.h>

#define KERNEL static __attribute__((noinline))

typedef struct {
  float re, im;
} complex_float;

static void prepare(void);
static void run(void);
static bool verify(void);

static volatile uint32_t seed = 0x9e3779b9;

// An input from -8 to 7 that no compiler can foresee. Sums of products of these
// are exact in float, in any order and with any rounding.
static inline int sample(uint32_t index) {
  uint32_t x = (index + 1) * seed;
  return (int)((x ^ x >> 15) * seed >> 28) - 8;
}

static inline void fill(float *values, int count, int first) {
  for (int i = 0; i < count; i++)
    values[i] = (float)sample(first + i);
}

// Any bits, for arrays of integers.
static inline void fill_bytes(void *array, int size, int first) {
  for (int i = 0; i < size; i++)
    ((uint8_t *)array)[i] =
        sample(first + (2 * i)) * 16 + sample(first + (2 * i) + 1) + 8;
}

// A size that no compiler can foresee.
static inline int at_run_time(int value) {
  volatile int hidden = value;
  return hidden;
}

// For comparing results with the host's. The two zeros of a float count alike.
static inline uint32_t checksum(const void *array, int size) {
  uint32_t sum = 0, word = 0;
  for (int i = 0; i < size; i++) {
    word = word << 8 | ((const uint8_t *)array)[i];
    if (i % 4 == 3 || i == size - 1)
      sum = (sum << 5 | sum >> 27) + (word == 0x80 ? 0 : word * 0x9e3779b9);
  }
  return sum;
}

static inline bool within(double a, double b, double tolerance) {
  return a - b <= tolerance && b - a <= tolerance;
}

#ifdef __epiphany__
static void start_timer(void) {
  enum { TIMER0_COUNTS_CLOCKS = 0x10 };
  uint32_t config;
  __asm__ volatile("movfs %0, config" : "=r"(config));
  __asm__ volatile("movts config, %0" : : "r"(config | TIMER0_COUNTS_CLOCKS));
  __asm__ volatile("movts ctimer0, %0" : : "r"(UINT32_MAX) : "memory");
}

static uint32_t elapsed_cycles(void) {
  uint32_t left;
  __asm__ volatile("movfs %0, ctimer0" : "=r"(left) : : "memory");
  return UINT32_MAX - left;
}
#else
static void start_timer(void) {}
static uint32_t elapsed_cycles(void) { return 0; }
#endif

// Not printf, since GCC's alone would overflow the core.
static void print_hexadecimal(uint32_t value) {
  char text[] = "0x00000000\n";
  for (int i = 9; value; i--, value >>= 4)
    text[i] = "0123456789abcdef"[value & 15];
  write(STDOUT_FILENO, text, sizeof text - 1);
}

int main(void) {
  // Called through a pointer, so that nothing moves across the timer.
  void (*volatile timed)(void) = run;
  prepare();
  start_timer();
  timed();
  print_hexadecimal(elapsed_cycles());
  return !verify();
}

#endif
