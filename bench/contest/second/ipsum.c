/* The Internet checksum. */
unsigned kernel(const unsigned short *words, int n) {
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum += words[i];
  while (sum >> 16)
    sum = (sum & 0xffff) + (sum >> 16);
  return ~sum & 0xffff;
}
