//===- Debugger.h - The debugger's commands ---------------------*- C++ -*-===//
//
// Each command is a line of text and gives lines of text. Those that GDB also
// has keep its names and abbreviations.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_DEBUGGER_H
#define EZE_DEBUG_DEBUGGER_H

#include "Debug/RunControl.h"
#include "Sim/Core/Instruction.h"

namespace eze::debug {

class Debugger {
public:
  /// \p Sim has been loaded and started, but has not run.
  Debugger(Chip &Sim, Symbolizer &Names, uint64_t MaxCycles);

  /// Throws Error for a command that cannot be done.
  std::string execute(const std::string &Line);
  /// Whether that command ran the program, and so is worth repeating.
  bool hasResumed() const { return Resumed; }
  bool hasQuit() const { return Quit; }
  /// How the program ended, or Paused.
  Outcome outcome() const { return State; }

private:
  using Words = std::vector<std::string>;
  struct Command {
    const char *Name, *Alias, *Arguments, *Help;
    unsigned Fewest, Most;
    std::string (Debugger::*Run)(const Words &);
  };
  static const std::vector<Command> &commands();

  std::string addBreakpoint(const Words &Arguments);
  std::string addWatchpoint(const Words &Arguments);
  std::string deletePoints(const Words &Arguments);
  std::string listPoints(const Words &Arguments);
  std::string run(const Words &Arguments);
  std::string step(const Words &Arguments);
  std::string next(const Words &Arguments);
  std::string stepInstruction(const Words &Arguments);
  std::string finish(const Words &Arguments);
  std::string showBacktrace(const Words &Arguments);
  std::string showRegisters(const Words &Arguments);
  std::string showMemory(const Words &Arguments);
  std::string showCode(const Words &Arguments);
  std::string print(const Words &Arguments);
  std::string selectCore(const Words &Arguments);
  std::string showCores(const Words &Arguments);
  std::string help(const Words &Arguments);
  std::string quit(const Words &Arguments);

  std::vector<uint32_t> findLine(std::string File, uint64_t Line);
  std::vector<uint32_t> findFunction(const std::string &Name);
  std::vector<uint32_t> findCode(const std::string &Place);
  std::pair<size_t, size_t> depthOf(const Core &C);
  bool isPassingThrough(const Core &C, const Symbol *From);
  std::string stepLine(bool OverCalls);
  std::string resume(RunControl::Condition Arrived = nullptr);
  std::string position();
  bool hasCodeAtPC() const;
  Instruction instructionAt(uint32_t Address);
  Evaluator evaluator();

  Chip &Sim;
  Symbolizer &Names;
  RunControl Control;
  const Core *Selected;
  Outcome State = Outcome::Paused;
  bool Resumed = false, Quit = false;
};

} // namespace eze::debug

#endif
