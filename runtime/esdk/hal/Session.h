//===- Session.h - The chip between e_init and e_finalize -------*- C++ -*-===//
//
// Programs written for e-hal take it that the chip runs beside them: they sleep
// and then read a result, or poll through a pointer into the DRAM. So a thread
// keeps the simulator going, and each call first lets it catch up with the time
// that the host has spent since the previous one.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_HAL_SESSION_H
#define EZE_HAL_SESSION_H

#include "Device/Error.h"
#include "PlatformFile.h"
#include "Simulator.h"
#include "TimingBudget.h"
#include "e-hal.h"
#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <functional>
#include <mutex>
#include <thread>

namespace eze::hal {

class Session {
public:
  static void open(const char *PlatformPath);
  static void close();
  /// Throws device::Error outside e_init and e_finalize.
  static Session &current();

  explicit Session(PlatformFile Description);
  ~Session();

  const PlatformFile &description() const { return Description; }

  /// Gives \p Action the chip to itself.
  void use(const std::function<void(host::Platform &)> &Action);
  /// For an Action that has loaded a program.
  void noteLoad();

private:
  using Clock = std::chrono::steady_clock;

  host::Activity advance(uint64_t Cycles);
  void catchUp();
  void keepRunning();

  PlatformFile Description;
  std::unique_ptr<host::Platform> Chip;
  TimingBudget Timing;
  std::mutex Lock;
  std::atomic<unsigned> Callers = 0;
  std::atomic<bool> Closing = false;
  /// Both clocks when the last call ended.
  Clock::time_point HostTime = Clock::now();
  uint64_t ChipTime = 0;
  std::thread Runner;
};

/// Returns E_OK, or explains what \p Action has thrown and returns E_ERR.
int attempt(const char *Function, const std::function<void()> &Action);
/// Likewise, with the chip.
int withChip(const char *Function,
             const std::function<void(host::Platform &)> &Action);

/// A program that was built with the first release's header has shorter
/// structs.
template <class Struct>
void copyUpTo(size_t End, Struct &To, const Struct &From) {
  std::memcpy(&To, &From, End);
}

/// The cores of an open group, or those of a rectangle within it.
Region regionOf(const e_epiphany_t *Group);
Region regionOf(const e_epiphany_t *Group, unsigned Row, unsigned Col,
                unsigned Rows = 1, unsigned Cols = 1);
/// A rectangle within another.
Region regionIn(Region Outer, unsigned Row, unsigned Col, unsigned Rows,
                unsigned Cols);

/// Fills \p Region with \p Size bytes of the DRAM from \p Offset.
void describeDram(host::Platform &Chip, e_mem_t *Region, e_objtype_t Type,
                  uint32_t Offset, size_t Size);

} // namespace eze::hal

#endif
