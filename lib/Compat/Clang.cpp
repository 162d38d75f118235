//===- Clang.cpp - Workarounds of Clang -----------------------------------===//

#include "Compat/Clang.h"
#include "Compat/ClangCodeGen.h"
#include "clang/AST/ExternalASTSource.h"
#include "clang/AST/RecordLayout.h"
#include "clang/CodeGen/ModuleBuilder.h"

using namespace clang;
using namespace eze;

namespace {
/// Clang consults an external AST source just before it lays out any record,
/// even one that is still being parsed or has no name.
struct LayoutSource final : ExternalASTSource {
  explicit LayoutSource(compat::RecordAligner Align)
      : Align(std::move(Align)) {}

  bool layoutRecordType(
      const RecordDecl *Record, uint64_t &Size, uint64_t &Alignment,
      llvm::DenseMap<const FieldDecl *, uint64_t> &FieldOffsets,
      llvm::DenseMap<const CXXRecordDecl *, CharUnits> &,
      llvm::DenseMap<const CXXRecordDecl *, CharUnits> &) override {
    // The second question about a record is our own, for its usual layout.
    if (!Started.insert(Record).second)
      return false;
    const ASTContext &Context = Record->getASTContext();
    Alignment = Align(*Record);
    const ASTRecordLayout &Usual = Context.getASTRecordLayout(Record);
    Size = llvm::alignTo(Context.toBits(Usual.getSize()), Alignment);
    for (const FieldDecl *Field : Record->fields())
      FieldOffsets[Field] = Usual.getFieldOffset(Field->getFieldIndex());
    return Alignment != uint64_t(Context.toBits(Usual.getAlignment()));
  }

  compat::RecordAligner Align;
  llvm::DenseSet<const RecordDecl *> Started;
};
} // namespace

void compat::installRecordAligner(ASTContext &Context, RecordAligner Align) {
  Context.setExternalSource(
      llvm::makeIntrusiveRefCnt<LayoutSource>(std::move(Align)));
}

std::unique_ptr<CodeGen::ABIInfo> &
compat::getABIInfo(CodeGenerator &Generator) {
  return const_cast<CodeGen::TargetCodeGenInfo &>(
             Generator.CGM().getTargetCodeGenInfo())
      .Info;
}
