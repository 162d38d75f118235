//===- HostTest.cpp - libezehost on the simulator -------------------------===//

#include "Fixture.h"

using Host = GroupTest;

TEST_F(Host, PassesEachCoreItsArguments) {
  open(1, 2, Kernel);
  ASSERT_OK(eze_set_args(Group, 0, 1, 2, 3, 4));
  ASSERT_OK(eze_set_args(Group, 1, -5, 0, 0, 0));
  ASSERT_OK(eze_start(Group, All));
  EXPECT_EQ(finish(0), 1234);
  EXPECT_EQ(finish(1), -5000);
}

TEST_F(Host, StartsAgainWithoutALoad) {
  open(1, 1, Kernel);
  EXPECT_EQ(call("count_runs"), 1);
  EXPECT_EQ(call("count_runs"), 2);
  EXPECT_EQ(call("leave_by_trap", 77), 77);
  EXPECT_EQ(call("leave_from_handler"), 3);
  EXPECT_EQ(call("leave_from_handler"), 4);
  ASSERT_OK(eze_load(Group, 0, Kernel));
  EXPECT_EQ(call("count_runs"), 1);
}

TEST_F(Host, PlacesTheGroup) {
  eze_options Options = {};
  Options.first_row = 1;
  Options.first_col = 2;
  open(2, 2, Kernel, Options);
  start("position");
  EXPECT_EQ(finish(0), 0x84A00);
  EXPECT_EQ(finish(3), 0x88B03);
}

TEST_F(Host, BarrierHoldsDifferentProgramsForALateCore) {
  for (uint32_t Seed = 1; Seed <= 10; ++Seed) {
    eze_options Options = {};
    Options.seed = Seed;
    open(2, 2, Kernel, Options);
    int Late = Seed % 4;
    ASSERT_OK(eze_set_entry(Group, All, "meet"));
    ASSERT_OK(eze_load(Group, 2, Other));
    for (int Core = 0; Core < 4; ++Core)
      if (Core != Late)
        ASSERT_OK(eze_start(Group, Core));
    EXPECT_FAILS(eze_wait(Group, All, EZE_FOREVER), EZE_STALLED, "progress");
    ASSERT_OK(eze_start(Group, Late));
    for (int Core = 0; Core < 4; ++Core)
      EXPECT_EQ(finish(Core), Core == 2 ? 2 : 1);
  }
}

TEST_F(Host, WakesASleepingCore) {
  open(1, 1, Kernel);
  start("await_mail");
  EXPECT_FAILS(eze_wait(Group, 0, EZE_FOREVER), EZE_STALLED, "ez_sleep");
  uint32_t Mail = 9;
  ASSERT_OK(eze_write_symbol(Group, 0, "mailbox", 0, &Mail, 4));
  ASSERT_OK(eze_wake(Group, 0));
  EXPECT_EQ(finish(), 9);
}

TEST_F(Host, TimesOutAndPolls) {
  open(1, 1, Kernel);
  start("count_for_ever");
  EXPECT_FAILS(eze_wait(Group, 0, 0), EZE_TIMEOUT, "timed out");
  uint32_t First, Second;
  ASSERT_OK(eze_read_symbol(Group, 0, "mailbox", 0, &First, 4));
  ASSERT_OK(eze_read_symbol(Group, 0, "mailbox", 0, &Second, 4));
  EXPECT_GT(Second, First);
  int32_t Code;
  EXPECT_REFUSED(eze_exit_code(Group, 0, &Code), "has not exited");
  EXPECT_REFUSED(eze_start(Group, 0), "still running");
}

TEST_F(Host, ReportsAFaultAndRecovers) {
  open(1, 1, Kernel);
  start("load", 0x1001);
  EXPECT_FAILS(eze_wait(Group, 0, EZE_FOREVER), EZE_FAULT, "kernel.c");
  ASSERT_OK(eze_load(Group, 0, Kernel));
  EXPECT_EQ(call("count_runs"), 1);
}

TEST_F(Host, ReadsAndWritesBySymbolAndAddress) {
  open(1, 2, Kernel);
  int32_t Value = 100;
  uint32_t Address, Size;
  ASSERT_OK(eze_write_symbol(Group, All, "table", 12, &Value, 4));
  ASSERT_OK(eze_write_symbol(Group, All, "shared", 0, &Value, 4));
  EXPECT_EQ(call("sum"), 212);
  ASSERT_OK(eze_read_symbol(Group, 1, "shared", 4, &Value, 4));
  EXPECT_EQ(Value, 212);

  ASSERT_OK(eze_find_symbol(Group, 1, "table", &Address, &Size));
  EXPECT_EQ(Size, 16U);
  ASSERT_OK(eze_write(Group, 1, Address, &Value, 4));
  EXPECT_EQ(call("load", 0x80900000 + Address), 212);
  ASSERT_OK(eze_read(Group, 1, 0x80800000 + Address, &Value, 4));
  EXPECT_EQ(Value, 1);
}

TEST_F(Host, ChecksBounds) {
  open(1, 2, Kernel);
  char Data[32] = {};
  EXPECT_EQ(eze_read(Group, 0, 0x7FFC, Data, 4), EZE_OK);
  EXPECT_REFUSED(eze_read(Group, 0, 0x7FFD, Data, 4), "not within");
  EXPECT_EQ(eze_write(Group, 0, 0x8FFFFFFC, Data, 4), EZE_OK);
  EXPECT_REFUSED(eze_write(Group, 0, 0x8FFFFFFD, Data, 4), "not within");
  EXPECT_REFUSED(eze_write(Group, 0, 0x80A00000, Data, 4), "not within");
  EXPECT_REFUSED(eze_read(Group, 0, 8, Data, SIZE_MAX - 3), "not within");
  EXPECT_REFUSED(eze_write_symbol(Group, 0, "table", 0, Data, 17), "'table'");
  EXPECT_REFUSED(eze_read_symbol(Group, 0, "table", SIZE_MAX, Data, 2),
                 "'table'");
  EXPECT_REFUSED(eze_read_symbol(Group, 0, "absent", 0, Data, 1), "'absent'");
  EXPECT_REFUSED(eze_read(Group, 2, 0, Data, 4), "no core 2");
  EXPECT_REFUSED(eze_read(Group, All, 0, Data, 4), "one core");
  EXPECT_REFUSED(eze_read(Group, 0, 0, nullptr, 4), "null");
}

TEST_F(Host, KeepsAllocationsAndProgramsApart) {
  open(1, 1, nullptr);
  uint32_t First, Second;
  ASSERT_OK(eze_alloc_shared(Group, 5, &First));
  ASSERT_OK(eze_alloc_shared(Group, 20 << 20, &Second));
  EXPECT_EQ(First % 8, 0U);
  EXPECT_LE(Second + (20 << 20), First);
  EXPECT_REFUSED(eze_load(Group, 0, Kernel), "overlaps");

  open(1, 1, Kernel);
  EXPECT_REFUSED(eze_alloc_shared(Group, 20 << 20, &First), "cannot allocate");
}

TEST_F(Host, RefusesWhatCannotBe) {
  eze_options Options = {};
  Options.device = "simulator";
  EXPECT_EQ(eze_open(0, 1, &Options), nullptr);
  EXPECT_EQ(eze_open(33, 1, &Options), nullptr);
  EXPECT_REFUSED(eze_start(nullptr, 0), "null");

  open(5, 4, nullptr);
  EXPECT_REFUSED(eze_start(Group, 0), "no program");
  EXPECT_REFUSED(eze_load(Group, All, Kernel), "max-cores");

  open(1, 1, Kernel);
  EXPECT_REFUSED(eze_wait(Group, All, 0), "nothing to wait for");
  EXPECT_REFUSED(eze_set_entry(Group, 0, "table"), "not a global function");
  EXPECT_EQ(call("count_runs"), 1);
  EXPECT_REFUSED(eze_load(Group, 0, __FILE__), "HostTest.cpp");
  EXPECT_EQ(call("count_runs"), 2);
}
