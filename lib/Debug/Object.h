//===- Object.h - Typed data, wherever it lies ------------------*- C++ -*-===//

#ifndef EZE_DEBUG_OBJECT_H
#define EZE_DEBUG_OBJECT_H

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace eze::debug {

struct Type {
  enum Kind { Signed, Unsigned, Character, Float, Pointer, Array, Record };
  struct Member {
    std::string Name;
    uint32_t BitOffset;
    /// 0 unless it is a bit-field.
    uint32_t BitSize;
    std::shared_ptr<const Type> Contents;
  };

  Kind Form = Unsigned;
  uint32_t Size = 0;
  /// Of an array.
  std::shared_ptr<const Type> Element;
  /// Of a struct or a union.
  std::vector<Member> Members;
  /// Of a pointer. It is read on demand, since a type may point to itself.
  std::function<std::shared_ptr<const Type>()> Pointee = nullptr;

  static std::shared_ptr<const Type> scalar(Kind Form, uint32_t Size) {
    return std::make_shared<Type>(Type{Form, Size, {}, {}});
  }
  uint32_t length() const { return Element->Size ? Size / Element->Size : 0; }
};

struct Object {
  std::shared_ptr<const Type> Contents;
  /// If it is in memory. It is global once an Evaluator has given it out.
  std::optional<uint32_t> Address;
  /// Otherwise, as many of its bytes as the optimiser has left.
  std::vector<std::optional<uint8_t>> Held;
  /// The general register that those are a copy of.
  std::optional<unsigned> Register;
  /// Both 0 unless it is a bit-field.
  uint32_t BitOffset = 0, BitSize = 0;

  uint32_t size() const {
    return BitSize ? (BitOffset + BitSize + 7) / 8 : Contents->Size;
  }
  static Object at(uint32_t Address, std::shared_ptr<const Type> Contents);
  static Object ofBits(uint64_t Bits, uint32_t Size);
  Object element(uint32_t Index) const;
  Object member(const Type::Member &Which) const;
};

} // namespace eze::debug

#endif
