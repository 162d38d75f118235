//===- BoardTest.cpp - libezehost on a stand-in for the board -------------===//
//
// A sparse file takes the device node's place, and the test plays the cores.
//
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include <fcntl.h>
#include <unistd.h>

namespace {

class Board : public GroupTest {
protected:
  Board() {
    Options.device = Path.c_str();
    EXPECT_EQ(ftruncate(File, 0x90000000), 0);
  }
  ~Board() override {
    close(File);
    unlink(Path.c_str());
  }

  uint32_t peek(uint32_t Address) {
    uint32_t Value = 0;
    EXPECT_EQ(pread(File, &Value, 4, Address), 4);
    return Value;
  }
  void poke(uint32_t Address, uint32_t Value) {
    EXPECT_EQ(pwrite(File, &Value, 4, Address), 4);
  }

  std::string Path = testing::TempDir() + "eze board XXXXXX";
  int File = mkstemp(Path.data());
  eze_options Options = {};
};

} // namespace

TEST_F(Board, GetsTheSameImageAsTheSimulator) {
  std::vector<char> Simulated(0x8000), Mapped(0x8000);
  open(2, 3, Kernel);
  ASSERT_OK(eze_read(Group, 5, 0, Simulated.data(), Simulated.size()));

  poke(0x84A07000, 1);
  poke(0x84B07000, 2);
  open(2, 3, Kernel, Options);
  ASSERT_EQ(pread(File, Mapped.data(), Mapped.size(), 0x84A00000), 0x8000);
  EXPECT_EQ(Mapped, Simulated);
  EXPECT_EQ(peek(0x84B07000), 2U) << "a core outside the group was touched";

  uint32_t Shared;
  ASSERT_OK(eze_find_symbol(Group, 0, "shared", &Shared, nullptr));
  EXPECT_EQ(peek(Shared + 4), 6U);
}

TEST_F(Board, StartsAndSeesBothKindsOfExit) {
  open(1, 2, Kernel, Options);
  ASSERT_OK(eze_set_args(Group, 1, 1, 2, 3, 4));
  ASSERT_OK(eze_start(Group, All));
  EXPECT_EQ(peek(0x80900064), 4U);
  EXPECT_EQ(peek(0x809F042C), 1U) << "ILATST";
  EXPECT_FAILS(eze_wait(Group, All, 0), EZE_TIMEOUT, "timed out");

  poke(0x8080004C, 41);
  poke(0x80800048, 2 << 16);
  EXPECT_EQ(finish(0), 41);

  poke(0x80901000, 0x0FE2); // trap 3
  poke(0x809F0408, 0x1002); // PC
  poke(0x809F0000, 42);     // r0
  poke(0x809F040C, 1);      // halted
  EXPECT_EQ(finish(1), 42);
}

TEST_F(Board, CopiesAtAnyAlignment) {
  open(1, 1, nullptr, Options);
  char Text[12] = {};
  ASSERT_OK(eze_write(Group, 0, 0x8F000003, "0123456789", 10));
  EXPECT_EQ(peek(0x8F000000), 0x30000000U);
  EXPECT_EQ(peek(0x8F00000C), 0x39U);
  ASSERT_OK(eze_read(Group, 0, 0x8F000005, Text, 7));
  EXPECT_STREQ(Text, "2345678");
}

TEST_F(Board, WillNotResetACoreThatIsReading) {
  open(1, 1, nullptr, Options);
  poke(0x808F040C, 2);
  EXPECT_REFUSED(eze_load(Group, 0, Kernel), "stuck");
}

TEST_F(Board, SaysWhenThereIsNone) {
  EXPECT_EQ(eze_open(5, 1, &Options), nullptr);
  EXPECT_THAT(eze_error(), testing::HasSubstr("4 x 4"));

  ASSERT_EQ(ftruncate(File, 100), 0);
  EXPECT_EQ(eze_open(1, 1, &Options), nullptr);
  EXPECT_THAT(eze_error(), testing::HasSubstr("too short"));

  unlink(Path.c_str());
  EXPECT_EQ(eze_open(1, 1, &Options), nullptr);
  EXPECT_THAT(eze_error(), testing::HasSubstr("no board at " + Path));
}
