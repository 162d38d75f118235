//===- Debugger.h - The debugger's commands ---------------------*- C++ -*-===//
//
// Each command is a line of text and gives lines of text. Those that GDB also
// has keep its names and abbreviations.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEBUG_DEBUGGER_H
#define EZE_DEBUG_DEBUGGER_H

#include "Debug/Target.h"

namespace eze::debug {

class Debugger {
public:
  explicit Debugger(Target &Program) : Program(Program) {}

  /// Throws Error for a command that cannot be done.
  std::string execute(const std::string &Line);

  /// Takes commands from a person, until \p Ask gives false or "quit" comes.
  void converse(const std::function<bool(std::string &Line)> &Ask);
  /// Likewise from a file, or from stdin if \p Script is empty. A bad command
  /// throws Error.
  void play(const std::string &Script);
  static constexpr const char *Prompt = "(eze) ";

private:
  using Words = std::vector<std::string>;
  struct Command {
    const char *Name, *Alias, *Arguments, *Help;
    unsigned Fewest, Most;
    std::string (Debugger::*Run)(const Words &);
  };
  static const std::vector<Command> &commands();

  std::string addBreakpoint(const Words &Arguments);
  std::string setCondition(const Words &Arguments);
  std::string addWatchpoint(const Words &Arguments);
  std::string deletePoints(const Words &Arguments);
  std::string listPoints(const Words &Arguments);
  std::string run(const Words &Arguments);
  std::string step(const Words &Arguments);
  std::string next(const Words &Arguments);
  std::string stepInstruction(const Words &Arguments);
  std::string finish(const Words &Arguments);
  std::string reverseRun(const Words &Arguments);
  std::string reverseStep(const Words &Arguments);
  std::string reverseNext(const Words &Arguments);
  std::string reverseInstruction(const Words &Arguments);
  std::string showBacktrace(const Words &Arguments);
  std::string selectFrame(const Words &Arguments);
  std::string up(const Words &Arguments);
  std::string down(const Words &Arguments);
  std::string showArguments(const Words &Arguments);
  std::string showLocals(const Words &Arguments);
  std::string list(const Words &Arguments);
  std::string showRegisters(const Words &Arguments);
  std::string showMemory(const Words &Arguments);
  std::string showCode(const Words &Arguments);
  std::string print(const Words &Arguments);
  std::string set(const Words &Arguments);
  std::string selectCore(const Words &Arguments);
  std::string showCores(const Words &Arguments);
  std::string help(const Words &Arguments);
  std::string quit(const Words &Arguments);

  std::string explain(const Target::Stop &Reached);
  std::string position();
  std::string withInstruction(const std::string &Text);
  std::string goToFrame(size_t Number);
  std::string showVariables(bool Arguments);
  const Core &core() const { return *Program.Selected; }
  StackFrame frame();
  Evaluator evaluator() { return Program.evaluator(core(), frame()); }

  Target &Program;
  size_t FrameNumber = 0;
  /// The letter after the command's slash, or 0.
  char Format = 0;
  /// Where `list` goes on.
  std::optional<SourceLine> Listed;
  /// The last command ran the program, and so is worth repeating.
  bool Resumed = false;
  bool Quit = false;
};

} // namespace eze::debug

#endif
