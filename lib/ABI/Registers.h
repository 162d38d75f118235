//===- Registers.h - What calls do to registers -----------------*- C++ -*-===//

#ifndef EZE_ABI_REGISTERS_H
#define EZE_ABI_REGISTERS_H

#include <cstdint>
#include <utility>

namespace eze {

/// A set of general registers, by number.
using RegSet = uint64_t;

constexpr RegSet regRange(unsigned First, unsigned Last) {
  return (RegSet(2) << Last) - (RegSet(1) << First);
}

/// Those that a 16-bit instruction can name.
inline constexpr RegSet LowRegs = regRange(0, 7);
/// Those that any function may overwrite, other than lr.
inline constexpr RegSet CallerSaved =
    regRange(0, 3) | regRange(12, 12) | regRange(16, 27) | regRange(44, 63);
/// One dialect of the ABI preserves these and the other does not, so we save
/// them but never rely on them.
inline constexpr RegSet SavedInOneDialect = regRange(32, 43);
/// Those that a function saves if it writes them, other than lr.
inline constexpr RegSet CalleeSaved =
    regRange(4, 11) | regRange(15, 15) | SavedInOneDialect;

inline constexpr std::pair<const char *, unsigned> RegisterAliases[] = {
    {"a1", 0},  {"a2", 1},  {"a3", 2},  {"a4", 3},  {"v1", 4},  {"v2", 5},
    {"v3", 6},  {"v4", 7},  {"v5", 8},  {"v6", 9},  {"sb", 9},  {"v7", 10},
    {"sl", 10}, {"v8", 11}, {"fp", 11}, {"ip", 12}, {"sp", 13}, {"lr", 14}};

} // namespace eze

#endif
