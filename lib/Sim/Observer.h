//===- Observer.h - Watches the simulation ----------------------*- C++ -*-===//
//
// The profiler, the tracer, the timeline, the checkers and the debugger are
// observers. While any is attached, cores run more slowly.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_OBSERVER_H
#define EZE_SIM_OBSERVER_H

#include <cstdint>
#include <string>

namespace eze::sim {

class Core;
struct Frame;
struct Instruction;

struct DmaTransfer {
  unsigned Channel;
  uint64_t Begin, End;
  uint32_t Source, Destination;
  uint64_t Bytes;
};

/// One element of a transfer. Addresses are global.
struct DmaMove {
  unsigned Channel;
  /// 0 for a slave channel.
  uint32_t Source;
  uint32_t Destination;
  unsigned Size;
  uint64_t Value;
  /// The last one in message mode.
  bool IsMessage;
};

/// Told of what the user must hear of in any run. It costs no time.
class Console {
public:
  virtual ~Console() = default;
  virtual void loaded(const Core &) = 0;
  virtual void warned(const Core &, const std::string &Text) = 0;
  /// \p ByTrap is for the trap that means failure.
  virtual void exited(const Core &, bool ByTrap) = 0;
};

class Observer {
public:
  virtual ~Observer() = default;

  /// If not, shouldPause and executed come at least for control instructions
  /// other than branches.
  virtual bool needsEveryInstruction() const { return true; }

  /// True makes Chip::run return, with the core before its next instruction.
  virtual bool shouldPause(const Core &) { return false; }
  /// The core's counters now include this instruction.
  virtual void executed(const Core &, const Instruction &) {}
  /// The instruction has loaded or stored \p Value; testset gives the old one.
  virtual void accessed(const Core &, const Instruction &, uint32_t /*Address*/,
                        uint64_t /*Value*/) {}
  virtual void entered(const Core &, const Frame &) {}
  virtual void left(const Core &, const Frame &) {}
  /// A write by this core, or by its DMA, has reached a global address.
  virtual void wrote(const Core &, uint32_t /*Address*/, unsigned /*Size*/) {}
  virtual void transferred(const Core &, const DmaTransfer &) {}
  /// Comes before the element is written.
  virtual void moving(const Core &, const DmaMove &) {}
  /// The core's trap has written to the standard output.
  virtual void printed(const Core &) {}
  /// The core has taken the sync interrupt.
  virtual void started(const Core &) {}
  /// Comes before the access. \p Written is null for a read.
  virtual void hostAccessed(uint32_t /*Address*/, size_t /*Size*/,
                            const uint8_t * /*Written*/) {}
  /// For an observer whose state must follow the machine's.
  virtual void checkpointed() {}
  virtual void rolledBack() {}
};

} // namespace eze::sim

#endif
