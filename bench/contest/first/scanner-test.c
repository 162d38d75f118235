#include "../check.h"

int kernel(const char *s);

int main(void) {
  for (int i = 0; i < 600; i++) {
    char s[24];
    for (int k = 0; k < 24; k++)
      s[k] = below(24) ? "ab+-,,,\"\"\\\xa2"[below(11)] : '\n';
    s[below(23)] = s[23] = 0;
    mix(kernel(s));
  }
  return report();
}
