//===- Format.h - The words and numbers of every report ---------*- C++ -*-===//

#ifndef EZE_REPORT_FORMAT_H
#define EZE_REPORT_FORMAT_H

#include "Report/InstrKind.h"
#include "Report/Width.h"

namespace eze::report {

struct Label {
  /// The name in JSON.
  llvm::StringRef Key;
  llvm::StringRef Text;
};

Label getLabel(ItemKind Kind);
Label getLabel(InstrKind Use);
Label getLabel(WideCause Cause);

/// Such as "87%"; "-" if Whole is 0.
std::string formatShare(uint64_t Part, uint64_t Whole);
/// Such as "+4", "-2" or "0".
std::string formatDifference(uint64_t Value, uint64_t Reference);

/// Text, with the replacement character for each byte that is not UTF-8.
std::string toUTF8(llvm::StringRef Text);

} // namespace eze::report

#endif
