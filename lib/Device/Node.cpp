//===- Node.cpp - A Parallella, through its device node -------------------===//
//
// The node maps the chip's address space, with a global address as the offset.
// An ordinary sparse file can stand in for it, and only that has been tried.
//
//===----------------------------------------------------------------------===//

#include "Device/Bus.h"
#include "Device/Error.h"
#include "Device/Platform.h"
#include <atomic>
#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>
#include <utility>
#include <vector>

using namespace eze;
using namespace eze::device;

static_assert(sizeof(off_t) == 8, "global addresses are file offsets");

namespace {

constexpr uint32_t RegisterPageSize = 0x1000;
constexpr unsigned long ResetRequest = _IO('E', 0);

class File {
public:
  explicit File(const std::string &Path)
      : Path(Path),
        Descriptor(open(Path.c_str(), O_RDWR | O_SYNC | O_CLOEXEC)) {
    if (Descriptor < 0 || fstat(Descriptor, &Status) != 0)
      fail("no board at");
  }
  File(const File &) = delete;
  File &operator=(const File &) = delete;
  ~File() {
    for (auto [Start, Size] : Mappings)
      munmap(Start, Size);
    close(Descriptor);
  }

  uint8_t *map(uint32_t Address, size_t Size) {
    // Past the end of a file, the mapping would succeed and the access not.
    if (isStandIn() && Status.st_size < off_t(Address) + off_t(Size))
      throw Error(Path + " is no board: it is too short");
    void *Start = mmap(nullptr, Size, PROT_READ | PROT_WRITE, MAP_SHARED,
                       Descriptor, Address);
    if (Start == MAP_FAILED)
      fail("cannot map the board at");
    Mappings.emplace_back(Start, Size);
    return static_cast<uint8_t *>(Start);
  }

  void reset() {
    if (!isStandIn() && ioctl(Descriptor, ResetRequest) != 0)
      fail("cannot reset the board at");
  }

private:
  bool isStandIn() const { return S_ISREG(Status.st_mode); }
  [[noreturn]] void fail(const char *What) const {
    throw Error(format("%s %s: %s", What, Path.c_str(), strerror(errno)));
  }

  std::string Path;
  int Descriptor;
  struct stat Status = {};
  std::vector<std::pair<void *, size_t>> Mappings;
};

class Node final : public Bus {
public:
  Node(const std::string &Path, Region Mesh)
      : Link(Path), Mesh(Mesh), Dram(Link.map(DramBase, DramSize)) {
    for (unsigned Index = 0; Index < Mesh.size(); ++Index) {
      CoreId Id = Mesh.at(Index);
      Memories.push_back(Link.map(globalAddress(Id, 0), ChipLocalMemory));
      Registers.push_back(
          Link.map(globalAddress(Id, reg::R0), RegisterPageSize));
    }
  }

  uint32_t load(uint32_t Address, unsigned Size) override {
    return Size == 4   ? at<uint32_t>(Address)
           : Size == 2 ? at<uint16_t>(Address)
                       : at<uint8_t>(Address);
  }
  void store(uint32_t Address, unsigned Size, uint32_t Value) override {
    if (Size == 4)
      at<uint32_t>(Address) = Value;
    else if (Size == 2)
      at<uint16_t>(Address) = Value;
    else
      at<uint8_t>(Address) = Value;
  }

  uint8_t *pointer(uint32_t Address) override {
    if (isInDram(Address))
      return Dram + (Address - DramBase);
    unsigned Index = Mesh.indexOf(coreOf(Address));
    uint32_t Offset = offsetOf(Address);
    return Offset < reg::R0 ? Memories[Index] + Offset
                            : Registers[Index] + (Offset - reg::R0);
  }

  void resetChip() override { Link.reset(); }
  void wait(uint64_t Cycles) override {
    std::this_thread::sleep_for(
        std::chrono::microseconds(Cycles / CyclesPerMicrosecond));
  }

private:
  /// The mappings are of several devices, which the processor may reorder.
  template <class Unit> volatile Unit &at(uint32_t Address) {
    if (coreOf(std::exchange(Latest, Address)) != coreOf(Address))
      std::atomic_thread_fence(std::memory_order_seq_cst);
    return *reinterpret_cast<volatile Unit *>(pointer(Address));
  }

  File Link;
  Region Mesh;
  uint8_t *Dram;
  std::vector<uint8_t *> Memories, Registers;
  uint32_t Latest = 0;
};

} // namespace

std::unique_ptr<Bus> device::openNode(const std::string &Path, Region Mesh) {
  return std::make_unique<Node>(Path, Mesh);
}
