/* Fischer's lock with exponential backoff; returns 0 after too many tries. */
int kernel(volatile unsigned *lock, unsigned id, int tries) {
  unsigned delay = 4;
  while (tries-- > 0) {
    if (*lock == 0) {
      *lock = id;
      for (volatile unsigned i = 0; i < 4; i++)
        ;
      if (*lock == id)
        return 1;
    }
    for (volatile unsigned i = 0; i < delay; i++)
      ;
    if (delay < 256)
      delay *= 2;
  }
  return 0;
}
