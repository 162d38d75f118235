//===- ClangCodeGen.h - Clang's private classes -----------------*- C++ -*-===//
//
// Clang installs no headers for its code generator, but its library exports it.
// These declarations match the layout and virtual tables of Clang 22.1 and no
// other release, which is why the build insists on that one.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_COMPAT_CLANGCODEGEN_H
#define EZE_COMPAT_CLANGCODEGEN_H

#include "clang/AST/ASTContext.h"
#include "clang/CodeGen/CGFunctionInfo.h"

namespace llvm {
class FixedVectorType;
class LLVMContext;
class Value;
} // namespace llvm

namespace clang {
class TargetAttr;
class TargetClonesAttr;
class TargetVersionAttr;
} // namespace clang

namespace clang::CodeGen {

class CodeGenFunction;
class CodeGenTypes;

// We only pass these three along, so only their sizes matter.
struct Address {
  void *Opaque[6];
};
struct AggValueSlot {
  void *Opaque[8];
};
struct RValue {
  void *Opaque[7];
};

class ABIInfo {
public:
  CodeGenTypes &CGT;
  unsigned RuntimeCC = 0;

  explicit ABIInfo(CodeGenTypes &CGT) : CGT(CGT) {}
  virtual ~ABIInfo();
  virtual bool allowBFloatArgsAndRet() const { return false; }
  virtual void computeInfo(CGFunctionInfo &) const = 0;
  virtual RValue EmitVAArg(CodeGenFunction &, Address, QualType,
                           AggValueSlot) const = 0;
  virtual RValue EmitMSVAArg(CodeGenFunction &, Address, QualType,
                             AggValueSlot) const;
  virtual bool isHomogeneousAggregateBaseType(QualType) const;
  virtual bool isHomogeneousAggregateSmallEnough(const Type *, uint64_t) const;
  virtual bool isZeroLengthBitfieldPermittedInHomogeneousAggregate() const;
  virtual void appendAttributeMangling(TargetAttr *, raw_ostream &) const;
  virtual void appendAttributeMangling(TargetVersionAttr *,
                                       raw_ostream &) const;
  virtual void appendAttributeMangling(TargetClonesAttr *, unsigned,
                                       raw_ostream &) const;
  virtual void appendAttributeMangling(StringRef, raw_ostream &) const;
  virtual llvm::FixedVectorType *
  getOptimalVectorMemoryType(llvm::FixedVectorType *,
                             const LangOptions &) const;
  virtual llvm::Value *createCoercedLoad(Address, const ABIArgInfo &,
                                         CodeGenFunction &) const;
  virtual void createCoercedStore(llvm::Value *, Address, const ABIArgInfo &,
                                  bool, CodeGenFunction &) const;
  virtual ABIArgInfo classifyArgForArm64ECVarArg(QualType) const;

  ASTContext &getContext() const;
  llvm::LLVMContext &getVMContext() const;
};

class DefaultABIInfo : public ABIInfo {
public:
  using ABIInfo::ABIInfo;
  ~DefaultABIInfo() override;
  void computeInfo(CGFunctionInfo &) const override;
  RValue EmitVAArg(CodeGenFunction &, Address, QualType,
                   AggValueSlot) const override;
};

class TargetCodeGenInfo {
public:
  virtual ~TargetCodeGenInfo();

  std::unique_ptr<ABIInfo> Info;
};

class CodeGenModule {
public:
  const TargetCodeGenInfo &getTargetCodeGenInfo();
};

QualType useFirstFieldIfTransparentUnion(QualType);

RValue emitVoidPtrVAArg(CodeGenFunction &, Address List, QualType,
                        bool IsIndirect, TypeInfoChars, CharUnits SlotSize,
                        bool AllowHigherAlign, AggValueSlot,
                        bool ForceRightAdjust);

} // namespace clang::CodeGen

#endif
