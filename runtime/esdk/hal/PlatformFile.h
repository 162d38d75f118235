//===- PlatformFile.h - The eSDK's description of a board -------*- C++ -*-===//

#ifndef EZE_HAL_PLATFORMFILE_H
#define EZE_HAL_PLATFORMFILE_H

#include "ABI/AddressSpace.h"
#include <string>

namespace eze::hal {

/// By default, a Parallella with 16 cores.
struct PlatformFile {
  std::string Version = "PARALLELLA1601";
  Region Mesh = {32, 8, 4, 4};
};

/// Reads \p Path, or if that is null the file that the environment names, if
/// any. Throws device::Error.
PlatformFile readPlatformFile(const char *Path);

} // namespace eze::hal

#endif
