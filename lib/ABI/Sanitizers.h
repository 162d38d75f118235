//===- Sanitizers.h - What sanitized code tells the simulator ---*- C++ -*-===//
//
// Objects hold these numbers, so they never change. runtime/sanitizer has them
// too, as C.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_ABI_SANITIZERS_H
#define EZE_ABI_SANITIZERS_H

namespace eze::sanitizer {

/// Takes an Event, the address of an object and its size. It only returns, and
/// the simulator watches for it.
inline constexpr char Hook[] = "__eze_sanitize";

enum Event : unsigned { Global, Local, EndOfLocal, Allocated, Freed, Recycled };

/// The unused bytes before an object, if it is not a global, and after it.
inline constexpr unsigned LeftRedZone = 8, RightRedZone = 24;

/// A failed check of -fsanitize=undefined is a trap of this number plus Clang's
/// for the check.
inline constexpr unsigned FirstTrap = 32;
inline constexpr const char *Checks[] = {
    "signed overflow in an addition",
    "__builtin_unreachable was reached",
    "a failed check of control flow",
    "division by zero, or signed overflow in a division",
    "an object of the wrong dynamic type",
    "a float that is out of range for its cast",
    "a call of a function through the wrong type",
    "an implicit conversion that changes the value",
    "an invalid argument of a builtin",
    "an invalid cast",
    "a load of a value that is invalid for its type",
    "the end of a function that must return a value",
    "signed overflow in a multiplication",
    "signed overflow in a negation",
    "null for a _Nonnull argument",
    "null for a _Nonnull result",
    "null for a nonnull argument",
    "null from a returns_nonnull function",
    "an index out of bounds",
    "pointer overflow, or arithmetic on a null pointer",
    "a shift out of bounds",
    "signed overflow in a subtraction",
    "a null or misaligned pointer, or an object too small for its type",
    "a false assumption of alignment",
    "a variable-length array whose length is not positive",
};

} // namespace eze::sanitizer

#endif
