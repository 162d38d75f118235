//===- Trial.h - Compile a function only to measure it ----------*- C++ -*-===//
//
// A second code generator, which has the function passes of the real one and
// emits nothing.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_PASSES_VARIANTS_TRIAL_H
#define EZE_PASSES_VARIANTS_TRIAL_H

#include "llvm/IR/LegacyPassManager.h"

namespace llvm {
class MachineModuleInfo;
class TargetMachine;

namespace Epiphany {

class TrialCompiler {
public:
  TrialCompiler(Module &M, TargetMachine &TM);
  ~TrialCompiler() { Passes.doFinalization(); }

  struct Result {
    int Bytes = INT_MAX;
    /// The registers that the code leaves alone, as a mask.
    std::vector<uint32_t> Preserved;
  };

  /// A copy of \p F in its module, to change and then to measure.
  static Function &copy(Function &F);
  /// Compiles \p Copy and erases it.
  Result measure(Function &Copy);
  /// Lets the trials of \p F's callers rely on what it preserves.
  void settle(const Function &F, const Result &Chosen);

private:
  class Meter;

  legacy::FunctionPassManager Passes;
  MachineModuleInfo *MMI;
  Meter *Last;
};

} // namespace Epiphany
} // namespace llvm

#endif
