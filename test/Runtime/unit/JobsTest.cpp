//===- JobsTest.cpp - The job queue, from both ends -----------------------===//

#include "Fixture.h"

using JobQueue = GroupTest;

TEST_F(JobQueue, RunsMoreJobsThanTheRingHolds) {
  constexpr int Count = 700;
  for (auto [Rows, Seed] : {std::pair{1, 0}, {1, 1}, {4, 2}, {4, 3}}) {
    eze_options Options = {};
    Options.seed = Seed;
    open(Rows, Rows, Jobs, Options);
    uint32_t Squares;
    ASSERT_OK(eze_alloc_shared(Group, 4 * Count, &Squares));
    eze_job Tickets[Count];
    for (int I = 0; I < Count; ++I)
      ASSERT_OK(eze_submit(Group, "square_into", I, Squares + 4 * I, 0, 0,
                           &Tickets[I]));
    for (int I = 0; I < Count; ++I) {
      int Job = I * 3 % Count;
      int32_t Result, Square;
      ASSERT_OK(eze_wait_job(Group, Tickets[Job], EZE_FOREVER, &Result));
      ASSERT_OK(eze_read(Group, 0, Squares + 4 * Job, &Square, 4));
      ASSERT_EQ(Result, -Job);
      ASSERT_EQ(Square, Job * Job);
    }
  }
}

TEST_F(JobQueue, WakesForLaterJobsAndSurvivesALoad) {
  open(1, 1, Jobs);
  for (int Load = 0; Load < 2; ++Load) {
    for (int Batch = 1; Batch <= 2; ++Batch) {
      for (int I = 0; I < 300; ++I)
        ASSERT_OK(eze_submit(Group, "count_runs", 0, 0, 0, 0, nullptr));
      ASSERT_OK(eze_wait_jobs(Group, EZE_FOREVER));
      int32_t Runs;
      ASSERT_OK(eze_read_symbol(Group, 0, "runs", 0, &Runs, 4));
      EXPECT_EQ(Runs, 300 * Batch);
    }
    ASSERT_OK(eze_load(Group, All, Jobs));
  }
}

TEST_F(JobQueue, ASlowJobHoldsUpNoOther) {
  open(1, 2, Jobs);
  eze_job Slow, Quick;
  ASSERT_OK(eze_submit(Group, "count_for_ever", 0, 0, 0, 0, &Slow));
  ASSERT_OK(eze_submit(Group, "count_runs", 0, 0, 0, 0, &Quick));
  ASSERT_OK(eze_wait_job(Group, Quick, EZE_FOREVER, nullptr));
  EXPECT_REFUSED(eze_wait_job(Group, Quick, 0, nullptr), "collected");
  EXPECT_FAILS(eze_wait_job(Group, Slow, 0, nullptr), EZE_TIMEOUT, "timed out");
}

TEST_F(JobQueue, ReportsAJobThatExits) {
  open(1, 2, Jobs);
  ASSERT_OK(eze_submit(Group, "leave", 3, 0, 0, 0, nullptr));
  EXPECT_FAILS(eze_wait_jobs(Group, EZE_FOREVER), EZE_FAULT, "exited with 3");
}

TEST_F(JobQueue, NeedsOneServerOnAllCores) {
  open(1, 2, Kernel);
  EXPECT_REFUSED(eze_submit(Group, "sum", 0, 0, 0, 0, nullptr), "-mstartup");
  ASSERT_OK(eze_load(Group, 0, Jobs));
  EXPECT_REFUSED(eze_submit(Group, "sum", 0, 0, 0, 0, nullptr), "core 1");
  ASSERT_OK(eze_load(Group, 1, Jobs));
  EXPECT_REFUSED(eze_submit(Group, "none", 0, 0, 0, 0, nullptr), "'none'");
  ASSERT_OK(eze_submit(Group, "sum", 0, 0, 0, 0, nullptr));
  EXPECT_REFUSED(eze_load(Group, 1, Jobs), "all together");
}
