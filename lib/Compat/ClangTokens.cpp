//===- ClangTokens.cpp - Steering the parser ------------------------------===//
//
// Two of Clang's rules can be reached only through the tokens that it reads. It
// keeps some attribute names for other targets, so we rename those. And it
// refuses a main that takes anything but argc and argv, so it is told that the
// program is freestanding while it reads that one declarator.
//
//===----------------------------------------------------------------------===//

#include "Compat/Clang.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace {
class AttributeRenamer {
public:
  explicit AttributeRenamer(Preprocessor &PP) : PP(PP) {}

  void see(const Token &Next, const Token &Previous) {
    // Names stand within __attribute__((...)), or after gnu::.
    if (Next.is(tok::l_paren) && (Depth || Previous.is(tok::kw___attribute)))
      ++Depth;
    else if (Next.is(tok::r_paren) && Depth)
      --Depth;
    else if (Next.is(tok::identifier) && (Depth == 2 || InGNUScope))
      rename(const_cast<Token &>(Next));
    InGNUScope = Next.is(tok::coloncolon) && Previous.is(tok::identifier) &&
                 getPlainName(Previous) == "gnu";
  }

private:
  static StringRef getPlainName(const Token &Name) {
    return Name.getIdentifierInfo()->getName().trim('_');
  }
  void rename(Token &Name) {
    StringRef Plain = getPlainName(Name);
    if (llvm::is_contained({"interrupt", "long_call", "short_call"}, Plain))
      Name.setIdentifierInfo(PP.getIdentifierInfo("epiphany_" + Plain.str()));
  }

  Preprocessor &PP;
  unsigned Depth = 0;
  bool InGNUScope = false;
};

class MainExempter {
public:
  MainExempter(ASTContext &Context, LangOptions &Language)
      : Context(Context), Language(Language),
        Main(&Context.Idents.get("main")) {}

  void see(const Token &Next, const Token &Previous) {
    if (Exempting && (Previous.is(tok::l_brace) || Next.is(tok::eof)))
      endExemption();
    if (Next.is(tok::l_brace))
      ++Depth;
    else if (Next.is(tok::r_brace))
      --Depth;
    else if (Next.is(tok::l_paren) && Depth == 0 && !Language.Freestanding &&
             Previous.is(tok::identifier) &&
             Previous.getIdentifierInfo() == Main)
      Language.Freestanding = Exempting = true;
  }

private:
  /// Also does the one part of Clang's check that we want.
  void endExemption() {
    Language.Freestanding = Exempting = false;
    for (NamedDecl *Found : Context.getTranslationUnitDecl()->lookup(Main))
      if (auto *Function = dyn_cast<FunctionDecl>(Found))
        for (FunctionDecl *Each : Function->redecls())
          Each->setHasImplicitReturnZero(
              Each->getReturnType()->isIntegerType());
  }

  ASTContext &Context;
  LangOptions &Language;
  const IdentifierInfo *Main;
  int Depth = 0;
  bool Exempting = false;
};
} // namespace

void eze::compat::installTokenWatcher(Preprocessor &PP, ASTContext &Context,
                                      LangOptions &Language) {
  Token Previous;
  Previous.startToken();
  PP.setTokenWatcher([Renamer = AttributeRenamer(PP),
                      Exempter = MainExempter(Context, Language),
                      Previous](const Token &Next) mutable {
    Renamer.see(Next, Previous);
    Exempter.see(Next, Previous);
    Previous = Next;
  });
}
