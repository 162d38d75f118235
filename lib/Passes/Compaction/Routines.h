//===- Routines.h - Make a routine of a sequence ----------------*- C++ -*-===//

#ifndef EZE_PASSES_COMPACTION_ROUTINES_H
#define EZE_PASSES_COMPACTION_ROUTINES_H

#include "Repeats.h"

namespace llvm {
class MachineModuleInfo;

namespace Epiphany {

/// How a routine gets back to its caller.
enum class Ending : uint8_t {
  /// By an `rts` that is added.
  Return,
  /// Its only call is last, and becomes a branch.
  TailCall,
  /// It makes calls, so it keeps lr in r15, which a shared frame has saved.
  Parked,
  /// It does not: it ends by leaving its caller too.
  Exit,
};
inline constexpr MCPhysReg ParkingInRoutine = FP;

Ending getEnding(ArrayRef<Step> Sequence);

/// Routines go in .text, which must be as near as the function's own code.
bool mayOutlineFrom(const Function &F);
/// A new function with no body yet, to be compiled as \p Caller is.
Function &declareRoutine(Function &Caller, FunctionType *Type,
                         const Twine &Name);

/// A new function with the code of \p Sequence, which leaves \p Outputs.
Function &buildRoutine(ArrayRef<Step> Sequence, const UnitSet &Outputs,
                       MachineModuleInfo &MMI);

/// Puts a call of \p Routine, with its copies, in place of \p Sequence.
MachineInstr &replaceByCall(ArrayRef<Step> Sequence, Function &Routine,
                            const Interface &Inside, const ParallelCopy &In,
                            const ParallelCopy &Out);

/// The bytes that it takes to free lr in a leaf, if it can be done.
std::optional<int> getParkingBytes(const MachineFunction &MF);
/// Keeps a leaf's return address in r12.
void parkReturnAddress(MachineFunction &MF);

} // namespace Epiphany
} // namespace llvm

#endif
