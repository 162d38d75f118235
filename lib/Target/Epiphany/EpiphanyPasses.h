//===- EpiphanyPasses.h - The passes, and their switches --------*- C++ -*-===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYPASSES_H
#define EZE_TARGET_EPIPHANY_EPIPHANYPASSES_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/CodeGen.h"

namespace llvm {

class Function;
class FunctionPass;
class Instruction;
class TargetMachine;

FunctionPass *createEpiphanyISelPass(TargetMachine &TM, CodeGenOptLevel Level);

namespace Epiphany {

/// False where -fno-eze-Name, or llc's -eze-off=Name, applies. Name may also
/// be a pass's argument, which begins with "eze-".
bool isPassEnabled(const Function &F, StringRef Name);
void turnPassOff(Function &F, StringRef Name);
/// Whether measuring has chosen this variant of lib/Passes/Variants for \p F.
bool hasVariant(const Function &F, StringRef Name);
bool isInterruptHandler(const Function &F);
/// Whether r15 holds the address of the entry of \p F in the code cache.
bool keepsCacheEntry(const Function &F);
/// A call that is neither inline assembly nor an intrinsic.
bool isFunctionCall(const Instruction &I);

/// Too long for a core, and for passes whose time is more than linear.
bool isHuge(const Function &F);

/// A function attribute: the program is too small to pay for shared frame code.
inline constexpr StringLiteral InlineFrameAttr = "eze-inline-frame";

/// A function attribute: its inline assembly may run code that cannot be seen.
inline constexpr StringLiteral OpaqueBodyAttr = "eze-opaque-body";

/// A function attribute: it may be called in any mode of the FPU, and keeps it.
inline constexpr StringLiteral AnyFpuModeAttr = "eze-any-fpu-mode";

/// A function attribute: it is a copy, compiled only to be measured.
inline constexpr StringLiteral TrialAttr = "eze-trial";

/// A loop's attribute: replace its index even if that seems not to pay.
inline constexpr const char *CountersLoop = "eze.loop.counters";

/// For speed, the most stores that selection makes of a memset or a memcpy.
inline constexpr unsigned MaxInlineStores = 16;

/// An AsmPrinter flag: the instruction must take its 32-bit form.
inline constexpr uint8_t KeepWide = 1 << 7;

} // namespace Epiphany
} // namespace llvm

#endif
