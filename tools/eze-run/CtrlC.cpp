//===- CtrlC.cpp - Turns SIGINT into a pause of the chip ------------------===//

#include "CtrlC.h"
#include "Sim/Machine.h"

using namespace eze::run;

static eze::sim::Machine *Target;

PauseOnCtrlC::PauseOnCtrlC(sim::Chip &Sim, bool OnlyOnce) {
  Target = &Sim.machine();
  struct sigaction Action{};
  Action.sa_handler = [](int) { Target->requestPause(); };
  // Output must not fail on a signal.
  Action.sa_flags = SA_RESTART | (OnlyOnce ? SA_RESETHAND : 0);
  sigaction(SIGINT, nullptr, &Previous);
  // A shell hides the signal from its background jobs.
  if (Previous.sa_handler != SIG_IGN)
    sigaction(SIGINT, &Action, nullptr);
}

PauseOnCtrlC::~PauseOnCtrlC() { sigaction(SIGINT, &Previous, nullptr); }
