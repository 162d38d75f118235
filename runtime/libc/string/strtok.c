// strtok, without newlib's state on the heap.

#include <string.h>

char *strtok(char *restrict text, const char *restrict separators) {
  static char *rest;
  return strtok_r(text, separators, &rest);
}
