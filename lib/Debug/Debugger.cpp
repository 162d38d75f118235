//===- Debugger.cpp - The debugger's commands -----------------------------===//

#include "Debug/Debugger.h"
#include "Debug/Backtrace.h"
#include "Device/Error.h"
#include "Device/Text.h"
#include "Sim/Machine.h"
#include <climits>
#include <fstream>
#include <iterator>
#include <sstream>

using namespace eze::debug;

static constexpr uint32_t MostShown = 1 << 16;

const std::vector<Debugger::Command> &Debugger::commands() {
  static const std::vector<Command> All = {
      {"break", "b", "PLACE", "stop at a function, [FILE:]LINE or *ADDRESS", 1,
       UINT_MAX, &Debugger::addBreakpoint},
      {"watch", "", "EXPRESSION", "stop when this core's variable changes", 1,
       1, &Debugger::addWatchpoint},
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
      {"backtrace", "bt", "", "show the calls", 0, 0, &Debugger::showBacktrace},
      {"registers", "regs", "", "show the registers", 0, 0,
       &Debugger::showRegisters},
      {"memory", "x", "ADDRESS [WORDS]", "show memory", 1, 2,
       &Debugger::showMemory},
      {"disassemble", "dis", "[ADDRESS [COUNT]]", "show instructions", 0, 2,
       &Debugger::showCode},
      {"print", "p", "EXPRESSION",
       "show a global variable, its &address, or a $register", 1, 1,
       &Debugger::print},
      {"core", "", "[INDEX | ROW COLUMN]", "choose a core", 0, 2,
       &Debugger::selectCore},
      {"cores", "", "", "show where each core is", 0, 0, &Debugger::showCores},
      {"help", "h", "", "show this list", 0, 0, &Debugger::help},
      {"quit", "q", "", "leave", 0, 0, &Debugger::quit},
  };
  return All;
}

Debugger::Debugger(Chip &Sim, Symbolizer &Names, uint64_t MaxCycles)
    : Sim(Sim), Names(Names), Control(Sim, Names, MaxCycles),
      Selected(&Sim.machine().cores().front()) {}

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

/// The line with its number, or nothing if the source is not at hand.
static std::string sourceText(const SourceLine &Place) {
  std::filesystem::path Path = std::filesystem::path(Place.Folder) / Place.File;
  std::error_code Failure;
  if (!std::filesystem::is_regular_file(Path, Failure))
    return "";
  std::ifstream File(Path);
  std::string Text;
  for (unsigned Line = 0; Line < Place.Line; ++Line)
    if (!std::getline(File, Text))
      return "";
  return format("%5u  %s\n", Place.Line,
                std::string(trimLine(withoutByteOrderMark(Text))).c_str());
}

Evaluator Debugger::evaluator() { return {Sim, Selected->id(), Names}; }

bool Debugger::hasCodeAtPC() const {
  return Sim.machine().find(globalAddress(Selected->id(), Selected->pc()), 4);
}

Instruction Debugger::instructionAt(uint32_t Address) {
  uint32_t Global = globalAddress(Selected->id(), Address), Word = 0;
  Sim.read(Global, &Word, 2);
  Sim.read(Global, &Word, instructionSize(Word));
  return decode(Word, Address);
}

std::string Debugger::position() {
  if (Selected->state() == CoreState::Exited)
    return describeCore(Sim.machine(), *Selected, Names);
  uint32_t PC = Selected->pc();
  std::string Text = coreName(Sim.machine(), *Selected) + " at " +
                     Names.describe(Selected->program(), PC).front() + "\n";
  std::optional<SourceLine> Place = Names.line(Selected->program(), PC);
  return Place ? Text + sourceText(*Place) : Text;
}

/// With no \p File, it is the one that the core is in, or else main's.
std::vector<uint32_t> Debugger::findLine(std::string File, uint64_t Line) {
  const Executable *Program = Selected->program();
  DebugInfo *Dwarf = Names.debugInfo(Program);
  if (!Dwarf)
    throw Error("the program has no source lines; compile it with -g");
  if (File.empty()) {
    std::optional<SourceLine> Here = Dwarf->lineAt(Selected->pc());
    if (const Symbol *Main = Program->findSymbol("main"); Main && !Here)
      Here = Dwarf->lineAt(Main->Address);
    File = Here ? Here->File : "";
  }
  std::string_view Tail = File;
  consumePrefix(Tail, "./");
  return Dwarf->findLine(Tail, std::min<uint64_t>(Line, INT32_MAX));
}

std::vector<uint32_t> Debugger::findFunction(const std::string &Name) {
  std::vector<uint32_t> Addresses;
  if (DebugInfo *Dwarf = Names.debugInfo(Selected->program()))
    Addresses = Dwarf->findFunction(Name);
  const Symbol *Label = findBySourceName(*Selected->program(), Name);
  if (Addresses.empty() && Label && Label->IsCode)
    Addresses.push_back(Label->Address);
  return Addresses;
}

std::vector<uint32_t> Debugger::findCode(const std::string &Place) {
  if (Place[0] == '*')
    return {evaluator().address(Place.substr(1))};
  size_t Colon = Place.rfind(':');
  if (std::optional<uint64_t> Line = parseNumber(Place.substr(Colon + 1)))
    return findLine(Colon == std::string::npos ? "" : Place.substr(0, Colon),
                    *Line);
  return findFunction(Place);
}

std::string Debugger::addBreakpoint(const Words &Arguments) {
  // A file's name, or a C++ function's, may have spaces.
  std::string Place;
  for (const std::string &Word : Arguments)
    Place += (Place.empty() ? "" : " ") + Word;
  std::vector<uint32_t> Addresses = findCode(Place);
  if (Addresses.empty())
    throw Error("no code found for '" + Place + "'");
  std::string Text = format("Breakpoint %u", Control.add({Place, Addresses}));
  Text += " at " + Names.describe(Selected->program(), Addresses[0]).front();
  if (Addresses.size() > 1)
    Text += format(", and %zu more", Addresses.size() - 1);
  return Text + "\n";
}

std::string Debugger::addWatchpoint(const Words &Arguments) {
  Object Target = evaluator().locate(Arguments[0]);
  return format("Watchpoint %u on %u bytes at 0x%08x\n",
                Control.watch(Arguments[0], Target), Target.size(),
                Target.Address);
}

std::string Debugger::deletePoints(const Words &Arguments) {
  if (Arguments.empty())
    Control.removeAll();
  else if (!Control.remove(numberUpTo(Arguments[0], UINT32_MAX)))
    throw Error("no breakpoint or watchpoint has the number " + Arguments[0]);
  return "";
}

std::string Debugger::listPoints(const Words &) { return Control.list(); }

std::string Debugger::resume(RunControl::Condition Arrived) {
  if (State != Outcome::Paused)
    throw Error("the program has ended");
  if (Arrived && Selected->state() == CoreState::Exited)
    throw Error("this core has exited; choose another, or continue");
  Resumed = true;
  const Core *Stepped = Arrived ? Selected : nullptr;
  RunControl::Stop Stop = Control.resume(Stepped, std::move(Arrived));
  State = Stop.Result;
  if (Stop.Cause)
    Selected = Stop.Cause;
  switch (State) {
  case Outcome::Paused:
    return Stop.Reason + position();
  case Outcome::Faulted:
    Selected = Sim.machine().faultedCore();
    return Stop.Reason + describeFault(Sim.machine(), *Selected, Names);
  case Outcome::Stalled:
    return Stop.Reason + "No core can make progress\n" + showCores({});
  case Outcome::OutOfTime:
    return Stop.Reason + "Reached the limit of cycles\n" + showCores({});
  default:
    return Stop.Reason + showCores({});
  }
}

std::string Debugger::run(const Words &) { return resume(); }

/// How many calls the core is inside, and then how many inlined functions.
std::pair<size_t, size_t> Debugger::depthOf(const Core &C) {
  DebugInfo *Dwarf = Names.debugInfo(C.program());
  size_t Levels = Dwarf ? Dwarf->framesAt(C.pc()).size() : 0;
  return {C.calls().frames().size(), Levels - (Levels != 0)};
}

/// Small code borrows a nearby function's branch or return. That is no visit to
/// its source line.
bool Debugger::isPassingThrough(const Core &C, const Symbol *From) {
  const Symbol *Here = C.program()->findFunction(C.pc());
  return Here && Here != From && Here->Address != C.pc() && hasCodeAtPC() &&
         instructionAt(C.pc()).canRelay();
}

std::string Debugger::stepLine(bool OverCalls) {
  const Executable *Program = Selected->program();
  DebugInfo *Dwarf = Names.debugInfo(Program);
  std::optional<SourceLine> From = Names.line(Program, Selected->pc());
  const Symbol *Function = Program->findFunction(Selected->pc());
  auto Depth = depthOf(*Selected);
  return resume([=](const Core &C) {
    if (OverCalls && From &&
        (C.calls().frames().size() > Depth.first || depthOf(C) > Depth))
      return false;
    if (!Dwarf)
      return !OverCalls || depthOf(C) <= Depth;
    std::optional<SourceLine> Now = Dwarf->lineAt(C.pc());
    return Now &&
           (!From || Now->Line != From->Line || Now->File != From->File) &&
           !isPassingThrough(C, Function);
  });
}

std::string Debugger::step(const Words &) { return stepLine(false); }

std::string Debugger::next(const Words &) { return stepLine(true); }

std::string Debugger::stepInstruction(const Words &Arguments) {
  uint64_t Goal =
      Selected->counts()[event::Instruction] +
      (Arguments.empty() ? 1 : numberUpTo(Arguments[0], UINT32_MAX));
  std::string Text = resume(
      [Goal](const Core &C) { return C.counts()[event::Instruction] >= Goal; });
  return State == Outcome::Paused && hasCodeAtPC()
             ? Text + showCode({"$pc", "1"})
             : Text;
}

std::string Debugger::finish(const Words &) {
  auto Depth = depthOf(*Selected);
  if (Depth.first == 0 && Depth.second == 0)
    throw Error("this core is not inside a call");
  // The count of calls alone is much cheaper to find.
  return resume([=](const Core &C) {
    return C.calls().frames().size() <= Depth.first && depthOf(C) < Depth;
  });
}

std::string Debugger::showBacktrace(const Words &) {
  return backtrace(*Selected, Names);
}

std::string Debugger::showRegisters(const Words &) {
  std::string Text;
  unsigned Column = 0;
  auto Add = [&](const std::string &Name, uint32_t Offset) {
    Text += format("%-7s 0x%08x%s", Name.c_str(),
                   Sim.readWord(globalAddress(Selected->id(), Offset)),
                   ++Column % 4 ? "  " : "\n");
  };
  for (unsigned Number = 0; Number < Selected->registers().size(); ++Number)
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
    Text +=
        format(" 0x%08x", Sim.readWord(globalAddress(Selected->id(), Address)));
    if (Index % 4 == 3 || Index + 1 == Count)
      Text += "\n";
  }
  return Text;
}

std::string Debugger::showCode(const Words &Arguments) {
  uint32_t Address =
      Arguments.empty() ? Selected->pc() : evaluator().address(Arguments[0]);
  uint32_t Count =
      Arguments.size() > 1 ? numberUpTo(Arguments[1], MostShown) : 8;
  std::string Text;
  for (; Count > 0; --Count) {
    Instruction I = instructionAt(Address);
    Text += format("%s 0x%08x  %s\n", Address == Selected->pc() ? "=>" : "  ",
                   Address, disassemble(I, Selected->inIntegerMode()).c_str());
    Address = I.next();
  }
  return Text;
}

std::string Debugger::print(const Words &Arguments) {
  const std::string &Expression = Arguments[0];
  if (Expression[0] == '$' || Expression[0] == '&') {
    uint32_t Value = evaluator().address(Expression);
    return format("%s = 0x%08x (%d)\n", Expression.c_str(), Value,
                  int32_t(Value));
  }
  return Expression + " = " + evaluator().show(evaluator().locate(Expression)) +
         "\n";
}

std::string Debugger::selectCore(const Words &Arguments) {
  const Region Mesh = Sim.mesh();
  Words Parts = Arguments;
  // Reports write a position as "row,column".
  if (size_t Comma = Parts.size() == 1 ? Parts[0].find(',') : std::string::npos;
      Comma != std::string::npos)
    Parts = {Parts[0].substr(0, Comma), Parts[0].substr(Comma + 1)};
  if (Parts.size() == 1)
    Selected =
        &Sim.machine().core(Mesh.at(numberUpTo(Parts[0], Mesh.size() - 1)));
  else if (Parts.size() == 2)
    Selected =
        &Sim.machine().core(Mesh.at(numberUpTo(Parts[0], Mesh.Rows - 1),
                                    numberUpTo(Parts[1], Mesh.Cols - 1)));
  return position();
}

std::string Debugger::showCores(const Words &) {
  return describeCores(Sim.machine(), Names);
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
