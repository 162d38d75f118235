//===- EpiphanyAsmEffects.h - What inline assembly does ---------*- C++ -*-===//
//
// LLVM knows only what a statement's constraints declare. Whoever needs more
// asks here, and the assembler's own parser reads the text.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYASMEFFECTS_H
#define EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYASMEFFECTS_H

#include <cstdint>

namespace llvm {
class CallBase;

namespace Epiphany {

struct AsmEffects {
  /// By number, the general registers that it names and writes. Operands are
  /// not among them.
  uint64_t Written = 0;
  /// It has an FPU instruction, names CONFIG, or declares that it clobbers it.
  bool SeesFpuMode = false;
  /// It calls, returns or jumps to other code.
  bool Leaves = false;
  /// It names a symbol, or defines a symbol, a macro or a section.
  bool UsesNames = false;
  /// It defines a label that would clash with a second copy of the statement.
  bool DefinesLabel = false;
  /// It holds raw bytes or does not assemble alone, so it may do anything.
  bool IsOpaque = false;
};

/// \p Call must be of inline assembly.
AsmEffects readAssembly(const CallBase &Call);

} // namespace Epiphany
} // namespace llvm

#endif
