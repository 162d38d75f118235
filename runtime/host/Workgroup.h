//===- Workgroup.h - Cores and the programs on them -------------*- C++ -*-===//
//
// Everything here throws device::Error for a request that it refuses, and then
// has changed nothing.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_HOST_WORKGROUP_H
#define EZE_HOST_WORKGROUP_H

#include "Device/Error.h"
#include "Device/Executable.h"
#include "Simulator.h"
#include "ezehost.h"
#include <array>
#include <functional>
#include <vector>

namespace eze::host {

/// A wait that has ended early.
class WaitError : public device::Error {
public:
  WaitError(eze_result Result, const std::string &Text)
      : Error(Text), Result(Result) {}
  eze_result Result;
};

using Arguments = std::array<uint32_t, 4>;

class Workgroup {
public:
  Workgroup(unsigned Rows, unsigned Cols, const eze_options &Options);
  ~Workgroup();

  /// The indexes that \p Core stands for: itself, or all.
  std::vector<unsigned> select(int Core) const;
  /// Checks that \p Core is a single core.
  unsigned one(int Core) const;

  void instrument(const std::string &Options) { Chip->instrument(Options); }
  void load(int Core, const std::string &Path);
  void setEntry(int Core, const std::string &Function);
  void setArguments(int Core, const Arguments &Values);
  void start(int Core);
  void wake(int Core);
  void wait(int Core, int Timeout);
  std::optional<int32_t> exitCode(unsigned Index);

  /// Lets the chip run until \p IsDone, or throws WaitError.
  void runUntil(const std::function<bool()> &IsDone, int Timeout);
  /// Lets it run a little, so that a host that polls sees progress.
  void runBriefly();

  const device::Executable &program(unsigned Index) const;
  const device::Symbol &symbol(unsigned Index, const std::string &Name) const;
  uint32_t function(unsigned Index, const std::string &Name) const;

  /// The global address of a range that is in bounds.
  uint32_t locate(unsigned Index, uint32_t Address, size_t Size) const;
  uint32_t locate(unsigned Index, const std::string &Name, size_t Offset,
                  size_t Size) const;
  device::Device &device() const { return Chip->device(); }

  uint32_t allocateShared(size_t Size);

private:
  struct Member {
    std::shared_ptr<const device::Executable> Program;
    bool Started = false;
  };

  uint32_t addressOn(unsigned Index, uint32_t Local) const {
    return globalAddress(Cores.at(Index), Local);
  }
  bool hasDefaultMap(unsigned Index) const;
  void requireDefaultMap(unsigned Index, const char *Action) const;
  void checkStartable(unsigned Index);

  std::unique_ptr<Platform> Chip;
  Region Cores;
  std::vector<Member> Members;
  bool Woken = false;
  /// Programs fill the DRAM up to the first, and the host down to the second.
  uint32_t ProgramsEnd = DramBase;
  uint32_t AllocationsStart = DramBase + DramSize;
};

} // namespace eze::host

#endif
