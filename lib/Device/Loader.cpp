//===- Loader.cpp - Puts a program on a workgroup -------------------------===//

#include "Device/Loader.h"
#include "ABI/ObjectFormat.h"
#include "Device/Error.h"
#include <algorithm>
#include <array>

using namespace eze::device;

namespace {

/// Words that the loader writes to a core's memory.
struct Record {
  uint32_t Address;
  std::vector<uint32_t> Words;
};

} // namespace

static constexpr uint32_t BranchReach = 1U << 24;

static bool encloses(Region Outer, Region Inner) {
  return Inner.Rows && Inner.Cols && Inner.Row >= Outer.Row &&
         Inner.Col >= Outer.Col &&
         uint64_t{Inner.Row} + Inner.Rows <= Outer.Row + Outer.Rows &&
         uint64_t{Inner.Col} + Inner.Cols <= Outer.Col + Outer.Cols;
}

static std::vector<Record> esdkRecords(const Executable &Program, Region Group,
                                       CoreId Id, Region Mesh) {
  constexpr uint32_t GroupObject = 3, MemoryObject = 5, BssIsClear = 1;
  const uint32_t ChipType = Mesh.size() > 16;
  std::vector<Record> Records;
  for (const Section &Place : Program.sections()) {
    std::vector<uint32_t> Words;
    if (Place.Name == elf::EsdkGroupSection || Place.Name == "workgroup_config")
      Words = {GroupObject,
               ChipType,
               Group.at(0),
               Group.Row,
               Group.Col,
               Group.Rows,
               Group.Cols,
               rowOf(Id) - Group.Row,
               colOf(Id) - Group.Col,
               0xDEADBEEF};
    else if (Place.Name == elf::EsdkMemorySection ||
             Place.Name == "external_mem_config")
      Words = {MemoryObject, DramBase};
    else if (Place.Name == "loader_cfg")
      Words = {BssIsClear, 0, 0, 0};
    Words.resize(std::min<size_t>(Words.size(), Place.Size / 4));
    if (!Words.empty())
      Records.push_back({Place.Address, std::move(Words)});
  }
  return Records;
}

/// A bare program may leave address 0 empty and count on its ELF entry.
static bool needsEntryBranch(const Executable &Program) {
  return Program.memoryMap() == MemoryMap::Bare &&
         std::none_of(Program.segments().begin(), Program.segments().end(),
                      [](const Segment &Part) { return Part.Address < 4; });
}

static std::vector<Record> configuration(const Executable &Program,
                                         Region Group, CoreId Id, Region Mesh) {
  if (Program.memoryMap() == MemoryMap::Default)
    return {
        {layout::ExtMem,
         {DramBase, Group.at(0), Group.Rows, Group.Cols, rowOf(Id) - Group.Row,
          colOf(Id) - Group.Col, Group.size(), Group.indexOf(Id)}}};
  if (needsEntryBranch(Program))
    return {{0, {encodeBranch(Program.entry())}}};
  return esdkRecords(Program, Group, Id, Mesh);
}

static void checkRange(const Device &Target, uint32_t Address, uint32_t Size) {
  if (isInDram(Address, Size))
    return;
  if (isInDram(Address))
    throw Error(format("too big: %u bytes at 0x%08x overrun the %u MB of DRAM",
                       Size, Address, DramSize >> 20));
  if (!isLocal(Address) && !Target.mesh().contains(coreOf(Address)))
    throw Error(format("a segment lies at 0x%08x, which is neither in a core "
                       "nor in the DRAM at 0x%08x",
                       Address, DramBase));
  if (uint64_t{offsetOf(Address)} + Size > Target.localMemory())
    throw Error(format("too big: %u bytes at 0x%x overrun the core's %u bytes "
                       "of local memory",
                       Size, Address, Target.localMemory()));
}

static void checkSegments(const Device &Target, const Executable &Program) {
  uint64_t Total = 0;
  for (const Segment &Part : Program.segments()) {
    checkRange(Target, Part.Address, Part.MemorySize);
    Total += Part.MemorySize;
  }
  // Scripts may overlap segments, but this much overlap would only waste time.
  if (Total > 2 * uint64_t{DramSize})
    throw Error("too big: its segments are larger than all of the memory");
}

static void checkCopies(const FitTables &Fit, Region Group) {
  if ((Fit.Stride || Fit.FarHeapSize) &&
      std::max(Group.Rows, Group.Cols) > Fit.Side)
    throw Error(format("its private data serves a group of at most %u x %u "
                       "cores; link with a larger -mmax-cores",
                       Fit.Side, Fit.Side));
  for (unsigned Core = 0; Core < eze::fit::NumberedCores.size(); ++Core)
    if (Fit.IdleCores >> Core & 1 &&
        Group.contains(eze::fit::NumberedCores.at(Core)))
      throw Error(format("-feze-idle-cores has given core %u code to hold, so "
                         "it cannot be in the group",
                         Core));
}

static void checkFit(const Device &Target, const Executable &Program,
                     Region Group) {
  if (!encloses(Target.mesh(), Group))
    throw Error(format("a %u x %u group at row %u, column %u is not within "
                       "the %u x %u mesh",
                       Group.Rows, Group.Cols, Group.Row, Group.Col,
                       Target.mesh().Rows, Target.mesh().Cols));
  if (auto Limit = Program.maxCores(); Limit && Group.size() > *Limit)
    throw Error(format("linked for at most %u cores, but the group has %u; "
                       "link with -mmax-cores=%u",
                       *Limit, Group.size(), Group.size()));
  if (auto Size = Program.localMemory(); Size && *Size > Target.localMemory())
    throw Error(format("too big: linked for %u bytes of local memory, but a "
                       "core has %u",
                       *Size, Target.localMemory()));
  checkCopies(Program.fit(), Group);
  checkSegments(Target, Program);
  if (needsEntryBranch(Program) && Program.entry() >= BranchReach)
    throw Error(format("cannot start: it has no code at address 0, and its "
                       "entry 0x%08x is too far from there",
                       Program.entry()));
  for (const Record &Entry :
       configuration(Program, Group, Group.at(0), Target.mesh()))
    checkRange(Target, Entry.Address, Entry.Words.size() * 4);
}

void eze::device::checkLoadable(const Device &Target, const Executable &Program,
                                Region Group) {
  try {
    checkFit(Target, Program, Group);
  } catch (const Error &Cause) {
    throw Error(Program.name() + ": " + Cause.what());
  }
}

static void writeZeros(Device &Target, uint32_t Address, uint32_t Size) {
  static const std::array<uint8_t, 4096> Zeros{};
  for (uint32_t Done = 0; Done < Size; Done += Zeros.size())
    Target.write(Address + Done, Zeros.data(),
                 std::min<size_t>(Zeros.size(), Size - Done));
}

/// Leaves out the private variables of other cores, which may be running.
static void copySegment(Device &Target, const Segment &Part,
                        const FitTables &Fit, Region Cores) {
  auto Copy = [&](uint64_t Start, uint64_t End) {
    End = std::min<uint64_t>(End, uint64_t{Part.Address} + Part.Bytes.size());
    Start = std::max<uint64_t>(Start, Part.Address);
    if (Start < End)
      Target.write(Start, Part.Bytes.data() + (Start - Part.Address),
                   End - Start);
  };
  Copy(0, Fit.Private);
  for (unsigned Index = 0; Index < Cores.size(); ++Index) {
    uint64_t Own = Fit.getOwnAddress(Cores.at(Index), Fit.Private);
    Copy(Own, Own + Fit.Stride);
  }
  Copy(Fit.Private + (uint64_t{Fit.Stride} * Fit.copies()), UINT64_MAX);
}

static void copySharedSegments(Device &Target, const Executable &Program,
                               Region Cores) {
  for (const Segment &Part : Program.segments()) {
    if (isLocal(Part.Address))
      continue;
    uint32_t Filled = Part.Bytes.size();
    copySegment(Target, Part, Program.fit(), Cores);
    // An eSDK host may fill such a buffer first, and load afterwards.
    if (Program.memoryMap() != MemoryMap::Esdk)
      writeZeros(Target, Part.Address + Filled, Part.MemorySize - Filled);
  }
}

/// Unmasks just the interrupts that have a vector.
static void maskEmptyVectors(Device &Target, CoreId Id) {
  uint16_t Mask = 0;
  for (unsigned Vector = irq::Sync + 1; Vector < irq::Count; ++Vector)
    if (Target.readWord(globalAddress(Id, 4 * Vector)) == 0)
      Mask |= 1U << Vector;
  Target.writeWord(globalAddress(Id, layout::IMask),
                   Mask | layout::Loaded << 16);
  Target.writeWord(globalAddress(Id, reg::IMask), Mask);
}

static void loadCore(Device &Target, const Executable &Program, Region Group,
                     CoreId Id) {
  for (const Segment &Part : Program.segments())
    if (isLocal(Part.Address))
      Target.write(globalAddress(Id, Part.Address), Part.Bytes.data(),
                   Part.Bytes.size());
  for (const Record &Entry : configuration(Program, Group, Id, Target.mesh()))
    Target.write(globalAddress(Id, Entry.Address), Entry.Words.data(),
                 Entry.Words.size() * 4);
  if (Program.memoryMap() == MemoryMap::Default) {
    maskEmptyVectors(Target, Id);
  } else if (Program.memoryMap() == MemoryMap::Esdk) {
    Target.writeWord(globalAddress(Id, reg::IMask), irq::All & ~1U);
    Target.writeWord(globalAddress(Id, reg::Config), ClockGating);
  }
}

void eze::device::load(Device &Target,
                       const std::shared_ptr<const Executable> &Program,
                       Region Group, Region Cores) {
  checkLoadable(Target, *Program, Group);
  if (!encloses(Group, Cores))
    throw Error(Program->name() + ": the cores to load are not in the group");

  Target.resetCores(Cores);
  for (unsigned Index = 0; Index < Cores.size(); ++Index)
    writeZeros(Target, globalAddress(Cores.at(Index), 0), Target.localMemory());
  copySharedSegments(Target, *Program, Cores);
  for (unsigned Index = 0; Index < Cores.size(); ++Index) {
    loadCore(Target, *Program, Group, Cores.at(Index));
    Target.noteLoaded(Cores.at(Index), Program);
  }
}

void eze::device::start(Device &Target, Region Cores) {
  for (unsigned Index = 0; Index < Cores.size(); ++Index)
    Target.writeWord(globalAddress(Cores.at(Index), reg::ILatSet),
                     1U << irq::Sync);
}

void eze::device::passArguments(Device &Target, Region Cores,
                                const Executable &Program,
                                const std::vector<uint32_t> &Arguments) {
  if (!Arguments.empty() && Program.memoryMap() != MemoryMap::Default)
    throw Error(Program.name() +
                ": only a program with the default memory map takes arguments");
  for (unsigned Index = 0; Index < Cores.size(); ++Index)
    Target.write(globalAddress(Cores.at(Index), layout::Arguments),
                 Arguments.data(), Arguments.size() * sizeof(uint32_t));
}
