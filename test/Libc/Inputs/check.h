// Ends a test program with the number of the line whose condition is false.

#include <unistd.h>

#define REQUIRE(condition)                                                     \
  ((condition) ? (void)0 : _exit(1 + (__LINE__ - 1) % 255))
