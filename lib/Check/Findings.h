//===- Findings.h - What a check reports ------------------------*- C++ -*-===//

#ifndef EZE_CHECK_FINDINGS_H
#define EZE_CHECK_FINDINGS_H

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace eze::check {

struct Location {
  /// Such as "sum+0x4".
  std::string Label;
  /// Such as "sum.s:7", or empty.
  std::string Line;
  std::string Instruction;
};

struct NamedValue {
  std::string Name, Value;
};

/// Why a call says nothing about the candidate.
enum class Drop : uint8_t {
  Faults,
  Endless,
  OutOfBounds,
  Undefined,
  Timing,
};
inline constexpr unsigned NumDrops = unsigned(Drop::Timing) + 1;

/// What can differ, in the order in which it is compared.
enum class Aspect : uint8_t {
  Ending,
  SavedRegister,
  Special,
  Result,
  Memory,
  Access,
  Output,
  /// Any of those, where it hangs on dead state.
  Dependence,
};

/// Its pairs are in the order of the command line.
struct Finding {
  enum class Status : uint8_t { Same, Different, Unchecked };

  struct Failure {
    Aspect Kind;
    std::string Message;
    /// Among the function's calls, from 1; 0 if it was there before any.
    uint64_t Call = 0;
    std::vector<NamedValue> Input;
    std::array<std::string, 2> Values;
    std::array<std::optional<Location>, 2> Places;
  };

  std::string Name;
  Status Result = Status::Unchecked;
  /// Why it is unchecked.
  std::string Reason;
  std::optional<Failure> Fault;
  uint64_t Calls = 0;
  std::array<uint64_t, NumDrops> Dropped = {};
  /// Cycles are summed over the calls.
  std::array<uint64_t, 2> Bytes = {}, Cycles = {}, Instructions = {};
  std::array<std::vector<Location>, 2> Unreached;
};

struct Findings {
  std::array<std::string, 2> Paths;
  /// The side that says which inputs are valid.
  std::string ReferencePath;
  std::vector<Finding> Functions;
  std::vector<std::string> Notes;
  Finding::Status Result = Finding::Status::Same;
};

} // namespace eze::check

#endif
