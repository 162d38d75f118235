//===- Clang.h - Workarounds of Clang ---------------------------*- C++ -*-===//
//
// Clang takes no target from outside. Each of these rests on something that it
// does not promise. docs/upgrading-llvm.md says what, and which check fails
// when that changes.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_COMPAT_CLANG_H
#define EZE_COMPAT_CLANG_H

#include "clang/Basic/TargetInfo.h"
#include <functional>

namespace clang {
class ASTContext;
class ASTRecordLayout;
class CodeGenerator;
class Preprocessor;
class RecordDecl;
namespace CodeGen {
class ABIInfo;
} // namespace CodeGen
} // namespace clang

namespace eze::compat {

/// Clang's driver and its factory of targets know no Epiphany. They are given
/// this instead: any 32-bit ELF target whose driver adds nothing.
inline constexpr char StandInTriple[] = "arc-unknown-none-elf";

/// Only Clang's factory can set a TargetInfo's private options, hence the copy.
/// Any field that the derived class does not set keeps the stand-in's value.
struct StandInTarget : clang::TargetInfo {
  StandInTarget(const TargetInfo &StandIn, llvm::StringRef Triple)
      : TargetInfo(StandIn) {
    const_cast<llvm::Triple &>(getTriple()) = llvm::Triple(Triple);
  }
};
static_assert(
    sizeof(void *) != 8 || sizeof(clang::TargetInfo) == 520,
    "TargetInfo has changed: check that ARC's values suit its new fields");

/// Steers the parser past its rules for other targets' attributes and for main.
void installTokenWatcher(clang::Preprocessor &PP, clang::ASTContext &Context,
                         clang::LangOptions &Language);

/// Gives a record's alignment in bits. It may first change the fields, and then
/// ask the context for the usual layout.
using RecordAligner = std::function<uint64_t(const clang::RecordDecl &)>;
void installRecordAligner(clang::ASTContext &Context, RecordAligner Align);

/// The code generator's rules for arguments, which may be replaced.
std::unique_ptr<clang::CodeGen::ABIInfo> &
getABIInfo(clang::CodeGenerator &Generator);

} // namespace eze::compat

#endif
