//===- EpiphanyDirectives.h - Directives and macros -------------*- C++ -*-===//
//
// Where GNU as and LLVM's generic parser differ, and the limits that keep a
// runaway source from hanging the assembler.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYDIRECTIVES_H
#define EZE_TARGET_EPIPHANY_ASMPARSER_EPIPHANYDIRECTIVES_H

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"

namespace llvm {

class EpiphanyDirectives {
public:
  explicit EpiphanyDirectives(MCAsmParser &Parser);

  /// NoMatch leaves the directive to LLVM.
  ParseStatus parse(const AsmToken &Directive);

  /// Macro names ignore case in GNU as, and not in LLVM. If Spelling is another
  /// for some macro, this defines it and has the statement parsed again.
  bool retryAsMacro(StringRef Spelling);

private:
  bool parseFloats(const fltSemantics &Semantics);
  bool checkRepeatCount();
  bool checkIncludeDepth(SMLoc Loc);

  MCAsmParser &Parser;
  /// From a macro's name in lower case to the spelling that defined it.
  StringMap<StringRef> MacroSpellings;
  int64_t Repetitions = 0;
  bool IncludesRanAway = false;
};

} // namespace llvm

#endif
