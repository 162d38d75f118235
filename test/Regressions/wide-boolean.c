/* A comparison's result may become half of a register pair. */
volatile long long wide;
volatile int a = 1, b = 2;
volatile float x = 1, y = 2;

int main(void) {
  wide = a < b;
  if (wide != 1)
    return 1;
  wide = (long long)(x < y) << 32;
  if (wide != 1LL << 32)
    return 2;
  long long copy;
  __asm__("strd %1,%0" : "=m"(copy) : "r"((long long)(a == b)));
  return copy != 0 ? 3 : 0;
}
