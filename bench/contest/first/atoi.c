/* Reads a decimal number after optional blanks and a sign. */
int kernel(const char *s) {
  int value = 0, negative = 0;
  while (*s == ' ' || *s == '\t' || *s == '\n')
    s++;
  if (*s == '-') {
    negative = 1;
    s++;
  } else if (*s == '+') {
    s++;
  }
  while (*s >= '0' && *s <= '9')
    value = value * 10 + (*s++ - '0');
  return negative ? -value : value;
}
