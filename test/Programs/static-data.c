// Initialisers with addresses, padding, strings and zero fill.

#include "check.h"

struct entry {
  char tag;
  const struct entry *next;
  int64_t value;
  char name[5];
};

const struct entry ring[3] = {
    {'a', &ring[2], -1, "first"},
    {'b', &ring[0], 1ll << 40, "2"},
    {'c', &ring[1], 3, ""},
};
short sparse[300] = {[7] = -7, [299] = 299};
short *inside = &sparse[299];
const char *suffix = &"workgroup"[4];
uint64_t zeros[9];

static int next_ticket(void) {
  static int ticket = 41;
  return ++ticket;
}

int main(void) {
  const struct entry *entry = OPAQUE(ring);
  CHECK(entry->next->tag == 'c' && entry->next->next->value == 1ll << 40);
  CHECK(entry->name[4] == 't' && entry->next->next->next == ring);
  CHECK(*OPAQUE(inside) == 299 && OPAQUE(inside)[-292] == -7 &&
        !OPAQUE(inside)[-1]);
  CHECK(OPAQUE(suffix)[0] == 'g' && OPAQUE(suffix)[5] == 0);
  for (int i = 0; i < COUNT(zeros); i++)
    CHECK(OPAQUE(zeros)[i] == 0);
  CHECK(next_ticket() == 42);
  CHECK(next_ticket() == 43);
}
