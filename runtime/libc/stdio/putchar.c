// putchar.

#include <stdio.h>

int putchar(int c) { return fputc(c, stdout); }
