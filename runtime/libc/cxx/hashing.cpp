// What the unordered containers leave to a library.

#include <unordered_map>

_LIBCPP_BEGIN_NAMESPACE_STD

size_t __next_prime(size_t least) {
  if (least <= 2)
    return least ? 2 : 0;
  size_t number = least | 1;
  for (size_t factor = 3; factor <= number / factor; factor += 2)
    if (number % factor == 0) {
      number += 2;
      factor = 1;
    }
  return number;
}

/// Bernstein's hash, which needs no multiplier.
size_t __hash_memory(_LIBCPP_NOESCAPE const void *bytes, size_t size) noexcept {
  size_t hash = 5381;
  for (const auto *next = static_cast<const unsigned char *>(bytes); size--;)
    hash = ((hash << 5) + hash) ^ *next++;
  return hash;
}

_LIBCPP_END_NAMESPACE_STD
