//===- Target.cpp - Clang's view of the Epiphany --------------------------===//
//
// Types, predefined macros, and the operands of inline assembly, as GCC has
// them.
//
//===----------------------------------------------------------------------===//

#include "ABI/Registers.h"
#include "Compat/Clang.h"
#include "EpiphanyInterface.h"
#include "Frontend/Clang/Hooks.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/MacroBuilder.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;
using namespace eze;

namespace {
class EpiphanyTargetInfo final : public compat::StandInTarget {
public:
  EpiphanyTargetInfo(const TargetInfo &StandIn, const CompileOptions &Options);

  void getTargetDefines(const LangOptions &, MacroBuilder &) const override;
  SmallVector<Builtin::InfosShard> getTargetBuiltins() const override {
    return {};
  }
  BuiltinVaListKind getBuiltinVaListKind() const override {
    return VoidPtrBuiltinVaList;
  }
  bool hasBitIntType() const override { return true; }
  size_t getMaxBitIntWidth() const override { return 64; }
  bool hasFeature(StringRef Name) const override { return Name == "epiphany"; }

  bool validateAsmConstraint(const char *&Name,
                             ConstraintInfo &Info) const override;
  std::string convertConstraint(const char *&Constraint) const override;
  bool validateGlobalRegisterVariable(StringRef Name, unsigned Bits,
                                      bool &WrongSize) const override;
  bool isSPRegName(StringRef Name) const override {
    return Name == "sp" || Name == "r13";
  }
  /// Nearly every instruction sets the flags, and few authors say so.
  std::string_view getClobbers() const override { return "~{cc}"; }

private:
  ArrayRef<const char *> getGCCRegNames() const override;
  ArrayRef<GCCRegAlias> getGCCRegAliases() const override;
  void redefineInteger(StringRef Name, IntType Signed,
                       MacroBuilder &Macros) const;
};
} // namespace

EpiphanyTargetInfo::EpiphanyTargetInfo(const TargetInfo &StandIn,
                                       const CompileOptions &Options)
    : StandInTarget(StandIn, llvm::Epiphany::TripleName) {
  resetDataLayout(llvm::Epiphany::DataLayoutString);
  BigEndian = false;
  LongLongAlign = DoubleAlign = LongDoubleAlign = Int128Align = 64;
  SuitableAlign = NewAlign = MaxVectorAlign = 64;
  DefaultAlignForAttributeAligned = 64;
  SizeType = Char32Type = UnsignedLong;
  PtrDiffType = IntPtrType = SignedLong;
  WCharType = WIntType = UnsignedInt;
  UseZeroLengthBitfieldAlignment = false;
  MaxAtomicPromoteWidth = MaxAtomicInlineWidth = 32;
  TLSSupported = NoAsmVariants = true;
  UserLabelPrefix = Options.LeadingUnderscore ? "_" : "";
}

/// Replaces the macros from which <stdint.h> makes a pair of types.
void EpiphanyTargetInfo::redefineInteger(StringRef Name, IntType Signed,
                                         MacroBuilder &Macros) const {
  for (IntType Type : {Signed, getCorrespondingUnsignedType(Signed)}) {
    bool IsSigned = Type == Signed;
    auto Redefine = [&](const Twine &Suffix, const Twine &Value,
                        StringRef Parameters = "") {
      std::string Macro = ((IsSigned ? "__" : "__U") + Name + Suffix).str();
      Macros.undefineMacro(Macro);
      Macros.defineMacro(Macro + Parameters, Value);
    };
    StringRef Suffix = getTypeConstantSuffix(Type);
    Redefine("_TYPE__", getTypeName(Type));
    Redefine("_MAX__", (IsSigned ? "2147483647" : "4294967295") + Suffix);
    if (IsSigned)
      Redefine("_WIDTH__", "32");
    for (char Conversion : StringRef(IsSigned ? "di" : "ouxX"))
      Redefine("_FMT" + Twine(Conversion) + "__",
               Twine('"') + getTypeFormatModifier(Type) + Twine(Conversion) +
                   Twine('"'));
    if (Name == "INT32") {
      Redefine("_C_SUFFIX__", Suffix);
      Redefine("_C", "c##" + Suffix, "(c)");
    }
  }
}

void EpiphanyTargetInfo::getTargetDefines(const LangOptions &,
                                          MacroBuilder &Macros) const {
  static constexpr std::pair<const char *, const char *> Definitions[] = {
      {"__epiphany__", "1"},
      {"__eze__", "1"},
      {"__little_endian__", "1"},
      {"__EPIPHANY_STACK_OFFSET__", "8"},
      {"__FP_FAST_FMAF", "1"},
      // GCC has these on every target.
      {"__FLOAT_WORD_ORDER__", "__ORDER_LITTLE_ENDIAN__"},
      {"__GCC_IEC_559", "0"},
      {"__GCC_IEC_559_COMPLEX", "0"},
      {"__LONG_LONG_WIDTH__", "64"},
      {"__REGISTER_PREFIX__", ""},
      {"__SCHAR_WIDTH__", "8"},
      {"__SIG_ATOMIC_MIN__", "(-__SIG_ATOMIC_MAX__ - 1)"},
      {"__SIG_ATOMIC_TYPE__", "int"},
      {"__WCHAR_MIN__", "0U"},
      {"__WINT_MIN__", "0U"}};
  for (auto [Name, Value] : Definitions)
    Macros.defineMacro(Name, Value);

  // Loads and stores alone do not make a type always lock-free.
  for (StringRef Compiler : {"__GCC", "__CLANG"})
    for (StringRef Type : {"BOOL", "CHAR", "CHAR16_T", "CHAR32_T", "WCHAR_T",
                           "SHORT", "INT", "LONG", "POINTER"}) {
      std::string Name = (Compiler + "_ATOMIC_" + Type + "_LOCK_FREE").str();
      Macros.undefineMacro(Name);
      Macros.defineMacro(Name, "1");
    }

  for (StringRef Name : {"INT32", "INT_LEAST32"})
    redefineInteger(Name, SignedLong, Macros);
  for (StringRef Name : {"INT_FAST8", "INT_FAST16"})
    redefineInteger(Name, SignedInt, Macros);
}

ArrayRef<const char *> EpiphanyTargetInfo::getGCCRegNames() const {
  static constexpr const char *Names[] = {
      "r0",  "r1",  "r2",  "r3",  "r4",  "r5",  "r6",  "r7",     "r8",  "r9",
      "r10", "r11", "r12", "r13", "r14", "r15", "r16", "r17",    "r18", "r19",
      "r20", "r21", "r22", "r23", "r24", "r25", "r26", "r27",    "r28", "r29",
      "r30", "r31", "r32", "r33", "r34", "r35", "r36", "r37",    "r38", "r39",
      "r40", "r41", "r42", "r43", "r44", "r45", "r46", "r47",    "r48", "r49",
      "r50", "r51", "r52", "r53", "r54", "r55", "r56", "r57",    "r58", "r59",
      "r60", "r61", "r62", "r63", "lc",  "ls",  "le",  "config", "cc"};
  return Names;
}

ArrayRef<TargetInfo::GCCRegAlias> EpiphanyTargetInfo::getGCCRegAliases() const {
  static const auto Aliases = [&] {
    // Compiled code keeps nothing in STATUS but the flags, nor in IRET.
    std::vector<GCCRegAlias> All = {{{"cc1", "cc2", "status", "iret"}, "cc"}};
    for (auto [Alias, Number] : RegisterAliases)
      All.push_back({{Alias}, getGCCRegNames()[Number]});
    return All;
  }();
  return Aliases;
}

/// GCC's constraints of three letters.
static constexpr unsigned LongConstraintSize = 3;

/// Returns the backend's name for the long constraint at Text, or 0.
static char translateLongConstraint(StringRef Text) {
  return llvm::StringSwitch<char>(Text.take_front(LongConstraintSize))
      .Case("Rcs", 'l')
      .Cases({"U16", "CnL", "Cal", "Csy"}, 'i')
      .Default(0);
}

bool EpiphanyTargetInfo::validateAsmConstraint(const char *&Name,
                                               ConstraintInfo &Info) const {
  char Letter = *Name;
  if (char Translation = translateLongConstraint(Name)) {
    Letter = Translation;
    Name += LongConstraintSize - 1;
  }
  switch (Letter) {
  case 'l':
    Info.setAllowsRegister();
    return true;
  case 'i':
  case 'K':
  case 'L':
    // Ranges are the backend's to check: "rL" takes any value.
    return true;
  default:
    return false;
  }
}

std::string
EpiphanyTargetInfo::convertConstraint(const char *&Constraint) const {
  char Translation = translateLongConstraint(Constraint);
  if (!Translation)
    return TargetInfo::convertConstraint(Constraint);
  Constraint += LongConstraintSize - 1;
  return {Translation};
}

/// A global variable can live only where the allocator never goes.
bool EpiphanyTargetInfo::validateGlobalRegisterVariable(StringRef Name,
                                                        unsigned Bits,
                                                        bool &WrongSize) const {
  WrongSize = Bits != 32;
  return isSPRegName(Name) ||
         llvm::is_contained({"r28", "r29", "r30", "r31"}, Name);
}

TargetInfo *eze::createTargetInfo(const TargetInfo &StandIn,
                                  const CompileOptions &Options) {
  return new EpiphanyTargetInfo(StandIn, Options);
}
