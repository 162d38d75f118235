//===- Symbolizer.h - Names for addresses -----------------------*- C++ -*-===//
//
// Joins the symbol table with whatever DWARF there is, for any number of
// programs. A null program has no names.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_SYMBOLIZER_H
#define EZE_DEBUG_SYMBOLIZER_H

#include "Debug/DebugInfo.h"
#include <map>

namespace eze::debug {

class Symbolizer {
public:
  DebugInfo *debugInfo(const Executable *Program);

  /// The function in the symbol table, as its source spells it.
  std::optional<std::string> function(const Executable *Program,
                                      uint32_t Address);
  std::optional<SourceLine> line(const Executable *Program, uint32_t Address);
  /// The innermost inlined function first. Never empty.
  const std::vector<SourceFrame> &frames(const Executable *Program,
                                         uint32_t Address);
  /// Where each copy of a function begins.
  std::vector<uint32_t> findFunction(const Executable &Program,
                                     const std::string &Name);
  /// "0x0000012c in main (a.c:7)", and another for each level of inlining.
  std::vector<std::string> describe(const Executable *Program,
                                    uint32_t Address);

private:
  struct Facts {
    std::unique_ptr<DebugInfo> Dwarf;
    bool HasLeadingUnderscore = false;
  };
  Facts &factsOf(const Executable &Program);

  std::map<const Executable *, Facts> Known;
  std::map<std::pair<const Executable *, uint32_t>, std::vector<SourceFrame>>
      Frames;
};

/// "'table'", "'table' + 8", or what else lies at a global address.
std::string describeData(const Executable *Program, uint32_t Address);

/// Like Executable::findSymbol, but it also takes a C++ name.
const Symbol *findBySourceName(const Executable &Program,
                               std::string_view Name);

} // namespace eze::debug

#endif
