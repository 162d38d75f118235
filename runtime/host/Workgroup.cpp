//===- Workgroup.cpp - Cores and the programs on them ---------------------===//

#include "Workgroup.h"
#include "Device/Loader.h"
#include <algorithm>
#include <chrono>
#include <numeric>

using namespace eze;
using namespace eze::host;
using namespace eze::sim;

/// Cycles between two looks at what the host waits for.
static constexpr uint64_t WaitSlice = 20000, PollSlice = 1000;

static std::unique_ptr<Platform> openPlatform(uint64_t Rows, uint64_t Cols,
                                              const eze_options &Options) {
  std::optional<std::string> Node = chooseBoard(Options.device);
  unsigned Limit = Node ? ParallellaMesh.Rows : Chip::MaxSide;
  if (Rows > Limit || Cols > Limit)
    throw Error(format("the group does not fit the %s's %u x %u cores",
                       Node ? "board" : "simulator", Limit, Limit));
  if (Node)
    return openBoard(*Node, ParallellaMesh);

  ChipOptions Wanted;
  // As on a board, cores outside the group may hold a program's cold code.
  Wanted.Rows = std::max<uint64_t>(Rows, ParallellaMesh.Rows);
  Wanted.Cols = std::max<uint64_t>(Cols, ParallellaMesh.Cols);
  Wanted.Timing = Options.timing;
  if (Options.local_memory)
    Wanted.LocalMemory = Options.local_memory;
  if (Options.seed)
    Wanted.Seed = Options.seed;
  return openSimulator(Wanted);
}

Workgroup::Workgroup(unsigned Rows, unsigned Cols, const eze_options &Options) {
  if (!Rows || !Cols)
    throw Error("a group needs at least one row and one column");
  Chip = openPlatform(uint64_t(Options.first_row) + Rows,
                      uint64_t(Options.first_col) + Cols, Options);
  Region Mesh = device().mesh();
  Cores = {Mesh.Row + Options.first_row, Mesh.Col + Options.first_col, Rows,
           Cols};
  Members.resize(Cores.size());
  // A smaller group may share the chip with another process.
  if (Cores.size() == Mesh.size())
    Chip->resetChip();
}

Workgroup::~Workgroup() {
  Chip->finishReports();
  for (unsigned Index = 0; Index < Members.size(); ++Index) {
    try {
      if (Members[Index].Started)
        device().resetCore(Cores.at(Index));
    } catch (const Error &) { // NOLINT(bugprone-empty-catch)
      // A core that is stuck will say so at its next load.
    }
  }
}

unsigned Workgroup::one(int Core) const {
  if (Core == EZE_ALL_CORES)
    throw Error("name one core here, not EZE_ALL_CORES");
  if (Core < 0 || unsigned(Core) >= Cores.size())
    throw Error(format("no core %d in a group of %u", Core, Cores.size()));
  return Core;
}

std::vector<unsigned> Workgroup::select(int Core) const {
  if (Core != EZE_ALL_CORES)
    return {one(Core)};
  std::vector<unsigned> All(Cores.size());
  std::iota(All.begin(), All.end(), 0);
  return All;
}

//===----------------------------------------------------------------------===//
// Programs
//===----------------------------------------------------------------------===//

static uint32_t endInDram(const Executable &Program) {
  uint32_t End = DramBase;
  for (const Segment &Part : Program.segments())
    if (isInDram(Part.Address, Part.MemorySize))
      End = std::max(End, Part.Address + Part.MemorySize);
  const FitTables &Fit = Program.fit();
  return Fit.FarHeapSize
             ? std::max(End, Fit.FarHeap + (Fit.FarHeapSize * Fit.copies()))
             : End;
}

void Workgroup::load(int Core, const std::string &Path) {
  Region Targets = Cores;
  if (Core != EZE_ALL_CORES) {
    CoreId Id = Cores.at(one(Core));
    Targets = {rowOf(Id), colOf(Id), 1, 1};
  }
  std::shared_ptr<const Executable> Program = Executable::open(Path);
  uint32_t End = endInDram(*Program);
  if (End > AllocationsStart)
    throw Error(format("%s: overlaps the DRAM allocated from 0x%08x",
                       Path.c_str(), AllocationsStart));
  device::load(device(), Program, Cores, Targets);
  ProgramsEnd = std::max(ProgramsEnd, End);
  for (unsigned Index : select(Core))
    Members[Index] = {Program, false};
}

const Executable &Workgroup::program(unsigned Index) const {
  if (!Members[Index].Program)
    throw Error(format("core %u has no program", Index));
  return *Members[Index].Program;
}

bool Workgroup::hasDefaultMap(unsigned Index) const {
  return program(Index).memoryMap() == MemoryMap::Default;
}

void Workgroup::requireDefaultMap(unsigned Index, const char *Action) const {
  if (!hasDefaultMap(Index))
    throw Error(format("%s: cannot %s without the default start-up",
                       program(Index).name().c_str(), Action));
}

const Symbol &Workgroup::symbol(unsigned Index, const std::string &Name) const {
  if (const Symbol *Found = program(Index).findSymbol(Name))
    return *Found;
  throw Error(format("%s: no symbol '%s'; the linker drops what the program "
                     "does not use, unless it is marked EZ_KERNEL or has a "
                     "section",
                     program(Index).name().c_str(), Name.c_str()));
}

uint32_t Workgroup::function(unsigned Index, const std::string &Name) const {
  const Symbol &Found = symbol(Index, Name);
  // A function that is not global may have been given a private convention.
  if (!Found.IsCode || !Found.IsGlobal)
    throw Error(format("%s: '%s' is not a global function marked EZ_KERNEL",
                       program(Index).name().c_str(), Name.c_str()));
  return Found.Address;
}

void Workgroup::setEntry(int Core, const std::string &Function) {
  for (unsigned Index : select(Core)) {
    requireDefaultMap(Index, "choose an entry");
    function(Index, Function);
  }
  for (unsigned Index : select(Core))
    device().writeWord(addressOn(Index, layout::Entry),
                       function(Index, Function));
}

void Workgroup::setArguments(int Core, const Arguments &Values) {
  for (unsigned Index : select(Core))
    requireDefaultMap(Index, "pass arguments");
  for (unsigned Index : select(Core))
    device().write(addressOn(Index, layout::Arguments), Values.data(),
                   sizeof(Values));
}

//===----------------------------------------------------------------------===//
// Running
//===----------------------------------------------------------------------===//

void Workgroup::checkStartable(unsigned Index) {
  program(Index);
  if (!Members[Index].Started)
    return;
  if (!exitCode(Index))
    throw Error(format("core %u is still running", Index));
  requireDefaultMap(Index, "start again");
}

void Workgroup::start(int Core) {
  for (unsigned Index : select(Core))
    checkStartable(Index);
  for (unsigned Index : select(Core)) {
    CoreId Id = Cores.at(Index);
    // An exit by trap, or from a handler, leaves the core unable to start.
    if (Members[Index].Started &&
        (Chip->trapExitCode(Id) ||
         device().readWord(addressOn(Index, reg::IPend)))) {
      device().resetCore(Id);
      device().noteLoaded(Id, Members[Index].Program);
    }
    // Otherwise a wait could see the last run's status.
    const uint16_t Status = layout::Running;
    if (hasDefaultMap(Index))
      device().write(addressOn(Index, layout::Status), &Status, sizeof(Status));
    device::start(device(), {rowOf(Id), colOf(Id), 1, 1});
    Members[Index].Started = true;
  }
}

void Workgroup::wake(int Core) {
  for (unsigned Index : select(Core))
    device().writeWord(addressOn(Index, reg::ILatSet), 1U << irq::User);
  Woken = true;
}

std::optional<int32_t> Workgroup::exitCode(unsigned Index) {
  if (!Members[Index].Started)
    return std::nullopt;
  return Chip->exitCode(Cores.at(Index), program(Index));
}

void Workgroup::wait(int Core, int Timeout) {
  std::vector<unsigned> Running;
  for (unsigned Index : select(Core))
    if (Members[Index].Started)
      Running.push_back(Index);
  if (Running.empty())
    throw Error("nothing to wait for: no such core has been started");
  runUntil(
      [&] {
        while (!Running.empty() && exitCode(Running.back()))
          Running.pop_back();
        return Running.empty();
      },
      Timeout);
}

void Workgroup::runUntil(const std::function<bool()> &IsDone, int Timeout) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point Deadline =
      Clock::now() + std::chrono::milliseconds(Timeout);
  auto Fail = [&](eze_result Result, const std::string &Cause) {
    std::string Text = Cause + Chip->report();
    Text.erase(Text.find_last_not_of('\n') + 1);
    throw WaitError(Result, Text);
  };
  for (bool Done = IsDone(); !Done;) {
    Activity Now = Chip->advance(WaitSlice);
    if (Now == Activity::Faulted)
      Fail(EZE_FAULT, "");
    Woken = false; // IsDone may give the cores more to do.
    Done = IsDone();
    if (!Done && Now == Activity::Quiet && !Woken)
      Fail(EZE_STALLED, "no core can make progress\n");
    if (!Done && Timeout >= 0 && Clock::now() >= Deadline)
      Fail(EZE_TIMEOUT, format("timed out after %d ms\n", Timeout));
  }
}

void Workgroup::runBriefly() {
  Chip->advance(getSimulator(*Chip) ? PollSlice : 0);
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

uint32_t Workgroup::locate(unsigned Index, uint32_t Address,
                           size_t Size) const {
  uint32_t Global = addressOn(Index, Address);
  if (Size <= DramSize && (isInDram(Global, Size) ||
                           (Cores.contains(coreOf(Global)) &&
                            offsetOf(Global) + Size <= device().localMemory())))
    return Global;
  throw Error(format("%zu bytes at 0x%x are not within the DRAM or the memory "
                     "of one core of the group",
                     Size, Address));
}

uint32_t Workgroup::locate(unsigned Index, const std::string &Name,
                           size_t Offset, size_t Size) const {
  const Symbol &Found = symbol(Index, Name);
  if (Offset > Found.Size || Size > Found.Size - Offset)
    throw Error(format("%zu bytes at offset %zu are not within '%s', which has "
                       "%u",
                       Size, Offset, Name.c_str(), Found.Size));
  return locate(
      Index,
      program(Index).fit().getOwnAddress(Cores.at(Index), Found.Address) +
          Offset,
      Size);
}

uint32_t Workgroup::allocateShared(size_t Size) {
  uint32_t Free = (AllocationsStart - ProgramsEnd) / 8 * 8;
  if (Size > Free)
    throw Error(format("cannot allocate %zu bytes of shared DRAM: %u are free",
                       Size, Free));
  AllocationsStart = (AllocationsStart - Size) / 8 * 8;
  std::vector<uint8_t> Zeros(Size);
  if (Size)
    device().write(AllocationsStart, Zeros.data(), Size);
  return AllocationsStart;
}
