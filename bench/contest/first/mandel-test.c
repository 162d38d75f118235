#include "../check.h"

int kernel(float cr, float ci, int limit);

int main(void) {
  for (int i = 0; i < 600; i++) {
    float cr = real(i % 4 == 3), ci = real(i % 4 == 3);
    if (i == 8 || i == 9) /* on the circle, and just outside */
      cr = i == 8 ? -2.0f : -2.0000002f, ci = 0;
    mix(kernel(cr, ci, i == 8 || i == 9 ? 20 : length(i, 40)));
  }
  return report();
}
