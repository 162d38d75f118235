//===- Board.cpp - A Parallella, through its device node ------------------===//
//
// The node maps the chip's address space, with a global address as the offset.
// An ordinary sparse file can stand in for it, and only that has been tried.
//
//===----------------------------------------------------------------------===//

#include "Device/Error.h"
#include "Device/Platform.h"
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>
#include <vector>

using namespace eze;
using namespace eze::device;

static_assert(sizeof(off_t) == 8, "global addresses are file offsets");

namespace {

constexpr uint32_t RegisterPageSize = 0x1000;
constexpr unsigned long ResetRequest = _IO('E', 0);
constexpr uint32_t Halted = 1, AwaitingMesh = 2; // In DEBUGSTATUS.
constexpr uint32_t DmaChannelSize = reg::Dma1 - reg::Dma0;
constexpr uint16_t ExitTrap = 0x0FE2;

class Node {
public:
  explicit Node(const std::string &Path)
      : Path(Path), File(open(Path.c_str(), O_RDWR | O_SYNC | O_CLOEXEC)) {
    if (File < 0 || fstat(File, &Status) != 0)
      fail("no board at");
  }
  Node(const Node &) = delete;
  Node &operator=(const Node &) = delete;
  ~Node() {
    for (auto [Start, Size] : Mappings)
      munmap(Start, Size);
    close(File);
  }

  uint8_t *map(uint32_t Address, size_t Size) {
    // Past the end of a file, the mapping would succeed and the access not.
    if (isStandIn() && Status.st_size < off_t(Address) + off_t(Size))
      throw Error(Path + " is no board: it is too short");
    void *Start =
        mmap(nullptr, Size, PROT_READ | PROT_WRITE, MAP_SHARED, File, Address);
    if (Start == MAP_FAILED)
      fail("cannot map the board at");
    Mappings.emplace_back(Start, Size);
    return static_cast<uint8_t *>(Start);
  }

  void reset() {
    if (!isStandIn() && ioctl(File, ResetRequest) != 0)
      fail("cannot reset the board at");
  }

private:
  bool isStandIn() const { return S_ISREG(Status.st_mode); }
  [[noreturn]] void fail(const char *What) const {
    throw Error(format("%s %s: %s", What, Path.c_str(), strerror(errno)));
  }

  std::string Path;
  int File;
  struct stat Status = {};
  std::vector<std::pair<void *, size_t>> Mappings;
};

/// Calls Move(Offset, Unit) over the range with a uint32_t or a uint8_t. Device
/// memory allows no unaligned access, which memcpy might make.
template <typename Mover>
void forEachUnit(uint32_t Address, size_t Size, Mover Move) {
  std::atomic_thread_fence(std::memory_order_seq_cst);
  for (size_t Offset = 0; Offset < Size;) {
    if ((Address + Offset) % 4 == 0 && Size - Offset >= 4) {
      Move(Offset, uint32_t());
      Offset += 4;
    } else {
      Move(Offset++, uint8_t());
    }
  }
}

class Board final : public Platform, public Device {
public:
  Board(const std::string &Path, Region Mesh)
      : Link(Path), Mesh(Mesh), Dram(Link.map(DramBase, DramSize)) {
    for (unsigned Index = 0; Index < Mesh.size(); ++Index) {
      CoreId Id = Mesh.at(Index);
      Memories.push_back(Link.map(globalAddress(Id, 0), ChipLocalMemory));
      Registers.push_back(
          Link.map(globalAddress(Id, reg::R0), RegisterPageSize));
    }
  }

  Region mesh() const override { return Mesh; }
  uint32_t localMemory() const override { return ChipLocalMemory; }

  void read(uint32_t Address, void *Data, size_t Size) override {
    const uint8_t *From = locate(Address, Size);
    forEachUnit(Address, Size, [&](size_t Offset, auto Unit) {
      Unit = *reinterpret_cast<const volatile decltype(Unit) *>(From + Offset);
      memcpy(static_cast<uint8_t *>(Data) + Offset, &Unit, sizeof(Unit));
    });
  }

  void write(uint32_t Address, const void *Data, size_t Size) override {
    uint8_t *To = locate(Address, Size);
    forEachUnit(Address, Size, [&](size_t Offset, auto Unit) {
      memcpy(&Unit, static_cast<const uint8_t *>(Data) + Offset, sizeof(Unit));
      *reinterpret_cast<volatile decltype(Unit) *>(To + Offset) = Unit;
    });
  }

  void resetCore(CoreId Id) override;

  Device &device() override { return *this; }
  void resetChip() override { Link.reset(); }

  Activity advance(uint64_t Cycles) override {
    std::this_thread::sleep_for(
        std::chrono::microseconds(Cycles / CyclesPerMicrosecond));
    return Activity::Busy;
  }
  std::string report() override;
  std::optional<int32_t> trapExitCode(CoreId Id) override;

  uint8_t *dram() override { return Dram; }
  uint8_t *memory(CoreId Id) override { return Memories[Mesh.indexOf(Id)]; }
  uint8_t *registers(CoreId Id) override { return Registers[Mesh.indexOf(Id)]; }

private:
  uint8_t *locate(uint32_t Address, uint64_t Size);
  uint32_t get(CoreId Id, uint32_t Reg) {
    return readWord(globalAddress(Id, Reg));
  }
  void set(CoreId Id, uint32_t Reg, uint32_t Value) {
    writeWord(globalAddress(Id, Reg), Value);
  }

  Node Link;
  Region Mesh;
  uint8_t *Dram;
  std::vector<uint8_t *> Memories, Registers;
};

} // namespace

uint8_t *Board::locate(uint32_t Address, uint64_t Size) {
  if (Size <= DramSize && isInDram(Address, Size))
    return Dram + (Address - DramBase);
  CoreId Id = coreOf(Address);
  uint32_t Offset = offsetOf(Address);
  if (Size <= ChipLocalMemory && Mesh.contains(Id)) {
    if (Offset + Size <= ChipLocalMemory)
      return memory(Id) + Offset;
    if (Offset >= reg::R0 && Offset + Size <= reg::End &&
        !((Offset | Size) % 4))
      return registers(Id) + (Offset - reg::R0);
  }
  throw Error(format("the board has nothing at 0x%08x for %llu bytes", Address,
                     static_cast<unsigned long long>(Size)));
}

void Board::resetCore(CoreId Id) {
  set(Id, reg::DebugCommand, 1);
  // A reset would lose the answer to a read that is under way.
  for (int Tries = 1000; get(Id, reg::DebugStatus) & AwaitingMesh; --Tries) {
    if (!Tries)
      throw Error(format("core 0x%03x is stuck in a read from the mesh", Id));
    advance(10 * CyclesPerMicrosecond);
  }
  for (uint32_t Dma = reg::Dma0; Dma < reg::DmaEnd; Dma += DmaChannelSize)
    set(Id, Dma, 0);
  set(Id, reg::ResetCore, 1);
  set(Id, reg::ResetCore, 0);
  for (uint32_t Number = 0; Number < 64; ++Number)
    set(Id, reg::R0 + 4 * Number, 0);
  set(Id, reg::DebugCommand, 0);
}

std::optional<int32_t> Board::trapExitCode(CoreId Id) {
  if (!(get(Id, reg::DebugStatus) & Halted))
    return std::nullopt;
  uint32_t After = get(Id, reg::PC);
  uint16_t Instruction = 0;
  if (After >= 2)
    read(globalAddress(Id, After - 2), &Instruction, sizeof(Instruction));
  if (Instruction != ExitTrap)
    return std::nullopt;
  return get(Id, reg::R0);
}

std::string Board::report() {
  std::string Text;
  for (unsigned Index = 0; Index < Mesh.size(); ++Index) {
    CoreId Id = Mesh.at(Index);
    if (get(Id, reg::DebugStatus) & Halted)
      Text += format("core 0x%03x is halted at 0x%x\n", Id, get(Id, reg::PC));
  }
  return Text;
}

std::optional<std::string> device::chooseBoard(const char *Name) {
  if (!Name)
    Name = getenv("EZE_DEVICE");
  if (!Name || !*Name || !strcmp(Name, "simulator"))
    return std::nullopt;
  return strcmp(Name, "board") == 0 ? BoardNode : Name;
}

std::unique_ptr<Platform> device::openBoard(const std::string &Node,
                                            Region Mesh) {
  return std::make_unique<Board>(Node, Mesh);
}
