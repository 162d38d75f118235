//===- Warnings.cpp - Doubts about a program that links -------------------===//
//
// Each of these adds to the Job's warnings.
//
//===----------------------------------------------------------------------===//

#include "Link/Warnings.h"
#include "Link/Relocations.h"

using namespace llvm;

namespace eze::ld {

void warnOfMissingEntry(const Program &P) {
  if (!P.find(P.Entry)->isDefined())
    P.Task.Warnings.push_back("the entry symbol " + quote(P.Entry) +
                              " is not defined, so nothing is dropped");
}

void warnOfFarCalls(const Program &P) {
  StringSet<> Seen;
  P.forEachSection([&](InputSection &Section) {
    if (!Section.IsLive || Section.Address >= FirstGlobalAddress)
      return;
    for (const Relocation &Rel : Section.Relocations) {
      if (!findVeneer(P, Section, Rel))
        continue;
      std::string Message = Section.describe(Rel.Offset) + ": the call to " +
                            quote(getTargetName(Rel)) +
                            " leaves the core, for " +
                            hex(Rel.Target->address(Rel.Addend));
      if (Seen.insert(Message).second)
        P.Task.Warnings.push_back(Message);
    }
  });
}

} // namespace eze::ld
