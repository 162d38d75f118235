#include "support.h"
#include <unistd.h>

void report(u32 value) {
  char line[9];
  for (int i = 7; i >= 0; i--, value >>= 4)
    line[i] = "0123456789abcdef"[value & 15];
  line[8] = '\n';
  write(1, line, sizeof line);
}
