/* Clang's header, with an atomic_flag that is a word, as testset needs. */

#ifndef __EZE_STDATOMIC_H
#define __EZE_STDATOMIC_H

#define atomic_flag __byte_atomic_flag
#include_next <stdatomic.h>
#undef atomic_flag
#include <eze-atomic-flag.h>

typedef struct atomic_flag {
  unsigned __word;
} atomic_flag;

#undef atomic_flag_test_and_set
#undef atomic_flag_test_and_set_explicit
#undef atomic_flag_clear
#undef atomic_flag_clear_explicit
#define atomic_flag_test_and_set(flag) (__eze_flag_set(&(flag)->__word) != 0)
#define atomic_flag_test_and_set_explicit(flag, order)                         \
  ((void)(order), atomic_flag_test_and_set(flag))
#define atomic_flag_clear(flag) __eze_flag_clear(&(flag)->__word)
#define atomic_flag_clear_explicit(flag, order)                                \
  ((void)(order), atomic_flag_clear(flag))

#endif
