// std::sort of numbers, which libc++'s header leaves to a library. Heapsort is
// far smaller than its introsort, and needs no stack.

#include <algorithm>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class Compare, class Pointer>
void __sort(Pointer first, Pointer last, Compare) {
  for (size_t count = last - first, root = count / 2; count > 1;) {
    // First the heap is built. Then its top is moved to the end, again and
    // again.
    if (root)
      --root;
    else
      swap(first[0], first[--count]);
    auto value = first[root];
    size_t hole = root;
    for (size_t child; (child = (2 * hole) + 1) < count; hole = child) {
      child += child + 1 < count && first[child] < first[child + 1];
      if (!(value < first[child]))
        break;
      first[hole] = first[child];
    }
    first[hole] = value;
  }
}

#define INSTANTIATE(Number)                                                    \
  template void __sort<__less<Number> &, Number *>(Number *, Number *,         \
                                                   __less<Number> &);

INSTANTIATE(char)
INSTANTIATE(signed char)
INSTANTIATE(unsigned char)
INSTANTIATE(short)
INSTANTIATE(unsigned short)
INSTANTIATE(int)
INSTANTIATE(unsigned)
INSTANTIATE(long)
INSTANTIATE(unsigned long)
INSTANTIATE(long long)
INSTANTIATE(unsigned long long)
INSTANTIATE(float)
INSTANTIATE(double)
INSTANTIATE(long double)

_LIBCPP_END_NAMESPACE_STD
