//===- Backtrace.h - Tells the user where the cores are ---------*- C++ -*-===//

#ifndef EZE_DEBUG_BACKTRACE_H
#define EZE_DEBUG_BACKTRACE_H

#include "Debug/Symbolizer.h"
#include "Sim/Observer.h"

namespace eze::debug {

/// "core 0,1 (0x809)": the position in the mesh, and the id.
std::string coreName(const Machine &M, const Core &C);

/// The innermost place that has a source line, or else the PC.
std::string sourcePosition(const Core &C, Symbolizer &Names);

// Each of these returns whole lines.
std::string backtrace(const Core &C, Symbolizer &Names);
std::string describeFault(const Machine &M, const Core &C, Symbolizer &Names);
/// Why the core has just given up, by a trap or by abort; or else empty.
std::string describeAbort(const Machine &M, const Core &C, bool ByTrap,
                          Symbolizer &Names);
/// What one core, or each that has a program, is doing, and where.
std::string describeCore(const Machine &M, const Core &C, Symbolizer &Names);
std::string describeCores(const Machine &M, Symbolizer &Names);
/// The fault and its backtrace if there is one, otherwise where each core is.
std::string report(const Chip &Sim);

} // namespace eze::debug

#endif
