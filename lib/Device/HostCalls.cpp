//===- HostCalls.cpp - What the trap instruction asks of the host ---------===//

#include "Device/HostCalls.h"
#include "ABI/AddressSpace.h"
#include "Device/Error.h"
#include <climits>
#include <cstdio>
#include <poll.h>
#include <unistd.h>

using namespace eze;
using namespace eze::device;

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

static std::string stringAt(Caller &C, uint32_t Address) {
  std::string Text;
  // Anything longer fails in the system call.
  for (char Next = 0; Text.size() <= PATH_MAX; Text += Next) {
    C.read(Address++, &Next, 1);
    if (Next == 0)
      break;
  }
  return Text;
}

static std::string bytesAt(Caller &C, uint32_t Address, uint32_t Size) {
  // No memory is larger, so the read will refuse.
  std::string Bytes(Size > DramSize ? 0 : Size, '\0');
  C.read(Address, Bytes.data(), Size);
  return Bytes;
}

void HostCalls::release(unsigned Index) {
  std::string &Line = Lines[Index];
  HeldLines -= !Line.empty();
  std::fwrite(Line.data(), 1, Line.size(), stdout);
  Line.clear();
}

void HostCalls::print(const Caller &C, std::string_view Text) {
  if (Text.empty())
    return;
  if (Listener)
    return Listener(Text);
  std::string &Line = Lines[C.Index];
  HeldLines += Line.empty();
  Line += Text;
  if (Text.find('\n') != std::string_view::npos || Lines.size() == 1 ||
      Line.size() > LongestHeldLine)
    release(C.Index);
  // Whatever is killed for taking too long should have shown how far it got.
  if (Text.back() == '\n')
    std::fflush(stdout);
}

void HostCalls::flush(bool PartialLines) {
  if (PartialLines && HeldLines != 0)
    for (unsigned Index = 0; Index < Lines.size(); ++Index)
      release(Index);
  std::fflush(stdout);
}

int64_t HostCalls::write(Caller &C, uint32_t Descriptor, uint32_t Buffer,
                         uint32_t Size) {
  if (Size == 0)
    return 0;
  std::string Bytes = bytesAt(C, Buffer, Size);
  if (Descriptor == STDOUT_FILENO)
    C.notePrint();
  if (Descriptor == STDOUT_FILENO ||
      (Listener && Descriptor == STDERR_FILENO)) {
    print(C, Bytes);
    return Size;
  }
  flushLine(C.Index);
  std::fflush(nullptr);
  return ::write(Files.hostDescriptor(Descriptor), Bytes.data(), Size);
}

bool HostCalls::awaitInput(const Caller &C, uint32_t Descriptor) {
  flushLine(C.Index);
  std::fflush(stdout);
  pollfd Input{Files.hostDescriptor(Descriptor), POLLIN, 0};
  // Only the standard input keeps a reader waiting.
  while (Input.fd == STDIN_FILENO && !C.isPausing())
    if (poll(&Input, 1, -1) >= 0 || errno != EINTR)
      break;
  return !C.isPausing();
}

int64_t HostCalls::read(Caller &C, uint32_t Descriptor, uint32_t Buffer,
                        uint32_t Size) {
  if (Size == 0)
    return 0;
  std::string Data = bytesAt(C, Buffer, Size);
  ssize_t Count = ::read(Files.hostDescriptor(Descriptor), Data.data(), Size);
  if (Count > 0)
    C.write(Buffer, Data.data(), Count);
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

void HostCalls::storeStat(Caller &C, const struct stat &Facts,
                          uint32_t Buffer) {
  TargetStat Out{};
  Out.Mode = Facts.st_mode;
  Out.Links = Facts.st_nlink;
  Out.Size = Facts.st_size;
  Out.Accessed = Facts.st_atime;
  Out.Modified = Facts.st_mtime;
  Out.Changed = Facts.st_ctime;
  C.write(Buffer, &Out, sizeof(Out));
}

int64_t HostCalls::statDescriptor(Caller &C, uint32_t Descriptor,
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

int64_t HostCalls::statPath(Caller &C, const std::string &Path,
                            uint32_t Buffer) {
  struct stat Facts{};
  std::optional<std::filesystem::path> Real = Sandbox::resolve(Path);
  if (!Real || stat(Real->c_str(), &Facts) != 0)
    return -1;
  storeStat(C, Facts, Buffer);
  return 0;
}

int64_t HostCalls::dispatch(Caller &C, uint32_t Call) {
  const std::array<uint32_t, 4> &R = C.R;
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
    uint64_t Microseconds = C.microseconds();
    const uint32_t Time[] = {uint32_t(Microseconds / 1000000),
                             uint32_t(Microseconds % 1000000)};
    C.write(R[0], Time, sizeof(Time));
    return 0;
  }
  default:
    errno = ENOSYS;
    return -1;
  }
}

HostCalls::Reply HostCalls::exit(Caller &C, uint32_t Code,
                                 std::string_view LastWords) {
  print(C, LastWords);
  flushLine(C.Index);
  return {true, Code};
}

std::optional<HostCalls::Reply> HostCalls::serve(Caller &C, unsigned Trap) {
  const uint32_t CallOf[] = {Write, Read, Open,  Exit,
                             Exit,  Exit, Close, C.R[3]};
  uint32_t Call = CallOf[Trap];
  if (Call == Read && C.R[2] != 0 && !IsIsolated && !awaitInput(C, C.R[0]))
    return std::nullopt;
  if (Trap == TrapPass)
    return exit(C, 0, "pass\n");
  if (Trap == TrapFail)
    return exit(C, 1, "fail\n");
  if (Call == Exit)
    return exit(C, C.R[0]);
  int64_t Result = dispatch(C, Call);
  return Reply{false, uint32_t(Result), Result < 0 ? newlibErrno(errno) : 0};
}
