//===- MeshTest.cpp - Several cores, their ordering and their waits -------===//

#include "Device/Error.h"
#include "Sim/Machine.h"
#include "TestChip.h"
#include <gmock/gmock.h>
#include <set>

using namespace eze::sim;
using namespace eze::sim::test;

static constexpr unsigned Seeds = 200;

/// Waits until the word at register \p Base is not zero.
static Code await(unsigned Base) {
  return {ldr(0, Base), sub(0, 0, 0), branch(-2, Eq)};
}

/// Everything that \p Experiment returns, over the seeds.
template <typename Function>
static std::set<uint32_t> results(Function Experiment) {
  std::set<uint32_t> Seen;
  for (uint64_t Seed = 0; Seed < Seeds; ++Seed) {
    TestChip T(seeded(1, 3, Seed));
    Seen.insert(Experiment(T));
  }
  return Seen;
}

TEST(Mesh, SitsAtTheParallellasOriginUnlessItWouldCoverTheDram) {
  EXPECT_EQ(Chip({8, 24}).mesh().at(0), 0x808U);
  EXPECT_EQ(Chip({8, 25}).mesh().at(0), makeCoreId(1, 0));
  EXPECT_EQ(Chip({32, 32}).mesh().at(1023), makeCoreId(32, 31));
  EXPECT_THROW(Chip({33, 1}), Error);
  EXPECT_THROW(Chip({1, 0}), Error);
  EXPECT_THROW(Chip({1, 1, MaxLocalMemory + 8}), Error);
}

TEST(Mesh, CanBePlacedElsewhere) {
  auto At = [](CoreId Origin) {
    return Chip({2, 2, ChipLocalMemory, std::nullopt, false, Origin}).mesh();
  };
  EXPECT_EQ(At(0x123).at(3), 0x164U);
  EXPECT_THROW(At(0x13F), Error);
  EXPECT_THROW(At(0x8A5), Error);
}

TEST(Mesh, TheHostsAccessesAreChecked) {
  TestChip T;
  EXPECT_THROW(T.words(0x7FFC, 2), Error);
  EXPECT_THROW(T.put(0x80900000, {1}), Error);
  EXPECT_THROW(T.words(DramBase + DramSize - 4, 2), Error);
  EXPECT_THROW(T.at(reg::Config + 2), Error);
}

TEST(Ordering, WritesToOneCoreStayInOrder) {
  auto Seen = results([](TestChip &T) {
    T.start(Code{mov(1, Data)} + await(1) + Code{ldr(0, 1, 1), Exit}, 1);
    T.run(set(1, T.global(Data, 1)) + Code{mov(2, 7), str(2, 1, 1), str(2, 1)});
    return T.r(0, 1);
  });
  EXPECT_EQ(Seen, std::set<uint32_t>{7});
}

TEST(Ordering, WritesToTwoCoresNeedNot) {
  auto Seen = results([](TestChip &T) {
    Code Addresses = set(1, T.global(Data, 1)) + set(2, T.global(Data, 2));
    T.start(Addresses + await(1) + Code{ldr(0, 2), Exit}, 1);
    T.run(Addresses + Code{mov(3, 7), str(3, 2), str(3, 1)});
    return T.r(0, 1);
  });
  EXPECT_EQ(Seen, (std::set<uint32_t>{0, 7}));
}

static uint32_t readBack(TestChip &T, uint32_t Address, uint32_t Read) {
  T.run(set(1, Address) + Code{mov(2, 7), str(2, 1)} +
        repeat(4, {add(4, 4, 1)}) + Code{Read});
  EXPECT_EQ(T.at(Address), 7U);
  return T.r(3);
}

TEST(Ordering, OnlyASeedLetsAReadOvertakeAWrite) {
  EXPECT_EQ(results([](TestChip &T) {
              return readBack(T, T.global(Data, 1), ldr(3, 1));
            }),
            (std::set<uint32_t>{0, 7}));
  TestChip Timed(timed(4, 4));
  EXPECT_EQ(readBack(Timed, Timed.global(Data, 15), ldr(3, 1)), 7U);
}

TEST(Ordering, SurvivesTurningTheCycleModelOff) {
  TestChip T(timed());
  T.start(set(1, DramBase) + Code{str(1, 1), Bkpt, mov(2, 7), str(2, 1), Exit});
  T.Sim.run(20);
  T.Sim.setTiming(false);
  T.put(reg::DebugCommand, {0});
  EXPECT_EQ(T.Sim.run(), Outcome::Finished);
  EXPECT_EQ(T.at(DramBase), 7U);
}

TEST(Ordering, TestSetAndTheDramFollowTheCoresOwnWrites) {
  EXPECT_EQ(results([](TestChip &T) {
              return readBack(T, T.global(Data, 1), testset(3, 1, 0));
            }),
            std::set<uint32_t>{7});
  EXPECT_EQ(
      results([](TestChip &T) { return readBack(T, DramBase, ldr(3, 1)); }),
      std::set<uint32_t>{7});
}

/// Every core adds 1 to a word in the DRAM 20 times, under a lock or not.
static uint32_t countTogether(TestChip &T, bool Locked) {
  Code Lock{mov(0, 1), testset(0, 1, 5), sub(0, 0, 0), branch(-3, Ne)};
  Code Body = Code{ldr(3, 2), add(3, 3, 1), str(3, 2), ldr(3, 2)};
  if (Locked)
    Body = Lock + Body + Code{str(5, 1)};
  for (unsigned Core = 0; Core < 3; ++Core)
    T.start(set(1, T.global(Data)) + set(2, DramBase) + Code{mov(4, 20)} +
                Body +
                Code{sub(4, 4, 1), branch(-1 - int(Body.size()), Ne), Exit},
            Core);
  EXPECT_EQ(T.Sim.run(), Outcome::Finished);
  return T.at(DramBase);
}

TEST(Seed, ExposesARaceThatALockPrevents) {
  EXPECT_GT(results([](TestChip &T) { return countTogether(T, false); }).size(),
            10U);
  EXPECT_EQ(results([](TestChip &T) { return countTogether(T, true); }),
            std::set<uint32_t>{60});
}

TEST(Seed, RepeatsItsRunEvenWhenObserved) {
  TestChip A(seeded(1, 3, 5)), B(seeded(1, 3, 5));
  Observer ForcesSingleSteps;
  B.Sim.machine().attach(ForcesSingleSteps);
  EXPECT_EQ(countTogether(A, false), countTogether(B, false));
  EXPECT_EQ(A.Sim.cycles(), B.Sim.cycles());
}

TEST(Wires, WandInterruptsAllOnceAllHaveArrived) {
  TestChip T({2, 2});
  for (unsigned Core = 0; Core < 4; ++Core)
    T.attach(irq::Wand, {Exit}, Core);
  for (unsigned Core = 0; Core < 3; ++Core)
    T.start({Wand, Idle}, Core);
  EXPECT_EQ(T.Sim.run(), Outcome::Stalled);
  T.start({Wand, Idle}, 3);
  EXPECT_EQ(T.Sim.run(), Outcome::Finished);
}

TEST(Wires, AQuickCoreDoesNotCompleteTheNextWandAlone) {
  TestChip T({1, 2});
  T.attach(irq::Wand, {movts(reg::Status, 5), add(1, 1, 1), Rti}, 1);
  T.put(reg::IMask, {irq::All});
  T.start({Wand, Idle});
  T.start({Wand, Wand, Idle}, 1);
  T.Sim.run();
  EXPECT_EQ(T.r(1, 1), 1U);
}

TEST(Wires, SyncStartsTheCoresThatAreNotCutOff) {
  TestChip T({1, 3});
  for (unsigned Core = 0; Core < 3; ++Core)
    T.attach(irq::Sync, {Exit}, Core);
  T.put(reg::MeshConfig, {1 << 13}, 1);
  T.run({Sync});
  EXPECT_EQ(T.Sim.state(0x809), CoreState::Exited);
  EXPECT_EQ(T.Sim.state(0x80A), CoreState::Reset);
}

TEST(Mesh, MulticastReachesTheCoresThatListen) {
  TestChip T({1, 4});
  T.put(reg::Multicast, {0x123}, 1);
  T.put(reg::Multicast, {0x123}, 3);
  T.run(setSpecial(reg::Config, config::Multicast << 12) +
        set(1, 0x12300000 | Data) + Code{mov(2, 7), str(2, 1)});
  EXPECT_EQ((Code{T.at(Data, 1), T.at(Data, 2), T.at(Data, 3)}),
            (Code{7, 0, 7}));
}

TEST(Mesh, OneCoreWakesAnother) {
  TestChip T({32, 32});
  T.attach(irq::User, {Rti}, 1023);
  T.start({Idle, mov(0, 9), Exit}, 1023);
  T.Sim.run();
  EXPECT_EQ(T.run(set(1, T.global(reg::ILatSet, 1023)) +
                  Code{mov(2, 1 << 9), str(2, 1)}),
            Outcome::Finished);
  EXPECT_EQ(T.r(0, 1023), 9U);
}

TEST(Stall, SaysWhereEachCoreWaits) {
  for (const ChipOptions &Options :
       {ChipOptions{1, 4}, seeded(1, 4, 1), timed(1, 4)}) {
    TestChip T(Options);
    T.start(Code{mov(1, Data)} + await(1), 0);
    T.start(set(1, DramBase) + await(1), 1);
    T.start({mov(0, 1), Idle}, 2);
    T.start({mov(0, 3), Exit}, 3);
    EXPECT_EQ(T.Sim.run(), Outcome::Stalled);
    EXPECT_THAT(eze::debug::report(T.Sim),
                testing::MatchesRegex(
                    "core 0,0 .0x808.: waits in a loop at 0x0000010.\n"
                    "core 0,1 .0x809.: waits in a loop at 0x000001..\n"
                    "core 0,2 .0x80a.: idle at 0x00000104\n"
                    "core 0,3 .0x80b.: exited with 3\n"));
  }
}

TEST(Stall, EndsWhenTheHostWrites) {
  TestChip T;
  EXPECT_EQ(T.run(Code{mov(1, Data)} + await(1)), Outcome::Stalled);
  T.put(Data, {5});
  EXPECT_EQ(T.Sim.run(), Outcome::Finished);
}

TEST(Stall, ProgressThatOnlyMemoryShowsIsNone) {
  TestChip T;
  T.put(Data, {200000});
  // The registers and flags are the same at the end of every pass.
  EXPECT_EQ(T.run({mov(1, Data), ldr(2, 1), sub(2, 2, 1), branch(4, Eq),
                   str(2, 1), mov(2, 0), branch(-5)}),
            Outcome::Finished);
}

TEST(Stall, WaitingForACoreThatWorksIsNone) {
  TestChip T({1, 2});
  T.start(set(2, 1000000) + Code{sub(2, 2, 1), branch(-1, Ne), mov(1, Data),
                                 str(1, 1), branch(0)},
          1);
  EXPECT_EQ(T.run(set(1, T.global(Data, 1)) + await(1)), Outcome::Stalled);
  EXPECT_EQ(T.Sim.state(0x808), CoreState::Exited);
}
