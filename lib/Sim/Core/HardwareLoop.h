//===- HardwareLoop.h - The shape that a hardware loop needs ----*- C++ -*-===//
//
// Adapteva's manual wants a body that starts at a multiple of 8 and has an even
// number of 32-bit instructions, at least 8. It does not say what the chip does
// with any other.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CORE_HARDWARELOOP_H
#define EZE_SIM_CORE_HARDWARELOOP_H

#include "ABI/AddressSpace.h"
#include <string>

namespace eze::sim {

class Machine;

/// The rule that the body breaks, such as "has a 16-bit instruction at 0x108";
/// empty if none. \p First and \p Last are LS and LE of core \p Id.
std::string findLoopFlaw(const Machine &M, CoreId Id, uint32_t First,
                         uint32_t Last);

} // namespace eze::sim

#endif
