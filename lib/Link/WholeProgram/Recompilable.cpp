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

#include "AsmParser/EpiphanyAsmEffects.h"
#include "EpiphanyIR.h"
#include "Link/WholeProgram/LTOUnit.h"

using namespace llvm;

namespace eze::ld {

static bool assemblyUsesNames(Module &Source) {
  return !StringRef(Source.getModuleInlineAsm()).trim().empty() ||
         any_of(Source, [](Function &F) {
           return any_of(Epiphany::findAssembly(F), [](const CallBase *Call) {
             return Epiphany::readAssembly(*Call).UsesNames;
           });
         });
}

static bool symbolsAgree(const LTOUnit &U, const Module &Source,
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

bool canRecompile(const LTOUnit &U, Module &Source, const ObjectFile &File) {
  return !assemblyUsesNames(Source) && symbolsAgree(U, Source, File);
}

} // namespace eze::ld
