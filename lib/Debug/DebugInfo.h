//===- DebugInfo.h - What DWARF says about a program ------------*- C++ -*-===//
//
// Dwarf.cpp implements this with libdw. A build without that library has
// NoDwarf.cpp instead, and names only functions.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_DEBUGINFO_H
#define EZE_DEBUG_DEBUGINFO_H

#include "Debug/Object.h"
#include "Device/Executable.h"
#include "Sim/Chip.h"
#include <array>
#include <filesystem>

namespace eze::debug {

using namespace sim;

struct SourceLine {
  /// As the compiler was given it.
  std::string File;
  unsigned Line = 0;
  /// Where the compiler ran.
  std::string Folder;

  std::string path() const {
    return (std::filesystem::path(Folder) / File).lexically_normal();
  }
  bool isSame(const SourceLine &Other) const {
    return Line == Other.Line && File == Other.File;
  }
};

struct SourceFrame {
  std::string Function;
  std::optional<SourceLine> Place;
};

struct Local {
  std::string Name;
  bool IsArgument;
  Object Value;
};

/// What the locations of variables may refer to.
struct FrameState {
  uint32_t PC;
  const std::array<uint32_t, 64> *Registers;
  std::optional<uint32_t> CallFrameAddress;
  /// The memory at an address, or null.
  std::function<const uint8_t *(uint32_t Address, uint32_t Size)> Find;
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
  /// If a function begins at \p Address and keeps its arguments in memory,
  /// where it has stored them. Otherwise the same.
  virtual uint32_t skipPrologue(uint32_t Address) = 0;
  /// Where each run of instructions of one line begins.
  virtual std::vector<std::pair<uint32_t, SourceLine>> statements() = 0;
  /// Of the function at \p Level of framesAt(), the innermost first.
  virtual std::vector<Local> localsAt(const FrameState &Frame,
                                      size_t Level) = 0;
  /// A variable with a fixed address.
  virtual std::optional<Variable> findVariable(std::string_view Name) = 0;
};

} // namespace eze::debug

#endif
