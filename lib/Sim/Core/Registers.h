//===- Registers.h - Fields and names of the registers ----------*- C++ -*-===//

#ifndef EZE_SIM_CORE_REGISTERS_H
#define EZE_SIM_CORE_REGISTERS_H

#include "ABI/AddressSpace.h"
#include <optional>
#include <string>
#include <string_view>

namespace eze::sim {

namespace config {
enum : uint32_t {
  Truncate = 1U << 0,
  /// Enable the exception for invalid, overflow and underflow.
  FpuExceptions = 7U << 1,
  TimerEvents = 0xFFU << 4,
  IntegerMode = 1U << 19,
};
/// Bits 15:12: what outgoing writes are.
enum MeshMode : uint32_t { Normal = 0, Multicast = 3, Message = 12 };
} // namespace config

namespace status {
enum : uint32_t {
  Active = 1U << 0,
  Gid = 1U << 1,
  Kernel = 1U << 2,
  Wand = 1U << 3,
  AZ = 1U << 4,
  AN = 1U << 5,
  AC = 1U << 6,
  AV = 1U << 7,
  BZ = 1U << 8,
  BN = 1U << 9,
  BV = 1U << 10,
  AVS = 1U << 12,
  BIS = 1U << 13,
  BVS = 1U << 14,
  BUS = 1U << 15,
  ExceptionCause = 15U << 16,
};
} // namespace status

/// Bits of MEMPROTECT, and of MEMSTATUS where the two agree.
namespace protect {
enum : uint32_t {
  PageFault = 1U << 2,
  MeshReads = 1U << 10,
  MeshRegisterWrites = 1U << 11,
  MeshMemoryWrites = 1U << 12,
  OnChipWrites = 1U << 13,
  OffChipWrites = 1U << 14,
  RaiseException = 1U << 15,
};
} // namespace protect

/// The integer flags, kept apart from STATUS as an ALU leaves them.
struct IntegerFlags {
  /// The last result, sign-extended: AZ if its low word is 0, AN if negative.
  /// The extra width lets a write to STATUS set both.
  int64_t Result = 1;
  /// 0 or 1. As bytes, they would stall the host when it reads them together.
  uint32_t Carry = 0, Overflow = 0;
  bool StickyOverflow = false;

  static constexpr uint32_t Mask =
      status::AZ | status::AN | status::AC | status::AV | status::AVS;

  bool zero() const { return static_cast<uint32_t>(Result) == 0; }
  bool negative() const { return Result < 0; }

  uint32_t toStatus() const {
    return zero() * status::AZ | negative() * status::AN | Carry * status::AC |
           Overflow * status::AV | StickyOverflow * status::AVS;
  }
  static IntegerFlags fromStatus(uint32_t Status) {
    return {(Status & status::AN ? INT64_MIN : 0) + !(Status & status::AZ),
            bool(Status & status::AC), bool(Status & status::AV),
            bool(Status & status::AVS)};
  }
};

std::string generalRegisterName(unsigned Number);
std::string specialRegisterName(uint32_t Offset);
/// The mapped offset of a general or special register, by its lower-case name.
std::optional<uint32_t> findRegister(std::string_view Name);

} // namespace eze::sim

#endif
