//===- Tracer.h - Prints every instruction ----------------------*- C++ -*-===//

#ifndef EZE_DEBUG_TRACER_H
#define EZE_DEBUG_TRACER_H

#include "Debug/Symbolizer.h"
#include "Sim/Observer.h"
#include <cstdio>

namespace eze::debug {

class Tracer final : public Observer {
public:
  Tracer(std::FILE *Out, Symbolizer &Names) : Out(Out), Names(Names) {}
  void executed(const Core &C, const Instruction &I) override;

private:
  std::FILE *Out;
  Symbolizer &Names;
  std::map<std::pair<const Executable *, uint32_t>, std::string> FunctionAt;
};

} // namespace eze::debug

#endif
