//===- Scanner.h - The words of a linker script -----------------*- C++ -*-===//
//
// What makes a word depends on where it stands: a-b is one file name, but two
// symbols. So the parser asks for the kind of word that it expects.
//
// The first error is kept and ends the text, which unwinds the parser with no
// checks of its own.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_LINK_SCRIPT_SCANNER_H
#define EZE_LINK_SCRIPT_SCANNER_H

#include "Link/Script/Script.h"
#include "llvm/ADT/Twine.h"

namespace eze::ld {

class Scanner {
public:
  explicit Scanner(llvm::MemoryBufferRef Text);

  /// The text from the next word on.
  llvm::StringRef rest();
  bool atEnd() { return rest().empty(); }
  Location location();

  bool consume(llvm::StringRef Punctuation);
  void expect(llvm::StringRef Punctuation);
  bool consumeKeyword(llvm::StringRef Keyword);
  /// Consumes the keyword and '(', or nothing.
  bool consumeCall(llvm::StringRef Keyword);
  /// Whether a list goes on. If not, consumes the \p Closer that ends it.
  bool before(llvm::StringRef Closer);

  /// These fail if there is no such word. Either may be in double quotes.
  llvm::StringRef symbol(llvm::StringRef What = "a name");
  llvm::StringRef word(llvm::StringRef What, llvm::StringRef Stops = "");

  /// The text after the next symbol; empty if no symbol is next.
  llvm::StringRef afterSymbol();

  void fail(const llvm::Twine &Message);
  void failExpecting(const llvm::Twine &What);
  /// Takes over the failure of an included file.
  void adoptFailure(const Scanner &Other);
  bool failed() const { return !Failure.empty(); }
  llvm::Error toError() const;

private:
  llvm::StringRef take(size_t Length);
  llvm::StringRef quoted();

  llvm::StringRef Text;
  Location Where;
  std::string Failure;
};

/// Reads an expression, and notes in \p Into the symbols that it uses.
Expr parseExpression(Scanner &In, Script &Into);

/// Builds an operation, at the place of its first operand.
Expr makeOperation(Expr::KindType Kind, std::vector<Expr> Operands);
/// Builds a symbol, the location counter, or a function of a name.
Expr makeNamed(Expr::KindType Kind, llvm::StringRef Name, Location Where);

} // namespace eze::ld

#endif
