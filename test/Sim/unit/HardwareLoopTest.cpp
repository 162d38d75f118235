//===- HardwareLoopTest.cpp - Hardware loops and their conditions ---------===//

#include "Sim/Timing/Events.h"
#include "TestChip.h"
#include <gmock/gmock.h>

using namespace eze::sim;
using namespace eze::sim::test;
using testing::HasSubstr;

/// Where a body begins after setUp() and one more instruction.
static constexpr uint32_t Start = Origin + 40;

static Code setUp(uint32_t First, uint32_t Last, uint32_t Passes = 100) {
  return setSpecial(reg::LC, Passes) + setSpecial(reg::LS, First) +
         setSpecial(reg::LE, Last);
}

static Code additions(unsigned Count) { return repeat(Count, {add(0, 0, 1)}); }

static Code loop(const Code &Body, uint32_t Passes = 100) {
  return setUp(Start, Start + 4 * (Body.size() - 1), Passes) + Code{Gid} + Body;
}

/// The fault, which must be the same by blocks and by steps.
static std::string verdict(const Code &Program) {
  TestChip Steps(timed());
  bool Faults = Steps.run(Program) == Outcome::Faulted;
  EXPECT_EQ(faultOf(Program),
            Faults ? eze::debug::report(Steps.Sim) : "no fault");
  return faultOf(Program);
}

TEST(HardwareLoop, RunsItsBodyTheCountedTimes) {
  for (const ChipOptions &Options : {ChipOptions{}, timed()}) {
    TestChip T(Options);
    T.run(loop(additions(8)) + Code{add(1, 1, 1)});
    EXPECT_EQ(T.words(reg::R0, 2), (Code{800, 1}));
    EXPECT_EQ(T.at(reg::LC), 0U);
    EXPECT_EQ(T.count(event::BranchStall), 0U);
  }
}

TEST(HardwareLoop, NeedsAnEvenNumberOfInstructionsFromEightUp) {
  EXPECT_THAT(verdict(loop(additions(6))),
              HasSubstr("the hardware loop from 0x00000128 to 0x0000013c has 6 "
                        "instructions, not an even number from 8 up, at "
                        "0x0000013c"));
  EXPECT_THAT(verdict(loop(additions(9))), HasSubstr("has 9 instructions"));
  EXPECT_THAT(verdict(loop(additions(9), /*Passes=*/1)), HasSubstr("has 9"));
  EXPECT_EQ(verdict(loop(additions(10))), "no fault");
  EXPECT_EQ(verdict(loop(additions(100))), "no fault");
}

TEST(HardwareLoop, NeedsWideInstructions) {
  EXPECT_THAT(verdict(loop(additions(3) + Code{Gid} + additions(4))),
              HasSubstr("has a 16-bit instruction at 0x00000134"));
  EXPECT_THAT(verdict(loop(additions(7) + Code{Gid})),
              HasSubstr("has a 16-bit instruction at 0x00000144"));
}

TEST(HardwareLoop, NeedsItsEndsInPlace) {
  auto Between = [](uint32_t First, uint32_t Last) {
    return verdict(setUp(First, Last) + Code{Gid} + additions(12));
  };
  EXPECT_THAT(Between(Start + 4, Start + 32),
              HasSubstr("does not start at a multiple of 8"));
  EXPECT_THAT(Between(Start, Start + 30),
              HasSubstr("ends in the middle of an instruction"));
  EXPECT_THAT(Between(Start + 32, Start + 4),
              HasSubstr("ends before it starts"));
}

TEST(HardwareLoop, NeedsInterruptsDisabledOrMasked) {
  auto Masking = [](uint32_t Mask) {
    return verdict(Code{mov(1, Mask), movts(reg::IMask, 1)} +
                   setUp(Start + 8, Start + 36) + Code{Gie} + additions(8));
  };
  EXPECT_THAT(Masking(irq::All & ~(1U << irq::Timer0)),
              HasSubstr("runs with interrupt 3 enabled"));
  EXPECT_EQ(Masking(irq::All & ~(1U << irq::Sync)), "no fault");
}

TEST(HardwareLoop, IsCheckedEachTimeItIsSetUp) {
  Code First = loop(additions(8));
  uint32_t Second = Start + 4 * First.size();
  EXPECT_THAT(
      verdict(First + setUp(Second, Second + 12) + Code{Gid} + additions(4)),
      HasSubstr("has 4 instructions"));
}

TEST(HardwareLoop, IsNoLoopWithoutACountOrUntilItsEnd) {
  EXPECT_EQ(verdict(loop(additions(3), /*Passes=*/0)), "no fault");
  EXPECT_EQ(verdict(setUp(Data + 2, Data) + additions(8)), "no fault");
}
