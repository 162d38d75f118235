#include "../check.h"

int kernel(const char *s);

int main(void) {
  for (int i = 0; i < 200; i++) {
    char a[32];
    for (unsigned k = 0; k < COUNT(a); k++)
      a[k] = "ab! \n\xe1"[below(6)];
    a[below(32)] = 0;
    mix(kernel(a));
  }
  return report();
}
