//===- EpiphanyIR.h - What all parts ask of IR ------------------*- C++ -*-===//
//
// The front end, the link and the backend must agree on these answers.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYIR_H
#define EZE_TARGET_EPIPHANY_EPIPHANYIR_H

#include "ABI/AddressSpace.h"
#include "llvm/ADT/SmallVector.h"
#include <cstdint>

namespace llvm {
class CallBase;
class Function;
class GlobalValue;
class Instruction;
class Module;

namespace Epiphany {

/// The function that a call of \p Callee is sure to run, if the compiler sees
/// all that it does. Null for a declaration, for what the link may replace, and
/// for a body that is assembly. No pass may draw on a callee without asking
/// this.
const Function *getKnownBody(const GlobalValue &Callee);

/// The statements of inline assembly in \p F.
SmallVector<CallBase *> findAssembly(Function &F);

/// Whether \p Address is that of some core's CONFIG register.
inline bool isConfigAddress(uint64_t Address) {
  return eze::offsetOf(Address) == eze::reg::Config;
}

/// Writes the rules into \p M that LLVM's optimiser would otherwise break. It
/// may be repeated, as it is for the bitcode in an object.
void prepareForOptimizer(Module &M);

// In EpiphanyInterrupts.cpp.

/// Has the body of a `disinterrupt` function turn interrupts off itself.
void holdInterruptsInBody(Function &F);
/// Turns them off around each call in \p F of one that may not.
void holdInterruptsInCalls(Function &F);
/// Whether \p F does so for its whole body, and has no other assembly.
bool holdsInterruptsThroughout(const Function &F);

} // namespace Epiphany
} // namespace llvm

#endif
