//===- Diagnostics.h - Errors and warnings ----------------------*- C++ -*-===//
//
// Small helpers, so that every step words and gathers its messages alike.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_DIAGNOSTICS_H
#define EZE_LINK_DIAGNOSTICS_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include <string>

namespace eze::ld {

inline llvm::Error makeError(const llvm::Twine &Message) {
  return llvm::createStringError(Message);
}

std::string hex(uint64_t Value);

/// Quotes a symbol's name, demangled.
std::string quote(llvm::StringRef Name);

/// Gathers errors, so that one link reports many, but not a screenful.
class ErrorList {
public:
  void add(const llvm::Twine &Message);
  bool empty() const { return Count == 0; }
  llvm::Error toError() const;

private:
  std::vector<std::string> Messages;
  size_t Count = 0;
};

} // namespace eze::ld

#endif
