//===- BusTest.cpp - The board's accesses, one by one ---------------------===//
//
// The simulator takes the device node's place, and leaves traps to the host.
//
//===----------------------------------------------------------------------===//

#include "Device/Executable.h"
#include "Device/Loader.h"
#include "Device/Platform.h"
#include "Sim/Chip.h"
#include <gmock/gmock.h>

using namespace eze;
using namespace eze::device;

namespace {

struct Access {
  bool IsStore;
  uint32_t Address, Size, Value;
};

class FakeBus final : public Bus {
public:
  FakeBus(sim::Chip &Chip, std::vector<Access> &Log) : Chip(Chip), Log(Log) {}

  uint32_t load(uint32_t Address, unsigned Size) override {
    if (!isInDram(Address) && offsetOf(Address) - reg::R0 < 4 * 64) {
      EXPECT_NE(Chip.state(coreOf(Address)), sim::CoreState::Running);
    }
    uint32_t Value = 0;
    Chip.read(Address, &Value, Size);
    note({false, Address, Size, Value});
    return Value;
  }
  void store(uint32_t Address, unsigned Size, uint32_t Value) override {
    note({true, Address, Size, Value});
    Chip.write(Address, &Value, Size);
  }
  uint8_t *pointer(uint32_t) override { return nullptr; }
  void resetChip() override {}
  void wait(uint64_t Cycles) override { Chip.run(Cycles); }

private:
  void note(Access Next) {
    EXPECT_EQ(Next.Address % Next.Size, 0U);
    Log.push_back(Next);
  }

  sim::Chip &Chip;
  std::vector<Access> &Log;
};

class FakeBoard : public testing::Test {
protected:
  static sim::ChipOptions describeChip() {
    sim::ChipOptions Options;
    Options.Rows = Options.Cols = 4;
    Options.HaltAtTraps = true;
    return Options;
  }

  /// The places in the log of the first and the last such store.
  std::pair<size_t, size_t> findStores(uint32_t Offset, uint32_t Value) {
    std::vector<size_t> Places;
    for (size_t At = 0; At < Log.size(); ++At)
      if (Log[At].IsStore && offsetOf(Log[At].Address) == Offset &&
          Log[At].Value == Value)
        Places.push_back(At);
    EXPECT_EQ(Places.size(), Group.size()) << std::hex << Offset;
    return Places.empty() ? std::pair<size_t, size_t>()
                          : std::pair(Places.front(), Places.back());
  }

  sim::Chip Chip{describeChip()};
  std::vector<Access> Log;
  std::unique_ptr<Platform> Board =
      openBoard(std::make_unique<FakeBus>(Chip, Log), ParallellaMesh);
  Region Group = {32, 8, 2, 2};
  std::shared_ptr<const Executable> Program =
      Executable::open(PROGRAMS "/host-calls.elf");
};

} // namespace

TEST_F(FakeBoard, TakesEachStepOfALoadForAllCoresBeforeTheNext) {
  load(Board->device(), Program, Group, Group);
  const std::pair<uint32_t, uint32_t> Steps[] = {
      {reg::DebugCommand, 1},   {reg::Config, 1U << 24}, {reg::Dma1, 0},
      {reg::ResetCore, 1},      {reg::ResetCore, 0},     {reg::MeshConfig, 2},
      {ChipLocalMemory - 4, 0}, {layout::GroupSize, 4}};
  size_t Done = 0;
  for (auto [Offset, Value] : Steps) {
    auto [First, Last] = findStores(Offset, Value);
    EXPECT_GE(First, Done) << std::hex << Offset;
    Done = Last;
  }
  EXPECT_GT(findStores(reg::Config, ClockGating).first,
            findStores(reg::ResetCore, 0).second);
}

TEST_F(FakeBoard, MovesTheWidestAlignedUnits) {
  char Bytes[11] = {};
  auto Widths = [&] {
    std::vector<uint32_t> Sizes;
    for (const Access &Next : std::exchange(Log, {}))
      Sizes.push_back(Next.Size);
    return Sizes;
  };
  Board->device().write(0x80802002, Bytes, 2);
  EXPECT_THAT(Widths(), testing::ElementsAre(2));
  Board->device().read(DramBase + 1, Bytes, 10);
  EXPECT_THAT(Widths(), testing::ElementsAre(1, 2, 4, 2, 1));
}

TEST_F(FakeBoard, ServesHostCallsAsTheSimulatorDoes) {
  load(Board->device(), Program, Group, Group);
  start(Board->device(), Group);
  testing::internal::CaptureStdout();
  for (int Slice = 0; Slice < 500; ++Slice)
    ASSERT_EQ(Board->advance(1000), Activity::Busy) << Board->report();
  std::string Printed = testing::internal::GetCapturedStdout();
  for (unsigned Index = 0; Index < Group.size(); ++Index) {
    EXPECT_THAT(Printed, testing::HasSubstr("core " + std::to_string(Index) +
                                            " of 4\n"));
    EXPECT_EQ(Board->exitCode(Group.at(Index), *Program), 7);
  }
  EXPECT_EQ(Printed.size(), 4 * strlen("core 0 of 4\n"));
}

TEST_F(FakeBoard, LeavesACoreThatTheHostHasHalted) {
  Region One = {32, 8, 1, 1};
  load(Board->device(), Program, One, One);
  start(Board->device(), One);
  Chip.run(100000);
  Board->device().writeWord(globalAddress(One.at(0), reg::DebugCommand), 1);
  Board->advance(1000);
  EXPECT_EQ(Chip.state(One.at(0)), sim::CoreState::Halted);
}
