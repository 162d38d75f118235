target_sources(EpiphanyCodeGen PRIVATE
  AlignPairs.cpp
  BodyGraph.cpp
  HardwareLoops.cpp
  OverlapChecks.cpp
  Pipeliner.cpp
  RegisterBlocking.cpp
  Scheduler.cpp
  SplitSums.cpp
  Streams.cpp
  Sums.cpp
  Unroll.cpp
)
