//===- FpuMode.cpp - One FPU mode, where one is enough --------------------===//
//
// The FPU multiplies integers only in integer mode, so each multiplication in a
// float-mode program pays for two switches. A program with no float arithmetic
// can start in integer mode and stay there. (double is software, and so is
// integer code.)
//
// This must not be seen. It is given up if any assembly or native code might
// use the FPU or write CONFIG. Compiled float code would still be right, as it
// switches for itself; it is only likely to be bigger.
//
//===----------------------------------------------------------------------===//

#include "Link/SectionNames.h"
#include "Link/WholeProgram/InlineAssembly.h"
#include "Link/WholeProgram/Unit.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/Endian.h"

using namespace llvm;

namespace eze::ld {

/// Tries every halfword as the start of an instruction, so that data in the
/// code cannot hide one.
static bool anyInstruction(const InputSection &Section,
                           function_ref<bool(uint32_t)> Test) {
  if (!Section.isCode())
    return false;
  for (StringRef Code = Section.Data; Code.size() >= 2; Code = Code.substr(2))
    if (Test(Code.size() >= 4 ? support::endian::read32le(Code.data())
                              : support::endian::read16le(Code.data())))
      return true;
  return false;
}

bool mayUseFpu(const InputSection &Section) {
  return anyInstruction(Section, [](uint32_t Word) {
    return (Word & 0xF) == 0x7 || (Word & 0xF000F) == 0x7000F;
  });
}

static bool mayWriteConfig(const InputSection &Section) {
  return anyInstruction(Section, [](uint32_t Word) {
    return (Word & 0x1FFF) == 0x0102 || (Word & 0x1C3F1FFF) == 0x0002010F;
  });
}

/// The helpers that change the mode, and the one of GCC's that needs float
/// mode.
static bool callsModalHelper(const InputSection &Section) {
  return any_of(Section.Relocations, [](const Relocation &Rel) {
    return Rel.Target->Name.contains("__eze_mode_") ||
           Rel.Target->Name.ends_with("__fast_recipsf2");
  });
}

static bool nativeCodeSeesMode(const Unit &U) {
  bool Sees = false;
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

static bool assemblySeesMode(const Module &M) {
  static constexpr StringLiteral Words[] = {
      "config", "fadd",   "fsub",   "fmul",  "fmadd", "fmsub", "float",
      "fix",    "fabs",   "iadd",   "isub",  "imul",  "imadd", "imsub",
      ".byte",  ".hword", ".short", ".word", ".long", ".int",  ".inst"};
  return anyAssemblyWord(M, [](StringRef Word, StringRef Rest) {
    std::string Lower = Word.lower();
    StringRef Stem = Lower;
    Stem.consume_back(".l");
    // The special register may be given by number, or by an operand.
    if (Stem == "movts")
      return Rest.ltrim().take_while(isAlpha).empty();
    return is_contained(Words, Stem);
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

void chooseFpuMode(Unit &U) {
  if (U.isOff(Switch::OneFpuMode) || U.Mode > FpuMode::Caller ||
      !U.First.hasStartSteps() ||
      !U.First.Task.Inputs.findDefiner(U.Opts.mangle("__eze_start_int_mode")) ||
      nativeCodeSeesMode(U) || assemblySeesMode(U.M))
    return;
  bool NeedsFloat = any_of(U.M, [](const Function &F) {
    return any_of(instructions(F), needsFloatMode);
  });
  U.Mode = NeedsFloat && !U.Choices.has(Choice::IntegerMode)
               ? FpuMode::RoundNearest
               : FpuMode::Integer;
  U.ModeIsChosen = true;
}

} // namespace eze::ld
