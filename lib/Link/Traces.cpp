//===- Traces.cpp - What the link has taken, and from where ---------------===//
//
// The text of --trace, --trace-symbol, --print-gc-sections and --cref.
//
//===----------------------------------------------------------------------===//

#include "Link/Output.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using namespace llvm;

namespace eze::ld {

std::string writeTraces(const Program &P) {
  std::string Text;
  for (const std::unique_ptr<ObjectFile> &File : P.Files) {
    std::string Name = File->Origin->describe();
    if (P.Opts.TraceFiles)
      Text += Name + '\n';
    for (const Symbol &Sym : File->Symbols)
      if (!Sym.isLocal() && is_contained(P.Opts.TracedSymbols, Sym.Name))
        Text += formatv("{0}: {1} {2}\n", Name,
                        Sym.Kind == Symbol::Undefined ? "reference to"
                                                      : "definition of",
                        Sym.Name);
    for (const InputSection &Section : File->Sections)
      if (P.Opts.PrintDropped && Section.isAllocated() && Section.Size &&
          !Section.IsLive)
        Text += formatv("removing unused section '{0}' in file '{1}'\n",
                        Section.Name, Name);
  }
  return Text;
}

std::string writeCrossReferences(const Program &P) {
  std::map<std::string, std::vector<std::string>> Files;
  for (const std::unique_ptr<ObjectFile> &File : P.Files)
    for (const Symbol &Sym : File->Symbols) {
      if (Sym.isLocal())
        continue;
      // The file that defines it comes first.
      std::vector<std::string> &List = Files[demangle(Sym.Name)];
      List.insert(P.find(Sym.Name)->File == File.get() ? List.begin()
                                                       : List.end(),
                  File->Origin->describe());
    }
  std::string Text =
      formatv("\nCross Reference Table\n\n{0,-49} File\n", "Symbol");
  for (const auto &[Name, List] : Files)
    for (auto [Index, File] : enumerate(List))
      Text += formatv("{0,-49} {1}\n", Index ? "" : Name, File);
  return Text;
}

} // namespace eze::ld
