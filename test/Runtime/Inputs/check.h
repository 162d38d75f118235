// What the tests that run on the cores share.

#ifndef TEST_CHECK_H
#define TEST_CHECK_H

#include <unistd.h>

// A failure exits with its line, which a status of 8 bits must not turn into 0.
#define CHECK(condition)                                                       \
  ((condition) ? (void)0 : _exit(__LINE__ < 255 ? __LINE__ : 255))

static inline void spin(unsigned turns) {
  while (turns--)
    __asm__ volatile("nop");
}

#endif
