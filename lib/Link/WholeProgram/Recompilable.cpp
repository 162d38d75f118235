//===- Recompilable.cpp - Which objects may be compiled again -------------===//
//
// Some objects are linked as native code although they carry bitcode:
//
//   - Assembly that names or defines a symbol depends on names and conventions
//     that the optimiser would change, and a label may clash with another
//     file's.
//   - If the native symbols differ from the bitcode's, then a tool such as
//     objcopy has edited the object, or it was compiled for the other symbol
//     prefix.
//
//===----------------------------------------------------------------------===//

#include "Link/WholeProgram/InlineAssembly.h"
#include "Link/WholeProgram/Unit.h"

using namespace llvm;

namespace eze::ld {

static bool assemblyNamesSymbols(const Module &Source, const ObjectFile &File) {
  if (!StringRef(Source.getModuleInlineAsm()).trim().empty())
    return true;
  DenseSet<StringRef> Names;
  for (const Symbol &Sym : File.Symbols)
    if (Sym.isNamed())
      Names.insert(Sym.Name);
  return anyAssemblyWord(Source, [&](StringRef Word, StringRef Rest) {
    if (Word.starts_with("."))
      return Rest.starts_with(":") ||
             is_contained({".section", ".pushsection", ".macro"}, Word);
    // The runtime's names may have gained a prefix since it was compiled.
    return Names.contains(Word) ||
           (File.Origin->IsRuntime && Names.contains("_" + Word.str()));
  });
}

static bool symbolsAgree(const Unit &U, const Module &Source,
                         const ObjectFile &File) {
  StringSet<> InBitcode;
  for (const GlobalValue &GV : Source.global_values())
    if (!GV.isDeclarationForLinker() && !GV.hasLocalLinkage() &&
        !GV.hasAppendingLinkage())
      InBitcode.insert(U.getSymbolName(GV));

  for (const Symbol &Sym : File.Symbols)
    if (!Sym.isLocal() && Sym.Kind != Symbol::Undefined &&
        !InBitcode.erase(Sym.Name) && !Sym.isWeak())
      return false;
  return InBitcode.empty();
}

bool canRecompile(const Unit &U, const Module &Source, const ObjectFile &File) {
  return !assemblyNamesSymbols(Source, File) && symbolsAgree(U, Source, File);
}

} // namespace eze::ld
