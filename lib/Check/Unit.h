//===- Unit.h - One of the files that are checked ---------------*- C++ -*-===//

#ifndef EZE_CHECK_UNIT_H
#define EZE_CHECK_UNIT_H

#include "Check/Signature.h"
#include "Frontend/CommandLine.h"
#include "Image/Image.h"
#include "llvm/ADT/SetVector.h"

namespace eze::check {

using NameSet = llvm::SetVector<llvm::StringRef>;

/// A source file once compiled, an object or an archive.
struct Unit {
  /// From the least to the most that is known of its C.
  enum class Maker : uint8_t { Assembler, GCC, Eze, Source };

  std::string Path;
  Maker MadeBy = Maker::Assembler;
  /// Whether its symbols begin with upstream GCC's underscore.
  bool HasPrefix = false;
  std::unique_ptr<llvm::MemoryBuffer> Buffer;
  std::vector<image::Image> Images;

  /// The name in C.
  llvm::StringRef getName(llvm::StringRef Symbol) const {
    return Symbol.drop_front(HasPrefix && Symbol.starts_with("_"));
  }
  /// Those that follow the ABI: in assembly, that may be any label.
  NameSet getFunctions(bool OnlyGlobal = false) const;
  NameSet getDefined() const;
  NameSet getUndefined() const;
};

llvm::Expected<Unit> readUnit(llvm::StringRef Path,
                              const CompileOptions &Options);

/// Compiles C so that it traps where its behaviour is undefined.
llvm::Expected<Unit> buildOracle(llvm::StringRef Path, CompileOptions Options);

/// Adds the functions and variables of its source or its bitcode.
llvm::Error readDeclarations(const Unit &From, CompileOptions Options,
                             Declarations &Known);

/// Decides which of the two have the prefix, so that most functions pair up.
void choosePrefixes(Unit &First, Unit &Second);

} // namespace eze::check

#endif
