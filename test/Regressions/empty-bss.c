/* A program with no zero-initialised data must reach main with its initialised data untouched. */
#include <stdint.h>

/* Add no zero-initialised object to this file. */
volatile uint8_t last_data[11] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};

int main(void) {
  for (int i = 0; i < 11; i++)
    if (last_data[i] != i + 1)
      return i + 1;
  return 0;
}
