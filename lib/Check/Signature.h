//===- Signature.h - The types of functions and variables -------*- C++ -*-===//
//
// IR says where each argument travels, and debug information, where there is
// any, what it means.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_CHECK_SIGNATURE_H
#define EZE_CHECK_SIGNATURE_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <deque>
#include <optional>
#include <vector>

namespace llvm {
class DIType;
class Function;
class Module;
class Type;
} // namespace llvm

namespace eze::check {

struct Type {
  enum KindType : uint8_t {
    Signed,
    Unsigned,
    Boolean,
    Float,
    Pointer,
    Array,
    Record,
    Function
  };
  struct Member {
    std::string Name;
    uint32_t Offset;
    const Type *Contents;
  };

  KindType Kind = Unsigned;
  uint32_t Size = 0;
  bool IsVolatile = false;
  /// Of an array, or what a pointer points to; null if that is not known.
  const Type *Element = nullptr;
  std::vector<Member> Members = {};
  std::vector<int64_t> Enumerators = {};

  bool isScalar() const { return Kind <= Pointer; }
  /// Such as "-3", "1.5" or "0x8000".
  std::string format(uint64_t Bits) const;
};

/// A number or a pointer within an object.
struct Scalar {
  const Type *Contents;
  uint32_t Offset;
  /// Such as ".data[3]".
  std::string Path;
};

/// The one that has the byte at Offset; none for padding.
std::optional<Scalar> findScalar(const Type &Whole, uint32_t Offset);

struct Parameter {
  std::string Name;
  const Type *Contents;
  /// In the argument words, of which the first four are r0-r3.
  uint32_t Offset;
};

struct Signature {
  /// An aggregate that goes by reference is a pointer here, and so is a result
  /// that goes through memory.
  std::vector<Parameter> Parameters;
  uint32_t ArgumentBytes = 0;
  /// Null for void.
  const Type *Result = nullptr;
  bool IsVariadic = false, IsHandler = false;
};

class Declarations {
public:
  /// Adds what is not known yet.
  void read(const llvm::Module &M);

  const Signature *findFunction(llvm::StringRef Name) const;
  /// The writable ones that other files can name.
  const llvm::StringMap<const Type *> &variables() const { return Variables; }

private:
  Signature convert(const llvm::Function &F);
  const Type *convert(const llvm::DIType *Source);
  const Type *convert(llvm::Type *Source, const llvm::Module &M);
  Type describe(const llvm::DIType &Source);
  const Type *add(Type New) { return &Types.emplace_back(std::move(New)); }

  std::deque<Type> Types;
  llvm::DenseMap<const llvm::DIType *, const Type *> Converted;
  llvm::StringMap<Signature> Functions;
  llvm::StringMap<const Type *> Variables;
};

} // namespace eze::check

#endif
