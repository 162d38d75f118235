//===- Signature.cpp - The types of functions and variables ---------------===//

#include "Check/Signature.h"
#include "EpiphanyInterface.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"
#include <charconv>

namespace eze::check {

using namespace llvm;

template <typename T> static std::string formatFloat(T Value) {
  std::array<char, 32> Text;
  return {Text.begin(), std::to_chars(Text.begin(), Text.end(), Value).ptr};
}

std::string Type::format(uint64_t Bits) const {
  if (Kind == Float)
    return Size == 4 ? formatFloat(bit_cast<float>(uint32_t(Bits)))
                     : formatFloat(bit_cast<double>(Bits));
  std::string Hex = "0x" + utohexstr(Bits, /*LowerCase=*/true);
  if (Kind == Pointer)
    return Hex;
  int64_t Value = Kind == Signed ? SignExtend64(Bits, 8 * Size) : Bits;
  std::string Text = Kind == Signed ? itostr(Value) : utostr(Bits);
  return isInt<12>(Value) ? Text : Text + " (" + Hex + ")";
}

std::optional<Scalar> findScalar(const Type &Whole, uint32_t Offset) {
  if (Offset >= Whole.Size)
    return std::nullopt;
  if (Whole.isScalar())
    return Scalar{&Whole, 0, ""};
  auto Enter = [&](const Type &Part, uint32_t Start, const std::string &Step) {
    std::optional<Scalar> Found = findScalar(Part, Offset - Start);
    if (Found)
      *Found = {Found->Contents, Start + Found->Offset, Step + Found->Path};
    return Found;
  };
  if (Whole.Kind == Type::Array) {
    uint32_t Index = Offset / Whole.Element->Size;
    return Enter(*Whole.Element, Index * Whole.Element->Size,
                 "[" + utostr(Index) + "]");
  }
  for (const Type::Member &Part : Whole.Members)
    if (Offset - Part.Offset < Part.Contents->Size)
      if (auto Found = Enter(*Part.Contents, Part.Offset,
                             Part.Name.empty() ? "" : "." + Part.Name))
        return Found;
  return std::nullopt;
}

static Type makeArray(const Type *Element, uint32_t Count) {
  return {Type::Array, Count * Element->Size, false, Element};
}

Type Declarations::describe(const DIType &Source) {
  using namespace dwarf;
  uint32_t Size = Source.getSizeInBits() / 8;
  const Type *Byte = add({Type::Unsigned, 1});
  if (const auto *Basic = dyn_cast<DIBasicType>(&Source)) {
    if (Basic->getEncoding() == DW_ATE_complex_float)
      return makeArray(add({Type::Float, Size / 2}), 2);
    if (Size > 8)
      return makeArray(Byte, Size);
    if (Basic->getEncoding() == DW_ATE_float)
      return {Type::Float, Size};
    if (Basic->getEncoding() == DW_ATE_boolean)
      return {Type::Boolean, Size};
    bool IsSigned = Basic->getSignedness() == DIBasicType::Signedness::Signed;
    return {IsSigned ? Type::Signed : Type::Unsigned, Size};
  }
  const auto *Composite = dyn_cast<DICompositeType>(&Source);
  if (!Composite)
    return {Type::Function, 0};

  Type Result = {Type::Record, Size};
  if (Source.getTag() == DW_TAG_array_type) {
    Result = *convert(Composite->getBaseType());
    for (const DINode *Range : reverse(to_vector(Composite->getElements()))) {
      auto *Count = dyn_cast_if_present<ConstantInt *>(
          cast<DISubrange>(Range)->getCount());
      Result =
          makeArray(add(Result),
                    Count && !Count->isNegative() ? Count->getZExtValue() : 0);
    }
    return Result;
  }
  for (const DINode *Node : Composite->getElements()) {
    const auto *Field = dyn_cast<DIDerivedType>(Node);
    if (const auto *Named = dyn_cast<DIEnumerator>(Node)) {
      Result.Kind = Type::Signed;
      Result.Enumerators.push_back(Named->getValue().getSExtValue());
    } else if (Field && !Field->isStaticMember()) {
      uint32_t First = Field->getOffsetInBits() / 8;
      uint32_t End =
          divideCeil(Field->getOffsetInBits() + Field->getSizeInBits(), 8);
      Result.Members.push_back({Field->getName().str(), First,
                                Field->isBitField()
                                    ? add(makeArray(Byte, End - First))
                                    : convert(Field->getBaseType())});
    }
  }
  return Result;
}

const Type *Declarations::convert(const DIType *Source) {
  using namespace dwarf;
  if (const Type *Known = Converted.lookup(Source); Known || !Source)
    return Known;
  const auto *Derived = dyn_cast<DIDerivedType>(Source);
  if (Derived && is_contained({DW_TAG_pointer_type, DW_TAG_reference_type,
                               DW_TAG_rvalue_reference_type},
                              Source->getTag())) {
    // Entered first, since what it points to may contain it.
    Type &Result = Types.emplace_back(Type{Type::Pointer, 4});
    Converted[Source] = &Result;
    Result.Element = convert(Derived->getBaseType());
    return &Result;
  }
  const Type *Result = nullptr;
  if (!Derived) {
    Result = add(describe(*Source));
  } else if (Result = convert(Derived->getBaseType());
             Result && Source->getTag() == DW_TAG_volatile_type) {
    Type Qualified = *Result;
    Qualified.IsVolatile = true;
    Result = add(Qualified);
  }
  return Converted[Source] = Result;
}

const Type *Declarations::convert(llvm::Type *Source, const Module &M) {
  if (!Source->isSized())
    return nullptr;
  uint32_t Size = M.getDataLayout().getTypeAllocSize(Source);
  if (Source->isArrayTy())
    return add(makeArray(convert(Source->getArrayElementType(), M),
                         Source->getArrayNumElements()));
  if (Source->isPointerTy())
    return add({Type::Pointer, Size});
  if (Source->isIntegerTy(1))
    return add({Type::Boolean, Size});
  if (Source->isFloatingPointTy())
    return add({Type::Float, Size});
  if (Source->isIntegerTy() && Size <= 8)
    return add({Size < 4 ? Type::Unsigned : Type::Signed, Size});
  return add(makeArray(add({Type::Unsigned, 1}), Size));
}

/// An object's bitcode has names only in its debug information.
static StringRef findParameterName(const llvm::Function &F, unsigned Number) {
  if (const DISubprogram *Source = F.getSubprogram())
    for (const Metadata *Node : Source->getRetainedNodes())
      if (const auto *Local = dyn_cast<DILocalVariable>(Node);
          Local && Local->getArg() == Number)
        return Local->getName();
  return "";
}

Signature Declarations::convert(const llvm::Function &F) {
  const Module &M = *F.getParent();
  SmallVector<const Type *> Declared;
  if (const DISubprogram *Source = F.getSubprogram();
      Source && Source->getType())
    for (const DIType *Part : Source->getType()->getTypeArray())
      Declared.push_back(convert(Part));
  auto FromIR = [&](llvm::Type *Form, bool IsSignExtended) {
    return IsSignExtended ? add({Type::Signed, Form->getIntegerBitWidth() / 8})
                          : convert(Form, M);
  };

  Signature Result;
  Result.IsVariadic = F.isVarArg();
  Result.IsHandler = F.hasFnAttribute(Epiphany::Attr::Interrupt);
  Result.Result =
      !Declared.empty()
          ? Declared.front()
          : FromIR(F.getReturnType(), F.hasRetAttribute(Attribute::SExt));
  size_t Next = 1;
  uint32_t Covered = 0;
  for (const Argument &Arg : F.args()) {
    llvm::Type *Form = Arg.getType();
    uint32_t Offset =
        alignTo(Result.ArgumentBytes,
                std::clamp(M.getDataLayout().getABITypeAlign(Form), Align(4),
                           Align(8)));
    Result.ArgumentBytes =
        alignTo(Offset + M.getDataLayout().getTypeAllocSize(Form), 4);
    // A complex number is two arguments.
    if (Offset < Covered)
      continue;
    std::string Name = Arg.getName().split('.').first.str();
    if (Name.empty() && !Arg.hasStructRetAttr())
      Name = findParameterName(F, Next);
    if (Name.empty())
      Name = "arg" + utostr(Result.Parameters.size() + 1);

    const Type *Contents = nullptr;
    if (Arg.hasStructRetAttr()) {
      Name = "result";
      Contents = add({Type::Pointer, 4, false, Result.Result});
      Result.Result = Contents;
    } else if (Next < Declared.size() && Declared[Next]) {
      Contents = Declared[Next++];
      if (Form->isPointerTy() && Contents->Kind != Type::Pointer)
        Contents = add({Type::Pointer, 4, false, Contents});
    } else {
      Contents = FromIR(Form, Arg.hasSExtAttr());
    }
    Covered = Offset + Contents->Size;
    Result.Parameters.push_back({Name, Contents, Offset});
  }
  Result.ArgumentBytes =
      std::max<uint32_t>(Result.ArgumentBytes, alignTo(Covered, 4));
  return Result;
}

void Declarations::read(const Module &M) {
  Converted.clear();
  for (const llvm::Function &F : M)
    if (!F.isIntrinsic() && !F.hasLocalLinkage() &&
        !Functions.contains(F.getName()))
      Functions[F.getName()] = convert(F);
  for (const GlobalVariable &GV : M.globals()) {
    if (GV.isConstant() || GV.hasLocalLinkage() ||
        GV.getName().starts_with("llvm."))
      continue;
    SmallVector<DIGlobalVariableExpression *> Sources;
    GV.getDebugInfo(Sources);
    if (const Type *Contents =
            Sources.empty() ? convert(GV.getValueType(), M)
                            : convert(Sources[0]->getVariable()->getType()))
      Variables.try_emplace(GV.getName(), Contents);
  }
}

const Signature *Declarations::findFunction(StringRef Name) const {
  auto It = Functions.find(Name);
  return It == Functions.end() ? nullptr : &It->second;
}

} // namespace eze::check
