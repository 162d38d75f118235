//===- Target.cpp - A chip under the debugger -----------------------------===//

#include "Debug/Target.h"
#include "Device/Error.h"
#include "Device/Text.h"
#include "Sim/Machine.h"
#include <utility>

using namespace eze::debug;

Target::Target(Chip &Sim, Symbolizer &Names, std::function<Outcome()> Run)
    : Selected(&Sim.machine().cores().front()), Sim(Sim), Names(Names),
      Control(Sim, Names) {
  Control.Run = std::move(Run);
}

void Target::begin(const char *Obstacle) {
  ReverseObstacle = Obstacle;
  if (!Obstacle)
    Control.beginHistory();
  for (const Core &C : Sim.machine().cores())
    if (!Selected->program())
      Selected = &C;
}

//===----------------------------------------------------------------------===//
// Frames and data
//===----------------------------------------------------------------------===//

/// How many calls the core is inside, and then how many inlined functions.
std::pair<size_t, size_t> Target::depthOf(const Core &C) {
  return {C.calls().frames().size(),
          Names.frames(C.program(), C.pc()).size() - 1};
}

std::vector<StackFrame> Target::frames(const Core &C, size_t Most) {
  std::vector<StackFrame> All;
  for (size_t Depth = 0;
       Depth <= C.calls().frames().size() && All.size() < Most; ++Depth) {
    StackFrame Next = Control.frameOf(C, Depth);
    for (; Next.Level < Names.frames(C.program(), Next.PC).size(); ++Next.Level)
      All.push_back(Next);
  }
  return All;
}

SourceFrame Target::describe(const Core &C, const StackFrame &Frame) {
  return Names.frames(C.program(), Frame.PC)[Frame.Level];
}

void Target::assign(const Evaluator &Data, const Object &Place,
                    std::string_view Expression) {
  Data.assign(Place, Data.evaluate(Expression));
  // Running again would not repeat this.
  if (!ReverseObstacle)
    Control.beginHistory();
}

bool Target::hasCodeAtPC() const {
  return Sim.machine().find(globalAddress(Selected->id(), Selected->pc()), 4);
}

Instruction Target::instructionAt(uint32_t Address) {
  uint32_t Global = globalAddress(Selected->id(), Address), Word = 0;
  Sim.read(Global, &Word, 2);
  Sim.read(Global, &Word, instructionSize(Word));
  return decode(Word, Address);
}

//===----------------------------------------------------------------------===//
// Places
//===----------------------------------------------------------------------===//

std::optional<SourceLine> Target::currentSource() {
  const Executable *Program = Selected->program();
  std::optional<SourceLine> Here = Names.line(Program, Selected->pc());
  const Symbol *Main = Program ? Program->findSymbol("main") : nullptr;
  return Here || !Main ? Here : Names.line(Program, Main->Address);
}

/// Also gives the first program that has the place.
std::pair<RunControl::Breakpoint, const Executable *>
Target::findCode(const std::string &Place) {
  RunControl::Breakpoint New{Place, nullptr, ""};
  size_t Colon = Place.rfind(':');
  if (Place[0] == '*') {
    uint32_t Address = evaluator(*Selected, Control.frameOf(*Selected, 0))
                           .address(Place.substr(1));
    New.Find = [Address](const Executable &) { return std::vector{Address}; };
  } else if (std::optional<uint64_t> Line =
                 parseNumber(Place.substr(Colon + 1))) {
    if (!Names.debugInfo(Selected->program()))
      throw Error("the program has no source lines; compile it with -g");
    std::string File = Colon == std::string::npos
                           ? currentSource().value_or(SourceLine{}).File
                           : Place.substr(0, Colon);
    New.Find = [this, File, Number = std::min<uint64_t>(*Line, INT32_MAX)](
                   const Executable &Program) {
      DebugInfo *Dwarf = Names.debugInfo(&Program);
      return Dwarf ? Dwarf->findLine(File, Number) : std::vector<uint32_t>();
    };
  } else {
    New.Find = [this, Place](const Executable &Program) {
      return Names.findFunction(Program, Place);
    };
  }
  for (const Core &C : Sim.machine().cores()) {
    if (!C.program() || New.Found.count(C.program()))
      continue;
    New.Found[C.program()] = New.Find(*C.program());
    if (!New.Found[C.program()].empty())
      return {New, C.program()};
  }
  throw Error("no code found for '" + Place + "'");
}

Target::Placed Target::addBreakpoint(const std::string &Place,
                                     const std::string &Condition) {
  auto [New, Program] = findCode(Place);
  New.Condition = Condition;
  return {Control.add(New), New.Found[Program], Program};
}

std::optional<SourceLine> Target::findSource(const std::string &Place) {
  auto [Code, Program] = findCode(Place);
  return Names.line(Program, Code.Found[Program].front());
}

//===----------------------------------------------------------------------===//
// Steps
//===----------------------------------------------------------------------===//

Target::Stop Target::note(Stop Reached) {
  State = Reached.Result;
  if (State == Outcome::Faulted)
    Reached.Cause = Sim.machine().faultedCore();
  if (Reached.Cause)
    Selected = Reached.Cause;
  return Reached;
}

Target::Stop Target::resume(RunControl::Condition Arrived) {
  if (State != Outcome::Paused)
    throw Error("the program has ended");
  if (Arrived && Selected->state() == CoreState::Exited)
    throw Error("this core has exited; choose another, or continue");
  const Core *Stepped = Arrived ? Selected : nullptr;
  return note(Control.resume(Stepped, std::move(Arrived)));
}

/// Small code borrows a nearby function's branch or return. That is no visit to
/// its source line.
bool Target::isPassingThrough(const Core &C, const Symbol *From) {
  const Symbol *Here = C.program()->findFunction(C.pc());
  return Here && Here != From && Here->Address != C.pc() && hasCodeAtPC() &&
         instructionAt(C.pc()).canRelay();
}

Target::Stop Target::stepLine(bool OverCalls) {
  const Executable *Program = Selected->program();
  if (!Program)
    throw Error("this core has no program");
  DebugInfo *Dwarf = Names.debugInfo(Program);
  std::optional<SourceLine> From = Names.line(Program, Selected->pc());
  const Symbol *Function = Program->findFunction(Selected->pc());
  auto Depth = depthOf(*Selected);
  // Arguments cannot be read in a prologue that has still to store them.
  uint32_t PrologueEnd = 0;
  return resume([=](const Core &C) mutable {
    if (OverCalls && From &&
        (C.calls().frames().size() > Depth.first || depthOf(C) > Depth))
      return false;
    if (!Dwarf)
      return !OverCalls || depthOf(C) <= Depth;
    std::optional<SourceLine> Now = Names.line(Program, C.pc());
    if (!Now || (From && Now->isSame(*From)) || isPassingThrough(C, Function))
      return false;
    if (!PrologueEnd)
      PrologueEnd = Dwarf->skipPrologue(C.pc());
    return C.pc() == PrologueEnd;
  });
}

Target::Stop Target::stepInstructions(uint64_t Count) {
  uint64_t Goal = Selected->counts()[event::Instruction] + Count;
  return resume(
      [Goal](const Core &C) { return C.counts()[event::Instruction] >= Goal; });
}

Target::Stop Target::finish(const StackFrame &Frame) {
  std::pair Depth(Selected->calls().frames().size() - Frame.Depth,
                  Names.frames(Selected->program(), Frame.PC).size() - 1 -
                      Frame.Level);
  if (Depth.first == 0 && Depth.second == 0)
    throw Error("this core is not inside a call");
  return resume([=](const Core &C) { return depthOf(C) < Depth; });
}

Target::Stop Target::reverse(const RunControl::Condition &IsStop) {
  if (ReverseObstacle)
    throw Error(std::string("cannot run backwards ") + ReverseObstacle);
  return note(Control.reverse(IsStop));
}

Target::Stop Target::reverseLine(bool OverCalls) {
  const Core *Stepped = Selected;
  size_t Deepest = OverCalls ? Stepped->calls().frames().size() : SIZE_MAX;
  // By depth, so that a return to the middle of a line does not count.
  std::vector<SourceLine> Lines;
  return reverse([=](const Core &C) mutable {
    size_t Depth = C.calls().frames().size();
    if (&C != Stepped || Depth > Deepest)
      return false;
    std::optional<SourceLine> Now = Names.line(C.program(), C.pc());
    Lines.resize(Depth + 1);
    return Now && !std::exchange(Lines.back(), *Now).isSame(*Now);
  });
}

Target::Stop Target::reverseInstruction() {
  return reverse([Stepped = Selected](const Core &C) { return &C == Stepped; });
}
