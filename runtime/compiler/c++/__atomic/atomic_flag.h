// Takes the place of libc++'s std::atomic_flag, with one that is a word, as
// testset needs. A core has one thread, so there is no waiting.

#ifndef _LIBCPP___ATOMIC_ATOMIC_FLAG_H
#define _LIBCPP___ATOMIC_ATOMIC_FLAG_H

#include <__atomic/memory_order.h>
#include <__config>
#include <eze-atomic-flag.h>

_LIBCPP_BEGIN_NAMESPACE_STD

struct atomic_flag {
  constexpr atomic_flag(bool __is_set = false) noexcept : __word_(__is_set) {}
  atomic_flag(const atomic_flag &) = delete;
  atomic_flag &operator=(const atomic_flag &) = delete;

  bool test(memory_order = memory_order_seq_cst) const volatile noexcept {
    bool __is_set = __word_;
    __asm__ __volatile__("" : : : "memory");
    return __is_set;
  }
  bool test_and_set(memory_order = memory_order_seq_cst) volatile noexcept {
    return __eze_flag_set(&__word_);
  }
  void clear(memory_order = memory_order_seq_cst) volatile noexcept {
    __eze_flag_clear(&__word_);
  }

private:
  unsigned __word_;
};

inline bool atomic_flag_test(const volatile atomic_flag *__flag) noexcept {
  return __flag->test();
}
inline bool atomic_flag_test_explicit(const volatile atomic_flag *__flag,
                                      memory_order) noexcept {
  return __flag->test();
}
inline bool atomic_flag_test_and_set(volatile atomic_flag *__flag) noexcept {
  return __flag->test_and_set();
}
inline bool atomic_flag_test_and_set_explicit(volatile atomic_flag *__flag,
                                              memory_order) noexcept {
  return __flag->test_and_set();
}
inline void atomic_flag_clear(volatile atomic_flag *__flag) noexcept {
  return __flag->clear();
}
inline void atomic_flag_clear_explicit(volatile atomic_flag *__flag,
                                       memory_order) noexcept {
  return __flag->clear();
}

_LIBCPP_END_NAMESPACE_STD

#endif
