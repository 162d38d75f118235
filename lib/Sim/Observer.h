//===- Observer.h - Watches the simulation ----------------------*- C++ -*-===//
//
// The profiler, the tracer, the timeline and the debugger are observers. While
// any is attached, cores run an instruction at a time.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_OBSERVER_H
#define EZE_SIM_OBSERVER_H

#include <cstdint>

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

class Observer {
public:
  virtual ~Observer() = default;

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
};

} // namespace eze::sim

#endif
