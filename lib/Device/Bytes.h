//===- Bytes.h - Raw memory -------------------------------------*- C++ -*-===//
//
// The chip is little-endian, as are the hosts that this runs on.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEVICE_BYTES_H
#define EZE_DEVICE_BYTES_H

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

namespace eze::device {

// Whoever uses this namespace also wants the names of lib/ABI.
using namespace eze;

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);

template <typename T> T loadAs(const void *From) {
  T Value;
  std::memcpy(&Value, From, sizeof(T));
  return Value;
}

template <typename T> void storeAs(void *To, T Value) {
  std::memcpy(To, &Value, sizeof(T));
}

template <typename To, typename From> To bitCast(From Value) {
  static_assert(sizeof(To) == sizeof(From));
  return loadAs<To>(&Value);
}

/// Reads up to eight bytes as an unsigned number.
inline uint64_t loadBytes(const void *From, unsigned Size) {
  uint64_t Value = 0;
  std::memcpy(&Value, From, Size);
  return Value;
}

constexpr uint32_t bits(uint32_t Word, unsigned High, unsigned Low) {
  return Word >> Low & ((2U << (High - Low)) - 1);
}

/// An array of zeros. Unlike a vector's, its pages cost nothing until used.
template <typename T> class ZeroedArray {
public:
  explicit ZeroedArray(size_t Count)
      : Data(static_cast<T *>(std::calloc(Count, sizeof(T)))) {
    if (!Data)
      throw std::bad_alloc();
  }
  T *data() const { return Data.get(); }
  T &operator[](size_t Index) const { return Data.get()[Index]; }

private:
  struct Free {
    void operator()(T *Pointer) const {
      std::free(static_cast<void *>(Pointer));
    }
  };
  std::unique_ptr<T, Free> Data;
};

} // namespace eze::device

#endif
