//===- EpiphanyDirectives.cpp - Directives and macros ---------------------===//

#include "AsmParser/EpiphanyDirectives.h"
#include "AsmParser/EpiphanyLiterals.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

static constexpr int64_t MaxRepetitions = 1 << 20;
static constexpr unsigned MaxIncludeDepth = 32;

EpiphanyDirectives::EpiphanyDirectives(MCAsmParser &Parser) : Parser(Parser) {
  Parser.addAliasForDirective(".hword", ".2byte");
  Parser.addAliasForDirective(".word", ".4byte");
}

ParseStatus EpiphanyDirectives::parse(const AsmToken &Directive) {
  std::string Name = Directive.getString().lower();
  if (Name == ".float" || Name == ".single")
    return parseFloats(APFloat::IEEEsingle());
  if (Name == ".double")
    return parseFloats(APFloat::IEEEdouble());

  // These change nothing in the object that GNU as writes.
  static constexpr StringLiteral Ignored[] = {
      ".code",   ".cpu",   ".eject", ".endfunc",    ".func", ".list",
      ".nolist", ".psize", ".sbttl", ".thumb_func", ".title"};
  if (is_contained(Ignored, Name)) {
    Parser.eatToEndOfStatement();
    return ParseStatus::Success;
  }

  if (Name == ".macro") {
    StringRef Spelling = Parser.getTok().getString();
    MacroSpellings[Spelling.lower()] = Spelling;
  }
  if ((Name == ".rept" && checkRepeatCount()) ||
      (Name == ".include" && checkIncludeDepth(Directive.getLoc())))
    return ParseStatus::Failure;
  return ParseStatus::NoMatch;
}

bool EpiphanyDirectives::parseFloats(const fltSemantics &Semantics) {
  return Parser.parseMany([&] {
    std::optional<APFloat> Value =
        Epiphany::parseFloat(Parser, Semantics, /*AllowPlain=*/true);
    if (!Value)
      return Parser.TokError("expected a floating-point number");
    Parser.getStreamer().emitIntValue(Value->bitcastToAPInt());
    return false;
  });
}

/// Reads the count and puts it back, as 0 once the file has had too many.
bool EpiphanyDirectives::checkRepeatCount() {
  AsmToken First = Parser.getTok();
  int64_t Count = 0;
  if (Parser.parseAbsoluteExpression(Count))
    return true;
  bool WasOver = Repetitions > MaxRepetitions;
  Repetitions += std::clamp<int64_t>(Count, 0, MaxRepetitions + 1);
  if (Repetitions > MaxRepetitions) {
    if (!WasOver)
      Parser.printError(First.getLoc(), "more than " + Twine(MaxRepetitions) +
                                            " repetitions in one file");
    Count = 0;
  }
  Parser.getLexer().UnLex(
      AsmToken(AsmToken::Integer, First.getString(), Count));
  return false;
}

bool EpiphanyDirectives::checkIncludeDepth(SMLoc Loc) {
  const SourceMgr &Sources = Parser.getSourceManager();
  unsigned Depth = 0;
  for (SMLoc At = Loc; At.isValid(); ++Depth)
    At = Sources.getParentIncludeLoc(Sources.FindBufferContainingLoc(At));
  // A file that includes itself twice would otherwise take 2^32 steps to fail.
  IncludesRanAway |= Depth > MaxIncludeDepth;
  return IncludesRanAway &&
         Parser.Error(Loc, ".include is nested more than " +
                               Twine(MaxIncludeDepth) + " deep");
}

bool EpiphanyDirectives::retryAsMacro(StringRef Spelling) {
  MCContext &Ctx = Parser.getContext();
  const MCAsmMacro *Macro =
      Ctx.lookupMacro(MacroSpellings.lookup(Spelling.lower()));
  if (!Macro || Ctx.lookupMacro(Spelling))
    return false;
  Ctx.defineMacro(Spelling, *Macro);
  Parser.getLexer().UnLex(AsmToken(AsmToken::Identifier, Spelling));
  return true;
}
