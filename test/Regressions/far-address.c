/* Shortening addresses to 16 bits must never drop the upper half of a pointer to external memory or of a pointer constant. */
#include <stdint.h>

#define KEEP __attribute__((noinline))
#ifdef __epiphany__
#define FAR_DATA __attribute__((section("shared_dram")))
#define FAR_CODE __attribute__((section("code_dram")))
#else
#define FAR_DATA
#define FAR_CODE
#endif

FAR_DATA uint32_t far_words[4] = {11, 22, 33, 44};
uint32_t near_words[4] = {1, 2, 3, 4};

KEEP uint32_t near_twice(uint32_t v) { return v + v; }
FAR_CODE KEEP uint32_t far_call(uint32_t v) {
  return near_twice(v) + near_words[3];
}
KEEP uintptr_t as_number(const void *p) { return (uintptr_t)p; }

/* Filled in by full-width data relocations, so they show the true addresses. */
static uint32_t *volatile true_data = &far_words[2];
static uint32_t (*volatile true_code)(uint32_t) = far_call;
static volatile uint32_t five = 5;

int main(void) {
  if (as_number((const void *)(uintptr_t)0x8f000040u) != 0x8f000040u)
    return 1;
  if (as_number((const void *)(uintptr_t)0x00010000u) != 0x00010000u)
    return 2;
  if (as_number(&far_words[2]) != (uintptr_t)true_data)
    return 3;
  far_words[2] = five;
  if (*true_data != 5)
    return 4;
  if (true_code != far_call)
    return 5;
  if (far_call(five) != 14)
    return 6;
  return 0;
}
