//===- CallingConvention.cpp - GCC's argument rules -----------------------===//
//
// Decides in what form each argument and result travels (docs/abi.md); the
// backend gives the forms their registers. IR types cannot decide this, as two
// unions that are both {i32} may travel differently.
//
//===----------------------------------------------------------------------===//

#include "Compat/Clang.h"
#include "Compat/ClangCodeGen.h"
#include "Frontend/Clang/Hooks.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/IR/DerivedTypes.h"

using namespace clang;
using namespace clang::CodeGen;

static constexpr uint64_t WordBits = 32, PairBits = 64;

/// Whether the C++ ABI has already given T a fixed address.
static bool isPinned(QualType T) {
  const RecordDecl *Record = T->getAsRecordDecl();
  return Record && !Record->canPassInRegisters();
}

static bool isComposite(QualType T) {
  return T->isRecordType() || T->isAnyComplexType() || T->isVectorType() ||
         T->isMemberFunctionPointerType();
}

namespace {
class EpiphanyABIInfo final : public DefaultABIInfo {
public:
  using DefaultABIInfo::DefaultABIInfo;

  void computeInfo(CGFunctionInfo &Function) const override;
  RValue EmitVAArg(CodeGenFunction &Function, Address List, QualType T,
                   AggValueSlot Slot) const override;

private:
  bool travelsByReference(QualType T) const {
    return isPinned(T) || (T.getAtomicUnqualifiedType()->isRecordType() &&
                           !eze::getRegisterAlignment(getContext(), T));
  }
  bool needsClassifying(QualType T) const {
    return isComposite(T.getAtomicUnqualifiedType()) && !isPinned(T);
  }
  ABIArgInfo passByValue(QualType T) const;
  ABIArgInfo classifyArgument(QualType T, bool IsNamed) const;
  ABIArgInfo classifyResult(QualType T) const;
};
} // namespace

/// Passes T as the registers that loads from its memory would fill.
ABIArgInfo EpiphanyABIInfo::passByValue(QualType T) const {
  uint64_t Size = getContext().getTypeSize(T);
  // The halves of these are words or pairs already.
  if (T->isAnyComplexType() && Size > WordBits)
    return ABIArgInfo::getDirect();
  // The backend starts a pair at an even word, which only alignment asks for.
  bool InPairs = getContext().getTypeAlign(T) >= PairBits;
  uint64_t PartBits = std::min(Size, InPairs ? PairBits : WordBits);
  llvm::Type *Part = llvm::IntegerType::get(getVMContext(), PartBits);
  if (Size == PartBits)
    return ABIArgInfo::getDirect(Part);
  SmallVector<llvm::Type *> Parts(Size / PartBits, Part);
  return ABIArgInfo::getDirect(llvm::StructType::get(getVMContext(), Parts));
}

ABIArgInfo EpiphanyABIInfo::classifyArgument(QualType T, bool IsNamed) const {
  if (!travelsByReference(T))
    return passByValue(T);
  // The callee copies a named argument on entry. It may change the original
  // before it reaches va_arg, so there the caller makes a copy too.
  CharUnits Alignment = getContext().getTypeAlignInChars(T);
  return IsNamed ? ABIArgInfo::getIndirectAliased(Alignment, 0)
                 : ABIArgInfo::getIndirect(Alignment, 0, /*ByVal=*/false);
}

ABIArgInfo EpiphanyABIInfo::classifyResult(QualType T) const {
  if (travelsByReference(T) || getContext().getTypeSize(T) > PairBits)
    return ABIArgInfo::getIndirect(getContext().getTypeAlignInChars(T), 0,
                                   /*ByVal=*/false);
  if (T->isComplexType() || getContext().getTypeSize(T) < PairBits)
    return passByValue(T);
  return ABIArgInfo::getDirect(
      llvm::IntegerType::get(getVMContext(), PairBits));
}

void EpiphanyABIInfo::computeInfo(CGFunctionInfo &Function) const {
  // Right for scalars, and for classes that cannot be copied bit by bit.
  DefaultABIInfo::computeInfo(Function);

  if (needsClassifying(Function.getReturnType()))
    Function.getReturnInfo() = classifyResult(Function.getReturnType());
  for (auto [Index, Argument] : llvm::enumerate(Function.arguments())) {
    QualType T = useFirstFieldIfTransparentUnion(Argument.type);
    if (needsClassifying(T))
      Argument.info =
          classifyArgument(T, Index < Function.getNumRequiredArgs());
  }
}

RValue EpiphanyABIInfo::EmitVAArg(CodeGenFunction &Function, Address List,
                                  QualType T, AggValueSlot Slot) const {
  TypeInfoChars Info = getContext().getTypeInfoInChars(T.getCanonicalType());
  Info.Align = std::min(Info.Align, CharUnits::fromQuantity(PairBits / 8));
  return emitVoidPtrVAArg(Function, List, T, travelsByReference(T), Info,
                          CharUnits::fromQuantity(WordBits / 8),
                          /*AllowHigherAlign=*/true, Slot,
                          /*ForceRightAdjust=*/false);
}

void eze::installCallingConvention(CodeGenerator &Generator) {
  std::unique_ptr<ABIInfo> &Rules = compat::getABIInfo(Generator);
  Rules = std::make_unique<EpiphanyABIInfo>(Rules->CGT);
}
