//===- Registers.cpp - Names of the registers -----------------------------===//

#include "Sim/Core/Registers.h"
#include "Device/Error.h"
#include "Sim/Core/Instruction.h"

using namespace eze::sim;

std::string eze::sim::generalRegisterName(unsigned Number) {
  if (Number == SP)
    return "sp";
  return Number == LR ? "lr" : "r" + std::to_string(Number);
}

std::string eze::sim::specialRegisterName(uint32_t Offset) {
  static constexpr std::pair<uint32_t, const char *> Names[] = {
      {reg::Config, "config"},
      {reg::Status, "status"},
      {reg::PC, "pc"},
      {reg::DebugStatus, "debug"},
      {reg::LC, "lc"},
      {reg::LS, "ls"},
      {reg::LE, "le"},
      {reg::IRet, "iret"},
      {reg::IMask, "imask"},
      {reg::ILat, "ilat"},
      {reg::ILatSet, "ilatst"},
      {reg::ILatClear, "ilatcl"},
      {reg::IPend, "ipend"},
      {reg::Timer0, "ctimer0"},
      {reg::Timer1, "ctimer1"},
      {reg::FStatus, "fstatus"},
      {reg::DebugCommand, "debugcmd"},
      {reg::MemStatus, "memstatus"},
      {reg::MemProtect, "memprotect"},
      {reg::MeshConfig, "meshconfig"},
      {reg::Id, "coreid"},
      {reg::Multicast, "multicast"},
      {reg::ResetCore, "resetcore"}};
  static constexpr const char *DmaNames[] = {"config",  "stride",  "count",
                                             "srcaddr", "dstaddr", "auto0",
                                             "auto1",   "status"};
  for (auto [Known, Name] : Names)
    if (Known == Offset)
      return Name;
  if (Offset >= reg::Dma0 && Offset < reg::DmaEnd)
    return format("dma%d%s", Offset >= reg::Dma1, DmaNames[Offset / 4 % 8]);
  return format("0x%x", Offset);
}

std::optional<uint32_t> eze::sim::findRegister(std::string_view Name) {
  for (unsigned Number = 0; Number < 64; ++Number)
    if (Name == generalRegisterName(Number) ||
        Name == "r" + std::to_string(Number))
      return reg::R0 + 4 * Number;
  for (uint32_t Offset = reg::Config; Offset < reg::End; Offset += 4)
    if (Name == specialRegisterName(Offset))
      return Offset;
  return std::nullopt;
}
