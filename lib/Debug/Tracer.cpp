//===- Tracer.cpp - Prints every instruction ------------------------------===//

#include "Debug/Tracer.h"
#include "Device/Error.h"
#include "Sim/Core/Core.h"
#include <cinttypes>

using namespace eze::debug;

void Tracer::executed(const Core &C, const Instruction &I) {
  auto [Function, IsNew] = FunctionAt.try_emplace({C.program(), I.Address});
  if (IsNew)
    Function->second = Names.function(C.program(), I.Address).value_or("-");

  std::string Text = disassemble(I, C.inIntegerMode());
  uint64_t Shown = I.written() | I.storedRegisters();
  if (Shown)
    Text.resize(std::max<size_t>(Text.size(), 24), ' ');
  for (; Shown; Shown &= Shown - 1) {
    unsigned Number = __builtin_ctzll(Shown);
    Text += format(" %s=0x%08x", generalRegisterName(Number).c_str(),
                   C.registers()[Number]);
  }
  std::fprintf(Out, "%8" PRIu64 " 0x%03x 0x%08x %-16s %s\n", C.cycle(), C.id(),
               I.Address, Function->second.c_str(), Text.c_str());
}
