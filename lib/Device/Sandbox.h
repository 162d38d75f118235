//===- Sandbox.h - The files that a program may use -------------*- C++ -*-===//
//
// A simulated program reaches only what is under the current folder, and only
// through descriptors that it opened itself.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_DEVICE_SANDBOX_H
#define EZE_DEVICE_SANDBOX_H

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace eze::device {

/// Failures are the host's: -1 or nothing, with errno set.
class Sandbox {
public:
  Sandbox() = default;
  Sandbox(const Sandbox &) = delete;
  Sandbox &operator=(const Sandbox &) = delete;
  ~Sandbox();

  /// \p Path without links or "..", unless it leads out of the folder.
  static std::optional<std::filesystem::path> resolve(const std::string &Path);

  /// Takes newlib's flags, and returns the program's descriptor.
  int open(const std::string &Path, uint32_t Flags);
  int close(uint32_t Descriptor);
  static int unlink(const std::string &Path);
  static int link(const std::string &Existing, const std::string &New);
  /// -1, which every system call refuses, for one that is not open.
  int hostDescriptor(uint32_t Descriptor) const;

private:
  std::vector<int> Open{0, 1, 2};
};

} // namespace eze::device

#endif
