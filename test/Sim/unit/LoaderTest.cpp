//===- LoaderTest.cpp - Reading and loading executables -------------------===//

#include "Device/Loader.h"
#include "Device/Error.h"
#include "ElfImage.h"
#include "TestChip.h"
#include <gmock/gmock.h>

using namespace eze::sim;
using namespace eze::sim::test;
using testing::HasSubstr;

namespace {

/// A 4 x 4 chip that must not be touched.
class ReadOnlyDevice final : public Device {
public:
  Region mesh() const override { return {32, 8, 4, 4}; }
  uint32_t localMemory() const override { return ChipLocalMemory; }
  void read(uint32_t, void *, size_t) override {}
  void write(uint32_t, const void *, size_t) override {
    ADD_FAILURE() << "written";
  }
  void resetCore(CoreId) override { ADD_FAILURE() << "reset"; }
};

} // namespace

static std::string refusal(const std::string &Bytes, Region Group = {}) {
  try {
    ReadOnlyDevice Target;
    load(Target, Executable::parse(Bytes, "bad.elf"), Group, Group);
    return "accepted";
  } catch (const Error &Cause) {
    return Cause.what();
  }
}

static ElfImage defaultMap(const Code &Text) {
  return {{{".vectors", 0, {branch(Origin / 4), 0, 0, branch(0)}},
           {".eze.config", layout::ExtMem, Code(16)},
           {".text", Origin, Text}},
          {},
          {1, ChipLocalMemory, 6}};
}

TEST(Loader, WritesTheGroupWordsAndTheMask) {
  TestChip T({4, 4});
  Region Group{33, 9, 2, 3};
  T.put(Data, {1}, 11);
  load(T.Sim, defaultMap({Exit}).parse(), Group, Group);
  EXPECT_EQ(T.words(layout::ExtMem, 9, 11),
            (Code{DramBase, 0x849, 2, 3, 1, 2, 6, 5, 0x3F6}));
  EXPECT_EQ(T.at(reg::IMask, 11), 0x3F6U);
  EXPECT_EQ(T.at(Data, 11), 0U);
  EXPECT_EQ(T.at(Origin, 0), 0U);
}

TEST(Loader, ACoreThatIdlesAtItsExitStartsAgain) {
  Code Text = setSpecial(reg::IRet, Origin + 16) +
              Code{Rti,
                   mov(1, 0),
                   ldr(0, 1, layout::ExitCode / 4),
                   add(0, 0, 5),
                   str(0, 1, layout::ExitCode / 4),
                   mov(0, layout::Exited),
                   str(0, 1, layout::Status / 2, Half),
                   Idle};
  Chip Sim;
  load(Sim, defaultMap(Text).parse(), Sim.mesh(), Sim.mesh());
  for (int Expected : {5, 10}) {
    start(Sim, Sim.mesh());
    EXPECT_EQ(Sim.exitCode(0x808), std::nullopt);
    EXPECT_EQ(Sim.run(), Outcome::Finished);
    EXPECT_EQ(Sim.exitCode(0x808), Expected);
  }
}

TEST(Loader, FillsTheEsdksRecordsWhereverTheyAre) {
  ElfImage Image{{{"ivt_reset", 0, {Exit}},
                  {"workgroup_cfg", 0x200, Code(10)},
                  {"ext_mem_cfg", 0x50, Code(2)},
                  {"loader_cfg", 0x58, Code(4)},
                  {".shared_dram", DramBase, {7}, 4}}};
  TestChip T({4, 4});
  T.put(DramBase + 4, {8});
  load(T.Sim, Image.parse(), T.Sim.mesh(), {33, 10, 1, 1});
  EXPECT_EQ(T.words(0x200, 10, 6),
            (Code{3, 0, 0x808, 32, 8, 4, 4, 1, 2, 0xDEADBEEF}));
  EXPECT_EQ(T.words(0x50, 3, 6), (Code{5, DramBase, 1}));
  EXPECT_EQ(T.at(reg::IMask, 6), 0x3FEU);
  EXPECT_EQ(T.words(DramBase, 2), (Code{7, 8}));
}

TEST(Loader, ABareProgramStartsAtItsEntry) {
  Chip Sim;
  load(Sim,
       ElfImage{{{".text", Data, {Unimpl, mov(0, 3), Exit}}}, {}, {}, Data + 4}
           .parse(),
       Sim.mesh(), Sim.mesh());
  start(Sim, Sim.mesh());
  Sim.run();
  EXPECT_EQ(Sim.exitCode(0x808), 3);
}

TEST(Loader, RefusesEveryTruncation) {
  std::string Bytes = defaultMap({Exit}).bytes();
  for (size_t Size = 4; Size < Bytes.size(); ++Size)
    ASSERT_THAT(refusal(Bytes.substr(0, Size)),
                testing::StartsWith("bad.elf: truncated"));
}

TEST(Loader, RefusesWhatIsForeign) {
  auto With = [](size_t Offset, char Value) {
    return refusal(defaultMap({Exit}).bytes().replace(Offset, 1, 1, Value));
  };
  EXPECT_THAT(refusal(""), HasSubstr("not an ELF file"));
  EXPECT_THAT(With(4, 2), HasSubstr("not 32-bit"));
  EXPECT_THAT(With(16, 1), HasSubstr("link it first"));
  EXPECT_THAT(With(18, 0), HasSubstr("not an Epiphany program"));
  ElfImage Later = defaultMap({Exit});
  Later.Note[0] = 2;
  EXPECT_THAT(refusal(Later.bytes()), HasSubstr("made by a later eze"));
}

TEST(Loader, RefusesWhatDoesNotFit) {
  auto With = [](uint32_t Address, uint32_t Size) {
    ElfImage Image = defaultMap({Exit});
    Image.Parts.push_back({".bss", Address, {}, Size});
    return refusal(Image.bytes());
  };
  EXPECT_THAT(With(Data, 0x4001), HasSubstr("overrun the core's 32768 bytes"));
  EXPECT_THAT(With(Data, UINT32_MAX), HasSubstr("too big"));
  EXPECT_THAT(With(DramBase + 8, DramSize), HasSubstr("32 MB of DRAM"));
  EXPECT_THAT(With(0x80000000, 4),
              HasSubstr("neither in a core nor in the DRAM"));
  ElfImage Image = defaultMap({Exit});
  EXPECT_THAT(refusal(Image.bytes(), {32, 8, 2, 4}),
              HasSubstr("-mmax-cores=8"));
  EXPECT_THAT(refusal(Image.bytes(), {35, 8, 2, 1}),
              HasSubstr("not within the 4 x 4 mesh"));
  Image.Note[1] = 65536;
  EXPECT_THAT(refusal(Image.bytes()), HasSubstr("linked for 65536 bytes"));
}

TEST(SRecords, LoadLikeAnEsdkProgramHoweverTheyWereSaved) {
  TestChip T;
  load(T.Sim,
       Executable::parse("\xEF\xBB\xBFS0030000FC\r\nS30900000000A300E20F62\r\n"
                         "\r\nS70500000000FA",
                         "a.srec"),
       T.Sim.mesh(), T.Sim.mesh());
  start(T.Sim, T.Sim.mesh());
  T.Sim.run();
  EXPECT_EQ(T.Sim.exitCode(0x808), 5);
  EXPECT_EQ(T.at(0x30), 0x808U);
}

TEST(SRecords, AreChecked) {
  EXPECT_THAT(refusal("S0030000FC\nS30900000000A300E20F63\n"),
              HasSubstr("line 2: the record's checksum"));
  EXPECT_THAT(refusal("S0030000FC\nS30900000000A300E20F62\n"),
              HasSubstr("truncated"));
}

TEST(Executable, FindsSymbolsInEitherDialect) {
  ElfImage Image{{{".text", 0, Code(16)}},
                 {{"_main", 8, 8, true}, {"_x", 32, 4}, {"x", 36, 4}}};
  auto Program = Image.parse();
  EXPECT_EQ(Program->findSymbol("main")->Address, 8U);
  EXPECT_EQ(Program->findSymbol("x")->Address, 36U);
  EXPECT_EQ(Program->findSymbol("y"), nullptr);
  EXPECT_EQ(Program->findFunction(14)->Name, "_main");
  EXPECT_EQ(Program->findFunction(16), nullptr);
}

/// Runs with 256 bytes of stack above a table, which the heap then may follow.
static std::string withSmallStack(const Code &Text, uint32_t HeapBreak = 0) {
  ElfImage Image{{{".text", 0, Code{mov(SP, Data + 256)} + Text + Code{Exit}},
                  {".data", Data - 64, {HeapBreak}, 60}},
                 {{"__stack", Data + 256},
                  {"__eze_heap_break", Data - 64, 4},
                  {"table", Data - 60, 60}}};
  std::string Reports[2];
  for (bool Timing : {false, true}) {
    Chip Sim(Timing ? timed() : ChipOptions{});
    load(Sim, Image.parse(), Sim.mesh(), Sim.mesh());
    start(Sim, Sim.mesh());
    Reports[Timing] =
        Sim.run() == Outcome::Faulted ? eze::debug::report(Sim) : "no fault";
  }
  EXPECT_EQ(Reports[0], Reports[1]);
  return Reports[0];
}

TEST(Stack, MayReachTheDataButNotEnterIt) {
  EXPECT_EQ(withSmallStack({sub(SP, SP, 256)}), "no fault");
  EXPECT_THAT(
      withSmallStack({sub(SP, SP, 256), postModify(str(LR, SP, -2))}),
      HasSubstr(
          "stack overflow: sp 0x3ff8 is 8 bytes into the data that ends with "
          "'table' at 0x4000; the stack has room for 256 bytes, at "
          "0x00000008"));
}

TEST(Stack, OverflowsByAllocaAndPastAddressZero) {
  EXPECT_THAT(withSmallStack({mov(1, 512), alu(Opcode::Sub, 1, SP, 1),
                              movIf(Always, SP, 1)}),
              HasSubstr("stack overflow"));
  EXPECT_THAT(withSmallStack({mov(1, 40000), alu(Opcode::Sub, SP, SP, 1)}),
              HasSubstr("stack overflow"));
}

TEST(Stack, RunsIntoTheHeap) {
  EXPECT_THAT(withSmallStack({sub(SP, SP, 200)}, Data + 64),
              HasSubstr("the heap at 0x4040"));
}

TEST(Stack, MayBeMovedIntoData) {
  EXPECT_EQ(
      withSmallStack({mov(1, Data - 8), movIf(Always, SP, 1), sub(SP, SP, 16)}),
      "no fault");
}
