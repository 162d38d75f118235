//===- Dma.cpp - A core's two DMA channels --------------------------------===//

#include "Sim/Mesh/Dma.h"
#include "Device/Error.h"
#include "Sim/Core/Core.h"
#include "Sim/Machine.h"

using namespace eze::sim;

namespace {

enum ConfigBit : uint32_t {
  Enable = 1U << 0,
  Master = 1U << 1,
  Chain = 1U << 2,
  Startup = 1U << 3,
  InterruptAtEnd = 1U << 4,
  MessageMode = 1U << 10,
  /// Four bits: inner source, inner destination, outer source and destination.
  FirstShift = 1U << 12,
};

enum class Register {
  Config,
  Stride,
  Count,
  Source,
  Destination,
  AutoLow,
  AutoHigh,
  Status
};

} // namespace

static constexpr uint32_t ActiveState = 5, SlaveState = 6;
static constexpr unsigned DescriptorBytes = 24, DescriptorCycles = 6;
/// About the latency of the DRAM.
static constexpr unsigned Delay = 600;
static constexpr uint32_t OneRow = 1U << 16;

Dma::Dma(Machine &Owner, Core &Home) : Owner(&Owner), Home(&Home) { reset(); }

void Dma::reset() {
  Channels = {};
  Moving = false;
  Channels[1].Current.Channel = 1;
}

uint32_t Dma::readRegister(uint32_t Offset) const {
  const Channel &C = Channels[Offset >= reg::Dma1];
  uint32_t State = C.State == Phase::Slave  ? SlaveState
                   : C.State == Phase::Idle ? 0
                                            : ActiveState;
  const uint32_t Values[] = {
      C.Config,      C.Stride,  C.Count,    C.Source,
      C.Destination, C.AutoLow, C.AutoHigh, C.Descriptor << 16 | State};
  return Values[Offset / 4 % 8];
}

void Dma::writeRegister(uint32_t Offset, uint32_t Value) {
  if (!isBusy())
    NextMove = std::max(NextMove, Home->cycle());
  Channel &C = Channels[Offset >= reg::Dma1];
  switch (Register(Offset / 4 % 8)) {
  case Register::Config:
    writeConfig(C, Value);
    break;
  case Register::Stride:
    C.Stride = Value;
    break;
  case Register::Count:
    C.Count = Value;
    break;
  case Register::Source:
    C.Source = Value;
    break;
  case Register::Destination:
    C.Destination = Value;
    break;
  case Register::AutoLow:
    C.AutoLow = Value;
    // At rest, the chip shows the word in both halves.
    if (C.State == Phase::Idle)
      C.AutoHigh = Value;
    else
      C.Received.push_back(uint64_t{C.AutoHigh} << 32 | Value);
    break;
  case Register::AutoHigh:
    C.AutoHigh = Value;
    break;
  case Register::Status:
    C.Descriptor = Value >> 16;
    break;
  }
}

void Dma::writeConfig(Channel &C, uint32_t Value) {
  C.Config = Value;
  C.Received.clear();
  NextMove += Owner->mesh().jitter();
  if (Value & Startup)
    C.State = Phase::Loading;
  else
    begin(C);
}

void Dma::loadDescriptor(Channel &C) {
  C.Descriptor = C.Config >> 16;
  if (C.Descriptor % 8 || !Home->isMemory(C.Descriptor, DescriptorBytes))
    throw Fault{format("%s descriptor address 0x%04x",
                       C.Descriptor % 8 ? "misaligned" : "unmapped",
                       C.Descriptor)};
  const uint8_t *Word = Home->memory() + C.Descriptor;
  for (uint32_t *Field : {&C.Config, &C.Stride, &C.Count, &C.OuterStride,
                          &C.Source, &C.Destination}) {
    *Field = loadAs<uint32_t>(Word);
    Word += 4;
  }
  NextMove += DescriptorCycles;
  begin(C);
}

void Dma::begin(Channel &C) {
  if (C.Config & InterruptAtEnd && Owner->delaysTransfers())
    NextMove += Delay;
  C.RowLength = C.Count & 0xFFFF;
  C.Current = {C.Current.Channel, NextMove, 0, C.Source, C.Destination, 0};
  C.State = C.Config & Master ? Phase::Moving : Phase::Slave;
  if (!(C.Config & Enable))
    C.State = Phase::Idle;
  else if (C.RowLength == 0)
    finish(C);
  for (unsigned Bank = 0; Bank < SeenBankUse.size(); ++Bank)
    SeenBankUse[Bank] = Home->pipeline().bankUse(Bank << 13);
}

void Dma::finish(Channel &C) {
  if (C.State == Phase::Awaiting)
    Owner->mesh().flush(*Home, globalAddress(Home->id(), 0));
  C.Current.End = NextMove;
  Owner->notify(&Observer::transferred, *Home, C.Current);
  C.State = C.Config & Chain ? Phase::Loading : Phase::Idle;
  if (C.Config & InterruptAtEnd)
    Home->raise(irq::Dma0 + C.Current.Channel);
}

/// DMA has the lowest priority at a bank, so it loses the cycles in which the
/// core used that one.
void Dma::yieldToCore(uint32_t Address) {
  if (!Home->isMemory(Address, 1))
    return;
  uint64_t Used = Home->pipeline().bankUse(Address);
  NextMove += Used - SeenBankUse[Pipeline::bankOf(Address)];
  SeenBankUse[Pipeline::bankOf(Address)] = Used;
}

bool Dma::isRemote(uint32_t Address) const {
  return !isLocal(Address) && coreOf(Address) != Home->id();
}

uint64_t Dma::readElement(Channel &C) {
  if (C.State == Phase::Slave) {
    uint64_t Value = C.Received.front();
    C.Received.erase(C.Received.begin());
    return Value;
  }
  if (C.Source % C.elementSize())
    throw Fault{format("misaligned source address 0x%08x", C.Source)};
  return Owner->mesh().read(*Home, C.Source, C.elementSize());
}

/// Requests overlap, and the channel is done once it has sent the last. Only
/// message mode waits for that one's answer.
void Dma::pullElement(Channel &C, const MeshWrite &Write, bool IsLast) {
  bool Awaits = IsLast && C.Config & MessageMode;
  uint64_t Arrival = NextMove;
  if (Owner->isTimed()) {
    uint64_t Start =
        Owner->mesh().links().reserveRead(Home->id(), C.Source, NextMove);
    Arrival = Start + Links::readLatency(Home->id(), C.Source);
    NextMove = (Awaits ? Arrival : Start + Links::readInterval(C.Source)) - 1;
  }
  if (isRemote(C.Destination))
    return pushElement(C, Write, IsLast);
  Owner->mesh().reply(*Home, Write, Arrival);
  if (Awaits)
    C.State = Phase::Awaiting;
}

void Dma::pushElement(const Channel &C, MeshWrite Write, bool IsLast) {
  if (C.Config & MessageMode && IsLast && !isLocal(C.Destination))
    Write.Mode = config::Message;
  NextMove = Owner->mesh().write(*Home, Write, NextMove);
}

void Dma::stepAddresses(Channel &C) {
  bool EndsRow = (--C.Count & 0xFFFF) == 0;
  uint32_t Strides = EndsRow ? C.OuterStride : C.Stride;
  uint32_t Shifts = C.Config / FirstShift >> (EndsRow ? 2 : 0);
  auto Extend = [](uint32_t Half, bool Shifted) -> uint32_t {
    return Shifted ? Half << 16 : static_cast<int16_t>(Half);
  };
  C.Source += Extend(Strides & 0xFFFF, Shifts & 1);
  C.Destination += Extend(Strides >> 16, Shifts & 2);
  if (EndsRow)
    C.Count = C.Count > OneRow ? C.Count - OneRow + C.RowLength : 0;
}

void Dma::moveElement(Channel &C) {
  unsigned Size = C.elementSize();
  bool IsLast = (C.Count & 0xFFFF) == 1 && C.Count < 2 * OneRow;
  if (C.Destination % Size)
    throw Fault{format("misaligned destination address 0x%08x", C.Destination)};
  MeshWrite Write{C.Destination, Size, readElement(C), config::Normal};
  Owner->notify(
      &Observer::moving, *Home,
      DmaMove{C.Current.Channel,
              C.State == Phase::Slave ? 0 : globalAddress(Home->id(), C.Source),
              globalAddress(Home->id(), C.Destination), Size, Write.Value,
              IsLast && C.Config & MessageMode});
  if (C.State == Phase::Moving && isRemote(C.Source))
    pullElement(C, Write, IsLast);
  else
    pushElement(C, Write, IsLast);
  ++NextMove;
  yieldToCore(C.Source);
  yieldToCore(C.Destination);
  C.Current.Bytes += Size;
  stepAddresses(C);
  if (IsLast && C.State != Phase::Awaiting)
    finish(C);
}

void Dma::advance(uint64_t Cycle) {
  Owner->noteChange();
  Moving = true;
  while (isBusy() && NextMove <= Cycle) {
    Channel &C = Channels[!Channels[0].hasWork()];
    try {
      if (C.State == Phase::Loading)
        loadDescriptor(C);
      else if (C.State == Phase::Awaiting)
        finish(C);
      else
        moveElement(C);
    } catch (const Fault &Stop) {
      C.State = Phase::Idle;
      throw Fault{
          format("DMA channel %u: %s", C.Current.Channel, Stop.Cause.c_str())};
    }
  }
  Moving = false;
}
