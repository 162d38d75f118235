//===- Lookahead.h - What a core would do next ------------------*- C++ -*-===//
//
// Runs a core's instructions with no effect on anything else, and then puts the
// core back as it was. Its user stands in for memory.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CORE_LOOKAHEAD_H
#define EZE_SIM_CORE_LOOKAHEAD_H

#include "Sim/Core/Core.h"

namespace eze::sim {

class Lookahead {
public:
  /// It goes on after the instruction of \p Size bytes that \p C is executing.
  Lookahead(Core &C, unsigned Size);
  Lookahead(const Lookahead &) = delete;
  Lookahead &operator=(const Lookahead &) = delete;
  ~Lookahead() { C.restore(Saved); }

  std::array<uint32_t, 64> &registers() { return C.R; }
  /// Passes one instruction, which the caller must carry out if it is an
  /// access. A sleep ends at once. Nothing if there is no telling what comes
  /// next.
  std::optional<Instruction> step();

private:
  Core &C;
  CoreContext Saved;
};

} // namespace eze::sim

#endif
