// A recursive-descent parser: a sparse switch and signed division.

#include "check.h"

static const char *cursor;

static int expression(int min_power);

static int operand(void) {
  if (*cursor == '-')
    return cursor++, -operand();
  if (*cursor == '(') {
    cursor++;
    int value = expression(1);
    CHECK(*cursor++ == ')');
    return value;
  }
  int value = 0;
  while (*cursor >= '0' && *cursor <= '9')
    value = value * 10 + *cursor++ - '0';
  return value;
}

static int binding_power(char symbol) {
  switch (symbol) {
  case '|':
    return 1;
  case '+':
  case '-':
    return 2;
  case '*':
  case '/':
  case '%':
    return 3;
  default:
    return 0;
  }
}

static int apply(char symbol, int a, int b) {
  switch (symbol) {
  case '|':
    return a | b;
  case '+':
    return a + b;
  case '-':
    return a - b;
  case '*':
    return a * b;
  case '/':
    return a / b;
  default:
    return a % b;
  }
}

static int expression(int min_power) {
  int value = operand();
  while (binding_power(*cursor) >= min_power) {
    char symbol = *cursor++;
    value = apply(symbol, value, expression(binding_power(symbol) + 1));
  }
  return value;
}

static int evaluate(const char *text) {
  cursor = OPAQUE(text);
  return expression(1);
}

int main(void) {
  CHECK(evaluate("1+2*3-4") == 3);
  CHECK(evaluate("-(100-1)/(2+5)") == -14);
  CHECK(evaluate("-99%7|0") == -1);
  CHECK(evaluate("46340*46340/-(3|4)") == -306770800);
}
