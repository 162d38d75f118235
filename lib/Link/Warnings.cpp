//===- Warnings.cpp - Doubts about a program that links -------------------===//
//
// Each of these adds to the Job's warnings.
//
//===----------------------------------------------------------------------===//

#include "Link/Warnings.h"
#include "Link/Relocations.h"
#include "Link/SectionNames.h"
#include <set>

using namespace llvm;

namespace eze::ld {

void warnOfMissingEntry(const Program &P) {
  if (!P.find(P.Entry)->isDefined())
    P.Task.Warnings.push_back("the entry symbol " + quote(P.Entry) +
                              " is not defined, so nothing is dropped");
}

void warnOfIdlePatterns(const Program &P) {
  for (StringRef Pattern :
       std::set<StringRef>(P.Map.SectionNames.keys().begin(),
                           P.Map.SectionNames.keys().end())) {
    // GCC's own names for kinds of function are in many a script.
    StringRef Function = Pattern.rtrim(".*");
    if (!Function.consume_front(".text.") || getBankSection(Pattern) ||
        is_contained({"startup", "exit", "hot", "unlikely", "sorted"},
                     Function) ||
        Function.find_first_of("*?[\\") != StringRef::npos)
      continue;
    GlobPattern Glob = cantFail(GlobPattern::create(Pattern));
    if (none_of(P.Task.FunctionSections.keys(),
                [&](StringRef Name) { return Glob.match(Name); }))
      P.Task.Warnings.push_back(
          "the linker script's pattern " + Pattern.str() +
          " matches nothing\n  a function has a section of its own only under "
          "-ffunction-sections, and none once it is inlined");
  }
}

std::vector<std::string> describeOrphans(const Program &P) {
  std::vector<std::string> Messages;
  P.forEachSection([&](InputSection &Section) {
    if (Section.IsLive && Section.Size && Section.IsOrphan)
      Messages.push_back(Section.Origin->describe() +
                         ": the script does not place section " +
                         Section.Name.str() + ", which goes to " +
                         Section.Output->name().str());
  });
  return Messages;
}

void warnOfLoadAddresses(const Program &P) {
  for (const OutputSection *Output : P.sectionsInMemory())
    if (Output->hasLoadImage() && !P.canLoadImage(*Output))
      P.Task.Warnings.push_back("section " + Output->name().str() +
                                " has the load address " +
                                hex(Output->LoadAddress) +
                                ", which is taken or is no memory; the "
                                "ELF file puts it only at its run address, " +
                                hex(Output->Address));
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
