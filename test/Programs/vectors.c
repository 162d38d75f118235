// GNU vector types, which the chip has no instructions for.

#include "check.h"

typedef int32_t ints __attribute__((vector_size(16)));
typedef uint8_t bytes __attribute__((vector_size(8)));
typedef float floats __attribute__((vector_size(8)));

NOINLINE static ints maximum(ints a, ints b) {
  ints greater = a > b;
  return (a & greater) | (b & ~greater);
}

NOINLINE static bytes average(bytes a, bytes b) {
  return (a & b) + ((a ^ b) >> 1);
}

NOINLINE static floats scale(float k, floats v) { return v * k + v; }

int main(void) {
  ints m = maximum((ints){OPAQUE(1), -5, 7, 0}, (ints){2, -6, 3, -1}) * 3;
  CHECK(m[0] == 6 && m[1] == -15 && m[OPAQUE(2)] == 21 && m[3] == 0);
  bytes mean = OPAQUE(&average)((bytes){255, 0, 9, 0, 0, 0, 0, 200},
                                (bytes){253, 1, 1, 0, 0, 0, 0, 100});
  CHECK(mean[0] == 254 && mean[1] == 0 && mean[2] == 5 && mean[7] == 150);
  floats f = OPAQUE(&scale)(2, (floats){1.5f, -4});
  CHECK(f[0] == 4.5f && f[1] == -12);
}
