//===- InlineAssembly.h - Read the text of inline assembly ------*- C++ -*-===//
//
// The compiler cannot see what assembly names or does, so the link looks at its
// words.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_WHOLEPROGRAM_INLINEASSEMBLY_H
#define EZE_LINK_WHOLEPROGRAM_INLINEASSEMBLY_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

namespace eze::ld {

/// Whether \p Test holds for a word of any inline assembly in \p M. \p Test is
/// also given the text after the word.
inline bool anyAssemblyWord(
    const llvm::Module &M,
    llvm::function_ref<bool(llvm::StringRef, llvm::StringRef)> Test) {
  auto InWord = [](char C) { return llvm::isAlnum(C) || C == '_' || C == '.'; };
  auto AnyWord = [&](llvm::StringRef Text) {
    while (!(Text = Text.drop_until(InWord)).empty()) {
      llvm::StringRef Word = Text.take_while(InWord);
      Text = Text.drop_front(Word.size());
      if (Test(Word, Text))
        return true;
    }
    return false;
  };
  for (const llvm::Function &F : M)
    for (const llvm::Instruction &I : llvm::instructions(F))
      if (const auto *Call = llvm::dyn_cast<llvm::CallBase>(&I))
        if (const auto *Asm =
                llvm::dyn_cast<llvm::InlineAsm>(Call->getCalledOperand()))
          if (AnyWord(Asm->getAsmString()))
            return true;
  return false;
}

} // namespace eze::ld

#endif
