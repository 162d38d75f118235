// The counts behind std::shared_ptr. Each holds one less than its owners.

#include <memory>

_LIBCPP_BEGIN_NAMESPACE_STD

__shared_count::~__shared_count() = default;
__shared_weak_count::~__shared_weak_count() = default;

void __shared_weak_count::__release_weak() noexcept {
  if (__shared_weak_owners_-- == 0)
    __on_zero_shared_weak();
}

__shared_weak_count *__shared_weak_count::lock() noexcept {
  if (use_count() == 0)
    return nullptr;
  __add_shared();
  return this;
}

const void *
__shared_weak_count::__get_deleter(const type_info &) const noexcept {
  return nullptr;
}

_LIBCPP_END_NAMESPACE_STD
