//===- Diagnostics.cpp - Errors and warnings ------------------------------===//
//
// Formats the parts of messages, and joins many errors into one llvm::Error.
//
//===----------------------------------------------------------------------===//

#include "Link/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;

namespace eze::ld {

static constexpr size_t MaxErrors = 20;

std::string hex(uint64_t Value) {
  return "0x" + utohexstr(Value, /*LowerCase=*/true);
}

std::string quote(StringRef Name) { return "'" + demangle(Name) + "'"; }

void ErrorList::add(const Twine &Message) {
  if (++Count <= MaxErrors)
    Messages.push_back(Message.str());
}

Error ErrorList::toError() const {
  Error All = Error::success();
  for (const std::string &Message : Messages)
    All = joinErrors(std::move(All), makeError(Message));
  if (Count > MaxErrors)
    All = joinErrors(std::move(All), makeError(Twine(Count - MaxErrors) +
                                               " more errors are not shown"));
  return All;
}

} // namespace eze::ld
