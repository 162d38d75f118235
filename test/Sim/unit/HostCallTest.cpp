//===- HostCallTest.cpp - Traps, files and output -------------------------===//

#include "TestChip.h"
#include <filesystem>
#include <fstream>
#include <gtest/gtest.h>
#include <utility>

using namespace eze::sim;
using namespace eze::sim::test;
namespace fs = std::filesystem;

namespace {

enum Call : uint32_t {
  Open = 2,
  Close,
  Read,
  Write,
  Seek,
  Unlink,
  Fstat = 10,
  Stat = 15,
  HardLink = 21
};
enum Flags : uint32_t { ReadOnly = 0, Create = 0x602 };

/// Runs in the folder "inside" of a new one, beside a file "secret".
class Files : public testing::Test {
protected:
  void SetUp() override {
    std::string Pattern = fs::temp_directory_path() / "eze-sim-XXXXXX";
    Root = mkdtemp(Pattern.data());
    std::ofstream(Root / "secret") << "secret";
    fs::create_directories(Root / "inside/sub");
    fs::current_path(Root / "inside");
  }
  void TearDown() override {
    fs::current_path(Before);
    fs::remove_all(Root);
  }

  /// Places a string, and returns its address.
  uint32_t text(const std::string &Text) {
    uint32_t Address = std::exchange(Free, Free + Text.size() + 1);
    T.Sim.write(T.global(Address), Text.c_str(), Text.size() + 1);
    return Address;
  }
  /// The result, or minus errno.
  int call(uint32_t Number, uint32_t A, uint32_t B = 0, uint32_t C = 0) {
    T.run(set(0, A) + set(1, B) + set(2, C) + Code{mov(3, Number), trap(7)});
    EXPECT_EQ(T.r(0) == UINT32_MAX, T.r(3) != 0);
    return T.r(3) ? -int(T.r(3)) : int(T.r(0));
  }

  fs::path Before = fs::current_path(), Root;
  TestChip T;
  uint32_t Free = 0x2000;
};

} // namespace

TEST_F(Files, AreWrittenAndReadBack) {
  uint32_t Name = text("sub/a file");
  ASSERT_EQ(call(Open, Name, Create), 3);
  EXPECT_EQ(call(Write, 3, text("abcdef"), 6), 6);
  EXPECT_EQ(call(Seek, 3, 2, SEEK_SET), 2);
  EXPECT_EQ(call(Read, 3, DramBase, 100), 4);
  EXPECT_EQ(T.at(DramBase), 0x66656463U);
  EXPECT_EQ(call(Fstat, 3, Data), 0);
  EXPECT_EQ(T.at(Data + 16), 6U);
  EXPECT_EQ(call(Close, 3), 0);
  EXPECT_EQ(call(Close, 3), -EBADF);
  EXPECT_EQ(call(Unlink, Name), 0);
  EXPECT_EQ(call(Stat, Name, Data), -ENOENT);
}

TEST_F(Files, MayBeNamedByAnyPathThatEndsInside) {
  EXPECT_EQ(call(Open, text(Root / "inside/a"), Create), 3);
  fs::create_symlink("../a", "sub/link");
  EXPECT_EQ(call(Open, text("sub/../sub/link"), ReadOnly), 4);
}

TEST_F(Files, OutsideTheFolderAreRefused) {
  fs::create_symlink("../secret", "link");
  fs::create_directory_symlink("..", "up");
  fs::create_directory(Root / "inside-not");
  for (const std::string &Path : std::initializer_list<std::string>{
           "../secret", Root / "secret", "sub/../../secret", "link",
           "up/secret", "..", "../inside-not/new"}) {
    EXPECT_EQ(call(Open, text(Path), Create), -EACCES) << Path;
    EXPECT_EQ(call(Stat, text(Path), Data), -EACCES) << Path;
    EXPECT_EQ(call(HardLink, text(Path), text("copy")), -EACCES) << Path;
  }
  EXPECT_EQ(call(Unlink, text("up/secret")), -EACCES);
  EXPECT_EQ(fs::file_size(Root / "secret"), 6U);
}

TEST_F(Files, AreNotCreatedThroughADanglingLink) {
  fs::create_symlink("../new", "link");
  EXPECT_LT(call(Open, text("link"), Create), 0);
  EXPECT_LT(call(Open, text("missing/../../new"), Create), 0);
  EXPECT_FALSE(fs::exists(Root / "new"));
}

TEST_F(Files, OfTheHostAreOutOfReach) {
  std::ofstream HostsOwn("log");
  EXPECT_EQ(call(Write, 3, text("x"), 1), -EBADF);
}

TEST_F(Files, AnUnknownCallFailsWithNewlibsNumber) {
  EXPECT_EQ(call(99, 0), -88);
}

static Code print(char Letter) {
  return {mov(1, Data), mov(0, Letter), str(0, 1),
          mov(0, 1),    mov(2, 1),      trap(0)};
}

TEST(Output, TheLinesOfCoresDoNotMix) {
  TestChip T(seeded(1, 2, 1));
  testing::internal::CaptureStdout();
  T.start(repeat(50, print('b')) + print('\n') + Code{Exit}, 1);
  T.run(repeat(50, print('a')) + print('\n'));
  std::string Out = testing::internal::GetCapturedStdout();
  std::string A = std::string(50, 'a') + "\n", B = std::string(50, 'b') + "\n";
  EXPECT_TRUE(Out == A + B || Out == B + A) << Out;
}

TEST(Output, ThatTheProgramHasOrderedStaysInOrder) {
  TestChip T({1, 2});
  testing::internal::CaptureStdout();
  T.start(print('1') + set(4, T.global(Data + 8)) + Code{str(4, 4), Idle}, 1);
  T.run(Code{mov(4, Data + 8), ldr(5, 4), sub(5, 5, 0), branch(-2, Eq)} +
        print('2'));
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "12");
}

TEST(Trap, FailExitsWithOne) {
  TestChip T;
  testing::internal::CaptureStdout();
  T.run({trap(5)});
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "fail\n");
  EXPECT_EQ(T.Sim.exitCode(0x808), 1);
}

TEST(Trap, ABufferOutsideMemoryIsAFault) {
  EXPECT_NE(
      faultOf({mov(0, 1), mov(1, 0x7FFF), mov(2, 2), trap(0)}).find("unmapped"),
      std::string::npos);
}
