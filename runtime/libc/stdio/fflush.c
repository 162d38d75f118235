// fflush.

#include "stream.h"

int fflush(FILE *stream) { return __libc_flush_stream(stream); }
