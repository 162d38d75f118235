/* Epiphany only: testset must take a free lock, refuse a held one, and keep its tied operand and the guarded data right. */
#include <stdint.h>

static volatile uint32_t lock;
static uint32_t guarded;

static inline uint32_t try_lock(uint32_t owner) {
  uint32_t id, address = (uint32_t)&lock;
  __asm__ volatile("movfs %0, coreid" : "=r"(id));
  if (address < 0x100000u)
    address |= id << 20; /* testset needs a global address */
  __asm__ volatile("testset %0, [%1, %2]"
                   : "+r"(owner)
                   : "r"(address), "r"(0)
                   : "memory");
  return owner;
}

static volatile uint32_t me = 5;

int main(void) {
  uint32_t owner = me;
  if (try_lock(owner) != 0)
    return 1;
  guarded += owner;
  if (lock != 5)
    return 2;
  if (try_lock(owner + 1) != 5)
    return 3;
  if (lock != 5)
    return 4;
  lock = 0;
  if (try_lock(owner + 1) != 0)
    return 5;
  guarded += owner;
  if (lock != 6 || guarded != 10)
    return 6;
  return 0;
}
