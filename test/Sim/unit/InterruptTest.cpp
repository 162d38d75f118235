//===- InterruptTest.cpp - Interrupts, exceptions and timers --------------===//

#include "Sim/Core/Registers.h"
#include "Sim/Timing/Events.h"
#include "TestChip.h"
#include <gmock/gmock.h>

using namespace eze::sim;
using namespace eze::sim::test;
using testing::HasSubstr;

static Code request(uint32_t Interrupts) {
  return setSpecial(reg::ILatSet, Interrupts);
}

/// Appends a number to the list that r10 points to.
static Code note(unsigned Number) {
  return {mov(11, Number), postModify(str(11, 10, 1))};
}

static Code startTimer(unsigned Event, uint32_t Count) {
  return setSpecial(reg::Timer0, Count) + setSpecial(reg::Config, Event << 4);
}

TEST(Interrupt, AProgramBeginsInsideTheSyncHandler) {
  TestChip T;
  T.attach(irq::Sync, {movfs(1, reg::IPend), movfs(2, reg::Status), Exit});
  EXPECT_EQ(T.Sim.state(0x808), CoreState::Reset);
  T.put(reg::ILatSet, {1});
  EXPECT_EQ(T.Sim.state(0x808), CoreState::Running);
  EXPECT_EQ(T.Sim.run(), Outcome::Finished);
  EXPECT_EQ(T.r(1), 1U);
  EXPECT_TRUE(T.r(2) & status::Gid);
}

TEST(Interrupt, ComeInOrderOfPriority) {
  TestChip T;
  for (unsigned Number : {3, 6, 9})
    T.attach(Number, note(Number) + Code{Rti});
  T.run(Code{mov(10, Data)} + request(1 << 9 | 1 << 3 | 1 << 6) + note(1));
  EXPECT_EQ(T.words(Data, 4), (Code{3, 6, 9, 1}));
}

TEST(Interrupt, StayLatchedWhileMaskedOrDisabled) {
  TestChip T;
  T.attach(irq::User, note(9) + Code{Rti});
  T.run(Code{mov(10, Data)} + setSpecial(reg::IMask, irq::All) +
        request(1 << 9) + note(1) + Code{Gid} + setSpecial(reg::IMask, 0) +
        note(2) + Code{Gie} + note(3));
  EXPECT_EQ(T.words(Data, 4), (Code{1, 2, 9, 3}));
}

TEST(Interrupt, OnlyAMoreUrgentOneNests) {
  TestChip T;
  T.attach(3, note(3) + Code{Rti});
  T.attach(9, note(9) + Code{Rti});
  T.attach(6, Code{movfs(20, reg::IRet), Gie} + request(1 << 3 | 1 << 9) +
                  note(6) + Code{Gid, movts(reg::IRet, 20), Rti});
  T.run(Code{mov(10, Data)} + request(1 << 6));
  EXPECT_EQ(T.words(Data, 3), (Code{3, 6, 9}));
}

TEST(Interrupt, NoneComesBetweenAnAlignedGieAndIdle) {
  constexpr uint32_t GieIdle = 0x01B20192;
  TestChip Aligned, Misaligned;
  for (TestChip *T : {&Aligned, &Misaligned})
    T->attach(irq::User, {Rti});
  EXPECT_EQ(Aligned.run(Code{Gid} + request(1 << 9) + Code{GieIdle}),
            Outcome::Finished);
  EXPECT_EQ(Misaligned.run(Code{Gid, Gid} + request(1 << 9) + Code{GieIdle}),
            Outcome::Stalled);
}

TEST(Interrupt, AnEmptyVectorIsAFault) {
  EXPECT_THAT(faultOf(request(1 << 4)),
              HasSubstr("interrupt 4 has no handler"));
}

TEST(Exception, GoesToAHandlerThatIsReady) {
  const std::pair<Code, uint32_t> Causes[] = {{{Swi}, 1},
                                              {{mov(1, 2), ldr(2, 1)}, 2},
                                              {setSpecial(reg::Config, 1 << 2) +
                                                   set(1, 0x7F7FFFFF) +
                                                   Code{fadd(1, 1, 1)},
                                               3},
                                              {{Unimpl}, 4}};
  for (const auto &[Program, Cause] : Causes) {
    TestChip T;
    T.attach(irq::Exception, {movfs(5, reg::Status), Rti});
    EXPECT_EQ(T.run(Program), Outcome::Finished);
    EXPECT_EQ(T.r(5) >> 16, Cause);
  }
}

TEST(Exception, AHandlerThatGivesUpLeavesTheFirstFault) {
  TestChip T;
  T.attach(irq::Exception, {trap(5)});
  EXPECT_EQ(T.run({mov(1, 2), ldr(2, 1)}), Outcome::Faulted);
  EXPECT_THAT(eze::debug::report(T.Sim),
              HasSubstr("0x00000002, at 0x00000104"));
}

TEST(Debug, TheHostResumesAfterABreakpoint) {
  TestChip T;
  EXPECT_EQ(T.run({Bkpt, mov(0, 7)}), Outcome::Stalled);
  EXPECT_EQ(T.at(reg::DebugStatus), 1U);
  T.put(reg::DebugCommand, {0});
  EXPECT_EQ(T.Sim.run(), Outcome::Finished);
  EXPECT_EQ(T.Sim.exitCode(0x808), 7);
}

TEST(Timer, InterruptsABusyLoopOnTheExactCycle) {
  TestChip T;
  T.attach(irq::Timer0, {Exit});
  T.run(startTimer(event::Clock, 5005) + repeat(9, {add(0, 0, 1)}) +
        Code{branch(-9)});
  EXPECT_EQ(T.r(0), 4505U);
  EXPECT_EQ(T.at(reg::Timer0), 0U);
}

TEST(Timer, WakesASleepingCoreWithoutRunningIt) {
  TestChip T;
  T.attach(irq::Timer0, {Rti});
  T.start(startTimer(event::Clock, 4000000000) + Code{Idle, Exit});
  EXPECT_EQ(T.Sim.run(), Outcome::Finished);
  EXPECT_NEAR(T.Sim.cycles(), 4e9, 20);
  EXPECT_LT(T.Sim.instructions(), 20U);
}

TEST(Timer, AMaskedOneEndsNoSleep) {
  TestChip T;
  EXPECT_EQ(T.run(setSpecial(reg::IMask, irq::All) +
                  startTimer(event::Clock, 100) + Code{Idle}),
            Outcome::Stalled);
}

TEST(Timer, PollingItIsNoDeadlock) {
  TestChip T;
  EXPECT_EQ(T.run(setSpecial(reg::IMask, irq::All) +
                  startTimer(event::Clock, 1000000) +
                  Code{movfs(1, reg::ILat), sub(1, 1, 0), branch(-2, Eq)}),
            Outcome::Finished);
}

TEST(Timer, CountsTheSameEventsAsTheModel) {
  const Code Body = repeat(5, {fadd(1, 2, 2), ldr(3, 9, 0, Byte), fadd(4, 1, 1),
                               add(5, 5, 1)}) +
                    Code{ldr(6, 8)};
  for (unsigned Event :
       {event::FpuInstruction, event::DualIssue, event::NarrowLoadStall,
        event::RegisterStall, event::RemoteLoadStall}) {
    TestChip T(timed());
    T.run(set(8, DramBase) + Code{mov(9, Data)} + startTimer(Event, 1000) +
          Body);
    EXPECT_GT(T.count(Event), 0U) << Event;
    EXPECT_EQ(1000 - T.at(reg::Timer0), T.count(Event)) << Event;
  }
}

TEST(Timer, CountsInstructionsWithoutTheModelToo) {
  TestChip T;
  T.run(startTimer(event::IntegerInstruction, 1000) +
        repeat(70, {add(1, 1, 1), fadd(2, 2, 2)}));
  EXPECT_EQ(T.at(reg::Timer0), 930U);
}
