//===- EpiphanyNames.h - Spellings in assembly ------------------*- C++ -*-===//
//
// The names that the printer writes and the parser reads. The parse functions
// take lower case.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYNAMES_H
#define EZE_TARGET_EPIPHANY_MCTARGETDESC_EPIPHANYNAMES_H

#include "MCTargetDesc/EpiphanyBaseInfo.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/MC/MCRegister.h"
#include <optional>

namespace llvm::Epiphany {

/// A general register, by number or by any of GNU's other names; else invalid.
MCRegister parseRegisterName(StringRef Name);

StringRef getCondCodeName(CondCode CC);
std::optional<CondCode> parseCondCode(StringRef Name);

/// Empty for a number that has no name.
StringRef getSpecialRegisterName(unsigned Number);
std::optional<unsigned> parseSpecialRegister(StringRef Name);

StringRef getSpecifierName(Specifier Spec);
std::optional<Specifier> parseSpecifier(StringRef Name);

} // namespace llvm::Epiphany

#endif
