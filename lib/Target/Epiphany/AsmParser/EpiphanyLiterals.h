//===- EpiphanyLiterals.h - GNU's other numbers -----------------*- C++ -*-===//
//
// Number forms that LLVM's lexer splits into several tokens. Each function
// reads the source text at the current token, and consumes nothing unless it
// matches.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYLITERALS_H
#define EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYLITERALS_H

#include "llvm/ADT/APFloat.h"
#include <optional>

namespace llvm {
class MCAsmParser;

namespace Epiphany {

/// $1f is hexadecimal and %101 binary.
std::optional<uint64_t> parsePrefixedInteger(MCAsmParser &Parser);

/// A float such as 0f1.5 or -0f2e3, as the whole of an operand. With
/// AllowPlain, also 1.5, inf and nan.
std::optional<APFloat>
parseFloat(MCAsmParser &Parser, const fltSemantics &Semantics, bool AllowPlain);

} // namespace Epiphany
} // namespace llvm

#endif
