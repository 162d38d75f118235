//===- Backtrace.cpp - Tells the user where the cores are -----------------===//

#include "Debug/Backtrace.h"
#include "Device/Error.h"
#include "Sim/Machine.h"

using namespace eze::debug;

/// A longer backtrace loses its middle.
static constexpr size_t InnerFramesShown = 24, OuterFramesShown = 8;
/// A core that waits is usually in a library, so its callers matter too.
static constexpr size_t WaitingFramesShown = 4;

std::string eze::debug::coreName(const Machine &M, const Core &C) {
  return format("core %u,%u (0x%03x)", rowOf(C.id()) - M.region().Row,
                colOf(C.id()) - M.region().Col, C.id());
}

/// The PC, or the idle, bkpt or trap just before it that stopped the core.
static uint32_t position(const Core &C) {
  if (C.isRunning() || C.faultCause() || C.pc() < 2 || !C.isMemory(C.pc(), 0))
    return C.pc();
  Opcode Last = decode(loadAs<uint16_t>(C.memory() + C.pc() - 2), 0).Op;
  bool Stops = Last == Opcode::Idle || Last == Opcode::Bkpt ||
               Last == Opcode::MBkpt || Last == Opcode::Trap;
  return Stops ? C.pc() - 2 : C.pc();
}

namespace {

/// One level of a backtrace, or several the same.
struct Level {
  uint32_t Address;
  bool WasInterrupted;
  size_t Repeats;
};

} // namespace

static std::vector<Level> levelsOf(const Core &C) {
  std::vector<Level> Levels{{position(C), false, 1}};
  const std::vector<Frame> &Frames = C.calls().frames();
  for (auto F = Frames.rbegin(); F != Frames.rend(); ++F) {
    if (Levels.size() > 1 && Levels.back().Address == F->From)
      ++Levels.back().Repeats;
    else
      Levels.push_back({F->From, F->IsInterrupt, 1});
  }
  return Levels;
}

std::string eze::debug::backtrace(const Core &C, Symbolizer &Names) {
  std::vector<Level> Levels = levelsOf(C);
  std::string Text;
  size_t Number = 0;
  for (size_t Index = 0; Index < Levels.size(); ++Index) {
    const Level &L = Levels[Index];
    if (Index >= InnerFramesShown && Index + OuterFramesShown < Levels.size()) {
      Text += Index == InnerFramesShown ? "      ...\n" : "";
      Number += L.Repeats;
      continue;
    }
    if (L.WasInterrupted)
      Text += "      (interrupt)\n";
    std::vector<std::string> Places = Names.describe(C.program(), L.Address);
    for (const std::string &Place : Places)
      Text += format("  #%-2zu %s\n", Number++, Place.c_str());
    if (L.Repeats > 1)
      Text += format("      (the same call %zu more times)\n", L.Repeats - 1);
    Number += (L.Repeats - 1) * Places.size();
  }
  return Text;
}

/// Clang gives a trap a function of its own, which has no line.
static std::optional<std::string> findSource(const Core &C, uint32_t Address,
                                             Symbolizer &Names) {
  const std::vector<SourceFrame> &Frames = Names.frames(C.program(), Address);
  for (size_t Level = 0; Level < Frames.size(); ++Level)
    if (Frames[Level].Place)
      return Names.describe(C.program(), Address)[Level];
  return std::nullopt;
}

std::string eze::debug::sourcePosition(const Core &C, Symbolizer &Names) {
  for (const Level &L : levelsOf(C))
    if (std::optional<std::string> Place = findSource(C, L.Address, Names))
      return *Place;
  return Names.describe(C.program(), C.pc()).front();
}

std::string eze::debug::describeAbort(const Machine &M, const Core &C,
                                      bool ByTrap, Symbolizer &Names) {
  // Ours is often inlined, but has an exit code of its own. So may main.
  constexpr int32_t AbortCode = 134;
  const std::vector<Frame> &Calls = C.calls().frames();
  bool Aborts = (C.exitCode() == AbortCode && !Calls.empty() &&
                 Names.function(C.program(), Calls[0].Callee) != "_exit") ||
                std::any_of(Calls.begin(), Calls.end(), [&](const Frame &Call) {
                  return Names.function(C.program(), Call.From) == "abort";
                });
  if (!Aborts && !ByTrap)
    return "";
  return format("%s: %s, at %s\n", coreName(M, C).c_str(),
                Aborts ? "abort" : "trap", sourcePosition(C, Names).c_str()) +
         backtrace(C, Names);
}

std::string eze::debug::describeFault(const Machine &M, const Core &C,
                                      Symbolizer &Names) {
  return format("%s: %s, at %s\n", coreName(M, C).c_str(),
                C.faultCause().value_or("").c_str(),
                findSource(C, C.pc(), Names)
                    .value_or(Names.describe(C.program(), C.pc()).front())
                    .c_str()) +
         backtrace(C, Names);
}

static std::string placeAndCallers(const Core &C, Symbolizer &Names) {
  std::vector<std::string> Places;
  for (const Level &L : levelsOf(C)) {
    if (Places.size() >= WaitingFramesShown)
      break;
    for (std::string &Place : Names.describe(C.program(), L.Address))
      Places.push_back(std::move(Place));
  }
  std::string Text = " at " + Places.front();
  for (size_t Index = 1; Index < Places.size(); ++Index)
    Text += "\n    from " + Places[Index];
  return Text;
}

static std::string activity(const Machine &M, const Core &C,
                            Symbolizer &Names) {
  switch (C.state()) {
  case CoreState::Reset:
    return "not started";
  case CoreState::Exited:
    return format("exited with %d", C.exitCode().value_or(0));
  case CoreState::Faulted:
    return "faulted" + placeAndCallers(C, Names);
  case CoreState::Halted:
    return "halted" + placeAndCallers(C, Names);
  case CoreState::Idle:
    return (C.status() & status::Gid ? "idle with interrupts disabled"
                                     : "idle") +
           placeAndCallers(C, Names);
  default:
    return (M.isStalled() ? "waits in a loop" : "running") +
           placeAndCallers(C, Names);
  }
}

std::string eze::debug::describeCore(const Machine &M, const Core &C,
                                     Symbolizer &Names) {
  return coreName(M, C) + ": " + activity(M, C, Names) + "\n";
}

std::string eze::debug::describeCores(const Machine &M, Symbolizer &Names) {
  std::string Text;
  for (const Core &C : M.cores())
    if (C.program() || C.state() != CoreState::Reset)
      Text += describeCore(M, C, Names);
  return Text;
}

std::string eze::debug::report(const Chip &Sim) {
  Symbolizer Names;
  const Machine &M = Sim.machine();
  const Core *Faulted = M.faultedCore();
  return Faulted ? describeFault(M, *Faulted, Names) : describeCores(M, Names);
}
