//===- HostCalls.h - What the trap instruction asks of the host -*- C++ -*-===//
//
// libgloss's convention: arguments in r0-r2, the result in r0, errno in r3.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEVICE_HOSTCALLS_H
#define EZE_DEVICE_HOSTCALLS_H

#include "Device/Sandbox.h"
#include <array>
#include <functional>
#include <optional>
#include <sys/stat.h>

namespace eze::device {

enum TrapNumber : unsigned {
  TrapWrite,
  TrapRead,
  TrapOpen,
  TrapExit,
  TrapPass,
  TrapFail,
  TrapClose,
  TrapOther,
};

/// A core that has stopped at a trap, on the simulator or on a board.
class Caller {
public:
  virtual ~Caller() = default;

  /// By addresses as the core sees them. Both throw if there is no memory.
  virtual void read(uint32_t Address, void *Data, uint32_t Size) = 0;
  virtual void write(uint32_t Address, const void *Data, uint32_t Size) = 0;
  virtual uint64_t microseconds() const = 0;
  /// Whether to give up waiting for input.
  virtual bool isPausing() const { return false; }
  virtual void notePrint() {}

  /// Its place in the mesh, and r0 to r3.
  unsigned Index = 0;
  std::array<uint32_t, 4> R{};
};

class HostCalls {
public:
  explicit HostCalls(unsigned Cores) : Lines(Cores) {}

  struct Reply {
    /// If the core has exited, Result is its exit code.
    bool Exits = false;
    uint32_t Result = 0, Errno = 0;
  };
  /// Nothing if a pause came while it waited for input; nothing is done then.
  std::optional<Reply> serve(Caller &C, unsigned Trap);

  /// Each core's output is held until its line ends, so that lines do not mix.
  /// The mesh calls this before a core can influence another, so that output
  /// which the program has ordered stays in order.
  void flushLine(unsigned Index) {
    if (HeldLines != 0)
      release(Index);
  }
  void flush(bool PartialLines);

  /// Gives \p To the program's standard output and error, in place of ours.
  void redirect(std::function<void(std::string_view)> To) {
    Listener = std::move(To);
  }
  /// Makes calls on files fail, for a run that is going to be rolled back.
  void setIsolated(bool On) { IsIsolated = On; }

private:
  int64_t dispatch(Caller &C, uint32_t Call);
  bool awaitInput(const Caller &C, uint32_t Descriptor);
  int64_t read(Caller &C, uint32_t Descriptor, uint32_t Buffer, uint32_t Size);
  int64_t write(Caller &C, uint32_t Descriptor, uint32_t Buffer, uint32_t Size);
  int64_t seek(uint32_t Descriptor, int32_t Offset, uint32_t Whence);
  int64_t statDescriptor(Caller &C, uint32_t Descriptor, uint32_t Buffer);
  int64_t statPath(Caller &C, const std::string &Path, uint32_t Buffer);
  void storeStat(Caller &C, const struct stat &Facts, uint32_t Buffer);
  Reply exit(Caller &C, uint32_t Code, std::string_view LastWords = {});

  void print(const Caller &C, std::string_view Text);
  void release(unsigned Index);

  Sandbox Files;
  /// By the cores' index.
  std::vector<std::string> Lines;
  unsigned HeldLines = 0;
  std::function<void(std::string_view)> Listener;
  bool IsIsolated = false;
};

} // namespace eze::device

#endif
