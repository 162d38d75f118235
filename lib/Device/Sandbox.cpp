//===- Sandbox.cpp - The files that a program may use ---------------------===//

#include "Device/Sandbox.h"
#include <algorithm>
#include <fcntl.h>
#include <unistd.h>

using namespace eze::device;
namespace fs = std::filesystem;

static constexpr size_t StandardStreams = 3;

static int failWith(int Code) {
  errno = Code;
  return -1;
}

Sandbox::~Sandbox() {
  for (size_t Descriptor = StandardStreams; Descriptor < Open.size();
       ++Descriptor)
    close(Descriptor);
}

/// The real place of the entry that \p Path names, which need not exist, and is
/// not followed if it is a link.
static std::optional<fs::path> resolveEntry(const fs::path &Path) {
  std::error_code Failure;
  fs::path Root = fs::current_path(Failure), Folder;
  if (!Failure)
    Folder = fs::canonical((Root / Path).parent_path(), Failure);
  if (Failure) {
    errno = Failure.value();
    return std::nullopt;
  }
  fs::path Real = (Folder / Path.filename()).lexically_normal();
  if (std::mismatch(Root.begin(), Root.end(), Real.begin(), Real.end()).first !=
      Root.end()) {
    errno = EACCES;
    return std::nullopt;
  }
  return Real;
}

std::optional<fs::path> Sandbox::resolve(const std::string &Path) {
  std::error_code Missing;
  fs::path Target = fs::canonical(Path, Missing);
  return resolveEntry(Missing ? fs::path(Path) : Target);
}

int Sandbox::open(const std::string &Path, uint32_t Flags) {
  static constexpr std::pair<uint32_t, int> Meanings[] = {
      {0x1, O_WRONLY},  {0x2, O_RDWR},    {0x8, O_APPEND},
      {0x200, O_CREAT}, {0x400, O_TRUNC}, {0x800, O_EXCL}};
  if (Path.empty())
    return failWith(ENOENT);
  std::optional<fs::path> Real = resolve(Path);
  if (!Real)
    return -1;
  // A link that is still there dangles, and creating through it could escape.
  int HostFlags = O_NOFOLLOW | O_CLOEXEC;
  for (auto [Theirs, Ours] : Meanings)
    HostFlags |= Flags & Theirs ? Ours : 0;
  int Host = ::open(Real->c_str(), HostFlags, 0666);
  if (Host < 0)
    return -1;
  auto Slot = std::find(Open.begin() + StandardStreams, Open.end(), -1);
  if (Slot == Open.end())
    Slot = Open.insert(Slot, -1);
  *Slot = Host;
  return static_cast<int>(Slot - Open.begin());
}

int Sandbox::close(uint32_t Descriptor) {
  // The standard streams are the other cores' too, and the host's.
  if (Descriptor < StandardStreams)
    return 0;
  int Host = hostDescriptor(Descriptor);
  if (Host < 0)
    return failWith(EBADF);
  Open[Descriptor] = -1;
  return ::close(Host);
}

int Sandbox::unlink(const std::string &Path) {
  std::optional<fs::path> Real = resolveEntry(Path);
  return Real ? ::unlink(Real->c_str()) : -1;
}

int Sandbox::link(const std::string &Existing, const std::string &New) {
  std::optional<fs::path> From = resolve(Existing);
  std::optional<fs::path> To = From ? resolveEntry(New) : std::nullopt;
  return From && To ? ::link(From->c_str(), To->c_str()) : -1;
}

int Sandbox::hostDescriptor(uint32_t Descriptor) const {
  return Descriptor < Open.size() ? Open[Descriptor] : -1;
}
