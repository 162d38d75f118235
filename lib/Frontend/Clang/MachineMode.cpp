//===- MachineMode.cpp - Which types GCC keeps in registers ---------------===//
//
// GCC gives an aggregate the machine mode of a scalar where it can. That
// decides how it is passed, and whether an `aligned` attribute on it is
// remembered.
//
//===----------------------------------------------------------------------===//

#include "Frontend/Clang/Hooks.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace {
/// The kinds of GCC's machine modes; it calls the last two BLKmode.
enum class Mode {
  /// In registers.
  Scalar,
  /// In memory for want of alignment alone, which a record around it may have.
  UnalignedBlock,
  /// In memory, and so is any record around it.
  Block,
};
} // namespace

static constexpr uint64_t WidestLoad = 64;

static Mode getMode(const ASTContext &Context, QualType T);

/// Whether T is a complex number, or a struct or array that one fills.
static bool hasComplexMode(const ASTContext &Context, QualType T) {
  auto FillsT = [&](QualType Part) {
    return Context.getTypeSize(Part) == Context.getTypeSize(T) &&
           hasComplexMode(Context, Part) &&
           getMode(Context, Part) == Mode::Scalar;
  };
  if (const ArrayType *Array = Context.getAsArrayType(T))
    return FillsT(Array->getElementType());
  const RecordDecl *Record = T->getAsRecordDecl();
  if (Record && !Record->isUnion())
    return llvm::any_of(Record->fields(), [&](const FieldDecl *Field) {
      return FillsT(Field->getType());
    });
  return T->isAnyComplexType();
}

static uint64_t getLoadBits(const ASTContext &Context, QualType T) {
  return Context.getTypeSize(T) / (hasComplexMode(Context, T) ? 2 : 1);
}

static Mode getModeBySize(const ASTContext &Context, QualType T) {
  uint64_t LoadBits = getLoadBits(Context, T);
  if (!llvm::isPowerOf2_64(LoadBits) || LoadBits > WidestLoad)
    return Mode::Block;
  return Context.getTypeAlign(T) >= LoadBits ? Mode::Scalar
                                             : Mode::UnalignedBlock;
}

static Mode getArrayMode(const ASTContext &Context, QualType T) {
  QualType Element = Context.getAsArrayType(T)->getElementType();
  Mode OfElement = getMode(Context, Element);
  if (T->isIncompleteArrayType() || OfElement == Mode::Block)
    return Mode::Block;
  if (Context.getTypeSize(T) == Context.getTypeSize(Element))
    return OfElement == Mode::Scalar ? OfElement : Mode::Block;
  return getModeBySize(Context, T);
}

static Mode getRecordMode(const ASTContext &Context, QualType T) {
  const RecordDecl *Record = T->getAsRecordDecl();
  SmallVector<QualType> Members;
  for (const FieldDecl *Field : Record->fields())
    Members.push_back(Field->getType());
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      Members.push_back(Base.getType());

  for (QualType Member : Members) {
    bool TakesSpace =
        Context.getTypeSize(Member) != 0 || Member->isIncompleteArrayType();
    if (TakesSpace && getMode(Context, Member) == Mode::Block)
      return Mode::Block;
  }
  return getModeBySize(Context, T);
}

static Mode getMode(const ASTContext &Context, QualType T) {
  T = T.getAtomicUnqualifiedType().getCanonicalType();
  if (T->isArrayType())
    return getArrayMode(Context, T);
  if (T->isRecordType())
    return getRecordMode(Context, T);
  if (T->isVectorType() && Context.getTypeSize(T) > WidestLoad)
    return Mode::Block;
  return Mode::Scalar;
}

std::optional<uint64_t> eze::getRegisterAlignment(const ASTContext &Context,
                                                  QualType T) {
  if (getMode(Context, T) != Mode::Scalar)
    return std::nullopt;
  return getLoadBits(Context, T);
}
