/* Code shared between functions that end in a tail call, or that are leaves, must not lose the return address. */
#include <stdint.h>

#define KEEP __attribute__((noinline))

struct job {
  uint32_t (*finish)(uint32_t, uint32_t);
  uint32_t a, b, c;
};

static volatile uint32_t finishes;

KEEP uint32_t finish(uint32_t v, uint32_t tag) {
  finishes++;
  return v + tag;
}

#define COMMON(j)                                                              \
  ((((j)->a << 3) ^ ((j)->b >> 2)) + (((j)->c << 7) | ((j)->a >> 1)) -         \
   ((j)->b & (j)->c))
#define DEFINE(n)                                                              \
  KEEP uint32_t indirect##n(const struct job *j) {                             \
    return j->finish(COMMON(j), n);                                            \
  }                                                                            \
  KEEP uint32_t direct##n(const struct job *j) {                               \
    return finish(COMMON(j), 10 + n);                                          \
  }                                                                            \
  KEEP uint32_t leaf##n(const struct job *j) { return COMMON(j) ^ (n << 20); }
DEFINE(1)
DEFINE(2)
DEFINE(3)
DEFINE(4)

static struct job job = {finish, 100, 200, 300};
static struct job *volatile handle = &job;

#define WANT ((800u ^ 50u) + (38400u | 50u) - (200u & 300u))
#define CHECK(n)                                                               \
  if (indirect##n(handle) != WANT + n)                                         \
    return n;                                                                  \
  if (direct##n(handle) != WANT + 10 + n)                                      \
    return 10 + n;                                                             \
  if (leaf##n(handle) != (WANT ^ (n << 20)))                                   \
    return 20 + n;

int main(void) {
  CHECK(1) CHECK(2) CHECK(3) CHECK(4) return finishes == 8 ? 0 : 30;
}
