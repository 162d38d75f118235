//===- Checks.cpp - Diagnostics for function bodies -----------------------===//
//
// Finds the expressions that are slow or impossible on this chip.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Clang/Hooks.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace eze;

void eze::walk(Stmt *Root, llvm::function_ref<bool(Stmt &)> Visit) {
  // A stack of our own, since generated code can nest very deeply.
  SmallVector<Stmt *> Pending = {Root};
  while (!Pending.empty()) {
    Stmt *Next = Pending.pop_back_val();
    if (!Next || !Visit(*Next))
      continue;
    size_t First = Pending.size();
    Pending.append(Next->child_begin(), Next->child_end());
    std::reverse(Pending.begin() + First, Pending.end());
  }
}

unsigned eze::getWarningID(DiagnosticsEngine &Diags, StringRef Format) {
  DiagnosticIDs::Level Level = Diags.getWarningsAsErrors()
                                   ? DiagnosticIDs::Error
                                   : DiagnosticIDs::Warning;
  return Diags.getDiagnosticIDs()->getCustomDiagID(
      Diags.getIgnoreAllWarnings() ? DiagnosticIDs::Ignored : Level, Format);
}

static bool isDouble(QualType T) {
  return T->isSpecificBuiltinType(BuiltinType::Double) ||
         T->isSpecificBuiltinType(BuiltinType::LongDouble);
}

static bool computesInDouble(const Expr &E) {
  if (const auto *Compound = dyn_cast<CompoundAssignOperator>(&E))
    return isDouble(Compound->getComputationResultType());
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return (Binary->isAdditiveOp() || Binary->isMultiplicativeOp() ||
            Binary->isComparisonOp()) &&
           isDouble(Binary->getLHS()->getType());
  return isa<CallExpr>(E) && isDouble(E.getType());
}

void eze::warnOfSoftDouble(const FunctionDecl &D) {
  const ASTContext &Context = D.getASTContext();
  if (Context.getSourceManager().isInSystemHeader(D.getLocation()))
    return;
  DiagnosticsEngine &Diags = Context.getDiagnostics();
  walk(D.getBody(), [&](Stmt &S) {
    const auto *E = dyn_cast<Expr>(&S);
    if (!E || !computesInDouble(*E))
      return !isa<UnaryExprOrTypeTraitExpr>(S);
    if (!E->isEvaluatable(Context))
      Diags.Report(
          E->getExprLoc(),
          getWarningID(Diags,
                       "this computes in double, which runs in software; float "
                       "needs constants and functions that end in 'f' "
                       "[-Wsoft-double]"))
          << E->getSourceRange();
    return false;
  });
}

static bool isAtomicUpdate(const Stmt &S) {
  if (const auto *Atomic = dyn_cast<AtomicExpr>(&S)) {
    StringRef Name = Atomic->getOpAsString();
    return !Name.contains("load") && !Name.contains("store") &&
           !Name.contains("init") && !Name.contains("clear");
  }
  if (const auto *Call = dyn_cast<CallExpr>(&S)) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    StringRef Name = Callee && Callee->getBuiltinID() ? Callee->getName() : "";
    return Name.starts_with("__sync_") && !Name.contains("synchronize") &&
           !Name.contains("release");
  }
  if (const auto *Compound = dyn_cast<CompoundAssignOperator>(&S))
    return Compound->getLHS()->getType()->isAtomicType();
  const auto *Unary = dyn_cast<UnaryOperator>(&S);
  return Unary && Unary->isIncrementDecrementOp() &&
         Unary->getSubExpr()->getType()->isAtomicType();
}

void eze::refuseAtomics(const FunctionDecl &D, Dialect Defaults) {
  SmallVector<SourceLocation> Places;
  walk(D.getBody(), [&](Stmt &S) {
    if (isAtomicUpdate(S))
      Places.push_back(S.getBeginLoc());
    return true;
  });
  if (Places.empty())
    Places.push_back(D.getLocation());
  DiagnosticsEngine &Diags = D.getASTContext().getDiagnostics();
  // GCC fails only at the link, so its libraries may have some that go unused.
  unsigned ID = Defaults == Dialect::ESDK
                    ? getWarningID(Diags, MissingAtomicMessage)
                    : Diags.getCustomDiagID(DiagnosticsEngine::Error,
                                            MissingAtomicMessage);
  for (SourceLocation Place : Places)
    Diags.Report(Place, ID);
}
