//===- EpiphanyLiterals.cpp - GNU's other numbers -------------------------===//

#include "AsmParser/EpiphanyLiterals.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/Support/Error.h"

using namespace llvm;

/// The text from Start on, while Accept holds. Buffers end in a null.
static StringRef scan(const char *Start, function_ref<bool(char)> Accept) {
  const char *End = Start;
  while (Accept(*End))
    ++End;
  return {Start, size_t(End - Start)};
}

/// Drops the tokens that Text was split into, however ill-formed they are.
static void skipPast(MCAsmParser &Parser, StringRef Text) {
  while (Parser.getTok().getLoc().getPointer() < Text.end())
    Parser.getLexer().Lex();
}

std::optional<uint64_t> Epiphany::parsePrefixedInteger(MCAsmParser &Parser) {
  const char *Start = Parser.getTok().getLoc().getPointer();
  if (*Start != '$' && *Start != '%')
    return std::nullopt;
  StringRef Digits = scan(Start + 1, isAlnum);
  uint64_t Value = 0;
  if (Digits.getAsInteger(*Start == '$' ? 16 : 2, Value))
    return std::nullopt;
  skipPast(Parser, Digits);
  return Value;
}

std::optional<APFloat> Epiphany::parseFloat(MCAsmParser &Parser,
                                            const fltSemantics &Semantics,
                                            bool AllowPlain) {
  StringRef Text = scan(Parser.getTok().getLoc().getPointer(), [](char C) {
    return isAlnum(C) || C == '.' || C == '+' || C == '-';
  });
  StringRef Number = Text;
  bool IsNegated = Number.consume_front("-");
  bool HasPrefix = Number.consume_front_insensitive("0f") ||
                   Number.consume_front_insensitive("0d");
  if (!HasPrefix && !AllowPlain)
    return std::nullopt;

  APFloat Value(Semantics);
  if (errorToBool(Value.convertFromString(Number, APFloat::rmNearestTiesToEven)
                      .takeError()))
    return std::nullopt;
  skipPast(Parser, Text);
  return IsNegated ? -Value : Value;
}
