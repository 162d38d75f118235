//===- Why.h - What pulled a symbol in --------------------------*- C++ -*-===//
//
// The linker leaves the section .eze.why in each executable: pairs of strings,
// a live symbol and then its cause. A cause is the symbol that first referred
// to it, or for a root a phrase in parentheses.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_REPORT_WHY_H
#define EZE_REPORT_WHY_H

#include "Report/Sizes.h"
#include "llvm/ADT/StringMap.h"

namespace eze::report {

class Causes {
public:
  explicit Causes(const Image &Program);

  bool empty() const { return CauseOf.empty(); }
  bool contains(llvm::StringRef Name) const { return CauseOf.contains(Name); }
  /// The cause of Name, then the cause of that, and so on to a root's phrase.
  std::vector<llvm::StringRef> trace(llvm::StringRef Name) const;

private:
  llvm::StringMap<llvm::StringRef> CauseOf;
};

llvm::Error printWhy(const Sizes &Input, llvm::StringRef Name,
                     llvm::raw_ostream &OS);

} // namespace eze::report

#endif
