//===- CoreTest.cpp - Decoding, memory, loops and faults ------------------===//

#include "Sim/Core/Registers.h"
#include "Sim/Timing/Events.h"
#include "TestChip.h"
#include <gmock/gmock.h>
#include <random>

using namespace eze::sim;
using namespace eze::sim::test;
using testing::HasSubstr;

TEST(Decoder, ReadsBothWidths) {
  const std::pair<uint32_t, const char *> Known[] = {
      {0x2A13, "add r1,r2,#-4"},
      {0x010028CC, "ldr r1,[r2,#-1]"},
      {0x020024DC, "str r1,[r1],#1"},
      {0x20323D0B, "mov r9,#0x3e8"},
      {0x1122268B, "movt r1,#0x1234"},
      {0x0032251F, "movfs r1,coreid"},
      {0x0402210F, "movts iret,r1"},
      {0x29A7, "fmul r1,r2,r3"},
      {0x0402194F, "rts"},
      {0xFE10, "bne 0xfc"},
      {0x0FE2, "trap 3"},
      {0x001029ED, ".word 0x001029ed"},
      {0x001049ED, ".word 0x001049ed"},
      {0x001089ED, "ldrd r4,[r2],-r3"}};
  for (auto [Bits, Text] : Known)
    EXPECT_EQ(disassemble(decode(Bits, 0x100)), Text);
  EXPECT_EQ(disassemble(decode(0x29A7, 0), /*IntegerMode=*/true),
            "imul r1,r2,r3");
}

TEST(Memory, NarrowLoadsExtendWithZeros) {
  TestChip T;
  T.put(Data, {0x84838281, 0x88878685});
  T.run({mov(9, Data + 8), ldr(0, 9, -1, Byte), ldr(1, 9, -3, Half),
         ldr(2, 9, -1, Pair)});
  EXPECT_EQ(T.words(reg::R0, 4), (Code{0x88, 0x8483, 0x84838281, 0x88878685}));
}

TEST(Memory, PostModifyAccessesFirstAndThenMoves) {
  TestChip T;
  T.run({mov(1, Data), postModify(str(1, 1, 2)),
         postModify(str(1, 1, -1, Byte))});
  EXPECT_EQ(T.words(Data, 3), (Code{Data, 0, 8}));
  EXPECT_EQ(T.r(1), Data + 7);
}

TEST(Memory, TheCoreReachesItselfAndTheDramByGlobalAddresses) {
  TestChip T;
  T.run(set(1, T.global(Data)) + set(2, DramBase + DramSize - 4) +
        set(3, T.global(reg::Id)) + Code{ldr(0, 3), str(0, 1), str(0, 2)});
  EXPECT_EQ(T.at(Data), 0x808U);
  EXPECT_EQ(T.at(DramBase + DramSize - 4), 0x808U);
}

TEST(Memory, CodeRunsFromTheDram) {
  TestChip T;
  T.put(DramBase, {mov(0, 42), jr(2)});
  T.run(set(1, DramBase) + Code{mov(2, Origin + 16), jr(1)});
  EXPECT_EQ(T.Sim.exitCode(0x808), 42);
}

TEST(Memory, LocalMemoryCanBeLarger) {
  TestChip T({1, 1, 896 * 1024});
  EXPECT_EQ(T.run(set(1, 896 * 1024 - 4) + Code{str(1, 1), ldr(0, 1)}),
            Outcome::Finished);
  EXPECT_EQ(T.r(0), 896U * 1024 - 4);
}

TEST(Memory, AProtectedPageRefusesStoresAndInterrupts) {
  TestChip T;
  T.attach(irq::MemoryFault, {movfs(5, reg::MemStatus), Rti});
  T.run(setSpecial(reg::MemProtect, 1 << (Data >> 12)) +
        Code{mov(1, Data), str(1, 1), str(1, 1, -1)});
  EXPECT_EQ(T.words(Data - 4, 2), (Code{Data, 0}));
  EXPECT_EQ(T.r(5), protect::PageFault);
}

TEST(CodeCache, AStoreChangesALaterInstructionOfItsOwnBlock) {
  TestChip T;
  T.run(set(1, mov(0, 2)) + Code{mov(2, Origin + 16), str(1, 2), mov(0, 1)});
  EXPECT_EQ(T.r(0), 2U);
}

TEST(CodeCache, AByteStoreChangesALoopThatHasRun) {
  // The first pass makes the add's upper immediate bits 1, which adds 8.
  TestChip T;
  T.run({mov(1, 3), mov(2, Origin + 12), mov(3, 1), add(0, 0, 1),
         str(3, 2, 2, Byte), sub(1, 1, 1), branch(-3, Ne)});
  EXPECT_EQ(T.r(0), 1U + 9 + 9);
}

TEST(CodeCache, TheHostChangesCodeBetweenRuns) {
  TestChip T;
  T.start({add(0, 0, 1), branch(-1)});
  EXPECT_EQ(T.Sim.run(1000), Outcome::OutOfTime);
  T.put(Origin + 4, {Exit});
  EXPECT_EQ(T.Sim.run(1000), Outcome::Finished);
}

TEST(CodeCache, BlocksAndStepsAgreeOnRandomPrograms) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937 Random(1);
  auto Any = [&](unsigned Bound) -> unsigned { return Random() % Bound; };
  for (unsigned Trial = 0; Trial < 50; ++Trial) {
    Code Program{mov(20, Data)};
    for (unsigned Register = 0; Register < 8; ++Register)
      Program = Program + set(Register, Random());
    for (unsigned Count = 0; Count < 300; ++Count) {
      auto Size = Width(Any(4) << 5);
      const uint32_t Choices[] = {
          alu(Opcode(Any(8)), Any(8), Any(8), Any(8)),
          fpu(Opcode(unsigned(Opcode::FAdd) + Any(8)), Any(8), Any(8), Any(8)),
          add(Any(8), Any(8), int(Any(2048)) - 1024),
          movIf(Condition(Any(15)), Any(8), Any(8)),
          branch(2, Condition(Any(15))),
          ldr(2 * Any(4), 20, Any(8), Size),
          str(2 * Any(4), 20, Any(8), Size)};
      Program.push_back(Choices[Any(std::size(Choices))]);
    }
    Program.push_back(Exit);
    TestChip Blocks, Steps(timed());
    ASSERT_EQ(Blocks.run(Program), Outcome::Finished);
    Steps.run(Program);
    EXPECT_EQ(Blocks.words(reg::R0, 64), Steps.words(reg::R0, 64));
    EXPECT_EQ(Blocks.words(Data, 16), Steps.words(Data, 16));
    EXPECT_EQ(Blocks.at(reg::Status), Steps.at(reg::Status));
    EXPECT_EQ(Blocks.Sim.instructions(), Steps.Sim.instructions());
  }
}

TEST(Limit, StopsAtExactlyTheCyclesGiven) {
  TestChip T;
  T.start(repeat(6, {add(0, 0, 1)}) + Code{branch(-6)});
  EXPECT_EQ(T.Sim.run(7003), Outcome::OutOfTime);
  EXPECT_EQ(T.r(0), 6003U);
}

TEST(Fault, NamesTheCoreTheCauseAndThePlace) {
  EXPECT_THAT(faultOf({mov(1, Data + 4), ldr(2, 1, 0, Pair)}),
              HasSubstr("core 0,0 (0x808): misaligned 8-byte load from address "
                        "0x00004004, at 0x00000104"));
}

TEST(Fault, Accesses) {
  EXPECT_THAT(faultOf({mov(1, 1), str(2, 1, 0, Half)}),
              HasSubstr("misaligned 2-byte store"));
  EXPECT_THAT(faultOf({mov(1, 0x8000), ldr(2, 1)}),
              HasSubstr("load from unmapped address 0x00008000"));
  EXPECT_THAT(faultOf(set(1, 0x80900000) + Code{str(2, 1)}),
              HasSubstr("store to unmapped address 0x80900000"));
  EXPECT_THAT(faultOf(set(1, DramBase + DramSize) + Code{ldr(2, 1)}),
              HasSubstr("unmapped"));
  EXPECT_THAT(faultOf(set(1, reg::LC) + Code{ldr(2, 1, 0, Byte)}),
              HasSubstr("takes only words"));
  EXPECT_THAT(faultOf({mov(1, Data), testset(2, 1, 0)}),
              HasSubstr("not the global address"));
  EXPECT_THAT(faultOf(set(1, DramBase) + Code{testset(2, 1, 0)}),
              HasSubstr("not the global address"));
}

TEST(Fault, Fetches) {
  EXPECT_THAT(faultOf({mov(1, 0x201), jr(1)}),
              HasSubstr("fetch from misaligned"));
  EXPECT_THAT(faultOf({mov(1, 0x8000), jr(1)}),
              HasSubstr("fetch from unmapped"));
  EXPECT_THAT(
      faultOf({mov(1, 0x7FFC), mov(2, 0x000B), str(2, 1, 1, Half), jr(1)}),
      HasSubstr("fetch from unmapped address 0x00008000, at 0x00007ffe"));
}

TEST(Fault, Instructions) {
  EXPECT_THAT(faultOf({0xFFFFFFFF}), HasSubstr("unknown opcode 0xffffffff"));
  EXPECT_THAT(faultOf({postModify(ldr(1, 1, 1))}), HasSubstr("unknown opcode"));
  EXPECT_THAT(faultOf({Unimpl}), HasSubstr("unimpl"));
  EXPECT_THAT(faultOf({trap(8)}), HasSubstr("unknown trap 8"));
  for (Opcode Op : {Opcode::Float, Opcode::Fix, Opcode::FAbs})
    EXPECT_THAT(faultOf(setSpecial(reg::Config, config::IntegerMode) +
                        Code{fpu(Op, 0, 1)}),
                HasSubstr("r0,r1' in integer mode"));
}

TEST(Fault, LastsUntilTheCoreIsReset) {
  TestChip T;
  T.run({Unimpl});
  EXPECT_EQ(T.Sim.run(), Outcome::Faulted);
  T.Sim.resetCore(0x808);
  EXPECT_EQ(T.run({mov(0, 0)}), Outcome::Finished);
}

TEST(Fault, HasABacktraceWithoutTheCallsThatReturned) {
  EXPECT_THAT(faultOf({branch(3, Link), branch(3, Link), Exit, jr(LR),
                       branch(1, Link), Unimpl}),
              testing::EndsWith(
                  "  #0  0x00000114\n  #1  0x00000110\n  #2  0x00000104\n"));
}
