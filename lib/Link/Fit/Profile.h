//===- Profile.h - What a run on the simulator has shown --------*- C++ -*-===//

#ifndef EZE_LINK_FIT_PROFILE_H
#define EZE_LINK_FIT_PROFILE_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace eze::ld {

struct Job;

/// It goes by the names of symbols, and so outlives most edits. It steers
/// placement alone, and cannot make a program wrong.
struct Profile {
  struct Function {
    uint64_t Calls = 0, Instructions = 0;
  };
  llvm::StringMap<Function> Functions;
  /// Loads from each variable.
  llvm::StringMap<uint64_t> Variables;
  /// The most that any core has used.
  uint64_t StackBytes = 0, HeapBytes = 0;
  /// The blocks of one class of size: the most bytes at once, and their loads.
  struct Blocks {
    uint64_t Class = 0, Bytes = 0, Loads = 0;
  };
  std::vector<Blocks> Heap;
  /// The misses that each further fit::CacheStep of cache would save.
  struct Misses {
    uint64_t Count = 0, Bytes = 0;
  };
  std::vector<Misses> Reuse;
};

/// Another input may well need more bytes than the profile's did.
inline uint64_t addMargin(uint64_t Measured) {
  return std::min<uint64_t>(Measured, UINT32_MAX) * 5 / 4;
}

/// Reads the file of -fprofile-use, which eze-run --profile-data has written.
llvm::Expected<Profile> readProfile(Job &Task);
/// Warns if much of the run was in functions that are not among \p Present.
void warnIfStale(Job &Task, const Profile &Measured,
                 const llvm::StringMap<uint32_t> &Present);

} // namespace eze::ld

#endif
