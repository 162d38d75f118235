//===- Fpu.cpp - Floating-point arithmetic --------------------------------===//
//
// Everything is computed in the host's double, where a product of floats is
// exact. A sum is rounded to odd, which keeps enough of what was lost for the
// rounding to float to be right in either mode. So the host's own rounding mode
// never changes.
//
//===----------------------------------------------------------------------===//

#include "Sim/Core/Fpu.h"
#include "Device/Bytes.h"
#include "Sim/Core/Registers.h"
#include <cfloat>
#include <cmath>

using namespace eze::sim;

static constexpr uint32_t SignBit = 0x80000000, Infinity = 0x7F800000,
                          QuietNaN = 0x7FC00000, SmallestNormal = 0x00800000;

static bool isNaN(uint32_t Bits) { return (Bits & ~SignBit) > Infinity; }

static uint32_t flushDenormal(uint32_t Bits) {
  return (Bits & Infinity) ? Bits : Bits & SignBit;
}

static double widen(uint32_t Bits) {
  return bitCast<float>(flushDenormal(Bits));
}

static FpuResult floatResult(uint32_t Bits, uint32_t Flags = 0) {
  return {Bits, Flags | ((Bits & ~SignBit) == 0) * status::BZ |
                    (Bits >> 31) * status::BN};
}

static FpuResult integerResult(uint32_t Value, uint32_t Flags = 0) {
  return {Value,
          Flags | (Value == 0) * status::BZ | (Value >> 31) * status::BN};
}

static double addRoundingToOdd(double A, double B) {
  double Sum = A + B;
  // Knuth's two-sum: exactly what the addition dropped.
  double FromB = Sum - A;
  double Lost = (A - (Sum - FromB)) + (B - FromB);
  if (Lost == 0 || !std::isfinite(Sum))
    return Sum;
  bool RoundedAway = (Lost < 0) != (Sum < 0);
  return bitCast<double>((bitCast<uint64_t>(Sum) - RoundedAway) | 1);
}

static FpuResult narrow(double Value, bool Truncate) {
  constexpr uint64_t ExtraBits = (1U << (DBL_MANT_DIG - FLT_MANT_DIG)) - 1;
  if (std::isnan(Value))
    return floatResult(QuietNaN, status::BIS);
  if (Truncate)
    Value = bitCast<double>(bitCast<uint64_t>(Value) & ~ExtraBits);
  auto Bits = bitCast<uint32_t>(static_cast<float>(Value));
  uint32_t Magnitude = Bits & ~SignBit;
  if (Magnitude == Infinity && !std::isinf(Value))
    return floatResult(Bits - Truncate, status::BV | status::BVS);
  bool Tiny =
      Truncate ? std::fabs(Value) < FLT_MIN : Magnitude < SmallestNormal;
  if (Tiny && Value != 0)
    return floatResult(Bits & SignBit, status::BUS);
  return floatResult(Bits);
}

static FpuResult toInteger(uint32_t Bits, bool Truncate) {
  if (isNaN(Bits))
    return integerResult(UINT32_MAX, status::BIS);
  double Value = Truncate ? widen(Bits) : std::nearbyint(widen(Bits));
  if (Value >= INT32_MAX)
    return integerResult(INT32_MAX);
  return integerResult(Value <= INT32_MIN ? INT32_MIN
                                          : static_cast<int32_t>(Value));
}

static double arithmetic(Opcode Op, double D, double N, double M) {
  switch (Op) {
  case Opcode::FAdd:
    return addRoundingToOdd(N, M);
  case Opcode::FSub:
    return addRoundingToOdd(N, -M);
  case Opcode::FMul:
    return N * M;
  case Opcode::FMAdd:
    return addRoundingToOdd(D, N * M);
  default:
    return addRoundingToOdd(D, -(N * M));
  }
}

FpuResult eze::sim::computeFloat(Opcode Op, uint32_t D, uint32_t N, uint32_t M,
                                 bool Truncate) {
  if (Op == Opcode::Float)
    return narrow(static_cast<int32_t>(N), Truncate);
  if (Op == Opcode::Fix)
    return toInteger(N, Truncate);
  if (Op == Opcode::FAbs)
    return floatResult(flushDenormal(N) & ~SignBit, isNaN(N) * status::BIS);

  if (Op < Opcode::FMAdd)
    D = 0;
  if (isNaN(D) || isNaN(N) || isNaN(M))
    return floatResult(QuietNaN | ((D ^ N ^ M) & SignBit), status::BIS);
  return narrow(arithmetic(Op, widen(D), widen(N), widen(M)), Truncate);
}
