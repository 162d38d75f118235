// What the self-checking programs share. They are portable, so that the host's
// compiler can confirm what they expect.

#ifndef EZE_TEST_PROGRAMS_CHECK_H
#define EZE_TEST_PROGRAMS_CHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

// The exit status is the line of the check that failed.
#define CHECK(condition) ((condition) ? (void)0 : exit(__LINE__))

// The value, hidden from the optimiser so that the work is done at run time.
#define OPAQUE(value)                                                          \
  ({                                                                           \
    __typeof__((value) + 0) volatile hidden = (value);                         \
    hidden;                                                                    \
  })

#define NOINLINE __attribute__((noinline))
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static inline uint32_t next_random(uint32_t *state) {
  *state ^= *state << 13;
  *state ^= *state >> 17;
  return *state ^= *state << 5;
}

#endif
