//===- CallStack.h - The calls that a core is inside ------------*- C++ -*-===//
//
// Kept beside the program's own stack, from its calls and returns. So a
// backtrace needs no unwind tables, and survives a smashed stack.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_CORE_CALLSTACK_H
#define EZE_SIM_CORE_CALLSTACK_H

#include <cstdint>
#include <functional>
#include <vector>

namespace eze::sim {

struct Frame {
  /// The call, or the instruction that an interrupt came before.
  uint32_t From;
  uint32_t Callee;
  uint32_t ReturnAddress;
  uint32_t StackPointer;
  bool IsInterrupt;
};

class CallStack {
public:
  /// Told of each frame that comes or goes.
  using Listener = std::function<void(const Frame &, bool Entered)>;
  void listen(Listener NewListener) { Notify = std::move(NewListener); }

  /// Outermost first.
  const std::vector<Frame> &frames() const { return Frames; }

  void call(uint32_t From, uint32_t Callee, uint32_t ReturnAddress,
            uint32_t StackPointer);
  void interrupt(uint32_t From, uint32_t Vector, uint32_t StackPointer) {
    enter({From, Vector, From, StackPointer, /*IsInterrupt=*/true});
  }
  /// For every jump through a register, since any may be a return.
  void jump(uint32_t Target, uint32_t StackPointer);
  void returnFromInterrupt();
  void clear() { truncate(0); }

private:
  void enter(const Frame &New);
  void truncate(size_t Depth);
  void dropAbandoned(uint32_t StackPointer);

  std::vector<Frame> Frames;
  Listener Notify;
};

} // namespace eze::sim

#endif
