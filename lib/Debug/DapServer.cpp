//===- DapServer.cpp - The Debug Adapter Protocol -------------------------===//

#include "Debug/DapServer.h"
#include "Debug/Backtrace.h"
#include "Debug/DapChannel.h"
#include "Device/Error.h"
#include "Sim/Machine.h"
#include <utility>

using namespace eze::debug;
using nlohmann::json;

static constexpr uint32_t MostChildren = 1000, MostFrames = 1000;

namespace {

class DapServer {
public:
  explicit DapServer(const DapClient &Client) : Client(Client) {}
  void serve();

private:
  /// A frame of a core. The editor knows these, and lists, by their numbers.
  struct Scope {
    const Core *Home;
    StackFrame Frame;
  };
  using Children = std::vector<std::pair<std::string, Object>>;
  struct List {
    Scope Within;
    std::function<Children(const Evaluator &)> Get;
  };

  json answer(const std::string &Command, const json &Arguments);
  json initialize(const json &Arguments);
  json launch(const json &Arguments);
  json configurationDone(const json &Arguments);
  json setBreakpoints(const json &Arguments);
  json setFunctionBreakpoints(const json &Arguments);
  json threads(const json &Arguments);
  json stackTrace(const json &Arguments);
  json scopes(const json &Arguments);
  json variables(const json &Arguments);
  json setVariable(const json &Arguments);
  json evaluate(const json &Arguments);
  json pause(const json &Arguments);
  json disconnect(const json &Arguments);
  bool startMoving(const std::string &Command, const json &Arguments);

  json replaceBreakpoints(const std::string &File, const json &Wanted);
  json describe(const Scope &Within, const Object &Value, const char *Key);
  size_t addList(const Scope &Within,
                 std::function<Children(const Evaluator &)> Get);
  Evaluator evaluator(const Scope &Within) {
    return program().evaluator(*Within.Home, Within.Frame);
  }
  Target &program();
  const Core &coreOf(const json &Arguments);
  void move();
  void announce(const char *Reason, const std::string &Text = "");
  void tell(const char *Event, json Body = json::object());
  void print(const char *Category, std::string_view Text) {
    tell("output", {{"category", Category}, {"output", Text}});
  }

  const DapClient &Client;
  DapChannel Channel;
  Target *Program = nullptr;
  /// What to do once the request has been answered.
  std::function<void()> Afterwards;
  /// Set while the program counts as running.
  std::function<Target::Stop()> Movement;
  bool StopsOnEntry = false, IsDone = false;
  /// By file; functions have the empty name.
  std::map<std::string, std::vector<unsigned>> Breakpoints;
  std::vector<Scope> Frames;
  std::vector<List> Lists;
};

} // namespace

Target &DapServer::program() {
  if (!Program)
    throw Error("no program has been launched");
  return *Program;
}

const Core &DapServer::coreOf(const json &Arguments) {
  size_t Index = Arguments.at("threadId").get<size_t>() - 1;
  if (Index >= program().Sim.mesh().size())
    throw Error("there is no such thread");
  return program().Sim.machine().cores()[Index];
}

void DapServer::tell(const char *Event, json Body) {
  Channel.send(
      {{"type", "event"}, {"event", Event}, {"body", std::move(Body)}});
}

//===----------------------------------------------------------------------===//
// Setting up
//===----------------------------------------------------------------------===//

json DapServer::initialize(
    const json &) { // NOLINT(readability-convert-member-functions-to-static)
  json Able;
  for (const char *What : {"ConfigurationDoneRequest", "FunctionBreakpoints",
                           "ConditionalBreakpoints", "EvaluateForHovers",
                           "StepBack", "SetVariable", "SteppingGranularity"})
    Able[std::string("supports") + What] = true;
  return Able;
}

json DapServer::launch(const json &Arguments) {
  if (Program)
    throw Error("a program has been launched already");
  if (Arguments.contains("cwd"))
    std::filesystem::current_path(Arguments["cwd"].get<std::string>());
  std::vector<std::string> Words =
      Arguments.value("options", std::vector<std::string>());
  for (std::string Name : {"rows", "cols", "seed"})
    if (Arguments.contains(Name))
      Words.push_back("--" + Name + "=" + Arguments[Name].dump());
  if (Arguments.contains("program"))
    Words.insert(Words.end(), {"--", Arguments["program"].get<std::string>()});
  for (const json &Word : Arguments.value("args", json::array()))
    Words.push_back(Word.is_string() ? Word.get<std::string>() : Word.dump());
  StopsOnEntry = Arguments.value("stopOnEntry", false);

  Program = &Client.Launch(Words);
  Program->Sim.machine().hostCalls().redirect(
      [this](std::string_view Text) { print("stdout", Text); });
  Program->Control.IsInterrupted = [this] { return Channel.hasInput(); };
  Afterwards = [this] { tell("initialized"); };
  return json::object();
}

json DapServer::configurationDone(const json &) {
  Target &Launched = program();
  if (StopsOnEntry)
    Afterwards = [this] { announce("entry"); };
  else
    Movement = [&Launched] { return Launched.resume(); };
  return json::object();
}

json DapServer::replaceBreakpoints(const std::string &File,
                                   const json &Wanted) {
  for (unsigned Number : std::exchange(Breakpoints[File], {}))
    program().Control.remove(Number);
  json Results = json::array();
  for (const json &Each : Wanted) {
    try {
      Target::Placed Point = program().addBreakpoint(
          File.empty() ? Each.at("name").get<std::string>()
                       : File + ":" + Each.at("line").dump(),
          Each.value("condition", ""));
      Breakpoints[File].push_back(Point.Number);
      Results.push_back({{"verified", true}, {"id", Point.Number}});
      if (std::optional<SourceLine> Place =
              program().Names.line(Point.Program, Point.Addresses[0]))
        Results.back()["line"] = Place->Line;
    } catch (const Error &Cause) {
      Results.push_back({{"verified", false}, {"message", Cause.what()}});
    }
  }
  return {{"breakpoints", Results}};
}

json DapServer::setBreakpoints(const json &Arguments) {
  return replaceBreakpoints(Arguments.at("source").at("path"),
                            Arguments.value("breakpoints", json::array()));
}

json DapServer::setFunctionBreakpoints(const json &Arguments) {
  return replaceBreakpoints("", Arguments.at("breakpoints"));
}

//===----------------------------------------------------------------------===//
// Looking
//===----------------------------------------------------------------------===//

json DapServer::threads(const json &) {
  json All = json::array();
  for (size_t Index = 0; Program && Index < Program->Sim.mesh().size(); ++Index)
    if (const Core &C = Program->Sim.machine().cores()[Index]; C.program())
      All.push_back(
          {{"id", Index + 1}, {"name", coreName(Program->Sim.machine(), C)}});
  return {{"threads", All}};
}

json DapServer::stackTrace(const json &Arguments) {
  const Core &C = coreOf(Arguments);
  std::vector<StackFrame> All = program().frames(C, MostFrames);
  size_t Wanted = Arguments.value("levels", 0U);
  json Shown = json::array();
  for (size_t Index = Arguments.value("startFrame", 0U);
       Index < All.size() && (!Wanted || Shown.size() < Wanted); ++Index) {
    Frames.push_back({&C, All[Index]});
    SourceFrame Source = program().describe(C, All[Index]);
    std::string Address = format("0x%08x", All[Index].PC);
    Shown.push_back(
        {{"id", Frames.size()},
         {"name", Source.Function.empty() ? Address : Source.Function},
         {"line", Source.Place ? Source.Place->Line : 0},
         {"column", Source.Place ? 1 : 0}});
    if (Source.Place)
      Shown.back()["source"] = {
          {"name", std::filesystem::path(Source.Place->File).filename()},
          {"path", Source.Place->path()}};
  }
  return {{"stackFrames", Shown}, {"totalFrames", All.size()}};
}

size_t DapServer::addList(const Scope &Within,
                          std::function<Children(const Evaluator &)> Get) {
  Lists.push_back({Within, std::move(Get)});
  return Lists.size();
}

json DapServer::scopes(const json &Arguments) {
  Scope Within = Frames.at(Arguments.at("frameId").get<size_t>() - 1);
  auto GetLocals = [](const Evaluator &Data) {
    Children All;
    for (const Local &Each : Data.locals())
      All.emplace_back(Each.Name, Each.Value);
    return All;
  };
  auto GetGlobals = [Linked = Within.Home->program()](const Evaluator &Data) {
    Children All;
    for (const Symbol &Each : Linked->symbols())
      if (!Each.IsCode && Each.Size && Each.Name[0] != '.' &&
          All.size() < MostChildren)
        All.emplace_back(Each.Name, Data.global(std::string(Each.Name)));
    return All;
  };
  auto GetRegisters = [](const Evaluator &Data) {
    Children All;
    for (unsigned Number = 0; Number < 64; ++Number)
      All.emplace_back(generalRegisterName(Number),
                       Data.machineRegister(generalRegisterName(Number)));
    return All;
  };
  auto Make = [&](const char *Name, size_t Number) {
    return json{
        {"name", Name}, {"variablesReference", Number}, {"expensive", false}};
  };
  return {{"scopes",
           {Make("Locals", addList(Within, GetLocals)),
            Make("Globals", addList(Within, GetGlobals)),
            Make("Registers", addList(Within, GetRegisters))}}};
}

static std::vector<std::pair<std::string, Object>>
partsOf(const Evaluator &Data, const Object &Whole) {
  std::vector<std::pair<std::string, Object>> Parts;
  if (Whole.Contents->Form == Type::Pointer) {
    Object Pointee = Data.pointee(Whole);
    if (Pointee.Contents->Form == Type::Record)
      return partsOf(Data, Pointee);
    Parts.emplace_back("*", Pointee);
  } else if (Whole.Contents->Form == Type::Array) {
    for (uint32_t Index = 0;
         Index < std::min(Whole.Contents->length(), MostChildren); ++Index)
      Parts.emplace_back(format("[%u]", Index), Whole.element(Index));
  }
  for (const Type::Member &Member : Whole.Contents->Members)
    Parts.emplace_back(Member.Name, Whole.member(Member));
  return Parts;
}

json DapServer::describe(const Scope &Within, const Object &Value,
                         const char *Key) {
  json Result{{"variablesReference", 0}};
  try {
    Result[Key] = evaluator(Within).show(Value);
    if (Value.Contents->Form >= Type::Pointer &&
        (Value.Address || !Value.Held.empty()))
      Result["variablesReference"] =
          addList(Within, [Value](const Evaluator &Data) {
            return partsOf(Data, Value);
          });
  } catch (const Error &Cause) {
    Result[Key] = format("<%s>", Cause.what());
  }
  return Result;
}

json DapServer::variables(const json &Arguments) {
  List Wanted = Lists.at(Arguments.at("variablesReference").get<size_t>() - 1);
  json All = json::array();
  for (const auto &[Name, Value] : Wanted.Get(evaluator(Wanted.Within))) {
    All.push_back(describe(Wanted.Within, Value, "value"));
    All.back()["name"] = Name;
  }
  return {{"variables", All}};
}

json DapServer::setVariable(const json &Arguments) {
  List Wanted = Lists.at(Arguments.at("variablesReference").get<size_t>() - 1);
  auto Find = [&] {
    for (const auto &[Name, Value] : Wanted.Get(evaluator(Wanted.Within)))
      if (Name == Arguments.at("name"))
        return Value;
    throw Error("there is no such variable");
  };
  program().assign(evaluator(Wanted.Within), Find(),
                   Arguments.at("value").get<std::string>());
  return describe(Wanted.Within, Find(), "value");
}

json DapServer::evaluate(const json &Arguments) {
  Scope Within{program().Selected,
               program().Control.frameOf(*program().Selected, 0)};
  if (Arguments.contains("frameId"))
    Within = Frames.at(Arguments["frameId"].get<size_t>() - 1);
  return describe(
      Within,
      evaluator(Within).evaluate(Arguments.at("expression").get<std::string>()),
      "result");
}

//===----------------------------------------------------------------------===//
// Running
//===----------------------------------------------------------------------===//

bool DapServer::startMoving(const std::string &Command, const json &Arguments) {
  bool ByInstruction = Arguments.value("granularity", "") == "instruction";
  const std::map<std::string, std::function<Target::Stop()>> Ways = {
      {"continue", [this] { return Program->resume(); }},
      {"next",
       [=] {
         return ByInstruction ? Program->stepInstructions(1)
                              : Program->stepLine(true);
       }},
      {"stepIn",
       [=] {
         return ByInstruction ? Program->stepInstructions(1)
                              : Program->stepLine(false);
       }},
      {"stepOut",
       [this] {
         return Program->finish(
             Program->Control.frameOf(*Program->Selected, 0));
       }},
      {"stepBack",
       [=] {
         return ByInstruction ? Program->reverseInstruction()
                              : Program->reverseLine(true);
       }},
      {"reverseContinue", [this] { return Program->reverse(); }}};
  if (!Ways.count(Command))
    return false;
  program().Selected = &coreOf(Arguments);
  bool IsBackwards = Command == "stepBack" || Command == "reverseContinue";
  Movement = Ways.at(Command);
  // There is no going on from a fault or a deadlock.
  if (Program->State != Outcome::Paused && !IsBackwards)
    Movement = [] { return Target::Stop{Outcome::Finished, nullptr, ""}; };
  return true;
}

void DapServer::announce(const char *Reason, const std::string &Text) {
  if (!Text.empty())
    print("console", Text);
  tell("stopped", {{"reason", Reason},
                   {"text", Text},
                   {"allThreadsStopped", true},
                   {"threadId",
                    Program->Sim.mesh().indexOf(Program->Selected->id()) + 1}});
}

void DapServer::move() {
  Frames.clear();
  Lists.clear();
  Target::Stop Reached;
  try {
    Reached = std::exchange(Movement, nullptr)();
  } catch (const Error &Cause) {
    return announce("step", Cause.what() + std::string("\n"));
  }
  const Machine &M = Program->Sim.machine();
  if (Reached.Result == Outcome::Finished) {
    tell("exited", {{"exitCode", Client.Finish()}});
    tell("terminated");
  } else if (Reached.Result == Outcome::Faulted) {
    announce("exception", describeFault(M, *Program->Selected, Program->Names));
  } else if (Reached.Result != Outcome::Paused) {
    announce("exception", Reached.Result == Outcome::Stalled
                              ? "No core can make progress\n"
                              : "Reached the limit of cycles\n");
  } else if (Reached.IsInterrupted) {
    Movement = [this] { return Program->proceed(); };
  } else {
    announce(Reached.Reason.empty() ? "step"
             : Reached.Cause        ? "breakpoint"
                                    : "entry",
             Reached.Reason);
  }
}

json DapServer::pause(const json &Arguments) {
  program().Selected = &coreOf(Arguments);
  Movement = nullptr;
  Afterwards = [this] { announce("pause"); };
  return json::object();
}

json DapServer::disconnect(const json &) {
  IsDone = true;
  return json::object();
}

json DapServer::answer(const std::string &Command, const json &Arguments) {
  static const std::map<std::string, json (DapServer::*)(const json &)>
      Handlers = {
          {"initialize", &DapServer::initialize},
          {"launch", &DapServer::launch},
          {"attach", &DapServer::launch},
          {"configurationDone", &DapServer::configurationDone},
          {"setBreakpoints", &DapServer::setBreakpoints},
          {"setFunctionBreakpoints", &DapServer::setFunctionBreakpoints},
          {"threads", &DapServer::threads},
          {"stackTrace", &DapServer::stackTrace},
          {"scopes", &DapServer::scopes},
          {"variables", &DapServer::variables},
          {"setVariable", &DapServer::setVariable},
          {"evaluate", &DapServer::evaluate},
          {"pause", &DapServer::pause},
          {"disconnect", &DapServer::disconnect}};
  if (Handlers.count(Command))
    return (this->*Handlers.at(Command))(Arguments);
  // A fault always stops.
  if (Command == "setExceptionBreakpoints")
    return json::object();
  if (startMoving(Command, Arguments))
    return {{"allThreadsContinued", true}};
  throw Error("the request '" + Command + "' is not supported");
}

void DapServer::serve() {
  while (!IsDone) {
    if (Movement && !Channel.hasInput()) {
      move();
      continue;
    }
    std::optional<json> Request = Channel.receive();
    if (!Request)
      break;
    json Response{{"type", "response"},
                  {"request_seq", (*Request)["seq"]},
                  {"command", (*Request)["command"]},
                  {"success", true}};
    try {
      json Arguments = (*Request)["arguments"];
      Response["body"] =
          answer((*Request)["command"],
                 Arguments.is_null() ? json::object() : Arguments);
    } catch (const std::exception &Cause) {
      Response["success"] = false;
      Response["message"] = Cause.what();
    }
    Channel.send(Response);
    if (Afterwards)
      std::exchange(Afterwards, nullptr)();
  }
  if (Program) {
    Program->Sim.machine().hostCalls().redirect(nullptr);
    Program->Control.IsInterrupted = nullptr;
  }
}

void eze::debug::serveDap(const DapClient &Client) {
  DapServer(Client).serve();
}
