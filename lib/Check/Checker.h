//===- Checker.h - Is the assembly the same function as the C? --*- C++ -*-===//

#ifndef EZE_CHECK_CHECKER_H
#define EZE_CHECK_CHECKER_H

#include "Check/Findings.h"
#include "Support/Options.h"

namespace eze::check {

struct Request {
  std::array<std::string, 2> Paths;
  std::string Test, Source;
  std::vector<std::string> Functions, Shared;
  Arguments CompilerFlags;
  uint32_t Ulps = 0;
  uint64_t Seed = 1;
  /// For each function. The default depends on where the calls come from.
  std::optional<unsigned> Calls;
};

llvm::Expected<Findings> check(const Request &R);

} // namespace eze::check

#endif
