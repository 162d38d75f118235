//===- Scanner.cpp - The words of a linker script -------------------------===//
//
// Skips blanks and comments, counts lines, and cuts words.
//
//===----------------------------------------------------------------------===//

#include "Link/Script/Scanner.h"
#include "Link/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace eze::ld {

static bool isSymbolCharacter(char C) {
  return isAlnum(C) || C == '_' || C == '.' || C == '$' || !isASCII(C);
}

Scanner::Scanner(MemoryBufferRef Buffer)
    : Text(Buffer.getBuffer()), Where{Buffer.getBufferIdentifier(), 1} {
  Text.consume_front("\xEF\xBB\xBF");
}

StringRef Scanner::take(size_t Length) {
  StringRef Taken = Text.take_front(Length);
  Text = Text.drop_front(Taken.size());
  Where.Line += Taken.count('\n');
  return Taken;
}

StringRef Scanner::rest() {
  while (true) {
    take(Text.take_while(isSpace).size());
    if (Text.starts_with("#")) {
      take(Text.find('\n'));
    } else if (!Text.starts_with("/*")) {
      return Text;
    } else if (size_t End = Text.find("*/", 2); End != StringRef::npos) {
      take(End + 2);
    } else {
      fail("the comment is never closed");
    }
  }
}

Location Scanner::location() {
  rest();
  return Where;
}

bool Scanner::consume(StringRef Punctuation) {
  rest();
  return Text.consume_front(Punctuation);
}

void Scanner::expect(StringRef Punctuation) {
  if (!consume(Punctuation))
    failExpecting("'" + Punctuation + "'");
}

bool Scanner::consumeKeyword(StringRef Keyword) {
  return rest().take_while(isSymbolCharacter) == Keyword && consume(Keyword);
}

bool Scanner::consumeCall(StringRef Keyword) {
  return rest().starts_with(Keyword) && afterSymbol().starts_with("(") &&
         consumeKeyword(Keyword) && consume("(");
}

bool Scanner::before(StringRef Closer) {
  if (consume(Closer))
    return false;
  if (atEnd())
    expect(Closer);
  return !failed();
}

StringRef Scanner::quoted() {
  size_t End = Text.find('"', 1);
  if (End == StringRef::npos) {
    fail("the string is never closed");
    return "";
  }
  return take(End + 1).drop_front().drop_back();
}

StringRef Scanner::symbol(StringRef What) {
  if (rest().starts_with("\""))
    return quoted();
  StringRef Name = take(Text.take_while(isSymbolCharacter).size());
  if (Name.empty())
    failExpecting(What);
  return Name;
}

StringRef Scanner::word(StringRef What, StringRef Stops) {
  if (rest().starts_with("\""))
    return quoted();
  StringRef Word = Text.take_until([&](char C) {
    return isSpace(C) || StringRef("(){};,\"").contains(C) || Stops.contains(C);
  });
  if (Word.empty())
    failExpecting(What);
  return take(Word.size());
}

StringRef Scanner::afterSymbol() {
  if (atEnd() || (Text[0] != '"' && !isSymbolCharacter(Text[0])))
    return "";
  Scanner Ahead = *this;
  Ahead.symbol();
  return Ahead.rest();
}

void Scanner::fail(const Twine &Message) {
  if (!failed())
    Failure = (Where.str() + ": " + Message).str();
  Text = "";
}

void Scanner::failExpecting(const Twine &What) {
  if (atEnd())
    return fail("expected " + What + ", but the script ends");
  std::string Found;
  raw_string_ostream OS(Found);
  printEscapedString(Text.take_front(20).take_until(isSpace), OS);
  fail("expected " + What + ", but found '" + Found + "'");
}

void Scanner::adoptFailure(const Scanner &Other) {
  if (!Other.failed())
    return;
  Failure = Other.Failure;
  Text = "";
}

Error Scanner::toError() const {
  return failed() ? makeError(Failure) : Error::success();
}

} // namespace eze::ld
