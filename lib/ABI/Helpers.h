//===- Helpers.h - The routines that compiled code calls --------*- C++ -*-===//
//
// They are in runtime/builtins/codegen, and keep far more registers than a C
// function does; docs/architecture.md says what each one does. Objects name
// them, so a convention never changes: add a new name instead.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_ABI_HELPERS_H
#define EZE_ABI_HELPERS_H

#include "ABI/Registers.h"
#include <string_view>

namespace eze {

struct Helper {
  enum Kind : uint8_t { Arithmetic, ModeSwitch, Frame };

  const char *Name;
  Kind What;
  /// Besides lr and, unless it is a mode switch, the flags.
  RegSet Clobbers;
};

namespace helper {
inline constexpr RegSet Scratch = regRange(12, 12) | regRange(16, 18);

// clang-format off
enum Id : uint8_t {
  SDivMod, UDivMod, FastSDivMod, FastUDivMod, Mul, FixSF, CompareSF,
  /// In the order of the modes of EpiphanyModeSwitch.cpp.
  ModeNearest, ModeTruncate, ModeInt, ModeRestore,
  /// Add the number of pairs, less 2 for the first two.
  Save2, Prologue2 = Save2 + 3, Return0 = Prologue2 + 3, Leave0 = Return0 + 5,
};
// clang-format on

inline constexpr Helper Table[] = {
    {"__eze_sdivmod", Helper::Arithmetic, Scratch | regRange(0, 3)},
    {"__eze_udivmod", Helper::Arithmetic, Scratch | regRange(0, 3)},
    {"__eze_fast_sdivmod", Helper::Arithmetic, Scratch | regRange(0, 3)},
    {"__eze_fast_udivmod", Helper::Arithmetic, Scratch | regRange(0, 3)},
    {"__eze_mul", Helper::Arithmetic, Scratch},
    {"__eze_fixsfsi", Helper::Arithmetic, Scratch},
    {"__eze_cmpsf", Helper::Arithmetic, Scratch},
    {"__eze_mode_nearest", Helper::ModeSwitch, Scratch},
    {"__eze_mode_truncate", Helper::ModeSwitch, Scratch},
    {"__eze_mode_int", Helper::ModeSwitch, Scratch},
    {"__eze_mode_restore", Helper::ModeSwitch, Scratch},
    {"__eze_save_2", Helper::Frame, Scratch},
    {"__eze_save_3", Helper::Frame, Scratch},
    {"__eze_save_4", Helper::Frame, Scratch},
    {"__eze_prologue_2", Helper::Frame, Scratch | regRange(4, 7)},
    {"__eze_prologue_3", Helper::Frame, Scratch | regRange(4, 7)},
    {"__eze_prologue_4", Helper::Frame, Scratch | regRange(4, 7)},
    {"__eze_return_0", Helper::Frame, Scratch},
    {"__eze_return_1", Helper::Frame, Scratch},
    {"__eze_return_2", Helper::Frame, Scratch},
    {"__eze_return_3", Helper::Frame, Scratch},
    {"__eze_return_4", Helper::Frame, Scratch},
    {"__eze_leave_0", Helper::Frame, Scratch},
    {"__eze_leave_1", Helper::Frame, Scratch},
    {"__eze_leave_2", Helper::Frame, Scratch},
    {"__eze_leave_3", Helper::Frame, Scratch},
    {"__eze_leave_4", Helper::Frame, Scratch},
};

/// What a call that reaches a cached function may write on the way.
inline constexpr Helper CacheManager = {"__eze_cache_call", Helper::Arithmetic,
                                        Scratch};

/// libc's own, which are assembly. A program may bring others of these names,
/// so only the link can rely on this.
inline constexpr Helper MemoryRoutines[] = {
    {"memcpy", Helper::Arithmetic, regRange(12, 12) | regRange(1, 3)},
    {"memmove", Helper::Arithmetic, regRange(12, 12) | regRange(1, 3)},
    {"memset", Helper::Arithmetic, regRange(12, 12) | regRange(2, 2)},
};
} // namespace helper

/// Also finds a name that has upstream GCC's prefix.
inline const Helper *findHelper(std::string_view Name) {
  Name.remove_prefix(Name.substr(0, 3) == "___");
  for (const Helper &Candidate : helper::Table)
    if (Name == Candidate.Name)
      return &Candidate;
  return nullptr;
}

} // namespace eze

#endif
