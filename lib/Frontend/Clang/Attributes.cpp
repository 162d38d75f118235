//===- Attributes.cpp - GCC's function attributes -------------------------===//
//
// Clang cannot be given new kinds of attribute node, so each of these is
// recorded as a swift_attr, which holds any text, passes on to redeclarations
// and means nothing to the code generator.
//
//===----------------------------------------------------------------------===//

#include "ABI/AddressSpace.h"
#include "EpiphanyInterface.h"
#include "Frontend/Clang/Hooks.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Sema/ParsedAttr.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"

using namespace clang;
namespace IRAttr = llvm::Epiphany::Attr;

/// Begins the text of a swift_attr that is ours; NAME or NAME=VALUE follows.
static constexpr llvm::StringLiteral MarkPrefix = "eze.";
static constexpr llvm::StringLiteral SpeedMark = "speed";

static void mark(FunctionDecl &Function, const Twine &Text) {
  Function.addAttr(SwiftAttrAttr::CreateImplicit(Function.getASTContext(),
                                                 (MarkPrefix + Text).str()));
}

template <class Kind> static void addImplicit(FunctionDecl &Function) {
  Function.addAttr(Kind::CreateImplicit(Function.getASTContext()));
}

static void forbidInlining(FunctionDecl &Function) {
  Function.dropAttr<AlwaysInlineAttr>();
  addImplicit<NoInlineAttr>(Function);
}

static void warn(const Decl &D, const ParsedAttr &Attribute,
                 const Twine &Message) {
  DiagnosticsEngine &Diags = D.getASTContext().getDiagnostics();
  Diags.Report(Attribute.getLoc(), eze::getWarningID(Diags, "%0"))
      << Message.str();
}

/// The arguments as text; one that is neither string nor number is empty.
static SmallVector<std::string> getArguments(const ParsedAttr &Attribute) {
  SmallVector<std::string> Texts(Attribute.getNumArgs());
  for (auto [Index, Text] : llvm::enumerate(Texts)) {
    if (!Attribute.isArgExpr(Index))
      continue;
    const Expr *Argument = Attribute.getArgAsExpr(Index)->IgnoreParenCasts();
    if (const auto *String = dyn_cast<StringLiteral>(Argument))
      Text = String->getBytes();
    else if (const auto *Number = dyn_cast<IntegerLiteral>(Argument))
      Text = llvm::toString(Number->getValue(), 10, false);
  }
  return Texts;
}

static void handleInterrupt(FunctionDecl &Function,
                            const ParsedAttr &Attribute) {
  if (!Function.getReturnType()->isVoidType())
    warn(Function, Attribute,
         "the result of an interrupt handler is discarded");
  DiagnosticsEngine &Diags = Function.getASTContext().getDiagnostics();
  SmallVector<std::string> Names = getArguments(Attribute);
  for (const std::string &Name : Names)
    if (!llvm::is_contained(eze::irq::Names, Name) &&
        Name != eze::irq::OtherUserName)
      Diags.Report(Attribute.getLoc(),
                   Diags.getCustomDiagID(
                       DiagnosticsEngine::Error,
                       "an interrupt's name must be a string, one of: %0"))
          << llvm::join(llvm::to_vector_of<StringRef>(eze::irq::Names), ", ");
  // Its vector refers to it, though nothing in the IR does.
  if (!Names.empty())
    addImplicit<UsedAttr>(Function);
  forbidInlining(Function);
  mark(Function, IRAttr::Interrupt + "=" + llvm::join(Names, ","));
}

static void handleOptimize(FunctionDecl &Function,
                           const ParsedAttr &Attribute) {
  for (const std::string &Text : getArguments(Attribute)) {
    StringRef Level = StringRef(Text).ltrim("-O");
    if (Level == "0") {
      forbidInlining(Function);
      addImplicit<OptimizeNoneAttr>(Function);
    } else if (Level == "s" || Level == "z") {
      addImplicit<MinSizeAttr>(Function);
    } else if (Level == "2" || Level == "3" || Level == "fast") {
      mark(Function, SpeedMark);
    } else if (Level != "1" && Level != "g" && !Level.contains("unroll")) {
      warn(Function, Attribute,
           "optimize(\"" + Text + "\") is ignored; only -O levels are read");
    }
  }
}

namespace {
class GCCFunctionAttributes final : public ParsedAttrInfo {
public:
  GCCFunctionAttributes() {
    // The epiphany_ names come from TokenWatcher.cpp; the names that they
    // replace are listed for __has_attribute.
    static constexpr Spelling Names[] = {
        {ParsedAttr::AS_GNU, "epiphany_interrupt"},
        {ParsedAttr::AS_GNU, "epiphany_long_call"},
        {ParsedAttr::AS_GNU, "epiphany_short_call"},
        {ParsedAttr::AS_GNU, "interrupt"},
        {ParsedAttr::AS_GNU, "long_call"},
        {ParsedAttr::AS_GNU, "short_call"},
        {ParsedAttr::AS_GNU, "disinterrupt"},
        {ParsedAttr::AS_GNU, "forwarder_section"},
        {ParsedAttr::AS_GNU, "externally_visible"},
        {ParsedAttr::AS_GNU, "noclone"},
        {ParsedAttr::AS_GNU, "noipa"},
        {ParsedAttr::AS_GNU, "optimize"},
        {ParsedAttr::AS_CXX11, "gnu::epiphany_interrupt"},
        {ParsedAttr::AS_CXX11, "gnu::epiphany_long_call"},
        {ParsedAttr::AS_CXX11, "gnu::epiphany_short_call"},
        {ParsedAttr::AS_CXX11, "gnu::disinterrupt"}};
    Spellings = Names;
    OptArgs = eze::irq::Count + 1;
  }

  AttrHandling handleDeclAttribute(Sema &, Decl *D,
                                   const ParsedAttr &Attribute) const override;
};
} // namespace

ParsedAttrInfo::AttrHandling
GCCFunctionAttributes::handleDeclAttribute(Sema &, Decl *D,
                                           const ParsedAttr &Attribute) const {
  StringRef Name = Attribute.getAttrName()->getName().trim('_');
  Name.consume_front("epiphany_");
  if (Name == "externally_visible") {
    D->addAttr(UsedAttr::CreateImplicit(D->getASTContext()));
    return AttributeApplied;
  }
  // GCC lets function types carry these too, where they do nothing for us.
  auto *Function = dyn_cast<FunctionDecl>(D);
  if (!Function)
    return AttributeNotApplied;

  if (Name == "interrupt") {
    handleInterrupt(*Function, Attribute);
  } else if (Name == "disinterrupt") {
    forbidInlining(*Function);
    mark(*Function, IRAttr::DisInterrupt);
  } else if (Name == "long_call") {
    mark(*Function, IRAttr::LongCall);
  } else if (Name == "optimize") {
    handleOptimize(*Function, Attribute);
  } else if (Name == "noipa") {
    forbidInlining(*Function);
  }
  // The linker's veneers leave short_call and forwarder_section nothing to do.
  return AttributeApplied;
}

static const ParsedAttrInfoRegistry::Add<GCCFunctionAttributes>
    Registration("epiphany", "GCC's function attributes");

void eze::applyAttributes(const FunctionDecl &D, llvm::Function &F) {
  for (const auto *Mark :
       D.getMostRecentDecl()->specific_attrs<SwiftAttrAttr>()) {
    StringRef Text = Mark->getAttribute();
    if (!Text.consume_front(MarkPrefix))
      continue;
    auto [Name, Value] = Text.split('=');
    if (Name == SpeedMark) {
      F.removeFnAttr(llvm::Attribute::MinSize);
      F.removeFnAttr(llvm::Attribute::OptimizeForSize);
    } else if (!Value.empty() || !F.hasFnAttribute(Name)) {
      F.addFnAttr(Name, Value);
    }
  }
}
