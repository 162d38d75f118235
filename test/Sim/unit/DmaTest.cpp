//===- DmaTest.cpp - The DMA channels -------------------------------------===//

#include "Descriptor.h"
#include <gmock/gmock.h>

using namespace eze::sim;
using namespace eze::sim::test;

static constexpr uint32_t Copy = Data + 0x1000;

TEST(Dma, CopiesWhileTheCoreRuns) {
  TestChip T;
  T.put(Data + 4 * 499, {7});
  T.put(Descriptors, copyWords(Data, Copy, 500));
  T.run(Code{mov(1, Copy)} + startDma(reg::Dma1) + Code{ldr(2, 1, 499)} +
        awaitDma(reg::Dma1) + Code{ldr(3, 1, 499)});
  EXPECT_EQ(T.words(reg::R0 + 8, 2), (Code{0, 7}));
}

TEST(Dma, OuterStridesReplaceTheInnerOnesAtTheEndOfARow) {
  TestChip T;
  T.put(Data, {1, 2, 3, 4, 5, 6});
  T.put(Descriptors, {DmaMaster | Word, halves(4, 8), halves(3, 2),
                      halves(4, -12), Data, Copy});
  T.run(startDma() + awaitDma());
  EXPECT_EQ(T.words(Copy, 7), (Code{1, 4, 2, 5, 3, 6, 0}));
}

TEST(Dma, MovesBytesBackwards) {
  TestChip T;
  T.put(Data, {0x04030201});
  T.put(Descriptors,
        {DmaMaster | Byte, halves(-1, 1), halves(4, 1), 0, Data + 3, Copy});
  T.run(startDma() + awaitDma());
  EXPECT_EQ(T.at(Copy), 0x01020304U);
}

TEST(Dma, AShiftedStrideStepsFromCoreToCore) {
  TestChip T({1, 3});
  T.put(Data, {1, 2});
  T.put(Descriptors, {DmaMaster | Word | 1 << 13, halves(4, 0x10), halves(2, 1),
                      0, Data, T.global(Copy, 1)});
  T.run(startDma());
  EXPECT_EQ((Code{T.at(Copy, 1), T.at(Copy, 2)}), (Code{1, 2}));
}

TEST(Dma, FollowsAChainAndWakesTheCore) {
  for (const ChipOptions &Options : {ChipOptions{}, seeded(1, 1, 3), timed()}) {
    TestChip T(Options);
    T.put(Data, {1, 2, 3});
    T.put(Descriptors,
          copyWords(Data, DramBase, 100,
                    DmaMaster | DmaChain | (Descriptors + 24) << 16) +
              copyWords(DramBase + 4, Copy, 2,
                        DmaMaster | DmaInterrupt | DmaMessage));
    T.attach(irq::Dma0, {Rti});
    EXPECT_EQ(T.run(startDma() + Code{Idle, mov(1, Copy), ldr(2, 1, 0, Pair)}),
              Outcome::Finished);
    EXPECT_EQ(T.words(reg::R0 + 8, 2), (Code{2, 3}));
  }
}

TEST(Dma, AMessageInterruptsItsReceiverAfterTheData) {
  for (uint64_t Seed = 0; Seed < 50; ++Seed) {
    TestChip T(seeded(1, 2, Seed));
    T.put(Data + 4 * 9, {7});
    T.put(Descriptors,
          copyWords(Data, T.global(Copy, 1), 10, DmaMaster | DmaMessage));
    T.attach(irq::Message, {mov(1, Copy), ldr(0, 1, 9), Exit}, 1);
    T.start({Idle}, 1);
    EXPECT_EQ(T.run(startDma()), Outcome::Finished);
    EXPECT_EQ(T.r(0, 1), 7U);
  }
}

TEST(Dma, OnlyMessageModeWaitsForTheDataOfARemoteRead) {
  for (uint32_t Mode : {0U, DmaMessage}) {
    unsigned Late = 0;
    for (uint64_t Seed = 0; Seed < 20; ++Seed) {
      TestChip T(seeded(1, 1, Seed));
      T.put(DramBase + 4 * 9, {7});
      T.put(Descriptors, copyWords(DramBase, Copy, 10, DmaMaster | Mode));
      T.run(startDma() + awaitDma() + Code{mov(1, Copy), ldr(0, 1, 9)});
      EXPECT_EQ(T.at(Copy + 4 * 9), 7U);
      Late += T.r(0) != 7;
    }
    EXPECT_EQ(Late == 0, Mode == DmaMessage);
  }
}

TEST(Dma, ASlaveForwardsWhatIsWrittenToIt) {
  TestChip T({1, 2});
  T.put(Descriptors, copyWords(0, Copy, 2, DmaEnable));
  EXPECT_EQ(T.run(startDma() + awaitDma()), Outcome::Stalled);
  T.start(set(1, T.global(reg::Dma0 + 20)) +
              Code{mov(2, 5), str(2, 1), mov(2, 6), str(2, 1), Exit},
          1);
  EXPECT_EQ(T.Sim.run(), Outcome::Finished);
  EXPECT_EQ(T.words(Copy, 2), (Code{5, 6}));
}

TEST(Dma, ASlaveTakesDoubleWords) {
  TestChip T({1, 2});
  T.put(Descriptors,
        {DmaEnable | Pair, halves(8, 8), halves(1, 1), 0, 0, Copy});
  T.run(startDma() + awaitDma());
  T.start(set(1, T.global(reg::Dma0 + 20)) +
              Code{mov(2, 5), mov(3, 6), str(3, 1, 1), str(2, 1), Exit},
          1);
  EXPECT_EQ(T.Sim.run(), Outcome::Finished);
  EXPECT_EQ(T.words(Copy, 2), (Code{5, 6}));
}

TEST(Dma, ChannelZeroGoesFirst) {
  TestChip T;
  T.put(Descriptors, copyWords(Data, Copy, 300) + copyWords(Data, Copy, 100));
  T.run(startDma(reg::Dma1, Descriptors + 24) + startDma() + awaitDma() +
        Code{movfs(0, reg::Dma1 + 28)});
  EXPECT_NE(T.r(0) & 15, 0U);
}

TEST(Dma, ACircularChainDoesNotOutliveTheProgram) {
  TestChip T;
  T.put(Descriptors,
        copyWords(Data, Copy, 1, DmaMaster | DmaChain | Descriptors << 16));
  EXPECT_EQ(T.run(startDma()), Outcome::Finished);
}

TEST(Dma, ABadAddressIsAFault) {
  const std::pair<Code, const char *> Cases[] = {
      {copyWords(Data, 0x7FFC, 2),
       "DMA channel 0: 4-byte store to unmapped address 0x00008000"},
      {copyWords(Data + 2, Copy, 2),
       "DMA channel 0: misaligned source address 0x00004002"},
      {copyWords(Data, Copy, 1, DmaMaster | DmaChain | 0x9000U << 16),
       "unmapped descriptor"}};
  for (const auto &[Descriptor, Message] : Cases) {
    TestChip T;
    T.put(Descriptors, Descriptor);
    EXPECT_EQ(T.run(startDma() + awaitDma()), Outcome::Faulted);
    EXPECT_THAT(eze::debug::report(T.Sim), testing::HasSubstr(Message));
  }
}
