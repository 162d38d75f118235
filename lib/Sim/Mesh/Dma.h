//===- Dma.h - A core's two DMA channels ------------------------*- C++ -*-===//
//
// The channels share one engine, on which channel 0 has priority. It trails the
// core's clock, and moves the elements that are due whenever the core asks.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_MESH_DMA_H
#define EZE_SIM_MESH_DMA_H

#include "Sim/Observer.h"
#include "Sim/Timing/Events.h"
#include <vector>

namespace eze::sim {

class Machine;
struct MeshWrite;

class Dma {
public:
  Dma(Machine &Owner, Core &Home);
  void reset();

  uint32_t readRegister(uint32_t Offset) const;
  void writeRegister(uint32_t Offset, uint32_t Value);

  /// Whether there is work that needs nothing but time.
  bool isBusy() const { return Channels[0].hasWork() || Channels[1].hasWork(); }
  uint64_t nextMove() const { return isBusy() ? NextMove : Never; }
  /// True inside advance(), which tells the engine's writes from the core's.
  bool isMoving() const { return Moving; }
  /// Throws Fault for an address that leads nowhere.
  void advance(uint64_t Cycle);

private:
  enum class Phase { Idle, Loading, Moving, Awaiting, Slave };

  struct Channel {
    Phase State = Phase::Idle;
    uint32_t Config = 0, Stride = 0, Count = 0, Source = 0, Destination = 0;
    uint32_t OuterStride = 0, RowLength = 0, Descriptor = 0;
    uint32_t AutoLow = 0, AutoHigh = 0;
    /// What has been written to a slave channel and is not yet forwarded.
    std::vector<uint64_t> Received;
    DmaTransfer Current{};

    bool hasWork() const {
      return State == Phase::Slave ? !Received.empty() : State != Phase::Idle;
    }
    unsigned elementSize() const { return 1U << (Config >> 5 & 3); }
  };

  void writeConfig(Channel &C, uint32_t Value);
  void loadDescriptor(Channel &C);
  void begin(Channel &C);
  void moveElement(Channel &C);
  uint64_t readElement(Channel &C);
  void pullElement(Channel &C, const MeshWrite &Write, bool IsLast);
  void pushElement(const Channel &C, MeshWrite Write, bool IsLast);
  bool isRemote(uint32_t Address) const;
  void stepAddresses(Channel &C);
  void finish(Channel &C);
  void yieldToCore(uint32_t Address);

  std::array<Channel, 2> Channels;
  uint64_t NextMove = 0;
  bool Moving = false;
  /// Pipeline::bankUse, as of the last move.
  std::array<uint64_t, 4> SeenBankUse{};
  Machine *Owner;
  Core *Home;
};

} // namespace eze::sim

#endif
