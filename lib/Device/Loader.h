//===- Loader.h - Puts a program on a workgroup -----------------*- C++ -*-===//
//
// Serves both memory maps, on any Device.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEVICE_LOADER_H
#define EZE_DEVICE_LOADER_H

#include "Device/Device.h"
#include "Device/Executable.h"

namespace eze::device {

/// Throws Error unless \p Program fits \p Target as a member of \p Group.
void checkLoadable(const Device &Target, const Executable &Program,
                   Region Group);

/// Resets and zeroes \p Cores, which are part of \p Group, copies \p Program to
/// each, and writes its configuration words and IMASK. The cores stay idle.
/// Whatever is refused is refused, by Error, before the first write.
void load(Device &Target, const std::shared_ptr<const Executable> &Program,
          Region Group, Region Cores);

/// Raises the sync interrupt of \p Cores. That also starts again a core that
/// idles after the end of its program.
void start(Device &Target, Region Cores);

/// Gives up to four words to main, on each core. Throws Error.
void passArguments(Device &Target, Region Cores, const Executable &Program,
                   const std::vector<uint32_t> &Arguments);

} // namespace eze::device

#endif
