//===- TimingTest.cpp - Each rule of the cycle model ----------------------===//

#include "Descriptor.h"
#include "Sim/Machine.h"
#include "Sim/Timing/Events.h"
#include <gtest/gtest.h>

using namespace eze::sim;
using namespace eze::sim::test;

/// What \p Body adds to a run. r9 points to data in another bank than the code.
static uint64_t cost(const Code &Body, const Code &Setup = {},
                     ChipOptions Options = timed()) {
  Code Before = Code{mov(9, Data)} + Setup + Code{Gid};
  TestChip With(Options), Without(Options);
  EXPECT_EQ(With.run(Before + Body), Outcome::Finished);
  Without.run(Before);
  return With.count(event::Clock) - Without.count(event::Clock);
}

/// From the issue of one to that of the other.
static uint64_t latency(uint32_t Producer, uint32_t Consumer,
                        uint32_t Config = 0) {
  return cost({Producer, Consumer}, setSpecial(reg::Config, Config)) - 1;
}

TEST(Issue, EachUnitTakesOneInstructionACycle) {
  EXPECT_EQ(cost(repeat(10, {add(1, 1, 1)})), 10U);
  EXPECT_EQ(cost({fadd(1, 0, 0), fadd(2, 0, 0), fadd(3, 0, 0)}), 3U);
  EXPECT_EQ(cost({ldr(1, 9), add(2, 2, 1), str(3, 9)}), 3U);
}

TEST(Issue, TheFpuPairsWithIntegersAndMemoryInEitherOrder) {
  for (uint32_t Other : {add(2, 2, 1), mov(2, 1), ldr(2, 9), str(2, 9)}) {
    EXPECT_EQ(cost({fadd(1, 0, 0), Other}), 1U);
    EXPECT_EQ(cost({Other, fadd(1, 0, 0)}), 1U);
  }
  EXPECT_EQ(cost({fadd(1, 0, 0), add(2, 2, 1), fadd(3, 0, 0)}), 2U);
}

TEST(Issue, ASecondInstructionMayNotTouchWhatTheFirstWrites) {
  EXPECT_GT(cost({mov(1, 1), fadd(2, 1, 1)}), 1U);
  EXPECT_GT(cost({mov(1, 1), fadd(1, 2, 2)}), 1U);
  EXPECT_EQ(cost({fadd(2, 1, 1), mov(1, 1)}), 1U);
}

TEST(Issue, ControlInstructionsGoAlone) {
  EXPECT_EQ(cost({fadd(1, 0, 0), movfs(2, reg::LC)}), 2U);
  EXPECT_EQ(cost({fadd(1, 0, 0), branch(1, Eq)}), 2U);
}

TEST(Latency, OfIntegers) {
  EXPECT_EQ(latency(mov(1, Data), ldr(2, 1)), 1U);
  EXPECT_EQ(latency(add(1, 1, 1), str(1, 9)), 1U);
  EXPECT_EQ(latency(add(1, 1, 1), movIf(Eq, 2, 3)), 1U);
  EXPECT_EQ(latency(add(1, 1, 1), fadd(2, 1, 1)), 2U);
  EXPECT_EQ(latency(postModify(ldr(1, 9, 1)), ldr(2, 9)), 1U);
}

TEST(Latency, OfLoads) {
  EXPECT_EQ(latency(ldr(1, 9), add(2, 1, 1)), 2U);
  EXPECT_EQ(latency(ldr(1, 9), str(1, 9)), 2U);
  EXPECT_EQ(latency(ldr(2, 9, 0, Pair), fadd(4, 3, 3)), 3U);
}

TEST(Latency, OfTheFpuIsOneLessWhenTruncating) {
  for (uint32_t Config :
       {0U, uint32_t(config::Truncate), uint32_t(config::IntegerMode)}) {
    unsigned Rounding = Config != config::Truncate;
    EXPECT_EQ(latency(fadd(1, 0, 0), add(2, 1, 1), Config), 4 + Rounding);
    EXPECT_EQ(latency(fadd(1, 0, 0), str(1, 9), Config), 3 + Rounding);
    EXPECT_EQ(latency(fadd(1, 0, 0), fpu(Opcode::FMAdd, 1, 0, 0), Config),
              4 + Rounding);
    EXPECT_EQ(latency(fadd(1, 0, 0), branch(1, FloatNe), Config), 4 + Rounding);
    EXPECT_EQ(latency(fadd(1, 0, 0), mov(1, 0), Config), 4 + Rounding);
  }
}

TEST(Latency, NarrowLoadsCostTwoMoreEvenIfUnused) {
  EXPECT_EQ(cost({ldr(1, 9, 0, Byte), ldr(2, 9, 0, Half)}), 6U);
  EXPECT_EQ(cost({str(1, 9, 0, Byte), str(2, 9, 0, Half)}), 2U);
}

TEST(Branch, CostsFourIfTaken) {
  EXPECT_EQ(cost({branch(1, Eq)}), 1U);
  EXPECT_EQ(cost({branch(1, Ne)}), 4U);
  EXPECT_EQ(cost({branch(1, Link)}), 4U);
  EXPECT_EQ(cost({jr(1)}, {mov(1, Origin + 16)}), 4U);
}

TEST(Branch, CostsOneMoreToAWideInstructionAcrossTwoLines) {
  // A branch to its own address plus 6, where a mov is followed by a nop.
  const Code Body{0x000003E8, mov(1, 0) << 16, padded(mov(1, 0) >> 16)};
  EXPECT_EQ(cost(Body), 4U + 1 + 2);
  EXPECT_EQ(cost(Body, {mov(2, 0)}), 4U + 2);
}

TEST(Branch, EnteringAnInterruptCostsThree) {
  TestChip T(timed());
  T.put(4 * irq::User, {Exit});
  T.run(setSpecial(reg::ILatSet, 1 << irq::User));
  EXPECT_EQ(T.count(event::BranchStall), 3U);
}

TEST(Bank, DataBesideTheCodeStarvesFetch) {
  Code Loads = repeat(100, {ldr(1, 9), ldr(2, 9)});
  EXPECT_EQ(cost(Loads), 200U);
  EXPECT_NEAR(cost(Loads, {mov(9, 0x1800)}), 300, 3);
}

TEST(Bank, NarrowCodeSuffersLess) {
  constexpr uint32_t TwoNarrowLoads = 0x44442444 | 0x18001800;
  EXPECT_NEAR(cost(repeat(100, {TwoNarrowLoads}), {mov(7, 0x1800)}), 250, 3);
}

TEST(Bank, IncomingWritesGoBeforeLoads) {
  for (uint32_t Target : {Data, Data + 0x2000}) {
    TestChip T(timed(1, 2));
    T.start(set(1, T.global(Target)) + repeat(100, {str(0, 1)}) + Code{Exit},
            1);
    T.run(Code{mov(9, Data)} + repeat(150, {ldr(1, 9), ldr(2, 9)}));
    EXPECT_NEAR(T.count(event::BankStall), Target == Data ? 100 : 0, 5);
  }
}

TEST(Network, ALoadWaitsThirteenCyclesAndThreeAHop) {
  TestChip T(timed(4, 4));
  EXPECT_EQ(cost({ldr(1, 8)}, set(8, T.global(Data, 1)), timed(4, 4)),
            1U + 13 + 3);
  EXPECT_EQ(cost({ldr(1, 8)}, set(8, T.global(Data, 15)), timed(4, 4)),
            1U + 13 + 18);
  EXPECT_EQ(cost({ldr(1, 8)}, set(8, DramBase)), 1U + 600);
}

TEST(Network, ACoreTakesOneReadRequestInEightCycles) {
  TestChip T(timed(4, 4));
  for (unsigned Core = 1; Core < 16; ++Core)
    T.start(set(8, T.global(Data, 0)) + repeat(100, {ldr(1, 8)}) + Code{Exit},
            Core);
  T.run({});
  EXPECT_NEAR(T.Sim.cycles(), 15 * 100 * 8, 50);
}

/// What a monitor at core \p Router counts while core 0 of 3 x 3 writes to the
/// last core five times, and reads from it once.
static uint64_t monitored(unsigned Router, uint32_t Event) {
  TestChip T(timed(3, 3));
  T.put(T.global(reg::MeshConfig, Router), {Event << 4});
  T.put(T.global(reg::Timer0, Router), {1000});
  T.put(T.global(reg::Config, Router), {event::MeshMonitor1 << 4});
  T.run(set(8, T.global(Data, 8)) + repeat(5, {str(0, 8)}) + Code{ldr(1, 8)});
  return 1000 - T.at(reg::Timer0, Router);
}

TEST(Network, AMonitorCountsWhatEntersItsRouter) {
  enum : uint32_t { AnyWait = 2, South = 10, North, West, East, Own, Any };
  EXPECT_EQ(monitored(0, Own), 5U);
  EXPECT_EQ(monitored(2, West), 5U);
  EXPECT_EQ(monitored(2, North), 0U);
  EXPECT_EQ(monitored(5, North), 5U);
  EXPECT_EQ(monitored(6, East), 1U);
  EXPECT_EQ(monitored(3, South), 1U);
  EXPECT_EQ(monitored(8, Any), 6U);
  EXPECT_EQ(monitored(4, Any), 0U);
  EXPECT_EQ(monitored(8, AnyWait), 0U);
}

TEST(Network, StoresArePosted) {
  TestChip T(timed(4, 4));
  EXPECT_EQ(cost(repeat(50, {str(0, 8, 0, Pair)}), set(8, T.global(Data, 15)),
                 timed(4, 4)),
            50U);
}

/// The cycles in which each of two cores of 2 x 4 writes 1,000 words to another.
static uint64_t twoStreams(unsigned From, unsigned To, unsigned OtherTo) {
  TestChip T(timed(2, 4));
  auto Stream = [&](unsigned Core) {
    return set(8, T.global(Data, Core)) + repeat(1000, {str(0, 8)});
  };
  T.start(Stream(To) + Code{Exit}, From);
  T.run(Stream(OtherTo));
  return T.Sim.cycles();
}

TEST(Network, ALinkCarriesOneWriteACycleEachWay) {
  EXPECT_NEAR(twoStreams(1, 3, 2), 2000, 30);
  EXPECT_NEAR(twoStreams(2, 1, 3), 1000, 30);
  EXPECT_NEAR(twoStreams(4, 7, 3), 1000, 30);
  // The row comes first, so these meet in the top row.
  EXPECT_NEAR(twoStreams(1, 2, 7), 2000, 30);
}

TEST(Network, AWriteTakesOneAndAHalfCyclesAHop) {
  auto Arrival = [](unsigned Core) {
    TestChip T(timed(32, 1));
    T.start(set(1, T.global(Data, Core)) + Code{str(1, 1), Idle});
    while (T.at(Data, Core) == 0)
      T.Sim.run(1);
    return T.Sim.cycles();
  };
  EXPECT_EQ(Arrival(30) - Arrival(10), 30U);
}

TEST(Network, TheDramTakesAscendingPairsFastest) {
  EXPECT_NEAR(
      cost(repeat(100, {postModify(str(0, 8, 1, Pair))}), set(8, DramBase)),
      1600, 32);
  EXPECT_NEAR(cost(repeat(100, {postModify(str(0, 8, 1))}), set(8, DramBase)),
              3200, 64);
}

TEST(Network, RemoteCodeIsFetchedALineAtATime) {
  TestChip T(timed());
  T.put(DramBase, repeat(9, {add(1, 1, 1)}) + Code{Exit});
  T.run(set(1, DramBase) + Code{jr(1)});
  EXPECT_EQ(T.count(event::RemoteFetchStall), 5U * 600);
}

static uint64_t dmaTime(uint32_t From, uint32_t To,
                        const Code &Meanwhile = {}) {
  TestChip T(timed(1, 2));
  T.put(Descriptors, copyWords(From, To, 1000));
  T.run(Code{mov(9, Data)} + startDma() + Meanwhile + awaitDma());
  return T.count(event::Clock);
}

TEST(DmaRate, IsOneElementACycleButOneReadRequestInEight) {
  EXPECT_NEAR(dmaTime(Data, 0x80906000), 1000, 30);
  EXPECT_NEAR(dmaTime(0x80906000, Data), 8000, 50);
}

TEST(DmaRate, AllCoresShareTheLinkToTheDram) {
  TestChip T(timed(4, 4));
  for (unsigned Core = 0; Core < 16; ++Core) {
    T.put(T.global(Descriptors, Core), Core % 2
                                           ? copyWords(DramBase, Data, 100)
                                           : copyWords(Data, DramBase, 100));
    if (Core)
      T.start(startDma() + awaitDma() + Code{Exit}, Core);
  }
  T.run(startDma() + awaitDma());
  EXPECT_NEAR(T.Sim.cycles(), 16 * 100 * 32, 700);
}

TEST(DmaRate, AReadGoesIdleBeforeItsLastAnswerUnlessInMessageMode) {
  for (uint32_t Mode : {0U, DmaMessage}) {
    TestChip T(timed());
    T.put(DramBase, Code(100, 7));
    T.put(Descriptors, copyWords(DramBase, Data, 100, DmaMaster | Mode));
    T.run(set(9, T.global(Data, 0)) + startDma() + awaitDma() +
          Code{ldr(0, 9), ldr(1, 9, 99)});
    EXPECT_EQ(T.r(0), 7U);
    EXPECT_EQ(T.r(1), Mode ? 7U : 0U);
    EXPECT_EQ(T.at(Data + 4 * 99), 7U);
  }
}

TEST(DmaRate, AReadInMessageModeLastsItsRoundTrip) {
  TestChip T(timed());
  T.put(DramBase, {7});
  T.put(Descriptors, copyWords(DramBase, Data, 1, DmaMaster | DmaMessage));
  T.run(Code{mov(9, Data)} + startDma() + repeat(100, {ldr(2, 9)}) +
        awaitDma() + Code{ldr(1, 9)});
  EXPECT_EQ(T.r(2), 0U);
  EXPECT_EQ(T.r(1), 7U);
  EXPECT_NEAR(T.count(event::Clock), 620, 20);
}

TEST(DmaRate, YieldsItsBankToTheCore) {
  EXPECT_NEAR(dmaTime(Data, 0x80906000, repeat(200, {ldr(1, 9), ldr(2, 9)})),
              1400, 30);
}

/// A token goes twice round a ring of cores that poll for it. Each holds it until
/// its timer runs out.
static Code passToken(bool MayPark) {
  TestChip T(timed(2, 2));
  Observer SeesEveryInstruction;
  if (!MayPark)
    T.Sim.machine().attach(SeesEveryInstruction);
  for (unsigned Core = 0; Core < 4; ++Core) {
    Code Turn =
        Code{ldr(0, 9), sub(0, 0, 0), branch(-2, Eq), str(5, 9)} +
        setSpecial(reg::Timer0, 3001 + 777 * Core) +
        Code{movfs(0, reg::Timer0), sub(1, 0, 0), branch(-2, Ne), str(8, 8)};
    T.start(set(8, T.global(Data, (Core + 1) % 4)) + Code{mov(9, Data)} +
                setSpecial(reg::IMask, irq::All) +
                setSpecial(reg::Config, event::Clock << 4) + Turn + Turn +
                Code{Exit},
            Core);
  }
  T.put(Data, {1});
  EXPECT_EQ(T.Sim.run(), Outcome::Finished);
  Code Counts;
  for (const Core &C : T.Sim.machine().cores())
    Counts.insert(Counts.end(), C.counts().begin(), C.counts().end());
  return Counts;
}

TEST(Parking, ChangesNoCount) { EXPECT_EQ(passToken(true), passToken(false)); }

TEST(Parking, SkipsToTheEndOfALongWait) {
  TestChip T(timed());
  T.start(setSpecial(reg::IMask, irq::All) +
          setSpecial(reg::Timer0, 4000000000) +
          setSpecial(reg::Config, event::Clock << 4) +
          Code{movfs(0, reg::Timer0), sub(1, 0, 0), branch(-2, Ne), Exit});
  EXPECT_EQ(T.Sim.run(), Outcome::Finished);
  EXPECT_NEAR(T.Sim.cycles(), 4e9, 20);
  EXPECT_NEAR(T.Sim.instructions(), 2e9, 20);
}

TEST(Parking, LeavesAloneALoopThatWaitsForAnotherCount) {
  TestChip T(timed());
  T.run(setSpecial(reg::Timer0, 1000000) +
        setSpecial(reg::Config, event::Clock << 4) + set(2, 990000) +
        Code{movfs(0, reg::Timer0), alu(Opcode::Sub, 1, 0, 2), mov(1, 0),
             branch(-3, Gtu)});
  EXPECT_NEAR(T.Sim.cycles(), 10000, 30);
}
