//===- LLVM.h - Workarounds of LLVM -----------------------------*- C++ -*-===//
//
// Each rests on something that LLVM does not promise. docs/upgrading-llvm.md
// says what, and which check fails when that changes.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_COMPAT_LLVM_H
#define EZE_COMPAT_LLVM_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Alignment.h"

namespace llvm {
class Function;
class LibcallLoweringInfo;
struct MemOp;
} // namespace llvm

namespace eze::compat {

/// Sets one of LLVM's own options for the whole process, unless the user has.
void setDefaultOption(llvm::StringRef Name, llvm::StringRef Value);

/// LLVM picks runtime calls by triple, and gives an unknown one none.
void addUsualLibcalls(llvm::LibcallLoweringInfo &Info);

/// The inliner's threshold for calls of \p F.
void setInlineThreshold(llvm::Function &F, int Threshold);

/// A copy whose accesses are no wider than \p Both, and do not overlap.
llvm::MemOp getAlignedCopy(uint64_t Size, llvm::Align Both);

} // namespace eze::compat

#endif
