// Types and their macros are GCC's, hosted or not.
// RUN: eze-cc -fsyntax-only %s
// RUN: eze-cc -fsyntax-only -ffreestanding %s
// RUN: %if gnu-gcc %{ epiphany-elf-gcc -fsyntax-only %s %}

#include <epiphany_intrinsics.h>
#include <limits.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#define SAME(a, b) _Static_assert(__builtin_types_compatible_p(a, b), #a)
#define HOLDS(condition) _Static_assert(condition, #condition)

SAME(size_t, unsigned long);
SAME(ptrdiff_t, long);
SAME(intptr_t, long);
SAME(int32_t, long);
SAME(uint32_t, unsigned long);
SAME(int_least32_t, long);
SAME(int_fast8_t, int);
SAME(uint_fast16_t, unsigned);
SAME(int_fast32_t, int);
SAME(wchar_t, unsigned);
SAME(__WINT_TYPE__, unsigned);
SAME(__CHAR32_TYPE__, unsigned long);
SAME(va_list, void *);
SAME(__typeof__(INT32_C(1)), long);
SAME(__typeof__(UINT32_MAX), unsigned long);
SAME(__typeof__(__builtin_epiphany_fmsub(1, 2, 3)), float);

typedef int wide_vector __attribute__((vector_size(16)));
struct most_aligned {
  char c __attribute__((aligned));
};

HOLDS(CHAR_MIN == 0 && (char)-1 > 0);
HOLDS(sizeof(long double) == 8 && _Alignof(long double) == 8);
HOLDS(_Alignof(long long) == 8 && _Alignof(_Complex float) == 4);
HOLDS(_Alignof(wide_vector) == 8 && _Alignof(struct most_aligned) == 8);
HOLDS(_Alignof(max_align_t) == 8 && __BIGGEST_ALIGNMENT__ == 8);
HOLDS(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && __little_endian__);
HOLDS(__FLOAT_WORD_ORDER__ == __ORDER_LITTLE_ENDIAN__);
HOLDS(__epiphany__ && __ELF__ && __EPIPHANY_STACK_OFFSET__ == 8);
HOLDS(__FP_FAST_FMAF &&__FLT_EVAL_METHOD__ == 0);
HOLDS(__GCC_ATOMIC_INT_LOCK_FREE == 1);

#if defined __arc__ || defined __BIG_ENDIAN__
#error the stand-in target shows
#endif
