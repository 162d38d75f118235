//===- Declarations.cpp - Linkage and placement ---------------------------===//
//
// Makes functions and variables come out as programs written for GCC expect.
// Part of that must precede IR generation, and part can only follow it.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Clang/Hooks.h"
#include "Frontend/Lowering.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"

using namespace clang;
using namespace eze;

/// Whether D is a C99 `inline` definition, which by the standard gives the
/// linker nothing. Programs that lack the external definition link only while
/// every call is inlined, which at -Oz is rarely.
static bool isInlineOnly(const FunctionDecl &D) {
  const LangOptions &Language = D.getASTContext().getLangOpts();
  return !Language.CPlusPlus && !Language.GNUInline && D.isInlined() &&
         D.isExternallyVisible() && !D.hasAttr<GNUInlineAttr>() &&
         !D.isInlineDefinitionExternallyVisible();
}

static void annotateRegisterVariable(VarDecl &D) {
  ASTContext &Context = D.getASTContext();
  const auto *Label = D.getAttr<AsmLabelAttr>();
  if (!Label || !D.hasLocalStorage() || !D.getType()->isScalarType() ||
      Context.getTypeSize(D.getType()) != 32)
    return;
  StringRef Register =
      Context.getTargetInfo().getNormalizedGCCRegisterName(Label->getLabel());
  // The compiler needs sp and lr as they are.
  if (!Register.starts_with("r") || Register == "r13" || Register == "r14")
    return;
  D.addAttr(AnnotateAttr::CreateImplicit(
      Context, (RegisterAnnotation + Register + (D.hasInit() ? "=" : "")).str(),
      nullptr, 0));
}

/// The variable or function that \p E is sure to point into, if any.
static const ValueDecl *findPointee(const Expr &E, const ASTContext &Context) {
  Expr::EvalResult Result;
  if (E.isValueDependent() || !E.getType()->isPointerType() ||
      !E.EvaluateAsRValue(Result, Context) || !Result.Val.isLValue())
    return nullptr;
  return Result.Val.getLValueBase().dyn_cast<const ValueDecl *>();
}

static bool isDefinedElsewhere(const ValueDecl &D) {
  if (const auto *Variable = dyn_cast<VarDecl>(&D))
    return Variable->hasDefinition() == VarDecl::DeclarationOnly;
  return isa<FunctionDecl>(D) && !cast<FunctionDecl>(D).isDefined();
}

/// Clang decides `&a == &b` by the names alone, but a script or an alias in
/// another file can give the two one address. As integers, it leaves them be.
static void keepAddressComparisons(FunctionDecl &D) {
  ASTContext &Context = D.getASTContext();
  auto AsInteger = [&](Expr *Pointer) {
    return ImplicitCastExpr::Create(Context, Context.getUIntPtrType(),
                                    CK_PointerToIntegral, Pointer, nullptr,
                                    VK_PRValue, FPOptionsOverride());
  };
  walk(D.getBody(), [&](Stmt &S) {
    auto *Test = dyn_cast<BinaryOperator>(&S);
    if (!Test || !Test->isEqualityOp())
      return true;
    const ValueDecl *Left = findPointee(*Test->getLHS(), Context),
                    *Right =
                        Left ? findPointee(*Test->getRHS(), Context) : nullptr;
    if (Right && !declaresSameEntity(Left, Right) &&
        (isDefinedElsewhere(*Left) || isDefinedElsewhere(*Right))) {
      Test->setLHS(AsInteger(Test->getLHS()));
      Test->setRHS(AsInteger(Test->getRHS()));
    }
    return true;
  });
}

static void prepareFunction(FunctionDecl &D, const CompileOptions &Options) {
  if (!D.doesThisDeclarationHaveABody() || D.isDependentContext() ||
      D.isInvalidDecl())
    return;
  for (Decl *Local : D.decls())
    if (auto *Variable = dyn_cast<VarDecl>(Local))
      annotateRegisterVariable(*Variable);
  // A constant expression may not turn a pointer into an integer.
  if (!D.isConstexpr())
    keepAddressComparisons(D);
  if (Options.WarnSoftDouble)
    warnOfSoftDouble(D);
  // This gets the body emitted; applyToFunction then sets the true linkage.
  if (isInlineOnly(D) && !D.hasAttr<WeakAttr>())
    D.addAttr(WeakAttr::CreateImplicit(D.getASTContext()));
}

void eze::prepareDeclaration(Decl &D, const CompileOptions &Options) {
  if (auto *Function = dyn_cast<FunctionDecl>(&D)) {
    prepareFunction(*Function, Options);
  } else if (auto *Variable = dyn_cast<VarDecl>(&D)) {
    if (D.hasAttr<SectionAttr>() && Variable->isThisDeclarationADefinition())
      D.addAttr(UsedAttr::CreateImplicit(D.getASTContext()));
  } else if (isa<NamespaceDecl, LinkageSpecDecl, CXXRecordDecl>(D)) {
    for (Decl *Member : cast<DeclContext>(D).decls())
      prepareDeclaration(*Member, Options);
  }
}

static void applyToFunction(const FunctionDecl &D, llvm::Function &F) {
  applyAttributes(D, F);
  const auto *Weak = D.getAttr<WeakAttr>();
  if (Weak && Weak->isImplicit() && D.isInlined() && !F.isDeclaration())
    F.setLinkage(isInlineOnly(D) ? llvm::Function::LinkOnceODRLinkage
                                 : llvm::Function::ExternalLinkage);
}

/// Whether GCC would align D to 8: an array of bytes, integer words or
/// pointers.
static bool isAlignedByGCC(const VarDecl &D) {
  const ASTContext &Context = D.getASTContext();
  const ArrayType *Array = Context.getAsArrayType(D.getType());
  if (!Array || D.hasAttr<AlignedAttr>())
    return false;
  QualType Element = Array->getElementType();
  uint64_t Bits = Context.getTypeSize(Element);
  return Bits == 8 || (Bits == 32 && !Element->isFloatingType() &&
                       Context.getTypeAlign(Element) == 32);
}

static void applyToVariable(const VarDecl &D, llvm::GlobalVariable &Variable,
                            const CompileOptions &Options) {
  // Hosts compute offsets within sections, and old code casts byte arrays.
  if ((Variable.hasSection() || Options.Defaults == Dialect::ESDK) &&
      isAlignedByGCC(D))
    Variable.setAlignment(
        std::max(Variable.getAlign().valueOrOne(), llvm::Align(8)));
  // A constant with no initialiser is there for the loader to fill.
  if (Variable.hasSection() && !D.hasInit())
    Variable.setExternallyInitialized(true);
}

static const VarDecl *findDefinition(const VarDecl &D) {
  if (const VarDecl *Definition = D.getDefinition())
    return Definition;
  const VarDecl *First = &D;
  for (const VarDecl *Each = D.getMostRecentDecl(); Each;
       Each = Each->getPreviousDecl())
    if (Each->isThisDeclarationADefinition())
      First = Each;
  return First;
}

/// The declaration of Variable, which C's static locals name as FUNCTION.NAME.
static const VarDecl *findDeclaration(const llvm::GlobalVariable &Variable,
                                      CodeGenerator &Generator) {
  auto [Outer, Inner] = Variable.getName().split('.');
  const Decl *Found = Generator.GetDeclForMangledName(Outer);
  if (const auto *Function = dyn_cast_or_null<FunctionDecl>(Found))
    for (const Decl *Local : Function->decls())
      if (const auto *Static = dyn_cast<VarDecl>(Local))
        if (Static->isStaticLocal() &&
            Static->getName() == Inner.split('.').first)
          return Static;
  const auto *Global = dyn_cast_or_null<VarDecl>(Found);
  return Global && Inner.empty() ? findDefinition(*Global) : nullptr;
}

using PlacedVariable = std::pair<const VarDecl *, llvm::GlobalVariable *>;

/// Clang emits variables in order of first use, but hosts rely on the order of
/// those in named sections. GCC's is the source's, or when it reorders them,
/// the reverse.
static void orderVariables(MutableArrayRef<PlacedVariable> Placed, bool Reverse,
                           llvm::Module &M) {
  llvm::sort(Placed, [](PlacedVariable Left, PlacedVariable Right) {
    return Left.first->getASTContext()
        .getSourceManager()
        .isBeforeInTranslationUnit(Left.first->getLocation(),
                                   Right.first->getLocation());
  });
  if (Reverse)
    std::reverse(Placed.begin(), Placed.end());
  for (llvm::GlobalVariable *Variable : llvm::make_second_range(Placed)) {
    M.removeGlobalVariable(Variable);
    M.insertGlobalVariable(Variable);
  }
}

void eze::applyDeclarations(llvm::Module &M, CodeGenerator &Generator,
                            const CompileOptions &Options) {
  auto FindFunction = [&](const llvm::Function &F) {
    return dyn_cast_or_null<FunctionDecl>(
        Generator.GetDeclForMangledName(F.getName()));
  };
  for (llvm::Function &F : M)
    if (const FunctionDecl *D = FindFunction(F))
      applyToFunction(*D, F);
  bindRegisterVariables(M);
  if (Options.Defaults == Dialect::ESDK)
    presetAsmOutputs(M);
  lowerAtomics(M, [&](const llvm::Function &F) {
    if (const FunctionDecl *D = FindFunction(F))
      refuseAtomics(*D, Options.Defaults);
    else
      M.getContext().diagnose(
          llvm::DiagnosticInfoUnsupported(F, MissingAtomicMessage));
  });

  SmallVector<PlacedVariable> Placed;
  for (llvm::GlobalVariable &Variable : M.globals()) {
    const VarDecl *D = Variable.isDeclaration()
                           ? nullptr
                           : findDeclaration(Variable, Generator);
    if (!D)
      continue;
    applyToVariable(*D, Variable, Options);
    if (Variable.hasSection())
      Placed.emplace_back(D, &Variable);
  }
  orderVariables(Placed, Options.ReorderVariables, M);
}
