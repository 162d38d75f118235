//===- Board.cpp - A Parallella as a platform -----------------------------===//
//
// The sequences follow the eSDK's, and have met no board.
//
//===----------------------------------------------------------------------===//

#include "Device/Bytes.h"
#include "Device/Error.h"
#include "Device/Executable.h"
#include "Device/HostCalls.h"
#include "Device/Platform.h"
#include <chrono>

using namespace eze;
using namespace eze::device;

namespace {

constexpr uint32_t Halted = 1, AwaitingMesh = 2; // In DEBUGSTATUS.
constexpr uint32_t PauseWhileHalted = 1U << 24;  // In CONFIG.
constexpr uint32_t MeshClockGating = 2;
constexpr uint32_t DmaChannelSize = reg::Dma1 - reg::Dma0;
constexpr uint16_t Nop = 0x01A2, TrapBits = 0x03E2, TrapMask = 0x03FF;

/// Calls Move(Offset, Size) over the range, in the widest aligned units. Device
/// memory allows no unaligned access, which memcpy might make.
template <typename Mover>
void forEachUnit(uint32_t Address, size_t Size, Mover Move) {
  for (size_t Offset = 0, Unit = 0; Offset < Size; Offset += Unit) {
    for (Unit = 4; (Address + Offset) % Unit || Unit > Size - Offset;)
      Unit /= 2;
    Move(Offset, Unit);
  }
}

class Board final : public Platform, public Device {
public:
  Board(std::unique_ptr<Bus> Link, Region Mesh)
      : Link(std::move(Link)), Mesh(Mesh), States(Mesh.size()),
        Calls(Mesh.size()) {}
  ~Board() override { Calls.flush(/*PartialLines=*/true); }

  Region mesh() const override { return Mesh; }
  uint32_t localMemory() const override { return ChipLocalMemory; }
  void read(uint32_t Address, void *Data, size_t Size) override;
  void write(uint32_t Address, const void *Data, size_t Size) override;
  void resetCore(CoreId Id) override {
    resetCores({rowOf(Id), colOf(Id), 1, 1});
  }
  void resetCores(Region Cores) override;
  void noteLoaded(CoreId Id,
                  const std::shared_ptr<const Executable> &) override {
    States[Mesh.indexOf(Id)].IsOurs = true;
  }

  Device &device() override { return *this; }
  void resetChip() override {
    Link->resetChip();
    States.assign(Mesh.size(), {});
  }
  Activity advance(uint64_t Cycles) override;
  std::string report() override;
  std::optional<int32_t> trapExitCode(CoreId Id) override {
    serve(Id);
    return States[Mesh.indexOf(Id)].ExitCode;
  }

  uint8_t *dram() override { return Link->pointer(DramBase); }
  uint8_t *memory(CoreId Id) override {
    return Link->pointer(globalAddress(Id, 0));
  }
  uint8_t *registers(CoreId Id) override {
    return Link->pointer(globalAddress(Id, reg::R0));
  }

private:
  class StoppedCore;
  struct CoreState {
    /// Another process serves the cores that it has loaded.
    bool IsOurs = false;
    /// By the host, and so perhaps just after a trap that has been served.
    bool IsHeld = false;
    std::optional<int32_t> ExitCode;
    std::string Fault;
  };

  void check(uint32_t Address, uint64_t Size) const;
  uint32_t get(CoreId Id, uint32_t Reg) {
    return readWord(globalAddress(Id, Reg));
  }
  void set(CoreId Id, uint32_t Reg, uint32_t Value) {
    writeWord(globalAddress(Id, Reg), Value);
  }
  void awaitReads(CoreId Id);
  std::optional<unsigned> findTrap(CoreId Id);
  bool serve(CoreId Id);

  std::unique_ptr<Bus> Link;
  Region Mesh;
  std::vector<CoreState> States;
  HostCalls Calls;
  std::chrono::steady_clock::time_point Opened =
      std::chrono::steady_clock::now();
};

class Board::StoppedCore final : public Caller {
public:
  StoppedCore(Board &Home, CoreId Id) : Home(Home), Id(Id) {
    Index = Home.Mesh.indexOf(Id);
    for (unsigned Number = 0; Number < R.size(); ++Number)
      R[Number] = Home.get(Id, reg::R0 + (4 * Number));
  }

  void read(uint32_t Address, void *Data, uint32_t Size) override {
    Home.read(globalAddress(Id, Address), Data, Size);
  }
  void write(uint32_t Address, const void *Data, uint32_t Size) override {
    Home.write(globalAddress(Id, Address), Data, Size);
  }
  uint64_t microseconds() const override {
    return (std::chrono::steady_clock::now() - Home.Opened) /
           std::chrono::microseconds(1);
  }

private:
  Board &Home;
  CoreId Id;
};

} // namespace

void Board::check(uint32_t Address, uint64_t Size) const {
  uint32_t Offset = offsetOf(Address);
  bool IsRegisters = Offset >= reg::R0 && Offset + Size <= reg::End &&
                     (Offset | Size) % 4 == 0;
  if (Size <= DramSize && (isInDram(Address, Size) ||
                           (Mesh.contains(coreOf(Address)) &&
                            (Offset + Size <= ChipLocalMemory || IsRegisters))))
    return;
  throw Error(format("the board has nothing at 0x%08x for %llu bytes", Address,
                     static_cast<unsigned long long>(Size)));
}

void Board::read(uint32_t Address, void *Data, size_t Size) {
  check(Address, Size);
  forEachUnit(Address, Size, [&](size_t Offset, unsigned Unit) {
    uint32_t Value = Link->load(Address + Offset, Unit);
    std::memcpy(static_cast<uint8_t *>(Data) + Offset, &Value, Unit);
  });
}

void Board::write(uint32_t Address, const void *Data, size_t Size) {
  check(Address, Size);
  forEachUnit(Address, Size, [&](size_t Offset, unsigned Unit) {
    uint32_t At = Address + Offset;
    uint32_t Value =
        loadBytes(static_cast<const uint8_t *>(Data) + Offset, Unit);
    if (!isInDram(At) && offsetOf(At) == reg::DebugCommand)
      States[Mesh.indexOf(coreOf(At))].IsHeld = Value & 1;
    Link->store(At, Unit, Value);
  });
}

/// A reset would lose the answer to a read that is under way.
void Board::awaitReads(CoreId Id) {
  constexpr uint64_t Step = 100 * CyclesPerMicrosecond;
  for (int Tries = 1000; get(Id, reg::DebugStatus) & AwaitingMesh; --Tries) {
    if (!Tries)
      throw Error(format("core 0x%03x is stuck in a read from the mesh", Id));
    Link->wait(Step);
  }
}

/// Each step is done for all before the next, since one that still ran could
/// write to one that is reset already.
void Board::resetCores(Region Cores) {
  auto ForAll = [&](auto Step) {
    for (unsigned Index = 0; Index < Cores.size(); ++Index)
      Step(Cores.at(Index));
  };
  ForAll([&](CoreId Id) { set(Id, reg::DebugCommand, 1); });
  ForAll([&](CoreId Id) { awaitReads(Id); });
  ForAll([&](CoreId Id) { set(Id, reg::Config, PauseWhileHalted); });
  ForAll([&](CoreId Id) {
    for (uint32_t Dma = reg::Dma0; Dma < reg::DmaEnd; Dma += DmaChannelSize)
      set(Id, Dma, 0);
  });
  ForAll([&](CoreId Id) { set(Id, reg::ResetCore, 1); });
  ForAll([&](CoreId Id) { set(Id, reg::ResetCore, 0); });
  ForAll([&](CoreId Id) {
    for (uint32_t Number = 0; Number < 64; ++Number)
      set(Id, reg::R0 + 4 * Number, 0);
    set(Id, reg::DebugCommand, 0);
    // As the driver leaves them. The chip runs hot without.
    set(Id, reg::Config, ClockGating);
    set(Id, reg::MeshConfig, MeshClockGating);
    States[Mesh.indexOf(Id)] = {};
  });
}

/// The chip may run on over some nops before it halts.
std::optional<unsigned> Board::findTrap(CoreId Id) {
  constexpr unsigned MaxNops = 8;
  uint32_t At = get(Id, reg::PC);
  uint16_t Instruction = Nop;
  for (unsigned Seen = 0; Seen <= MaxNops && At >= 2 && Instruction == Nop;
       ++Seen) {
    At -= 2;
    read(globalAddress(Id, At), &Instruction, sizeof(Instruction));
  }
  if ((Instruction & TrapMask) != TrapBits)
    return std::nullopt;
  return Instruction >> 10;
}

/// True if the core has had a call answered.
bool Board::serve(CoreId Id) {
  CoreState &State = States[Mesh.indexOf(Id)];
  // A running core may lose a write if its registers are read.
  if (!State.IsOurs || State.IsHeld || State.ExitCode || !State.Fault.empty() ||
      !(get(Id, reg::DebugStatus) & Halted))
    return false;
  try {
    std::optional<unsigned> Trap = findTrap(Id);
    if (!Trap)
      return false;
    if (*Trap > TrapOther)
      throw Error(format("unknown trap %u", *Trap));
    StoppedCore Self(*this, Id);
    HostCalls::Reply Answer =
        Calls.serve(Self, *Trap).value_or(HostCalls::Reply());
    if (Answer.Exits) {
      State.ExitCode = Answer.Result;
      return false;
    }
    set(Id, reg::R0, Answer.Result);
    set(Id, reg::R0 + 3 * 4, Answer.Errno);
    set(Id, reg::DebugCommand, 0);
    return true;
  } catch (const Error &Cause) {
    State.Fault = Cause.what();
    return false;
  }
}

Activity Board::advance(uint64_t Cycles) {
  bool Served = false, Faulted = false;
  for (unsigned Index = 0; Index < Mesh.size(); ++Index) {
    Served |= serve(Mesh.at(Index));
    Faulted |= !States[Index].Fault.empty();
  }
  // One call is often followed by another.
  Link->wait(Served ? std::min(Cycles, CyclesPerMicrosecond) : Cycles);
  return Faulted ? Activity::Faulted : Activity::Busy;
}

std::string Board::report() {
  std::string Text;
  for (unsigned Index = 0; Index < Mesh.size(); ++Index) {
    CoreId Id = Mesh.at(Index);
    const std::string &Fault = States[Index].Fault;
    if (get(Id, reg::DebugStatus) & Halted)
      Text += format("core 0x%03x is halted at 0x%x", Id, get(Id, reg::PC)) +
              (Fault.empty() ? "" : ": " + Fault) + "\n";
  }
  return Text;
}

std::optional<int32_t> Platform::exitCode(CoreId Id,
                                          const Executable &Program) {
  uint16_t Status = layout::Running;
  if (Program.memoryMap() == MemoryMap::Default)
    device().read(globalAddress(Id, layout::Status), &Status, sizeof(Status));
  if (Status == layout::Exited)
    return device().readWord(globalAddress(Id, layout::ExitCode));
  return trapExitCode(Id);
}

std::optional<std::string> device::chooseBoard(const char *Name) {
  if (!Name)
    Name = getenv("EZE_DEVICE");
  if (!Name || !*Name || !strcmp(Name, "simulator"))
    return std::nullopt;
  return strcmp(Name, "board") == 0 ? BoardNode : Name;
}

std::unique_ptr<Platform> device::openBoard(std::unique_ptr<Bus> Link,
                                            Region Mesh) {
  return std::make_unique<Board>(std::move(Link), Mesh);
}
