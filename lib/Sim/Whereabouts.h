//===- Whereabouts.h - Tells the user where the cores are -------*- C++ -*-===//

#ifndef EZE_SIM_WHEREABOUTS_H
#define EZE_SIM_WHEREABOUTS_H

#include "Sim/Symbolizer.h"

namespace eze::sim {

class Core;
class Machine;

/// "core 0,1 (0x809)": the position in the mesh, and the id.
std::string coreName(const Machine &M, const Core &C);

// Each of these returns whole lines.
std::string backtrace(const Core &C, Symbolizer &Names);
std::string describeFault(const Machine &M, const Core &C, Symbolizer &Names);
/// What one core, or each that has a program, is doing, and where.
std::string describeCore(const Machine &M, const Core &C, Symbolizer &Names);
std::string describeCores(const Machine &M, Symbolizer &Names);

} // namespace eze::sim

#endif
