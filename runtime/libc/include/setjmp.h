/* Non-local jumps, with the jmp_buf that GCC's objects have. */

#ifndef _SETJMP_H_
#define _SETJMP_H_

#ifdef __cplusplus
extern "C" {
#endif

__extension__ typedef long long jmp_buf[10];

int setjmp(jmp_buf) __attribute__((__returns_twice__));
void longjmp(jmp_buf, int) __attribute__((__noreturn__));

/* A jmp_buf has no room for r40-r43, so the caller's own frame keeps them. */
#define setjmp(__buffer)                                                       \
  __extension__({                                                              \
    int __result = (setjmp)(__buffer);                                         \
    __asm__ __volatile__("" : : : "r40", "r41", "r42", "r43");                 \
    __result;                                                                  \
  })

#ifdef __cplusplus
}
#endif

#endif
