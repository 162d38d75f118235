//===- DebugInfo.h - What DWARF says about a program ------------*- C++ -*-===//
//
// Dwarf.cpp implements this with libdw. A build without that library has
// NoDwarf.cpp instead, and names only functions.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_DEBUGINFO_H
#define EZE_DEBUG_DEBUGINFO_H

#include "Device/Executable.h"
#include "Sim/Chip.h"
#include <functional>

namespace eze::debug {

using namespace sim;

struct SourceLine {
  /// As the compiler was given it.
  std::string File;
  unsigned Line = 0;
  /// Where the compiler ran.
  std::string Folder;
};

struct SourceFrame {
  std::string Function;
  std::optional<SourceLine> Place;
};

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
};

struct Variable {
  uint32_t Address;
  std::shared_ptr<const Type> Contents;
};

class DebugInfo {
public:
  /// Null if the program has none. It must outlive the result.
  static std::unique_ptr<DebugInfo> read(const Executable &Program);
  virtual ~DebugInfo() = default;

  virtual std::optional<SourceLine> lineAt(uint32_t Address) = 0;
  /// The innermost inlined function first, and last the one that has the code.
  virtual std::vector<SourceFrame> framesAt(uint32_t Address) = 0;
  /// Where the code of a line begins, or that of the next line that has any.
  /// \p File may be just the end of a path.
  virtual std::vector<uint32_t> findLine(std::string_view File,
                                         unsigned Line) = 0;
  /// Where each copy of a function begins, inlined ones included.
  virtual std::vector<uint32_t> findFunction(std::string_view Name) = 0;
  /// A variable with a fixed address.
  virtual std::optional<Variable> findVariable(std::string_view Name) = 0;
};

} // namespace eze::debug

#endif
