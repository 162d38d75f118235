//===- RecordLayout.cpp - GCC's struct layout -----------------------------===//
//
// GCC aligns member arrays of words to 8, and a record to 4 or 8 once its
// members reach that far (docs/abi.md).
//
//===----------------------------------------------------------------------===//

#include "clang/AST/RecordLayout.h"
#include "Compat/Clang.h"
#include "Frontend/Clang/Hooks.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

// All sizes and offsets here are in bits.
static constexpr uint64_t Word = 32, DoubleWord = 64;

/// What the source asks for, leaving out what alignToDoubleWord has added.
static uint64_t getExplicitAlignment(const FieldDecl &Field) {
  const auto *Aligned = Field.getAttr<AlignedAttr>();
  return Aligned && !Aligned->isImplicit() ? Field.getMaxAlignment() : 0;
}

/// Whether GCC counts T's alignment as the user's choice, which it leaves be.
static bool isUserAligned(const ASTContext &Context, QualType T) {
  // It forgets a choice that asks no more than the type's registers do, unless
  // a typedef makes it afterwards.
  TypeInfo Info = Context.getTypeInfo(T);
  bool IsByTypedef =
      T->getAs<TypedefType>() &&
      Info.AlignRequirement == AlignRequirementKind::RequiredByTypedef;
  if ((T->isArrayType() || T->isRecordType()) && !IsByTypedef &&
      eze::getRegisterAlignment(Context, T) >= Info.Align)
    return false;
  if (const ArrayType *Array = Context.getAsArrayType(T))
    return isUserAligned(Context, Array->getElementType());
  if (Context.isAlignmentRequired(T))
    return true;
  const RecordDecl *Record = T->getAsRecordDecl();
  return Record && llvm::any_of(Record->fields(), [&](const FieldDecl *Field) {
           return getExplicitAlignment(*Field) != 0 ||
                  isUserAligned(Context, Field->getType());
         });
}

static bool isPacked(const FieldDecl &Field) {
  return Field.hasAttr<PackedAttr>() ||
         Field.getParent()->hasAttr<PackedAttr>();
}

static bool isWordArray(const ASTContext &Context, const FieldDecl &Field) {
  const ArrayType *Array = Context.getAsArrayType(Field.getType());
  return Array && Context.getTypeAlign(Field.getType()) == Word &&
         Context.getTypeSize(Array->getElementType()) >= Word &&
         !isPacked(Field) && Field.getMaxAlignment() < Word &&
         !isUserAligned(Context, Field.getType());
}

static void alignToDoubleWord(ASTContext &Context, FieldDecl &Field) {
  auto *Bytes =
      IntegerLiteral::Create(Context, llvm::APInt(Word, DoubleWord / 8),
                             Context.IntTy, Field.getLocation());
  Field.addAttr(AlignedAttr::CreateImplicit(Context, true, Bytes));
}

/// The limit that #pragma pack or -fpack-struct= puts on GCC's rules.
static uint64_t getAlignmentCap(const ASTContext &Context,
                                const RecordDecl &Record) {
  uint64_t Cap = uint64_t(Context.getLangOpts().PackStruct) * 8;
  if (const auto *Pack = Record.getAttr<MaxFieldAlignmentAttr>())
    Cap = Pack->getAlignment();
  return Cap ? std::min(Cap, DoubleWord) : DoubleWord;
}

static uint64_t getFieldSize(const ASTContext &Context,
                             const FieldDecl &Field) {
  return Field.isBitField() ? Field.getBitWidthValue()
                            : Context.getTypeSize(Field.getType());
}

/// The furthest end of any member, before tail padding.
static uint64_t getExtent(const ASTContext &Context, const RecordDecl &Record,
                          const ASTRecordLayout &Layout) {
  uint64_t Extent = 0;
  for (const FieldDecl *Field : Record.fields()) {
    if (Field->getType()->isIncompleteArrayType())
      return DoubleWord;
    Extent = std::max(Extent, Layout.getFieldOffset(Field->getFieldIndex()) +
                                  getFieldSize(Context, *Field));
  }

  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  if (!Class)
    return Extent;
  if (Class->isDynamicClass())
    return Context.toBits(Layout.getDataSize());
  for (const CXXBaseSpecifier &Specifier : Class->bases()) {
    const CXXRecordDecl *Base = Specifier.getType()->getAsCXXRecordDecl();
    if (!Base->isEmpty())
      Extent = std::max<uint64_t>(
          Extent,
          Context.toBits(Layout.getBaseClassOffset(Base) +
                         Context.getASTRecordLayout(Base).getNonVirtualSize()));
  }
  return Extent;
}

static uint64_t getGCCAlignment(const ASTContext &Context,
                                const RecordDecl &Record,
                                const ASTRecordLayout &Usual) {
  uint64_t Alignment = Context.toBits(Usual.getAlignment());
  if (Record.hasAttr<PackedAttr>())
    return Alignment;
  uint64_t Cap = getAlignmentCap(Context, Record);
  uint64_t Extent = getExtent(Context, Record, Usual);
  if (Extent >= Cap || Extent > Word)
    return std::max(Alignment, Cap);
  return Extent == Word ? std::max(Alignment, Word) : Alignment;
}

/// The alignment that Field has in ARM's ABI, which has neither of the rules.
static uint64_t getHostAlignment(const ASTContext &Context,
                                 const FieldDecl &Field) {
  uint64_t Alignment = 8;
  QualType Element = Context.getBaseElementType(Field.getType());
  if (const RecordDecl *Record = Element->getAsRecordDecl()) {
    Alignment = std::max<uint64_t>(Alignment, Record->getMaxAlignment());
    for (const FieldDecl *Member : Record->fields())
      Alignment = std::max(Alignment, getHostAlignment(Context, *Member));
  } else if (!isPacked(Field)) {
    Alignment = Context.getTypeAlign(Element);
  }
  return std::max(Alignment, getExplicitAlignment(Field));
}

/// Warns of the first place where a host would leave less padding.
static void warnOfExtraPadding(const ASTContext &Context,
                               const RecordDecl &Record,
                               const ASTRecordLayout &Layout, uint64_t Size) {
  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  if (Record.field_empty() || (Class && !Class->isCLike()) ||
      Context.getSourceManager().isInSystemHeader(Record.getLocation()))
    return;
  DiagnosticsEngine &Diags = Context.getDiagnostics();
  unsigned Warning = eze::getWarningID(
      Diags,
      "%select{offset|size}0 of %1 is %2 on the Epiphany but %3 on an ARM host "
      "[-Whost-layout]");

  uint64_t End = 0, Alignment = std::max(Record.getMaxAlignment(), 8U);
  for (const FieldDecl *Field : Record.fields()) {
    uint64_t Offset = Layout.getFieldOffset(Field->getFieldIndex());
    uint64_t FieldAlignment = getHostAlignment(Context, *Field);
    uint64_t HostOffset = llvm::alignTo(End, FieldAlignment);
    if (Offset > HostOffset && !Field->isBitField()) {
      Diags.Report(Field->getLocation(), Warning)
          << 0 << Field << Offset / 8 << HostOffset / 8;
      return;
    }
    End = std::max(End, Offset + getFieldSize(Context, *Field));
    Alignment = std::max(Alignment, FieldAlignment);
  }
  if (uint64_t HostSize = llvm::alignTo(End, Alignment); Size > HostSize)
    Diags.Report(Record.getLocation(), Warning)
        << 1 << Context.getCanonicalTagType(&Record) << Size / 8
        << HostSize / 8;
}

/// libc++ asserts the usual layout of the records inside its string.
static bool isPartOfStdString(const RecordDecl &Record) {
  const auto *Outer = dyn_cast<RecordDecl>(Record.getDeclContext());
  return Outer && Outer->isInStdNamespace() &&
         Outer->getName() == "basic_string";
}

void eze::installRecordLayout(ASTContext &Context, bool WarnHostLayout) {
  compat::installRecordAligner(
      Context,
      [&Context, WarnHostLayout](const RecordDecl &Record) -> uint64_t {
        if (isPartOfStdString(Record))
          return Context.toBits(
              Context.getASTRecordLayout(&Record).getAlignment());
        for (FieldDecl *Field : Record.fields())
          if (isWordArray(Context, *Field))
            alignToDoubleWord(Context, *Field);
        const ASTRecordLayout &Usual = Context.getASTRecordLayout(&Record);
        uint64_t Alignment = getGCCAlignment(Context, Record, Usual);
        if (WarnHostLayout)
          warnOfExtraPadding(
              Context, Record, Usual,
              llvm::alignTo(Context.toBits(Usual.getSize()), Alignment));
        return Alignment;
      });
}
