//===- Target.h - A chip under the debugger ---------------------*- C++ -*-===//
//
// What the command line and the Debug Adapter Protocol share: places in the
// source, frames, and steps. Whatever cannot be done throws Error.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_TARGET_H
#define EZE_DEBUG_TARGET_H

#include "Debug/RunControl.h"
#include "Sim/Core/Instruction.h"

namespace eze::debug {

class Target {
public:
  using Stop = RunControl::Stop;

  /// \p Sim has not run yet. \p Run runs it until it stops.
  Target(Chip &Sim, Symbolizer &Names, std::function<Outcome()> Run);
  /// Once the cores have been started. \p Obstacle says why there can be no
  /// going backwards, or is null.
  void begin(const char *Obstacle);

  /// The core that steps are of, which becomes the one that stops.
  const Core *Selected;
  /// How the program ended, or Paused.
  Outcome State = Outcome::Paused;
  Chip &Sim;
  Symbolizer &Names;
  RunControl Control;

  /// Innermost first, with inlined functions.
  std::vector<StackFrame> frames(const Core &C, size_t Most = SIZE_MAX);
  SourceFrame describe(const Core &C, const StackFrame &Frame);
  Evaluator evaluator(const Core &C, const StackFrame &Frame) {
    return {Sim, C, Frame, Names};
  }
  void assign(const Evaluator &Data, const Object &Place,
              std::string_view Expression);

  struct Placed {
    unsigned Number;
    std::vector<uint32_t> Addresses;
    const Executable *Program;
  };
  /// \p Place is a function, [FILE:]LINE or *ADDRESS.
  Placed addBreakpoint(const std::string &Place, const std::string &Condition);
  std::optional<SourceLine> findSource(const std::string &Place);
  /// The file that the core is in, or else main's.
  std::optional<SourceLine> currentSource();
  bool hasCodeAtPC() const;
  Instruction instructionAt(uint32_t Address);

  Stop resume(RunControl::Condition Arrived = nullptr);
  Stop proceed() { return note(Control.proceed()); }
  Stop stepLine(bool OverCalls);
  Stop stepInstructions(uint64_t Count);
  /// Until \p Frame returns.
  Stop finish(const StackFrame &Frame);
  Stop reverse(const RunControl::Condition &IsStop = nullptr);
  Stop reverseLine(bool OverCalls);
  Stop reverseInstruction();

private:
  std::pair<RunControl::Breakpoint, const Executable *>
  findCode(const std::string &Place);
  Stop note(Stop Reached);
  std::pair<size_t, size_t> depthOf(const Core &C);
  bool isPassingThrough(const Core &C, const Symbol *From);

  const char *ReverseObstacle = nullptr;
};

} // namespace eze::debug

#endif
