//===- Fixture.h - What the tests of libezehost share -----------*- C++ -*-===//

#ifndef EZE_TEST_RUNTIME_FIXTURE_H
#define EZE_TEST_RUNTIME_FIXTURE_H

#include "ezehost.h"
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#define ASSERT_OK(Call) ASSERT_EQ(Call, EZE_OK) << eze_error()
#define EXPECT_FAILS(Call, Result, Text)                                       \
  do {                                                                         \
    EXPECT_EQ(Call, Result);                                                   \
    EXPECT_THAT(eze_error(), testing::HasSubstr(Text));                        \
  } while (false)
#define EXPECT_REFUSED(Call, Text) EXPECT_FAILS(Call, EZE_ERROR, Text)

inline constexpr int All = EZE_ALL_CORES;
inline constexpr const char *Kernel = PROGRAMS "/host-kernel.elf";
inline constexpr const char *Jobs = PROGRAMS "/host-jobs.elf";
inline constexpr const char *Other = PROGRAMS "/host-other.elf";

class GroupTest : public testing::Test {
protected:
  ~GroupTest() override { eze_close(Group); }

  void open(unsigned Rows, unsigned Cols, const char *Program,
            eze_options Options = {}) {
    if (!Options.device)
      Options.device = "simulator";
    eze_close(Group);
    Group = eze_open(Rows, Cols, &Options);
    ASSERT_NE(Group, nullptr) << eze_error();
    if (Program)
      ASSERT_OK(eze_load(Group, All, Program));
  }

  void start(const char *Function, uint32_t Argument = 0, int Core = All) {
    ASSERT_OK(eze_set_entry(Group, Core, Function));
    ASSERT_OK(eze_set_args(Group, Core, Argument, 0, 0, 0));
    ASSERT_OK(eze_start(Group, Core));
  }

  int32_t finish(int Core = 0) {
    int32_t Code = INT32_MIN;
    EXPECT_EQ(eze_wait(Group, Core, EZE_FOREVER), EZE_OK) << eze_error();
    EXPECT_EQ(eze_exit_code(Group, Core, &Code), EZE_OK) << eze_error();
    return Code;
  }

  int32_t call(const char *Function, uint32_t Argument = 0) {
    start(Function, Argument, 0);
    return finish();
  }

  eze_group *Group = nullptr;
};

#endif
