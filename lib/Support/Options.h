//===- Options.h - Command lines, by table ----------------------*- C++ -*-===//
//
// Each command lists its options in a TableGen file, which also makes its
// --help. OptionTable.inc turns such a file into a table.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SUPPORT_OPTIONS_H
#define EZE_SUPPORT_OPTIONS_H

#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/Error.h"

namespace eze {

using Arguments = std::vector<std::string>;

/// Replaces each @FILE with the words in that file.
llvm::Expected<Arguments> expandResponseFiles(llvm::ArrayRef<std::string> Args);

/// The result refers to \p Args. \p Missing is the message for an option that
/// lacks its value, with {0} for the option.
llvm::Expected<llvm::opt::InputArgList>
parseArguments(const llvm::opt::OptTable &Table,
               llvm::ArrayRef<std::string> Args, const char *Missing);

} // namespace eze

#endif
