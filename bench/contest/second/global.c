/* An address as another core's, unless it is global already. */
void *kernel(unsigned row, unsigned col, void *pointer) {
  unsigned address = (unsigned)pointer;
  if (address & 0xfff00000)
    return pointer;
  return (void *)(row << 26 | col << 20 | address);
}
