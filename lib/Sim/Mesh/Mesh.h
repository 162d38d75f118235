//===- Mesh.h - The network between cores and DRAM --------------*- C++ -*-===//
//
// Reads are answered at once. Writes are too, unless there is a seed or a cycle
// model: then each is posted with a time of arrival, and only the writes from
// one core to one node keep their order.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_MESH_MESH_H
#define EZE_SIM_MESH_MESH_H

#include "Sim/Core/Instruction.h"
#include "Sim/Core/Registers.h"
#include "Sim/Mesh/Links.h"
#include "Sim/Mesh/MeshMonitors.h"
#include <vector>

namespace eze::sim {

class Core;
class Machine;

struct MeshWrite {
  uint32_t Address;
  unsigned Size;
  uint64_t Value;
  config::MeshMode Mode;
};

class Mesh {
public:
  explicit Mesh(Machine &Owner);

  // Addresses are aligned, and as \p From sees them. Each throws Fault if
  // nothing answers.
  uint64_t read(Core &From, uint32_t Address, unsigned Size);
  /// Returns the cycle, \p Cycle or later, in which the mesh takes the write.
  uint64_t write(Core &From, MeshWrite Write, uint64_t Cycle);
  /// The answer to a DMA's read, for its own core's memory. With a seed or the
  /// cycle model, it is posted.
  void reply(Core &To, MeshWrite Write, uint64_t Arrival);
  uint32_t testAndSet(Core &From, uint32_t Address, uint32_t Value);

  /// The wand, sync and mbkpt wires.
  void broadcast(Core &From, Opcode Op);

  /// Completes the posted writes that arrive by \p Cycle.
  void deliver(uint64_t Cycle);
  /// Completes those of \p From to the node that has the global \p Address.
  void flush(Core &From, uint32_t Address);
  /// Drops the posted writes from and to a core.
  void forget(CoreId Id);
  bool isQuiet() const { return Senders.empty(); }
  uint64_t nextArrival() const;

  MeshMonitors &monitors() { return Monitors; }
  Links &links() { return Traffic; }

  /// A random delay if there is a seed, else 0.
  unsigned jitter();

private:
  struct Posted : MeshWrite {
    uint64_t Arrival;
  };
  struct Port {
    /// In the order of sending.
    std::vector<Posted> Outgoing;
    bool IsListed = false;
    /// Has executed wand since that wire last fired.
    bool IsAtWand = false;
    /// When it last wrote to the DRAM, and where if that was a doubleword.
    uint64_t LastDramWrite = 0;
    uint32_t LastDoubleword = 0;
  };

  Port &portOf(CoreId Id);
  void post(Core &From, const MeshWrite &Write, uint64_t Arrival);
  void checkMapped(const Core &From, uint32_t Address, unsigned Size,
                   const char *Access) const;
  void checkRepeatedStore(Core &From, const MeshWrite &Write, uint64_t Cycle);
  uint64_t send(Core &From, const MeshWrite &Write, uint64_t Cycle);
  void apply(Core &From, const MeshWrite &Write);
  void applyToCore(Core &From, Core &To, const MeshWrite &Write);
  template <typename Predicate> void complete(Core &From, Predicate IsDue);
  std::vector<Core *> wiredTo(Core &From) const;
  bool completesWand(const Core &From, const std::vector<Core *> &Wired);

  Machine *Owner;
  MeshMonitors Monitors;
  Links Traffic;
  std::vector<Port> Ports;
  /// The cores that may have posted writes.
  std::vector<Core *> Senders;
};

} // namespace eze::sim

#endif
