//===- HostCalls.cpp - What the trap instruction asks of the host ---------===//

#include "Sim/Mesh/HostCalls.h"
#include "Device/Error.h"
#include "Sim/Machine.h"
#include <climits>
#include <cstdio>
#include <poll.h>
#include <unistd.h>

using namespace eze::sim;

namespace {

enum CallNumber : uint32_t {
  Exit = 1,
  Open = 2,
  Close = 3,
  Read = 4,
  Write = 5,
  Seek = 6,
  Unlink = 7,
  StatDescriptor = 10,
  StatPath = 15,
  TimeOfDay = 19,
  HardLink = 21,
};

/// struct stat as Adapteva's simulator writes it.
struct TargetStat {
  uint16_t Device, Inode;
  uint32_t Mode;
  uint16_t Links, User, Group, SpecialDevice;
  uint32_t Size, Accessed, Spare1, Modified, Spare2, Changed;
};
static_assert(sizeof(TargetStat) == 40);

} // namespace

static constexpr size_t LongestHeldLine = 4096;

/// The host and newlib agree on the oldest numbers only.
static uint32_t newlibErrno(int Code) {
  switch (Code) {
  case ENOSYS:
    return 88;
  case ENOTEMPTY:
    return 90;
  case ENAMETOOLONG:
    return 91;
  case ELOOP:
    return 92;
  default:
    return Code <= ERANGE ? Code : EIO;
  }
}

HostCalls::HostCalls(Machine &Owner)
    : Owner(Owner), Lines(Owner.region().size()) {}

uint8_t *HostCalls::bytesAt(Core &C, uint32_t Address, uint32_t Size) {
  uint32_t Global = globalAddress(C.id(), Address);
  uint8_t *Bytes = Owner.find(Global, Size);
  if (!Bytes)
    throw Fault{format("a host call was given %u bytes at unmapped address "
                       "0x%08x",
                       Size, Address)};
  Owner.mesh().flush(C, Global);
  return Bytes;
}

std::string HostCalls::stringAt(Core &C, uint32_t Address) {
  std::string Text;
  // Anything longer fails in the system call.
  while (Text.size() <= PATH_MAX && *bytesAt(C, Address, 1) != 0)
    Text += static_cast<char>(*bytesAt(C, Address++, 1));
  return Text;
}

void HostCalls::copyOut(Core &C, uint32_t Address, const void *Data,
                        uint32_t Size) {
  bytesAt(C, Address, Size);
  uint32_t Global = globalAddress(C.id(), Address);
  Owner.writeMemory(Global, Data, Size);
  Owner.notify(&Observer::wrote, C, Global, Size);
}

void HostCalls::release(const Core &C) {
  std::string &Line = Lines[Owner.region().indexOf(C.id())];
  HeldLines -= !Line.empty();
  std::fwrite(Line.data(), 1, Line.size(), stdout);
  Line.clear();
}

void HostCalls::print(const Core &C, std::string_view Text) {
  if (Text.empty())
    return;
  if (Listener)
    return Listener(Text);
  std::string &Line = Lines[Owner.region().indexOf(C.id())];
  HeldLines += Line.empty();
  Line += Text;
  if (Text.find('\n') != std::string_view::npos || Lines.size() == 1 ||
      Line.size() > LongestHeldLine)
    release(C);
  // Whatever is killed for taking too long should have shown how far it got.
  if (Text.back() == '\n')
    std::fflush(stdout);
}

void HostCalls::flush(bool PartialLines) {
  if (PartialLines && HeldLines != 0)
    for (const Core &C : Owner.cores())
      release(C);
  std::fflush(stdout);
}

int64_t HostCalls::write(Core &C, uint32_t Descriptor, uint32_t Buffer,
                         uint32_t Size) {
  if (Size == 0)
    return 0;
  const auto *Bytes = reinterpret_cast<const char *>(bytesAt(C, Buffer, Size));
  if (Descriptor == STDOUT_FILENO ||
      (Listener && Descriptor == STDERR_FILENO)) {
    print(C, {Bytes, Size});
    return Size;
  }
  flushLine(C);
  std::fflush(nullptr);
  return ::write(Files.hostDescriptor(Descriptor), Bytes, Size);
}

bool HostCalls::awaitInput(const Core &C, uint32_t Descriptor) {
  flushLine(C);
  std::fflush(stdout);
  pollfd Input{Files.hostDescriptor(Descriptor), POLLIN, 0};
  // Only the standard input keeps a reader waiting.
  while (Input.fd == STDIN_FILENO && !Owner.isPausing())
    if (poll(&Input, 1, -1) >= 0 || errno != EINTR)
      break;
  return !Owner.isPausing();
}

int64_t HostCalls::read(Core &C, uint32_t Descriptor, uint32_t Buffer,
                        uint32_t Size) {
  if (Size == 0)
    return 0;
  bytesAt(C, Buffer, Size);
  std::vector<char> Data(Size);
  ssize_t Count = ::read(Files.hostDescriptor(Descriptor), Data.data(), Size);
  if (Count > 0)
    copyOut(C, Buffer, Data.data(), Count);
  return Count;
}

int64_t HostCalls::seek(uint32_t Descriptor, int32_t Offset, uint32_t Whence) {
  if (Descriptor == STDOUT_FILENO || Descriptor == STDERR_FILENO) {
    errno = ESPIPE;
    return -1;
  }
  return lseek(Files.hostDescriptor(Descriptor), Offset,
               static_cast<int>(Whence));
}

void HostCalls::storeStat(Core &C, const struct stat &Facts, uint32_t Buffer) {
  TargetStat Out{};
  Out.Mode = Facts.st_mode;
  Out.Links = Facts.st_nlink;
  Out.Size = Facts.st_size;
  Out.Accessed = Facts.st_atime;
  Out.Modified = Facts.st_mtime;
  Out.Changed = Facts.st_ctime;
  copyOut(C, Buffer, &Out, sizeof(Out));
}

int64_t HostCalls::statDescriptor(Core &C, uint32_t Descriptor,
                                  uint32_t Buffer) {
  struct stat Facts{};
  // Always a terminal, so that a run does not depend on redirection.
  if (Descriptor <= STDERR_FILENO)
    Facts.st_mode = S_IFCHR | 0666;
  else if (fstat(Files.hostDescriptor(Descriptor), &Facts) != 0)
    return -1;
  storeStat(C, Facts, Buffer);
  return 0;
}

int64_t HostCalls::statPath(Core &C, const std::string &Path, uint32_t Buffer) {
  struct stat Facts{};
  std::optional<std::filesystem::path> Real = Sandbox::resolve(Path);
  if (!Real || stat(Real->c_str(), &Facts) != 0)
    return -1;
  storeStat(C, Facts, Buffer);
  return 0;
}

int64_t HostCalls::dispatch(Core &C, uint32_t Call) {
  const std::array<uint32_t, 64> &R = C.registers();
  if (IsIsolated && !(Call == Write && R[0] <= STDERR_FILENO) &&
      Call != StatDescriptor) {
    errno = ENOSYS;
    return -1;
  }
  switch (Call) {
  case Open:
    return Files.open(stringAt(C, R[0]), R[1]);
  case Close:
    return Files.close(R[0]);
  case Read:
    return read(C, R[0], R[1], R[2]);
  case Write:
    return write(C, R[0], R[1], R[2]);
  case Seek:
    return seek(R[0], static_cast<int32_t>(R[1]), R[2]);
  case Unlink:
    return Sandbox::unlink(stringAt(C, R[0]));
  case HardLink:
    return Sandbox::link(stringAt(C, R[0]), stringAt(C, R[1]));
  case StatDescriptor:
    return statDescriptor(C, R[0], R[1]);
  case StatPath:
    return statPath(C, stringAt(C, R[0]), R[1]);
  case TimeOfDay: {
    // The core's own clock, which keeps runs repeatable.
    uint64_t Microseconds = C.cycle() / CyclesPerMicrosecond;
    const uint32_t Time[] = {uint32_t(Microseconds / 1000000),
                             uint32_t(Microseconds % 1000000)};
    copyOut(C, R[0], Time, sizeof(Time));
    return 0;
  }
  default:
    errno = ENOSYS;
    return -1;
  }
}

void HostCalls::exit(Core &C, int32_t Code, std::string_view LastWords) {
  print(C, LastWords);
  flushLine(C);
  C.exit(Code);
}

bool HostCalls::serve(Core &C, unsigned Trap) {
  if (Trap > TrapOther)
    throw Fault{format("unknown trap %u", Trap)};
  Owner.noteChange();
  const std::array<uint32_t, 64> &R = C.registers();
  const uint32_t CallOf[] = {Write, Read, Open, Exit, Exit, Exit, Close, R[3]};
  uint32_t Call = CallOf[Trap];
  if (Call == Read && R[2] != 0 && !IsIsolated && !awaitInput(C, R[0]))
    return false;

  if (Trap == TrapPass) {
    exit(C, 0, "pass\n");
  } else if (Trap == TrapFail) {
    exit(C, 1, "fail\n");
  } else if (Call == Exit) {
    exit(C, static_cast<int32_t>(R[0]));
  } else {
    int64_t Result = dispatch(C, Call);
    uint32_t Code = Result < 0 ? newlibErrno(errno) : 0;
    C.writeRegister(reg::R0, Result);
    C.writeRegister(reg::R0 + 3 * 4, Code);
  }
  return true;
}
