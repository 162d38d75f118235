//===- Warnings.h - Doubts about a program that links -----------*- C++ -*-===//
//
// Each of these adds to the Job's warnings.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_WARNINGS_H
#define EZE_LINK_WARNINGS_H

#include "Link/Program.h"

namespace eze::ld {

void warnOfMissingEntry(const Program &P);
/// For each pattern of the script that names a function and matches nothing.
void warnOfIdlePatterns(const Program &P);
/// The sections with contents that the script does not mention.
std::vector<std::string> describeOrphans(const Program &P);
/// For each section that a loader of ELF would not put at its load address.
void warnOfLoadAddresses(const Program &P);
/// For each function that calls from local to external memory.
void warnOfFarCalls(const Program &P);

} // namespace eze::ld

#endif
