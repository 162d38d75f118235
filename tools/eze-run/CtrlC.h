//===- CtrlC.h - Turns SIGINT into a pause of the chip ----------*- C++ -*-===//

#ifndef EZE_TOOLS_EZE_RUN_CTRLC_H
#define EZE_TOOLS_EZE_RUN_CTRLC_H

#include "Sim/Chip.h"
#include <csignal>

namespace eze::run {

/// While one exists, Ctrl-C makes Chip::run return Paused.
class PauseOnCtrlC {
public:
  /// With \p OnlyOnce, a second Ctrl-C ends the process.
  PauseOnCtrlC(sim::Chip &Sim, bool OnlyOnce);
  PauseOnCtrlC(const PauseOnCtrlC &) = delete;
  PauseOnCtrlC &operator=(const PauseOnCtrlC &) = delete;
  ~PauseOnCtrlC();

private:
  struct sigaction Previous{};
};

} // namespace eze::run

#endif
