//===- EpiphanyAssembler.h - From assembly to an object ---------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYASSEMBLER_H
#define EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYASSEMBLER_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <string>
#include <utility>
#include <vector>

namespace llvm::Epiphany {

struct AssemblerOptions {
  /// Searched by .include and .incbin, after the current folder.
  std::vector<std::string> IncludeDirs;
  /// Absolute symbols to define first, as by --defsym.
  std::vector<std::pair<std::string, int64_t>> Symbols;
  /// Describe the source's lines in DWARF, unless it has .loc directives.
  bool DebugInfo = false;
  uint16_t DwarfVersion = 4;
  bool NoWarnings = false;
  bool FatalWarnings = false;
  /// If set, receives the paths that .include and .incbin read.
  std::vector<std::string> *IncludedFiles = nullptr;
};

/// Assembles Source, which may hold the C preprocessor's line markers, into an
/// ELF object. A failure holds the text of all diagnostics, each with its
/// place; on success any warnings go to stderr.
Error assemble(MemoryBufferRef Source, const AssemblerOptions &Options,
               SmallVectorImpl<char> &Object);

} // namespace llvm::Epiphany

#endif
