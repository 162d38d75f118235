/* A simple integer loop, which builds for the host and for the chip. On a mesh,
   only the first BUSY cores run it, and the others go to sleep. */

#ifdef __epiphany__
#include <ezecore.h>
#define IS_BUSY (ez_config.core_index < BUSY)
#else
#define IS_BUSY 1
#endif

volatile unsigned passes = PASSES, result;

int main(void) {
#ifdef STORES
  volatile
#endif
      unsigned sum = 0;
  for (unsigned i = IS_BUSY ? passes : 0; i != 0; i--)
    sum += i ^ sum >> 3;
  result = sum;
  return 0;
}
