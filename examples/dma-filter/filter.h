// What the host and the cores agree on.

#ifndef FILTER_H
#define FILTER_H

#include <stdint.h>

// A block of output needs MARGIN more samples of input.
enum { BLOCK = 256, MARGIN = 4 };

// A low-pass filter with the weights 1 4 6 4 1.
static inline int16_t smooth(const int16_t *x) {
  return (x[0] + 4 * x[1] + 6 * x[2] + 4 * x[3] + x[4]) >> 4;
}

#endif
