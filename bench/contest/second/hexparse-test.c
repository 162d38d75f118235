#include "../check.h"

unsigned kernel(const char *s);

int main(void) {
  for (int i = 0; i < 200; i++) {
    char a[12];
    for (unsigned k = 0; k < COUNT(a); k++)
      a[k] = "0123456789abcdef0af9/:`gA\xe1"[below(26)];
    a[11] = 0;
    mix(kernel(a));
  }
  return report();
}
