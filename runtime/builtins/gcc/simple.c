// Negation and comparison, which GCC's code may call and ours does in place.

#include "words.h"

uint64_t __negdi2(uint64_t x) { return -x; }
double __negdf2(double x) { return -x; }

int __cmpdi2(int64_t a, int64_t b) { return (a >= b) + (a > b); }
int __ucmpdi2(uint64_t a, uint64_t b) { return (a >= b) + (a > b); }
