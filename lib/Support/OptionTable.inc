//===- OptionTable.inc - The table of one command ---------------*- C++ -*-===//
//
// Defines OptionTable and an OPT_ name for each option, from the file that
// eze_options() in CMake has given to the source that includes this.
//
//===----------------------------------------------------------------------===//

#include "Support/Options.h"

#define OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_STR_TABLE_CODE
#undef OPTTABLE_PREFIXES_TABLE_CODE

namespace {
using namespace llvm::opt;

enum OptionId : uint16_t {
  OPT_INVALID,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

constexpr OptTable::Info OptionRows[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

struct OptionTable : GenericOptTable {
  OptionTable()
      : GenericOptTable(OptionStrTable, OptionPrefixesTable, OptionRows) {}
};
} // namespace
