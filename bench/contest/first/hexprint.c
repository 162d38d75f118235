/* Writes "0x", eight hexadecimal digits and a terminator. */
void kernel(char *buf, unsigned value) {
  *buf++ = '0';
  *buf++ = 'x';
  for (int shift = 28; shift >= 0; shift -= 4) {
    unsigned digit = (value >> shift) & 15;
    *buf++ = digit < 10 ? '0' + digit : 'a' + digit - 10;
  }
  *buf = '\0';
}
