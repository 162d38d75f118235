//===- ArithmeticTest.cpp - Results and flags -----------------------------===//

#include "Device/Bytes.h"
#include "Sim/Core/Fpu.h"
#include "Sim/Core/Registers.h"
#include "TestChip.h"
#include <cfenv>
#include <cmath>
#include <fstream>
#include <gtest/gtest.h>
#include <map>
#include <random>

using namespace eze::sim;
using namespace eze::sim::test;

static uint32_t encode(std::string Name) {
  static const std::map<std::string, Opcode> Integer = {
      {"add", Opcode::Add}, {"sub", Opcode::Sub}, {"and", Opcode::And},
      {"orr", Opcode::Orr}, {"eor", Opcode::Eor}, {"lsl", Opcode::Lsl},
      {"lsr", Opcode::Lsr}, {"asr", Opcode::Asr}};
  static const std::map<std::string, Opcode> Float = {
      {"fadd", Opcode::FAdd},   {"fsub", Opcode::FSub},
      {"fmul", Opcode::FMul},   {"fmadd", Opcode::FMAdd},
      {"fmsub", Opcode::FMSub}, {"float", Opcode::Float},
      {"fix", Opcode::Fix},     {"fabs", Opcode::FAbs}};
  if (Name == "bitr")
    return bitr(0, 1);
  if (Integer.count(Name))
    return alu(Integer.at(Name), 0, 1, 2);
  Name[0] = 'f';
  return fpu(Float.at(Name), 0, 1, 2);
}

/// Runs a row of results.tsv, and returns its last three columns.
static Code replay(TestChip &T, uint32_t Encoded, const Code &Inputs) {
  Code Program = setSpecial(reg::Config, Inputs[0]) + set(1, Inputs[1]) +
                 set(2, Inputs[2]) + set(0, Inputs[3]) +
                 Code{mov(4, 1), Encoded, movfs(3, reg::Status)};
  for (unsigned Cond = 0; Cond < Always; ++Cond)
    Program =
        Program + Code{mov(16 + Cond, 0), movIf(Condition(Cond), 16 + Cond, 4)};
  T.run(Program);
  uint32_t Conditions = 0;
  for (unsigned Cond = 0; Cond < Always; ++Cond)
    Conditions |= T.r(16 + Cond) << Cond;
  return {T.r(0), T.r(3) & 0xFFF0, Conditions};
}

TEST(Arithmetic, ReproducesAdaptevasSimulator) {
  std::ifstream Table(EZE_SHARED_DIR "/epiphany/results.tsv");
  if (!Table)
    GTEST_SKIP() << "no results.tsv in " EZE_SHARED_DIR;
  // The first runs blocks, and the second single steps.
  TestChip Plain, Timed(timed());
  unsigned Rows = 0;
  for (std::string Line; std::getline(Table, Line);) {
    std::istringstream Columns(Line);
    std::string Name;
    Code Inputs(4), Expected(3);
    Columns >> Name >> std::hex;
    if (Name == "#" || Name == "op")
      continue;
    for (Code *Group : {&Inputs, &Expected})
      for (uint32_t &Value : *Group)
        Columns >> Value;
    EXPECT_EQ(replay(Plain, encode(Name), Inputs), Expected) << Line;
    EXPECT_EQ(replay(Timed, encode(Name), Inputs), Expected) << Line;
    ++Rows;
  }
  EXPECT_EQ(Rows, 1601U);
}

/// Through volatiles, so that it happens in the rounding mode of the moment.
static float onHost(Opcode Op, float D, float N, float M, bool Truncate) {
  volatile float VD = D, VN = N, VM = M;
  std::fesetround(Truncate ? FE_TOWARDZERO : FE_TONEAREST);
  volatile float Result = Op == Opcode::FAdd    ? VN + VM
                          : Op == Opcode::FSub  ? VN - VM
                          : Op == Opcode::FMul  ? VN * VM
                          : Op == Opcode::FMAdd ? std::fma(VN, VM, VD)
                                                : std::fma(-VN, VM, VD);
  std::fesetround(FE_TONEAREST);
  return std::fpclassify(Result) == FP_SUBNORMAL ? std::copysign(0.F, Result)
                                                 : Result;
}

TEST(Arithmetic, FloatsAgreeWithTheHostInBothRoundingModes) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937 Random(1);
  auto Operand = [&] {
    // Short fractions and near exponents make ties and cancellation common.
    uint32_t Exponent = Random() % 2 ? 1 + Random() % 254 : 110 + Random() % 32;
    return uint32_t(Random() & 0x807FFFFF & ~0U << Random() % 24) | Exponent
                                                                        << 23;
  };
  for (unsigned Trial = 0; Trial < 1000000; ++Trial) {
    auto Op = Opcode(unsigned(Opcode::FAdd) + Trial % 5);
    bool Truncate = Trial % 2;
    uint32_t D = Operand(), N = Operand(), M = Operand();
    float Expected = onHost(Op, bitCast<float>(D), bitCast<float>(N),
                            bitCast<float>(M), Truncate);
    ASSERT_EQ(computeFloat(Op, D, N, M, Truncate).Value,
              bitCast<uint32_t>(Expected))
        << "trial " << Trial << std::hex << ": " << D << " " << N << " " << M;
  }
}

TEST(Arithmetic, NaNsFollowTheManual) {
  FpuResult Sum = computeFloat(Opcode::FAdd, 0, 0x7F800001, 0xBF800000, false);
  EXPECT_EQ(Sum.Value, 0xFFC00000);
  EXPECT_TRUE(Sum.Flags & status::BIS);
  EXPECT_EQ(computeFloat(Opcode::FSub, 0, 0x7F800000, 0x7F800000, false).Value,
            0x7FC00000U);
  EXPECT_EQ(computeFloat(Opcode::Fix, 0, 0x7FC00000, 0, false).Value,
            0xFFFFFFFF);
}

TEST(Arithmetic, FixRoundsTiesToEvenAndSaturates) {
  auto Fix = [](float X) {
    return computeFloat(Opcode::Fix, 0, bitCast<uint32_t>(X), 0, false).Value;
  };
  EXPECT_EQ(Fix(2.5F), 2U);
  EXPECT_EQ(Fix(3.5F), 4U);
  EXPECT_EQ(Fix(2147483648.F), 0x7FFFFFFFU);
  EXPECT_EQ(Fix(-1e20F), 0x80000000);
}

TEST(Arithmetic, StatusHoldsAnyFlagsWrittenToIt) {
  TestChip T;
  for (uint32_t Flags = 0; Flags < 0x10000; Flags += 0x110) {
    T.run(setSpecial(reg::Status, Flags) + Code{movfs(0, reg::Status)});
    ASSERT_EQ(T.r(0), Flags | status::Active);
  }
}

TEST(Arithmetic, OverflowSticksUntilStatusIsWritten) {
  TestChip T;
  T.run(set(1, 0x7FFFFFFF) +
        Code{add(2, 1, 1), sub(2, 1, 1), movfs(0, reg::Status)});
  EXPECT_EQ(T.r(0) & (status::AV | status::AVS), status::AVS);
}
