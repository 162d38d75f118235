//===- Debugger.cpp - The debugger's commands -----------------------------===//

#include "Debug/Debugger.h"
#include "Debug/Backtrace.h"
#include "Device/Error.h"
#include "Device/Text.h"
#include "Sim/Machine.h"
#include <climits>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>

using namespace eze::debug;

static constexpr uint32_t MostShown = 1 << 16;

const std::vector<Debugger::Command> &Debugger::commands() {
  static const std::vector<Command> All = {
      {"break", "b", "PLACE [if CONDITION]",
       "stop at a function, [FILE:]LINE or *ADDRESS", 1, UINT_MAX,
       &Debugger::addBreakpoint},
      {"condition", "", "NUMBER [CONDITION]", "change a breakpoint's condition",
       1, UINT_MAX, &Debugger::setCondition},
      {"watch", "", "EXPRESSION", "stop when this core's variable changes", 1,
       UINT_MAX, &Debugger::addWatchpoint},
      {"delete", "d", "[NUMBER]", "remove one or all of those", 0, 1,
       &Debugger::deletePoints},
      {"breakpoints", "watchpoints", "", "list them", 0, 0,
       &Debugger::listPoints},
      {"continue", "c", "", "run all cores", 0, 0, &Debugger::run},
      {"run", "r", "", "the same", 0, 0, &Debugger::run},
      {"step", "s", "", "run to this core's next source line", 0, 0,
       &Debugger::step},
      {"next", "n", "", "likewise, over calls", 0, 0, &Debugger::next},
      {"stepi", "si", "[COUNT]", "run instructions", 0, 1,
       &Debugger::stepInstruction},
      {"finish", "", "", "run until this function returns", 0, 0,
       &Debugger::finish},
      {"reverse-continue", "rc", "", "go back to a breakpoint or a watchpoint",
       0, 0, &Debugger::reverseRun},
      {"reverse-step", "rs", "", "go back to the start of a source line", 0, 0,
       &Debugger::reverseStep},
      {"reverse-next", "rn", "", "likewise, over calls", 0, 0,
       &Debugger::reverseNext},
      {"reverse-stepi", "rsi", "", "go back one instruction", 0, 0,
       &Debugger::reverseInstruction},
      {"backtrace", "bt", "", "show the calls", 0, 0, &Debugger::showBacktrace},
      {"frame", "f", "[NUMBER]", "choose one of those", 0, 1,
       &Debugger::selectFrame},
      {"up", "", "[COUNT]", "choose the caller", 0, 1, &Debugger::up},
      {"down", "", "[COUNT]", "choose the callee", 0, 1, &Debugger::down},
      {"args", "", "", "show the frame's arguments", 0, 0,
       &Debugger::showArguments},
      {"locals", "", "", "show its other variables", 0, 0,
       &Debugger::showLocals},
      {"list", "l", "[FUNCTION | [FILE:]LINE]", "show the source", 0, UINT_MAX,
       &Debugger::list},
      {"registers", "regs", "", "show the registers", 0, 0,
       &Debugger::showRegisters},
      {"memory", "x", "ADDRESS [WORDS]", "show memory", 1, 2,
       &Debugger::showMemory},
      {"disassemble", "dis", "[ADDRESS [COUNT]]", "show instructions", 0, 2,
       &Debugger::showCode},
      {"print", "p", "EXPRESSION",
       "show a value; print/x and the like choose a format", 1, UINT_MAX,
       &Debugger::print},
      {"set", "", "EXPRESSION = VALUE", "change a variable or a $register", 1,
       UINT_MAX, &Debugger::set},
      {"core", "", "[INDEX | ROW COLUMN]", "choose a core", 0, 2,
       &Debugger::selectCore},
      {"cores", "", "", "show where each core is", 0, 0, &Debugger::showCores},
      {"help", "h", "", "show this list", 0, 0, &Debugger::help},
      {"quit", "q", "", "leave", 0, 0, &Debugger::quit},
  };
  return All;
}

std::string Debugger::execute(const std::string &Line) {
  Resumed = false;
  std::istringstream Stream(Line);
  Words Arguments{std::istream_iterator<std::string>(Stream), {}};
  // As in GDB's "info registers".
  if (Arguments.size() > 1 && Arguments[0] == "info")
    Arguments.erase(Arguments.begin());
  if (Arguments.empty() || Arguments[0][0] == '#')
    return "";

  std::string Name = Arguments.front();
  Arguments.erase(Arguments.begin());
  Format = 0;
  if (!Arguments.empty() && Arguments[0].size() == 2 &&
      Arguments[0][0] == '/' && (Name == "p" || Name == "print")) {
    Name += Arguments[0];
    Arguments.erase(Arguments.begin());
  }
  if (Name.size() > 2 && Name[0] == 'p' && Name.end()[-2] == '/') {
    Format = Name.back();
    Name.resize(Name.size() - 2);
  }
  for (const Command &Known : commands()) {
    if (Name != Known.Name && Name != Known.Alias)
      continue;
    if (Arguments.size() < Known.Fewest || Arguments.size() > Known.Most)
      throw Error(format("usage: %s %s", Known.Name, Known.Arguments));
    return (this->*Known.Run)(Arguments);
  }
  throw Error("unknown command '" + Name + "'; try 'help'");
}

static uint32_t numberUpTo(const std::string &Text, uint32_t Limit) {
  std::optional<uint64_t> Number = parseNumber(Text);
  if (!Number || *Number > Limit)
    throw Error(
        format("'%s' is not a number from 0 to %u", Text.c_str(), Limit));
  return *Number;
}

/// A file's name, or a C++ function's, may have spaces.
static std::string join(const std::vector<std::string> &Words,
                        size_t First = 0) {
  std::string Text;
  for (size_t Index = First; Index < Words.size(); ++Index)
    Text += (Index == First ? "" : " ") + Words[Index];
  return Text;
}

/// Lines with their numbers, as far as the source is at hand.
static std::string sourceText(const SourceLine &First, unsigned Count = 1) {
  std::error_code Failure;
  if (!std::filesystem::is_regular_file(First.path(), Failure))
    return "";
  std::ifstream File(First.path());
  std::string Text, Shown;
  for (uint64_t Line = 1;
       Line < uint64_t{First.Line} + Count && std::getline(File, Text); ++Line)
    if (Line >= First.Line)
      Shown +=
          format("%5u  %s\n", unsigned(Line),
                 std::string(trimLine(withoutByteOrderMark(Text))).c_str());
  return Shown;
}

StackFrame Debugger::frame() {
  return Program.frames(core(), FrameNumber + 1)[FrameNumber];
}

std::string Debugger::position() {
  FrameNumber = 0;
  Listed.reset();
  if (core().state() == CoreState::Exited)
    return describeCore(Program.Sim.machine(), core(), Program.Names);
  std::string Text =
      coreName(Program.Sim.machine(), core()) + " at " +
      Program.Names.describe(core().program(), core().pc()).front() + "\n";
  std::optional<SourceLine> Place =
      Program.Names.line(core().program(), core().pc());
  return Place ? Text + sourceText(*Place) : Text;
}

std::string Debugger::addBreakpoint(const Words &Arguments) {
  auto If = std::find(Arguments.begin() + 1, Arguments.end(), "if");
  if (If == Arguments.end() - 1)
    throw Error("'if' needs a condition");
  Target::Placed Point = Program.addBreakpoint(join({Arguments.begin(), If}),
                                               join({If, Arguments.end()}, 1));
  std::string Text =
      format("Breakpoint %u at ", Point.Number) +
      Program.Names.describe(Point.Program, Point.Addresses[0]).front();
  if (Point.Addresses.size() > 1)
    Text += format(", and %zu more", Point.Addresses.size() - 1);
  return Text + "\n";
}

std::string Debugger::setCondition(const Words &Arguments) {
  if (!Program.Control.setCondition(numberUpTo(Arguments[0], UINT32_MAX),
                                    join(Arguments, 1)))
    throw Error("no breakpoint has the number " + Arguments[0]);
  return "";
}

std::string Debugger::addWatchpoint(const Words &Arguments) {
  Object Place = evaluator().evaluate(join(Arguments));
  unsigned Number = Program.Control.add(
      RunControl::Watchpoint{join(Arguments), Place, &core()});
  return format("Watchpoint %u on %u bytes at 0x%08x\n", Number, Place.size(),
                Place.Address.value_or(0));
}

std::string Debugger::deletePoints(const Words &Arguments) {
  if (Arguments.empty())
    Program.Control.removeAll();
  else if (!Program.Control.remove(numberUpTo(Arguments[0], UINT32_MAX)))
    throw Error("no breakpoint or watchpoint has the number " + Arguments[0]);
  return "";
}

std::string Debugger::listPoints(const Words &) {
  return Program.Control.list();
}

std::string Debugger::explain(const Target::Stop &Reached) {
  Resumed = true;
  FrameNumber = 0;
  switch (Reached.Result) {
  case Outcome::Paused:
    return Reached.Reason + position();
  case Outcome::Faulted:
    return Reached.Reason +
           describeFault(Program.Sim.machine(), core(), Program.Names);
  case Outcome::Stalled:
    return Reached.Reason + "No core can make progress\n" + showCores({});
  case Outcome::OutOfTime:
    return Reached.Reason + "Reached the limit of cycles\n" + showCores({});
  default:
    return Reached.Reason + showCores({});
  }
}

std::string Debugger::withInstruction(const std::string &Text) {
  return Program.State == Outcome::Paused && Program.hasCodeAtPC()
             ? Text + showCode({"$pc", "1"})
             : Text;
}

std::string Debugger::run(const Words &) { return explain(Program.resume()); }

std::string Debugger::step(const Words &) {
  return explain(Program.stepLine(false));
}

std::string Debugger::next(const Words &) {
  return explain(Program.stepLine(true));
}

std::string Debugger::stepInstruction(const Words &Arguments) {
  return withInstruction(explain(Program.stepInstructions(
      Arguments.empty() ? 1 : numberUpTo(Arguments[0], UINT32_MAX))));
}

std::string Debugger::finish(const Words &) {
  return explain(Program.finish(frame()));
}

std::string Debugger::reverseRun(const Words &) {
  return explain(Program.reverse());
}

std::string Debugger::reverseStep(const Words &) {
  return explain(Program.reverseLine(false));
}

std::string Debugger::reverseNext(const Words &) {
  return explain(Program.reverseLine(true));
}

std::string Debugger::reverseInstruction(const Words &) {
  return withInstruction(explain(Program.reverseInstruction()));
}

std::string Debugger::showBacktrace(const Words &) {
  return backtrace(core(), Program.Names);
}

std::string Debugger::goToFrame(size_t Number) {
  if (Number >= Program.frames(core(), Number + 1).size())
    throw Error("there is no such frame");
  FrameNumber = Number;
  Listed.reset();
  std::optional<SourceLine> Place = Program.describe(core(), frame()).Place;
  return format(
             "  #%-2zu %s\n", Number,
             Program.Names.describe(core().program(), frame().PC)[frame().Level]
                 .c_str()) +
         (Place ? sourceText(*Place) : "");
}

std::string Debugger::selectFrame(const Words &Arguments) {
  return goToFrame(Arguments.empty() ? FrameNumber
                                     : numberUpTo(Arguments[0], INT32_MAX));
}

std::string Debugger::up(const Words &Arguments) {
  return goToFrame(FrameNumber + (Arguments.empty()
                                      ? 1
                                      : numberUpTo(Arguments[0], INT32_MAX)));
}

std::string Debugger::down(const Words &Arguments) {
  return goToFrame(FrameNumber - (Arguments.empty()
                                      ? 1
                                      : numberUpTo(Arguments[0], INT32_MAX)));
}

std::string Debugger::showVariables(bool Arguments) {
  Evaluator Data = evaluator();
  std::string Text;
  for (const Local &Each : Data.locals())
    if (Each.IsArgument == Arguments)
      Text += Each.Name + " = " + Data.show(Each.Value) + "\n";
  return Text.empty() ? (Arguments ? "No arguments\n" : "No locals\n") : Text;
}

std::string Debugger::showArguments(const Words &) {
  return showVariables(true);
}

std::string Debugger::showLocals(const Words &) { return showVariables(false); }

std::string Debugger::list(const Words &Arguments) {
  constexpr unsigned Lines = 10;
  if (!Listed || !Arguments.empty()) {
    Listed = Arguments.empty() ? Program.describe(core(), frame()).Place
                               : Program.findSource(join(Arguments));
    if (!Listed && Arguments.empty())
      Listed = Program.currentSource();
    if (!Listed)
      throw Error("the program has no source lines; compile it with -g");
    Listed->Line -= std::min(Listed->Line - 1, Lines / 2);
  }
  std::string Text = sourceText(*Listed, Lines);
  if (Text.empty())
    throw Error(format("cannot read line %u of %s", Listed->Line,
                       Listed->path().c_str()));
  Listed->Line += Lines;
  return Text;
}

std::string Debugger::showRegisters(const Words &) {
  std::string Text;
  unsigned Column = 0;
  auto Add = [&](const std::string &Name, uint32_t Offset) {
    Text += format("%-7s 0x%08x%s", Name.c_str(),
                   Program.Sim.readWord(globalAddress(core().id(), Offset)),
                   ++Column % 4 ? "  " : "\n");
  };
  for (unsigned Number = 0; Number < core().registers().size(); ++Number)
    Add(generalRegisterName(Number), reg::R0 + 4 * Number);
  for (uint32_t Offset :
       {reg::PC, reg::Status, reg::Config, reg::IRet, reg::IMask, reg::ILat,
        reg::IPend, reg::LC, reg::LS, reg::LE, reg::Timer0, reg::Timer1})
    Add(specialRegisterName(Offset), Offset);
  return Text;
}

std::string Debugger::showMemory(const Words &Arguments) {
  uint32_t Address = evaluator().address(Arguments[0]);
  uint32_t Count =
      Arguments.size() > 1 ? numberUpTo(Arguments[1], MostShown) : 4;
  std::string Text;
  for (uint32_t Index = 0; Index < Count; ++Index, Address += 4) {
    if (Index % 4 == 0)
      Text += format("0x%08x:", Address);
    Text += format(" 0x%08x",
                   Program.Sim.readWord(globalAddress(core().id(), Address)));
    if (Index % 4 == 3 || Index + 1 == Count)
      Text += "\n";
  }
  return Text;
}

std::string Debugger::showCode(const Words &Arguments) {
  uint32_t Address =
      Arguments.empty() ? core().pc() : evaluator().address(Arguments[0]);
  uint32_t Count =
      Arguments.size() > 1 ? numberUpTo(Arguments[1], MostShown) : 8;
  std::string Text;
  for (; Count > 0; --Count) {
    Instruction I = Program.instructionAt(Address);
    Text += format("%s 0x%08x  %s\n", Address == core().pc() ? "=>" : "  ",
                   Address, disassemble(I, core().inIntegerMode()).c_str());
    Address = I.next();
  }
  return Text;
}

std::string Debugger::print(const Words &Arguments) {
  std::string Expression = join(Arguments);
  Evaluator Data = evaluator();
  Object Value = Data.evaluate(Expression);
  if (!Format &&
      (Expression[0] == '&' ||
       (Expression[0] == '$' && Value.Contents->Form == Type::Signed))) {
    auto Word = int32_t(Data.integerOf(Value));
    return format("%s = 0x%08x (%d)\n", Expression.c_str(), Word, Word);
  }
  return Expression + " = " + Data.show(Value, Format) + "\n";
}

std::string Debugger::set(const Words &Arguments) {
  // As in GDB's "set var".
  std::string Text =
      join(Arguments, (Arguments[0] == "var" || Arguments[0] == "variable") &&
                          Arguments.size() > 1 && Arguments[1][0] != '=');
  size_t Equals = Text.find('=');
  if (Equals == std::string::npos)
    throw Error("usage: set EXPRESSION = VALUE");
  Evaluator Data = evaluator();
  Program.assign(Data, Data.evaluate(Text.substr(0, Equals)),
                 Text.substr(Equals + 1));
  return "";
}

std::string Debugger::selectCore(const Words &Arguments) {
  const Region Mesh = Program.Sim.mesh();
  Words Parts = Arguments;
  // Reports write a position as "row,column".
  if (size_t Comma = Parts.size() == 1 ? Parts[0].find(',') : std::string::npos;
      Comma != std::string::npos)
    Parts = {Parts[0].substr(0, Comma), Parts[0].substr(Comma + 1)};
  if (Parts.size() == 1)
    Program.Selected = &Program.Sim.machine().core(
        Mesh.at(numberUpTo(Parts[0], Mesh.size() - 1)));
  else if (Parts.size() == 2)
    Program.Selected = &Program.Sim.machine().core(
        Mesh.at(numberUpTo(Parts[0], Mesh.Rows - 1),
                numberUpTo(Parts[1], Mesh.Cols - 1)));
  return position();
}

std::string Debugger::showCores(const Words &) {
  return describeCores(Program.Sim.machine(), Program.Names);
}

std::string Debugger::help(const Words &) {
  std::string Text;
  for (const Command &Known : commands()) {
    std::string Usage = Known.Name;
    if (*Known.Alias)
      Usage += std::string(", ") + Known.Alias;
    Text += format("  %-36s %s\n", (Usage + " " + Known.Arguments).c_str(),
                   Known.Help);
  }
  return Text;
}

std::string Debugger::quit(const Words &) {
  Quit = true;
  return "";
}

void Debugger::converse(const std::function<bool(std::string &)> &Ask) {
  std::string Line, Command;
  while (!Quit && Ask(Line)) {
    // As in GDB, an empty line takes another step.
    if (!trimLine(Line).empty() || !Resumed)
      Command = Line;
    try {
      std::cout << execute(Command) << std::flush;
    } catch (const Error &Cause) {
      std::cout << "error: " << Cause.what() << "\n" << std::flush;
    }
  }
}

void Debugger::play(const std::string &Script) {
  std::ifstream File(Script);
  std::istream &Commands = Script.empty() ? std::cin : File;
  std::string Line;
  for (unsigned Number = 1; !Quit && std::getline(Commands, Line); ++Number) {
    Line = std::string(trimLine(withoutByteOrderMark(Line)));
    if (Line.empty() || Line[0] == '#')
      continue;
    std::cout << Prompt << Line << "\n" << std::flush;
    try {
      std::cout << execute(Line) << std::flush;
    } catch (const Error &Cause) {
      throw Error(format("%s:%u: %s",
                         Script.empty() ? "<stdin>" : Script.c_str(), Number,
                         Cause.what()));
    }
  }
  if (!Script.empty() && (!File.is_open() || File.bad()))
    throw Error(Script +
                ": cannot read: " + std::generic_category().message(errno));
}
