//===- HostCalls.h - What the trap instruction asks of the host -*- C++ -*-===//
//
// libgloss's convention: arguments in r0-r2, the result in r0, errno in r3.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_SIM_MESH_HOSTCALLS_H
#define EZE_SIM_MESH_HOSTCALLS_H

#include "Sim/Mesh/Sandbox.h"
#include <functional>
#include <sys/stat.h>

namespace eze::sim {

class Core;
class Machine;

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

class HostCalls {
public:
  explicit HostCalls(Machine &Owner);

  /// False if a pause came while it waited for input; nothing is done then.
  bool serve(Core &C, unsigned Trap);

  /// Each core's output is held until its line ends, so that lines do not mix.
  /// The mesh calls this before a core can influence another, so that output
  /// which the program has ordered stays in order.
  void flushLine(const Core &C) {
    if (HeldLines != 0)
      release(C);
  }
  void flush(bool PartialLines);

  /// Gives \p To the program's standard output and error, in place of ours.
  void redirect(std::function<void(std::string_view)> To) {
    Listener = std::move(To);
  }
  /// Makes calls on files fail, for a run that is going to be rolled back.
  void setIsolated(bool On) { IsIsolated = On; }

private:
  int64_t dispatch(Core &C, uint32_t Call);
  bool awaitInput(const Core &C, uint32_t Descriptor);
  int64_t read(Core &C, uint32_t Descriptor, uint32_t Buffer, uint32_t Size);
  int64_t write(Core &C, uint32_t Descriptor, uint32_t Buffer, uint32_t Size);
  int64_t seek(uint32_t Descriptor, int32_t Offset, uint32_t Whence);
  int64_t statDescriptor(Core &C, uint32_t Descriptor, uint32_t Buffer);
  int64_t statPath(Core &C, const std::string &Path, uint32_t Buffer);
  void storeStat(Core &C, const struct stat &Facts, uint32_t Buffer);
  void exit(Core &C, int32_t Code, std::string_view LastWords = {});

  void print(const Core &C, std::string_view Text);
  void release(const Core &C);

  uint8_t *bytesAt(Core &C, uint32_t Address, uint32_t Size);
  std::string stringAt(Core &C, uint32_t Address);
  void copyOut(Core &C, uint32_t Address, const void *Data, uint32_t Size);

  Machine &Owner;
  Sandbox Files;
  /// By the cores' index.
  std::vector<std::string> Lines;
  unsigned HeldLines = 0;
  std::function<void(std::string_view)> Listener;
  bool IsIsolated = false;
};

} // namespace eze::sim

#endif
