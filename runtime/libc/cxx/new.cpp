// operator new and delete. With no exceptions, running out of memory aborts,
// except in the nothrow forms.

#include <malloc.h>
#include <new>
#include <stdlib.h>

#define WEAK __attribute__((weak))

using std::align_val_t;
using std::nothrow_t;

const nothrow_t std::nothrow{};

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
