/* Formats numbers. */
#include "sample.h"
#define STB_SPRINTF_IMPLEMENTATION
#define STB_SPRINTF_NOUNALIGNED
#include <stb/stb_sprintf.h>

int main(void) {
  char line[100];
  for (int i = 0; i < 20; i++) {
    int number = next_random();
    mix_bytes(line,
              stbsp_snprintf(line, sizeof line, "%-12d %#x %s %.3f %g", number,
                             number, "text", number / 64.0, 1.0 / number));
  }
  return report();
}
