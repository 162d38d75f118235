//===- Request.h - eze-size's command line ----------------------*- C++ -*-===//

#ifndef EZE_TOOLS_EZE_SIZE_REQUEST_H
#define EZE_TOOLS_EZE_SIZE_REQUEST_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <vector>

namespace eze::size {

enum class Mode : uint8_t {
  Sizes,
  Listing,
  Lines,
  Diff,
  Summary,
  Stack,
  Placement,
  Why,
  Json,
  Html,
  Help,
  Version
};

struct Request {
  Mode What = Mode::Sizes;
  /// The option that chose the mode.
  std::string ModeOption;
  /// For --listing and --why.
  llvm::StringRef Symbol;
  llvm::StringRef BudgetPath;
  std::optional<llvm::StringRef> OutputPath;
  std::vector<llvm::StringRef> Paths;
  std::vector<std::string> CompilerFlags;
};

std::string getUsage();

/// The result refers to the strings of Args.
llvm::Expected<Request> parseRequest(llvm::ArrayRef<std::string> Args);

} // namespace eze::size

#endif
