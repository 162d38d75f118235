//===- EpiphanyInterface.h - What tools tell the backend --------*- C++ -*-===//
//
// The names by which the front end and the linker talk to the backend, through
// IR and through objects. Objects carry bitcode, so these spellings are part of
// the object format and must not change.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TARGET_EPIPHANY_EPIPHANYINTERFACE_H
#define EZE_TARGET_EPIPHANY_EPIPHANYINTERFACE_H

#include "ABI/ObjectFormat.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace llvm {
class Target;

/// Loading libEpiphany registers the target; calling this keeps it linked.
Target &getTheEpiphanyTarget();

namespace Epiphany {

using namespace eze::elf;

inline constexpr StringLiteral TripleName = "epiphany-unknown-none-elf";
inline constexpr StringLiteral DataLayoutString =
    "e-m:e-p:32:32-i64:64-i128:64-v128:64-v256:64-n32-S64";
inline constexpr StringLiteral CPUName = "e3";

/// Subtarget features, for "target-features" and for the target machine.
namespace Feature {
/// Every symbol without FarMetadata is below 64 KB.
inline constexpr StringLiteral Small16 = "+small16";
/// The FPU mode at calls and returns; with none of these, round-nearest.
inline constexpr StringLiteral FPInt = "+fp-int";
inline constexpr StringLiteral FPTruncate = "+fp-truncate";
inline constexpr StringLiteral FPCaller = "+fp-caller";
inline constexpr StringLiteral HalfRegFile = "+half-reg-file";
/// Read from the target machine only. IR names stay unprefixed.
inline constexpr StringLiteral LeadingUnderscore = "+leading-underscore";
/// Read from the target machine only. The module is all of the program's C, so
/// a helper routine costs its own bytes as well as the call.
inline constexpr StringLiteral WholeProgram = "+whole-program";
} // namespace Feature

/// String attributes of functions.
namespace Attr {
/// The value lists vectors, with commas; each gets a branch in ivt_entry_NAME.
inline constexpr StringLiteral Interrupt = "interrupt";
inline constexpr StringLiteral DisInterrupt = "disinterrupt";
/// The body of this `disinterrupt` function has the code that turns them off.
inline constexpr StringLiteral HoldsInterrupts = "eze-holds-interrupts";
/// More vectors: those of a weak definition that this one has replaced. Set by
/// the link alone.
inline constexpr StringLiteral InheritedVectors = "eze-inherited-vectors";
inline constexpr StringLiteral LongCall = "long-call";
/// Compiled at -O3, where bytes count for less than at -O2.
inline constexpr StringLiteral Aggressive = "eze-aggressive";
/// Interrupts may be held off for the length of a hardware loop.
inline constexpr StringLiteral HardwareLoops = "eze-hardware-loops";
/// Only start-up calls it, and needs no register kept. Set by the link alone.
inline constexpr StringLiteral Outermost = "eze-outermost";
/// Try every variant of this function, however long that takes. Set by the link
/// alone.
inline constexpr StringLiteral Thorough = "eze-thorough";
/// It runs from the code cache, and the value names its entry there. Set by the
/// link alone.
inline constexpr StringLiteral CacheEntry = "eze-cache-entry";
/// A call of it may put other code in its caller's place in the cache. Set by
/// the link alone.
inline constexpr StringLiteral MayEvict = "eze-may-evict";
/// Followed by a name from getPassSwitches(), turns that pass off.
inline constexpr StringLiteral PassOffPrefix = "no-eze-";
} // namespace Attr

/// Empty metadata on a global: it may lie above 64 KB despite Small16.
inline constexpr StringLiteral FarMetadata = "eze.far";
/// Empty metadata on a variable: it lies wholly below address 256. Its address
/// is then loaded with R_EPIPHANY_IMM8, which only our linker applies rightly.
inline constexpr StringLiteral TinyMetadata = "eze.tiny";

/// Followed by the name of one of the ABI's MemoryRoutines, a module flag: the
/// program has libc's. Set by the link alone.
inline constexpr StringLiteral OwnRoutinePrefix = "eze.own.";

struct PassSwitch {
  StringLiteral Name;
  StringLiteral Description;
};

/// The NAMEs of -fno-eze-NAME.
ArrayRef<PassSwitch> getPassSwitches();

} // namespace Epiphany
} // namespace llvm

#endif
