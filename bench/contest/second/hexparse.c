/* Reads lower-case hexadecimal digits. */
unsigned kernel(const char *s) {
  unsigned value = 0;
  for (;; s++) {
    if (*s >= '0' && *s <= '9')
      value = value * 16 + (*s - '0');
    else if (*s >= 'a' && *s <= 'f')
      value = value * 16 + (*s - 'a' + 10);
    else
      return value;
  }
}
