// The library's copy of each routine that the headers define.

#define EZ_ROUTINE
#include <ezecore.h>
