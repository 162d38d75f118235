//===- FormatSpecializer.cpp - Cut printf and scanf down ------------------===//
//
// Every function of the printf family ends in one formatter, which consults a
// constant set of characters before each feature; scanf has the same shape
// (runtime/libc/stdio/uses.h). This step follows the formatter's format
// argument back through its callers, the program's own wrappers included, to
// string constants, and leaves in the set only what those strings use.
//
// One format that it cannot trace keeps the set full.
//
//===----------------------------------------------------------------------===//

#include "Link/FormatSpecializer.h"
#include "EpiphanyChecks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include <array>

#define DEBUG_TYPE "eze-formats"

using namespace llvm;

EZE_COUNTER(NumSpecialized, "formatters cut down");

namespace {

/// The characters in a program's conversions, as uses.h encodes them.
class FeatureSet {
public:
  void addFormat(StringRef Format) {
    while (!(Format = Format.drop_until(isPercent)).empty())
      Format = addConversion(Format.drop_front());
  }

  Constant *toConstant(LLVMContext &Context) const {
    return ConstantDataArray::get(Context, Words);
  }

private:
  static constexpr char Width = '1', LongLong = 'L', WideText = 'S';

  static bool isPercent(char C) { return C == '%'; }

  void add(char C) {
    if (isASCII(C))
      Words[C / 32] |= 1u << C % 32;
  }

  /// Adds and consumes the characters of \p Kind that \p Text starts with.
  StringRef addRun(StringRef &Text, StringRef Kind) {
    StringRef Run = Text.take_front(Text.find_first_not_of(Kind));
    for (char C : Run)
      add(C);
    Text = Text.drop_front(Run.size());
    return Run;
  }

  /// Returns whether \p Text started with a width or a precision.
  bool addAmount(StringRef &Text) {
    size_t Before = Text.size();
    addRun(Text, "*");
    Text = Text.drop_while(isDigit);
    return Text.size() != Before;
  }

  /// \p Text follows a percent sign. Returns what follows the conversion.
  StringRef addConversion(StringRef Text) {
    add('%');
    addRun(Text, " #'+-0");
    if (Text.starts_with("*"))
      add('-'); // A negative width means this flag.
    if (addAmount(Text))
      add(Width);
    if (!addRun(Text, ".").empty())
      addAmount(Text);

    StringRef Length = addRun(Text, "hljqztL");
    if (Length == "ll" || Length == "j" || Length == "q")
      add(LongLong);
    if (Text.empty())
      return Text;
    if (Length == "l" && StringRef("cs[").contains(Text.front()))
      add(WideText);
    add(Text.front());
    return Text.drop_front();
  }

  std::array<uint32_t, 4> Words{};
};

/// Finds every string constant that a pointer can be.
class FormatTracer {
public:
  /// Returns nothing if the pointer might be anything else.
  std::optional<FeatureSet> trace(const Value *Format) {
    Origins.insert(Format);
    for (size_t I = 0; I != Origins.size(); ++I)
      if (!visit(Origins[I]))
        return std::nullopt;
    return Features;
  }

private:
  bool visit(const Value *V) {
    if (StringRef Format; getConstantStringInfo(V, Format)) {
      Features.addFormat(Format);
      return true;
    }
    if (const auto *Parameter = dyn_cast<Argument>(V))
      return visitParameter(*Parameter);
    if (const auto *Load = dyn_cast<LoadInst>(V))
      return !Load->isVolatile() && visitMemory(*Load->getPointerOperand());
    if (const auto *Select = dyn_cast<SelectInst>(V)) {
      Origins.insert(Select->getTrueValue());
      Origins.insert(Select->getFalseValue());
      return true;
    }
    if (isa<PHINode, ConstantAggregate>(V)) {
      Origins.insert_range(cast<User>(V)->operand_values());
      return true;
    }
    // What else a table may hold beside its formats.
    return isa<ConstantData, Function>(V);
  }

  bool visitParameter(const Argument &Parameter) {
    const Function &Callee = *Parameter.getParent();
    if (!Callee.hasLocalLinkage())
      return false;
    for (const Use &U : Callee.uses()) {
      const auto *Call = dyn_cast<CallBase>(U.getUser());
      if (!Call || !Call->isCallee(&U) ||
          Parameter.getArgNo() >= Call->arg_size())
        return false;
      const Value *Passed = Call->getArgOperand(Parameter.getArgNo());
      if (!addPointer(Passed))
        return false;
    }
    return true;
  }

  /// Any entry of a constant table, or any value of a private variable.
  bool visitMemory(const Value &Address) {
    const Value *Object = getUnderlyingObject(&Address);
    const auto *Global = dyn_cast<GlobalVariable>(Object);
    if (Global && Global->hasDefinitiveInitializer()) {
      Origins.insert(Global->getInitializer());
      // The host may write to a variable that has a section.
      return Global->isConstant() ||
             (Global->hasLocalLinkage() && !Global->hasSection() &&
              visitStores(*Global));
    }
    return isa<AllocaInst>(Object) && visitStores(*Object);
  }

  bool visitStores(const Value &Variable) {
    for (const User *U : Variable.users()) {
      if (isa<LoadInst>(U))
        continue;
      const auto *Store = dyn_cast<StoreInst>(U);
      if (!Store || Store->getValueOperand() == &Variable ||
          !addPointer(Store->getValueOperand()))
        return false;
    }
    return true;
  }

  bool addPointer(const Value *V) {
    Origins.insert(V);
    return V->getType()->isPointerTy();
  }

  SetVector<const Value *> Origins;
  FeatureSet Features;
};

} // namespace

static void specialize(Module &M, StringRef WorkerName, StringRef SetName) {
  constexpr unsigned FormatParameter = 1;
  const Function *Worker = M.getFunction(WorkerName);
  GlobalVariable *Set = M.getNamedGlobal(SetName);
  if (!Worker || Worker->arg_size() <= FormatParameter || !Set ||
      Set->isDeclaration())
    return;
  std::optional<FeatureSet> Features =
      FormatTracer().trace(Worker->getArg(FormatParameter));
  if (!Features)
    return;
  Set->replaceInitializer(Features->toConstant(M.getContext()));
  NumSpecialized.note(*Worker);
}

void eze::specializeFormats(Module &M) {
  specialize(M, "__libc_format", "__libc_format_uses");
  specialize(M, "__libc_scan", "__libc_scan_uses");
}

#undef DEBUG_TYPE
