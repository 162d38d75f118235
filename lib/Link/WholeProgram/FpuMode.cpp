//===- FpuMode.cpp - One FPU mode, where one is enough --------------------===//
//
// The FPU multiplies integers only in integer mode, so each multiplication in a
// float-mode program pays for two switches. A program with no float arithmetic
// can start in integer mode and stay there. (double is software, and so is
// integer code.)
//
// This must not be seen. It is given up if any assembly or native code might
// use the FPU or write CONFIG, or if the program has CONFIG's address. An
// address from outside cannot be seen here, so the executable's note has the
// simulator watch for that. Compiled float code would still be right, as it
// switches for itself; it is only likely to be bigger.
//
//===----------------------------------------------------------------------===//

#include "ABI/Helpers.h"
#include "AsmParser/EpiphanyAsmEffects.h"
#include "EpiphanyChecks.h"
#include "EpiphanyIR.h"
#include "Image/Decoder.h"
#include "Link/SectionNames.h"
#include "Link/WholeProgram/LTOUnit.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

#define DEBUG_TYPE "eze-one-fpu-mode"

namespace eze::ld {

EZE_COUNTER(NumInteger, "programs run in integer mode");

/// Tries every halfword as the start of an instruction, so that data in the
/// code cannot hide one.
static bool
anyInstruction(const InputSection &Section,
               function_ref<bool(const image::DecodedInst &)> Test) {
  if (!Section.isCode())
    return false;
  for (StringRef Code = Section.Data; Code.size() >= 2; Code = Code.substr(2))
    if (Test(image::decode(arrayRefFromStringRef(Code), 0)))
      return true;
  return false;
}

bool mayUseFpu(const InputSection &Section) {
  return anyInstruction(Section, std::mem_fn(&image::DecodedInst::usesFpu));
}

static bool mayWriteConfig(const InputSection &Section) {
  return anyInstruction(Section, [](const image::DecodedInst &I) {
    return I.opcode() == Epiphany::MOVTS && I.accessesConfig();
  });
}

/// The helpers that change the mode, and the one of GCC's that needs float
/// mode.
static bool callsModalHelper(const InputSection &Section) {
  return any_of(Section.Relocations, [](const Relocation &Rel) {
    const Helper *Callee = findHelper(Rel.Target->Name);
    return (Callee && Callee->What == Helper::ModeSwitch) ||
           Rel.Target->Name.ends_with("__fast_recipsf2");
  });
}

static bool nativeCodeSeesMode(const LTOUnit &U) {
  // This routine writes whichever register it is told to.
  const Symbol *Writer = U.First.find(U.Opts.mangle("ez_reg_write"));
  bool Sees = Writer && Writer->Section && Writer->Section->IsLive &&
              !U.Replaced.contains(Writer->Origin);
  U.First.forEachSection([&](InputSection &Section) {
    // Start-up and the other helpers in assembly are written to suit any mode.
    bool IsNeutral =
        isStartStep(Section.Name) ||
        (Section.Origin->isStandardLibrary() && Section.File->Bitcode.empty());
    if (Section.IsLive && !IsNeutral && !U.Replaced.contains(Section.Origin))
      Sees |= mayUseFpu(Section) || mayWriteConfig(Section) ||
              callsModalHelper(Section);
  });
  return Sees;
}

static bool assemblySeesMode(Function &F) {
  return any_of(Epiphany::findAssembly(F), [](const CallBase *Call) {
    return Epiphany::readAssembly(*Call).SeesFpuMode;
  });
}

static bool hasConfigAddress(const Constant &C) {
  if (const auto *Number = dyn_cast<ConstantInt>(&C))
    return Epiphany::isConfigAddress(Number->getLimitedValue());
  const auto *Array = dyn_cast<ConstantDataArray>(&C);
  return Array && Array->getElementType()->isIntegerTy(32) &&
         any_of(seq(Array->getNumElements()), [&](uint64_t Index) {
           return Epiphany::isConfigAddress(Array->getElementAsInteger(Index));
         });
}

static bool needsFloatMode(const Instruction &I) {
  auto IsFloat = [](const Value *V) {
    return V->getType()->getScalarType()->isFloatTy();
  };
  if (isa<FPToSIInst, FPToUIInst>(I))
    return IsFloat(I.getOperand(0));
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return IsFloat(Call) && is_contained({Intrinsic::fma, Intrinsic::fmuladd},
                                         Call->getIntrinsicID());
  return IsFloat(&I) && isa<BinaryOperator, SIToFPInst, UIToFPInst>(I);
}

void chooseFpuMode(LTOUnit &U) {
  if (U.isOff(Switch::OneFpuMode) || U.Mode > FpuMode::Caller ||
      !U.First.hasStartSteps() ||
      !U.First.Task.Inputs.findDefiner(U.Opts.mangle("__eze_start_int_mode")) ||
      nativeCodeSeesMode(U) || any_of(U.M, assemblySeesMode) ||
      anyConstant(U.M, hasConfigAddress))
    return;
  bool NeedsFloat = any_of(U.M, [](const Function &F) {
    return any_of(instructions(F), needsFloatMode);
  });
  U.Mode = NeedsFloat && !U.Choices.has(Choice::IntegerMode)
               ? FpuMode::RoundNearest
               : FpuMode::Integer;
  U.ModeIsChosen = true;
  if (U.Mode == FpuMode::Integer)
    NumInteger.note(U.Opts.Output, "");
}

} // namespace eze::ld

#undef DEBUG_TYPE
