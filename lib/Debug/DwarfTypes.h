//===- DwarfTypes.h - Attributes and types of DWARF entries -----*- C++ -*-===//

#ifndef EZE_DEBUG_DWARFTYPES_H
#define EZE_DEBUG_DWARFTYPES_H

#include "Debug/DebugInfo.h"
#include <elfutils/libdw.h>

namespace eze::debug {

/// Only a corrupt file nests more deeply.
inline constexpr unsigned MaxDwarfDepth = 256;

std::string_view nameOf(Dwarf_Die &Entry);
std::optional<uint64_t> numberOf(Dwarf_Die &Entry, unsigned Attribute);
/// Of a variable that has one.
std::optional<uint32_t> fixedAddress(Dwarf_Die &Entry);
/// Of a variable, a member or an array's element. Never null.
std::shared_ptr<const Type> typeOf(Dwarf_Die &Entry);

} // namespace eze::debug

#endif
