// A bytecode interpreter: a dense switch and signed byte operands.

#include "check.h"

enum { PUSH, DUP, SWAP, OVER, DROP, ADD, MUL, NEG, LOOP, HALT };

static int run(const int8_t *pc, int counter) {
  int stack[8], *top = stack;
  for (;;) {
    switch (*pc++) {
    case PUSH:
      *top++ = (int)*pc++;
      break;
    case DUP:
      top[0] = top[-1], top++;
      break;
    case SWAP:
      top[0] = top[-1], top[-1] = top[-2], top[-2] = top[0];
      break;
    case OVER:
      top[0] = top[-2], top++;
      break;
    case DROP:
      top--;
      break;
    case ADD:
      top--, top[-1] += top[0];
      break;
    case MUL:
      top--, top[-1] *= top[0];
      break;
    case NEG:
      top[-1] = -top[-1];
      break;
    case LOOP:
      pc += --counter ? *pc : 1;
      break;
    case HALT:
      return top[-1];
    default:
      return -1;
    }
  }
}

int main(void) {
  static const int8_t fibonacci[] = {PUSH, 0,    PUSH, 1,    SWAP, OVER,
                                     ADD,  LOOP, -4,   DROP, HALT};
  static const int8_t squarings[] = {PUSH, -3, DUP, MUL, LOOP, -3, NEG, HALT};
  static const int8_t invalid[] = {-1};
  CHECK(run(OPAQUE(fibonacci), 40) == 102334155);
  CHECK(run(OPAQUE(squarings), 4) == -43046721);
  CHECK(run(OPAQUE(invalid), 1) == -1);
}
