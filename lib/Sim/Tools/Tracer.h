//===- Tracer.h - Prints every instruction ----------------------*- C++ -*-===//

#ifndef EZE_SIM_TOOLS_TRACER_H
#define EZE_SIM_TOOLS_TRACER_H

#include "Sim/Observer.h"
#include "Sim/Symbolizer.h"
#include <cstdio>

namespace eze::sim {

class Tracer final : public Observer {
public:
  Tracer(std::FILE *Out, Symbolizer &Names) : Out(Out), Names(Names) {}
  void executed(const Core &C, const Instruction &I) override;

private:
  std::FILE *Out;
  Symbolizer &Names;
  std::map<std::pair<const Executable *, uint32_t>, std::string> FunctionAt;
};

} // namespace eze::sim

#endif
