// Two members of a union overlap, also where the link moves a callee's load into its
// caller.

// RUN: eze-cc %s -o %t
// RUN: eze-run %t

struct celsius {
  double degrees;
};
struct kelvin {
  double degrees;
};

__attribute__((noinline)) double overwrite(struct celsius *to,
                                           struct kelvin *from) {
  to->degrees = 20;
  return from->degrees + 273;
}

int main(void) {
  union {
    struct celsius c;
    struct kelvin k;
  } both = {{0}};
  return overwrite(&both.c, &both.k) != 293;
}
