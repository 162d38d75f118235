//===- CoreRegisters.cpp - A core's mapped registers ----------------------===//
//
// movts, movfs, the mesh and the host all come through here.
//
//===----------------------------------------------------------------------===//

#include "Sim/Core/Core.h"
#include "Sim/Machine.h"

using namespace eze::sim;

static bool isGeneral(uint32_t Offset) { return Offset - reg::R0 < 64 * 4; }

static bool isDma(uint32_t Offset) {
  return Offset >= reg::Dma0 && Offset < reg::DmaEnd;
}

bool Core::isRegister(uint32_t Offset) {
  return Offset % 4 == 0 &&
         (isGeneral(Offset) || (Offset >= reg::Config && Offset < reg::End));
}

uint32_t Core::readRegister(uint32_t Offset) {
  if (isGeneral(Offset))
    return R[(Offset - reg::R0) / 4];
  if (isDma(Offset))
    return Channels.readRegister(Offset);
  switch (Offset) {
  case reg::Status:
    return status();
  case reg::PC:
    return PC;
  case reg::DebugStatus:
    return Halted;
  case reg::Id:
    return Id;
  case reg::Timer0:
  case reg::Timer1:
  case reg::ILat:
    catchUp();
    updateTimers();
    // Whoever polls a running timer is not stuck.
    if (Timers[0].isCounting() || Timers[1].isCounting())
      Owner.noteChange();
    return Offset == reg::ILat ? special(Offset)
                               : Timers[Offset == reg::Timer1].value();
  default:
    return special(Offset);
  }
}

void Core::writeConfig(uint32_t Value) {
  updateTimers();
  stored(reg::Config) = Value;
  HasLostIntegerMode =
      Program && Program->assumesIntegerMode() && !inIntegerMode();
  Timers[0].select(bits(Value, 7, 4), Counts);
  Timers[1].select(bits(Value, 11, 8), Counts);
}

void Core::writeStatus(uint32_t Value, uint32_t Kept) {
  Flags = IntegerFlags::fromStatus(Value);
  Status = (Status & Kept) | (Value & ~Kept & ~IntegerFlags::Mask);
  if (isRunning()) {
    Started = true;
    ExitCode.reset();
  }
}

void Core::writeRegister(uint32_t Offset, uint32_t Value) {
  attend();
  catchUp();
  switch (Offset) {
  case reg::Config:
    writeConfig(Value);
    break;
  case reg::Status:
    writeStatus(Value, status::Active | status::Gid | status::Kernel);
    break;
  case reg::FStatus:
    writeStatus(Value, 0);
    break;
  case reg::PC:
    PC = NextPC = Value;
    break;
  case reg::LE:
    Code.noteLoopEnd(Value);
    [[fallthrough]];
  case reg::LS:
  case reg::LC:
    stored(Offset) = Value;
    KnownLoopFlaw.reset();
    break;
  case reg::IMask:
  case reg::ILat:
  case reg::IPend:
    stored(Offset) = Value & irq::All;
    break;
  case reg::ILatSet:
    stored(reg::ILat) |= Value & irq::All;
    break;
  case reg::ILatClear:
    updateTimers();
    stored(reg::ILat) &= ~Value;
    break;
  case reg::Timer0:
  case reg::Timer1:
    updateTimers();
    Timers[Offset == reg::Timer1].setValue(Value);
    break;
  case reg::MeshConfig:
    stored(Offset) = Value;
    Owner.mesh().monitors().noteConfig(Value);
    break;
  case reg::DebugCommand:
    Halted = (Value & 1) || FaultCause;
    if (isRunning())
      ExitCode.reset();
    break;
  case reg::ResetCore:
    if (Value & 1)
      reset();
    break;
  default:
    if (isGeneral(Offset))
      R[(Offset - reg::R0) / 4] = Value;
    else if (isDma(Offset))
      Channels.writeRegister(Offset, Value);
    else
      stored(Offset) = Value;
  }
  wake();
}
