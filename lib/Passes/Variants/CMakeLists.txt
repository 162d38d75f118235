target_sources(EpiphanyCodeGen PRIVATE
  BitCounts.cpp
  Branches.cpp
  InlineHelpers.cpp
  Ladders.cpp
  NestShifts.cpp
  Pipelines.cpp
  Pointers.cpp
  Recomputing.cpp
  Switches.cpp
  Trial.cpp
  Variants.cpp
  Zeros.cpp
)
