//===- Holding.cpp - Which types GCC keeps in registers -------------------===//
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
/// How GCC can hold a type.
enum class Holding {
  Registers,
  /// In memory for want of alignment alone, which a record around it may have.
  Unaligned,
  /// In memory, and so is any record around it.
  Memory,
};
} // namespace

static constexpr uint64_t WidestLoad = 64;

static Holding getHolding(const ASTContext &Context, QualType T);

/// Whether T is a complex number, or a struct or array that one fills.
static bool isComplexAtHeart(const ASTContext &Context, QualType T) {
  auto FillsT = [&](QualType Part) {
    return Context.getTypeSize(Part) == Context.getTypeSize(T) &&
           isComplexAtHeart(Context, Part) &&
           getHolding(Context, Part) == Holding::Registers;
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
  return Context.getTypeSize(T) / (isComplexAtHeart(Context, T) ? 2 : 1);
}

static Holding getHoldingBySize(const ASTContext &Context, QualType T) {
  uint64_t LoadBits = getLoadBits(Context, T);
  if (!llvm::isPowerOf2_64(LoadBits) || LoadBits > WidestLoad)
    return Holding::Memory;
  return Context.getTypeAlign(T) >= LoadBits ? Holding::Registers
                                             : Holding::Unaligned;
}

static Holding getArrayHolding(const ASTContext &Context, QualType T) {
  QualType Element = Context.getAsArrayType(T)->getElementType();
  Holding OfElement = getHolding(Context, Element);
  if (T->isIncompleteArrayType() || OfElement == Holding::Memory)
    return Holding::Memory;
  if (Context.getTypeSize(T) == Context.getTypeSize(Element))
    return OfElement == Holding::Registers ? OfElement : Holding::Memory;
  return getHoldingBySize(Context, T);
}

static Holding getRecordHolding(const ASTContext &Context, QualType T) {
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
    if (TakesSpace && getHolding(Context, Member) == Holding::Memory)
      return Holding::Memory;
  }
  return getHoldingBySize(Context, T);
}

static Holding getHolding(const ASTContext &Context, QualType T) {
  T = T.getAtomicUnqualifiedType().getCanonicalType();
  if (T->isArrayType())
    return getArrayHolding(Context, T);
  if (T->isRecordType())
    return getRecordHolding(Context, T);
  if (T->isVectorType() && Context.getTypeSize(T) > WidestLoad)
    return Holding::Memory;
  return Holding::Registers;
}

std::optional<uint64_t> eze::getRegisterAlignment(const ASTContext &Context,
                                                  QualType T) {
  if (getHolding(Context, T) != Holding::Registers)
    return std::nullopt;
  return getLoadBits(Context, T);
}
