//===- Encoding.h - Instructions for tests ----------------------*- C++ -*-===//
//
// Just enough of an assembler for these tests to need no toolchain. Everything
// is 32 bits, so that instruction k of a program is at Origin + 4k; the
// instructions that exist only in 16 bits are padded with a nop.
//
//===----------------------------------------------------------------------===//

#ifndef EZE_TEST_SIM_UNIT_ENCODING_H
#define EZE_TEST_SIM_UNIT_ENCODING_H

#include "ABI/AddressSpace.h"
#include "Sim/Core/Instruction.h"
#include <vector>

namespace eze::sim::test {

using Code = std::vector<uint32_t>;

inline Code operator+(Code A, const Code &B) {
  A.insert(A.end(), B.begin(), B.end());
  return A;
}

inline Code repeat(unsigned Times, const Code &Body) {
  Code All;
  for (; Times > 0; --Times)
    All.insert(All.end(), Body.begin(), Body.end());
  return All;
}

constexpr uint32_t registers(unsigned D, unsigned N = 0, unsigned M = 0) {
  return (D & 7) << 13 | (D >> 3) << 29 | (N & 7) << 10 | (N >> 3) << 26 |
         (M & 7) << 7 | (M >> 3) << 23;
}
constexpr uint32_t imm11(uint32_t I) {
  return (I & 7) << 7 | (I >> 3 & 255) << 16;
}
constexpr uint32_t imm16(uint32_t I) {
  return (I & 255) << 5 | (I >> 8 & 255) << 20;
}

constexpr uint32_t alu(Opcode Op, unsigned D, unsigned N, unsigned M) {
  return 0x000A000F | unsigned(Op) << 4 | registers(D, N, M);
}
constexpr uint32_t fpu(Opcode Op, unsigned D, unsigned N, unsigned M = 0) {
  return 0x0007000F | (unsigned(Op) - unsigned(Opcode::FAdd)) << 4 |
         registers(D, N, M);
}
constexpr uint32_t fadd(unsigned D, unsigned N, unsigned M) {
  return fpu(Opcode::FAdd, D, N, M);
}
constexpr uint32_t add(unsigned D, unsigned N, int I) {
  return 0x1B | registers(D, N) | imm11(I);
}
constexpr uint32_t sub(unsigned D, unsigned N, int I) {
  return 0x3B | registers(D, N) | imm11(I);
}
constexpr uint32_t bitr(unsigned D, unsigned N) {
  return 0x000E001F | registers(D, N);
}
constexpr uint32_t mov(unsigned D, uint32_t I) {
  return 0x0002000B | registers(D) | imm16(I);
}
constexpr uint32_t movIf(Condition Cond, unsigned D, unsigned N) {
  return 0x0002000F | Cond << 4 | registers(D, N);
}
/// Two instructions.
inline Code set(unsigned D, uint32_t Value) {
  return {mov(D, Value), mov(D, Value >> 16) | 1U << 28};
}

enum Width : uint32_t { Byte = 0x00, Half = 0x20, Word = 0x40, Pair = 0x60 };
/// \p Index counts elements.
constexpr uint32_t ldr(unsigned D, unsigned N, int Index = 0, Width W = Word) {
  return 0x0C | W | registers(D, N) |
         (Index < 0 ? imm11(-Index) | 1U << 24 : imm11(Index));
}
constexpr uint32_t str(unsigned D, unsigned N, int Index = 0, Width W = Word) {
  return ldr(D, N, Index, W) | 0x10;
}
constexpr uint32_t postModify(uint32_t Access) { return Access | 1U << 25; }
constexpr uint32_t testset(unsigned D, unsigned N, unsigned M) {
  return 0x00200049 | registers(D, N, M);
}

constexpr uint32_t movts(uint32_t Special, unsigned D) {
  return 0x0002010F | registers(D, Special / 4 % 64) |
         (Special - reg::Config) / 0x100 << 20;
}
constexpr uint32_t movfs(unsigned D, uint32_t Special) {
  return movts(Special, D) | 0x10;
}
/// Three instructions, which use r63.
inline Code setSpecial(uint32_t Special, uint32_t Value) {
  return set(63, Value) + Code{movts(Special, 63)};
}

/// \p Distance counts instructions, from the branch itself.
constexpr uint32_t branch(int Distance, Condition Cond = Always) {
  return 0x08 | Cond << 4 | uint32_t(2 * Distance) << 8;
}
constexpr uint32_t jr(unsigned N) { return 0x0002014F | registers(0, N); }

constexpr uint32_t padded(uint16_t Narrow) { return Narrow | 0x01A2U << 16; }
constexpr uint32_t trap(unsigned Number) {
  return padded(0x03E2 | Number << 10);
}
inline constexpr uint32_t Exit = trap(3), Wand = padded(0x0182),
                          Gie = padded(0x0192), Gid = padded(0x0392),
                          Idle = padded(0x01B2), Bkpt = padded(0x01C2),
                          Rti = padded(0x01D2), Swi = padded(0x01E2),
                          Sync = padded(0x01F2), Unimpl = 0x000F000F;

} // namespace eze::sim::test

#endif
