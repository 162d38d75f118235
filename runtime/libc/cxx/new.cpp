// operator new and delete. With no exceptions, running out of memory aborts,
// except in the nothrow forms.

using size_t = decltype(sizeof 0);

extern "C" {
void *malloc(size_t size);
void *memalign(size_t alignment, size_t size);
void free(void *memory);
[[noreturn]] void abort();
}

#define WEAK __attribute__((weak))

namespace std {
struct nothrow_t {};
enum class align_val_t : size_t {};
extern const nothrow_t nothrow{};
} // namespace std

using std::align_val_t;
using std::nothrow_t;

static void *require(void *memory) {
  if (!memory)
    abort();
  return memory;
}

WEAK void *operator new(size_t size) { return require(malloc(size)); }
WEAK void *operator new[](size_t size) { return operator new(size); }
WEAK void *operator new(size_t size, const nothrow_t &) noexcept {
  return malloc(size);
}
WEAK void *operator new[](size_t size, const nothrow_t &tag) noexcept {
  return operator new(size, tag);
}

WEAK void operator delete(void *memory) noexcept { free(memory); }
WEAK void operator delete[](void *memory) noexcept { operator delete(memory); }
WEAK void operator delete(void *memory, size_t) noexcept {
  operator delete(memory);
}
WEAK void operator delete[](void *memory, size_t) noexcept {
  operator delete[](memory);
}

WEAK void *operator new(size_t size, align_val_t alignment) {
  return require(memalign(size_t(alignment), size));
}
WEAK void *operator new[](size_t size, align_val_t alignment) {
  return operator new(size, alignment);
}
WEAK void *operator new(size_t size, align_val_t alignment,
                        const nothrow_t &) noexcept {
  return memalign(size_t(alignment), size);
}
WEAK void *operator new[](size_t size, align_val_t alignment,
                          const nothrow_t &tag) noexcept {
  return operator new(size, alignment, tag);
}

WEAK void operator delete(void *memory, align_val_t) noexcept { free(memory); }
WEAK void operator delete[](void *memory, align_val_t alignment) noexcept {
  operator delete(memory, alignment);
}
WEAK void operator delete(void *memory, size_t,
                          align_val_t alignment) noexcept {
  operator delete(memory, alignment);
}
WEAK void operator delete[](void *memory, size_t,
                            align_val_t alignment) noexcept {
  operator delete[](memory, alignment);
}
